// A screen's tabs. They lie open beside the board where there is room, and otherwise open on request.

import { make, type Children } from "../dom";
import { _ } from "../language";
import type { Tab } from "../messages";
import { download, onward, plain, toolFace } from "./buttons";
import { fields } from "./fields";
import type { Pieces } from "./pieces";
import { region } from "./region";
import { isRed, words } from "./words";

const GAP = 4; // pixels

const cardsGone = (counts: Record<string, number>) =>
  make("div", { class: "sq-gone" }, Object.entries(counts).map(([name, count]) =>
    make("span", { role: "img", "aria-label": _("{card}: {n} of 2", { card: name, n: count }), "data-gone": count, class: isRed(name) ? "sq-red" : "" }, name)));

export function makeDrawer(piece: Pieces, redraw: () => void) {
  let chosen: string | undefined, tabCount = 0;
  const turnTo = (title: string) => {
    chosen = title;
    redraw();
  };
  // What a button does is said above the board, so the drawer gets out of the way.
  const pressAndShut = (action: string) => {
    shut();
    piece.press(action);
  };

  const row = region<[string[], string]>("sq-tab-row", ([titles, open]) =>
    titles.length > 1 && titles.map((title) => make("button", { "data-key": title, "aria-pressed": title === open, onclick: () => turnTo(title) }, title)));
  const facts = region<Pick<Tab, "gone" | "rows">>("sq-facts", ({ gone, rows }) => [
    gone && cardsGone(gone),
    rows.map((one) => (typeof one === "string" ? make("p", {}, words(one)) : piece.badge(one))),
  ]);
  const choices = fields(piece);
  const actions = region<Pick<Tab, "buttons" | "download" | "link">>("sq-actions", (tab) => [
    tab.buttons.map((button) => plain(button, pressAndShut)),
    tab.download && download(tab.download),
    tab.link && onward(tab.link),
  ]);
  const page = make("div", { class: "sq-tab", tabindex: 0, role: "group", "data-key": "tab" }, facts.element, choices.elements, actions.element);
  const element = make("div", { class: "sq-tabs" }, row.element, page);
  const label = region<Tab[]>("sq-handle-face", handleFace, (tabs) => tabs.map(({ title }) => title));
  const handle = make("button", { class: "sq-tool sq-handle", "data-key": "drawer", "aria-expanded": false, onclick: () => setOpen(!isOpen()) }, label.element);

  const isOpen = () => element.hasAttribute("data-open");
  function setOpen(open: boolean): void {
    // It stops short of its handle, however many rows the buttons take.
    if (open) element.style.bottom = `${(element.parentElement?.clientHeight ?? 0) - handle.offsetTop + GAP}px`;
    element.toggleAttribute("data-open", open);
    handle.setAttribute("aria-expanded", String(open));
  }
  function shut(): void {
    if (isOpen() && element.contains(document.activeElement)) handle.focus();
    setOpen(false);
  }

  return {
    element,
    handle,
    shut,
    /** It shuts at Escape, or at a tap on anything else within `table`. */
    shutWithin(table: HTMLElement, signal: AbortSignal): void {
      addEventListener("keydown", ({ key }) => key === "Escape" && shut(), { signal });
      table.addEventListener("click", (event) => event.composedPath().some((each) => each === element || each === handle) || shut());
    },
    show(tabs: Tab[], reply: number): void {
      if (tabs.length !== tabCount) chosen = undefined; // so that a new first tab is seen
      tabCount = tabs.length;
      const open = tabs.find(({ title }) => title === chosen) ?? tabs[0];
      element.hidden = handle.hidden = !open;
      if (!open) return setOpen(false);
      label.show(tabs);
      row.show([tabs.map(({ title }) => title), open.title]);
      page.setAttribute("aria-label", open.title);
      facts.show({ gone: open.gone, rows: open.rows });
      choices.show(open, reply);
      actions.show({ buttons: open.buttons, download: open.download, link: open.link });
    },
  };
}

function handleFace([first, ...others]: Tab[]): Children {
  return first && !others.length ? toolFace(first.gone ? "cards" : "more", first.title) : toolFace("more", _("More"));
}
