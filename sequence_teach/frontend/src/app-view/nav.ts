// The bar that every page has, and the Menu that opens from it.

import { notebookAt, START } from "../address";
import { make } from "../dom";
import { icon, type IconName } from "../icons";
import { _, N_, nowAndInEachLanguage } from "../language";
import { atATable, largePrint, muted, type Switch } from "../switches";

export const HOME = `${START}.ipynb#map`;

const PLACES: { label: string; picture: IconName; link: string; has: RegExp }[] = [
  { label: N_("Learn"), picture: "learn", link: HOME, has: /^(\d\d-|playing-tonight|chances|strategy-lab|program-the-rules|write-a-bot)/ },
  // Translators: one short word, under an icon in the bar at the top. So are Learn, Puzzles, Rules and Menu.
  { label: N_("Play"), picture: "play", link: "play.ipynb", has: /^(play|friends|review)$/ },
  { label: N_("Puzzles"), picture: "puzzles", link: "puzzles.ipynb", has: /^(puzzles|write-a-puzzle)$/ },
  { label: N_("Rules"), picture: "rules", link: "rules-reference.ipynb", has: /^rules-reference$/ },
];

/** Words that follow the language, since the site keeps its nav when that changes. */
export function worded(message: string): Text {
  const text = new Text();
  nowAndInEachLanguage(() => (text.data = _(message)));
  return text;
}

function switchRow(label: string, setting: Switch, isOpposite = false): HTMLElement {
  const row = make("button", { class: "course-switch", role: "switch", onclick: setting.toggle }, worded(label));
  setting.watch((isOn) => row.setAttribute("aria-checked", String(isOn !== isOpposite)));
  return row;
}

export function makeNav(): HTMLElement[] {
  const links = PLACES.map(({ label, picture, link }) => make("a", { href: link }, icon(picture), worded(label)));
  const name = make("bdi");
  const opener = make("button", { "aria-haspopup": "dialog", "aria-expanded": false, onclick: () => setOpen(!menu.open) }, icon("menu"), name);
  const nav = make("nav", { class: "course-nav", "aria-label": "Sequence" }, links, opener);
  const closer = make("button", { class: "course-round", onclick: () => setOpen(false) }, icon("close"));
  const menu = make("dialog", { class: "course-menu" },
    make("div", { class: "course-menu-head" }, make("h2", {}, worded(N_("Menu"))), closer),
    switchRow(N_("Sound"), muted, true),
    switchRow(N_("Large print"), largePrint),
    make("div", { "data-menu-page": true }));
  const shade = make("div", { class: "course-shade", onclick: () => setOpen(false) });

  // Not modal, since its page may ask a question along the bottom of the window.
  function setOpen(open: boolean): void {
    if (open === menu.open) return;
    document.querySelector("#rendered_cells")?.toggleAttribute("inert", open);
    opener.setAttribute("aria-expanded", String(open));
    if (open) return menu.show();
    menu.close();
    opener.focus({ preventScroll: true });
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  function markPlace(): void {
    const here = PLACES.findIndex(({ has }) => has.test(notebookAt(location.pathname)));
    links.forEach((link, index) => (index === here ? link.setAttribute("aria-current", "page") : link.removeAttribute("aria-current")));
  }
  markPlace();
  addEventListener("course-turned", () => setOpen(false));
  addEventListener("course-turned", markPlace);
  // Where several people share the course, the Menu says who is learning.
  let learner = "";
  function label(): void {
    name.textContent = learner || _("Menu");
    opener.setAttribute("aria-label", learner ? _("Menu for {name}", { name: learner }) : _("Menu"));
    menu.setAttribute("aria-label", _("Menu"));
    closer.setAttribute("aria-label", _("Close the menu"));
  }
  nowAndInEachLanguage(label);
  addEventListener("sq-learner", (event) => {
    learner = (event as CustomEvent<string>).detail;
    label();
  });
  const play = nav.querySelector('[href^="play."]');
  atATable.watch((isOn) => play?.setAttribute("href", play.getAttribute("href")?.replace(/^\w+/, isOn ? "friends" : "play") ?? ""));
  largePrint.watch((isOn) => document.documentElement.toggleAttribute("data-large-print", isOn));
  return [nav, menu, shade];
}
