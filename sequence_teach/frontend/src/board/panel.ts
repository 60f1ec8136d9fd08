// Everything round a board, in the order in which it is read.

import { make, type Children } from "../dom";
import { shrinkToFit } from "../fitting";
import { _ } from "../language";
import type { Button, Layout, ShownBoard } from "../messages";
import { download, mainOrTool, onward, plain, pressable, toggle, toolFace } from "./buttons";
import { makeDrawer } from "./drawer";
import { fields } from "./fields";
import { makeGraph } from "./graph";
import { headingParts } from "./heading";
import { makeLobby } from "./lobby";
import { pieces, type Reports } from "./pieces";
import { region } from "./region";
import { part } from "./screen";
import { words } from "./words";

export function makePanel(chips: Layout["chips"], reports: Reports & { redraw(): void }) {
  const piece = pieces(chips, reports), { press } = reports;
  const updates: ((shown: ShownBoard) => void)[] = [];

  function showing<Part>(className: string, partOf: (shown: ShownBoard) => Part, build: (part: Part) => Children): HTMLElement {
    const { element, show } = region(className, build);
    updates.push((shown) => show(partOf(shown)));
    return element;
  }

  function choice(button: Button, isAnswer: boolean): HTMLElement {
    if (button.side) return toggle("sq-button sq-brush", button, press, piece.chip(button.side), make("span", {}, button.label));
    if (!isAnswer) return plain(button, press);
    return pressable(button.primary ? "sq-button sq-answer sq-right" : "sq-button sq-answer", button, press, make("span", {}, words(button.label)));
  }

  const modes = showing("sq-tab-row sq-modes", ({ screen }) => part(screen, "modes"), (all) => all?.map((mode) => toggle("", mode, press, mode.label)));
  const head = showing("sq-head", ({ screen, status }) => ({ heading: part(screen, "heading"), learner: status.who.label }), ({ heading, learner }) =>
    heading && headingParts(heading, learner, piece));
  const task = showing("sq-task", ({ screen }) => part(screen, "task") ?? "", words);
  const note = showing("sq-note", noteOf, ({ note, stars, link, pointing }) => {
    const said = note?.text && piece.note(note);
    if (said && stars) said.append(make("span", { class: "sq-stars", role: "img", "aria-label": _("{n} of 3 stars", { n: stars }) }, "★".repeat(stars).padEnd(3, "☆")));
    if (said && link) said.append(make("a", { href: link.notebook }, link.label));
    return [said, pointing && make("span", { class: "sq-spoken" }, pointing)];
  });
  const reading = showing("sq-reading sq-prose", ({ screen }) => part(screen, "reading"), (html) => html && make("div", { innerHTML: html }));
  const poster = showing("sq-poster", ({ screen }) => part(screen, "picture"), (svg) => svg && make("div", { "aria-hidden": true, innerHTML: svg }));
  const cheer = showing("sq-cheer", ({ screen }) => part(screen, "cheer"), (text) => text && make("span", { "aria-hidden": true }, text));
  const graph = makeGraph(press);
  updates.push(({ screen }) => graph.show(part(screen, "graph")));
  const hand = showing("sq-hand", handOf, ({ cards, label, curtain, sort, ...marks }) =>
    curtain
      ? make("div", { class: "sq-curtain" }, curtain)
      : cards.length > 0 && [
          make("div", { class: "sq-label" }, label),
          make("div", { class: "sq-cards", role: "group", "aria-label": label }, cards.map((held, place) => piece.card(held, place, marks))),
          sort && toggle("sq-tool sq-sort", sort, press, toolFace("sort", sort.label)),
        ]);
  const choices = showing("sq-choices", ({ screen }) => ({ all: part(screen, "choices"), areAnswers: part(screen, "room_for_choices") ?? false }), ({ all, areAnswers }) =>
    all?.map((button) => choice(button, areAnswers)));
  const buttons = showing("sq-buttons", buttonsOf, ({ all, file, link, arePlain }) => [
    file && download(file, true),
    link && onward(link),
    all.map((button) => (arePlain ? plain : mainOrTool)(button, press)),
  ]);
  const ownFields = fields(piece), lobby = makeLobby(piece), drawer = makeDrawer(piece, reports.redraw);
  note.setAttribute("role", "status");
  task.setAttribute("aria-live", "polite");

  // The app view's frame puts the words of the board's step in the intro.
  const intro = make("div", { class: "sq-intro" }), said = make("div", { class: "sq-words", tabindex: -1 }, intro, task, note);
  keepInView(said, note, task, intro);
  const top = make("div", { class: "sq-top" }, ownFields.elements, head);
  return {
    top, hand, cheer, drawer,
    above: [modes, top, poster, said, reading, lobby.element],
    below: [hand, graph.element],
    foot: [make("div", { class: "sq-foot" }, choices, buttons, drawer.handle), drawer.element],
    show(shown: ShownBoard): void {
      const { screen, status: { reply } } = shown, isLobby = screen.kind === "menus";
      for (const update of updates) update(shown);
      ownFields.show(isLobby ? {} : { menus: part(screen, "menus"), entries: part(screen, "entries") }, reply);
      lobby.show(isLobby ? screen : undefined, reply);
      drawer.show(part(screen, "tabs") ?? [], reply);
    },
  };
}

/** Where a box is too small for its words, it shows the first of these parts that has any. */
function keepInView(box: HTMLElement, ...parts: HTMLElement[]): void {
  const watch = () => [box, ...parts].forEach((each) => watcher.observe(each));
  const watcher = new ResizeObserver(() => {
    const before = box.style.cssText;
    shrinkToFit(box, () => box.scrollHeight <= box.clientHeight + 1);
    const first = parts.find((each) => each.offsetHeight);
    if (first) box.scrollTop += first.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (box.style.cssText === before) return;
    // A browser reports an error if what is watched changes size in here.
    watcher.disconnect();
    requestAnimationFrame(watch);
  });
  watch();
}

function handOf({ screen, tabletop: { cards } }: ShownBoard) {
  const { label = "", picked = [], pointed = [], curtain = "", sort = null } = part(screen, "hand") ?? {};
  return { cards, label, picked, pointed, curtain, sort };
}

function noteOf({ screen }: ShownBoard) {
  const note = screen.kind === "menus" ? undefined : part(screen, "note");
  return { note, stars: part(screen, "stars"), link: part(screen, "link"), pointing: part(screen, "pointing") };
}

function buttonsOf({ screen }: ShownBoard) {
  const arePlain = screen.kind === "menus" || screen.kind === "notice" || screen.kind === "poster";
  return { all: screen.buttons, file: part(screen, "download"), link: part(screen, "onward"), arePlain };
}
