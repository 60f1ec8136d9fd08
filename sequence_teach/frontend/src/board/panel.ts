// The regions round a board. Each is rebuilt only when its own part of the screen changes.

import { flatten, make, type Children } from "../dom";
import type { Layout, ShownBoard } from "../messages";
import { graphParts } from "./graph";
import { download, pieces, words, type Reports } from "./pieces";
import { part } from "./screen";

export function makePanel(chips: Layout["chips"], reports: Reports & { redraw(): void }) {
  const piece = pieces(chips, reports);
  const updates: ((shown: ShownBoard) => void)[] = [];
  let openTab: string | undefined, tabCount = 0;

  /** It is rebuilt when the `key` of its part changes, which by default is the whole part. */
  function region<Part>(name: string, partOf: (shown: ShownBoard) => Part, build: (part: Part) => Children, key = (whole: Part): unknown => whole) {
    const element = make("div", { class: `sq-${name}` });
    let builtFor: string | undefined;
    updates.push((shown) => {
      const latest = partOf(shown), now = JSON.stringify([key(latest)]);
      if (now !== builtFor) element.replaceChildren(...flatten(build(latest)));
      builtFor = now;
    });
    return element;
  }

  const turnTo = (title: string) => {
    openTab = title;
    reports.redraw();
  };

  const regions = {
    modes: region("modes", ({ screen }) => part(screen, "modes"), (modes) => modes?.map(piece.mode)),
    head: region("head", ({ screen, status }) => ({ ...part(screen, "heading"), learner: status.who.label }), (head) => [
      head.banner && make("div", { class: "sq-banner" }, make("bdi", {}, head.banner.name), make("span", {}, head.banner.status)),
      head.title && make("div", { class: "sq-title" }, head.title),
      head.aside && piece.aside(head.aside),
      head.learner && !head.banner && make("div", { class: "sq-who" }, head.learner),
      head.status && make("div", { class: "sq-status" }, head.status),
      head.dots?.length ? make("div", { class: "sq-dots" }, head.dots.map(piece.dot)) : null,
      head.badges?.map(piece.badge),
    ]),
    task: region("task", ({ screen }) => part(screen, "task") ?? "", words),
    reading: region("reading", ({ screen }) => part(screen, "reading"), (html) => html && make("div", { innerHTML: html })),
    cheer: region("cheer", ({ screen }) => part(screen, "cheer"), (cheer) => cheer && make("span", { "aria-hidden": true }, cheer)),
    // Rebuilt on every reply, so that a menu never goes on showing a choice that Python didn't keep.
    menus: region("menus", ({ screen, status }) => ({ menus: part(screen, "menus"), reply: status.reply }), ({ menus }) => menus?.map(piece.menu)),
    // Not rebuilt when a value changes, which would lose what is being typed in the next box.
    entries: region("entries", ({ screen }) => part(screen, "entries") ?? [], (entries) => entries.map(piece.entry), (entries) => entries.map(({ name }) => name)),
    graph: region("graph", ({ screen }) => part(screen, "graph"), (graph) => graph && graphParts(graph, reports.press)),
    hand: region("hand", handOf, (hand) =>
      hand.curtain
        ? make("div", { class: "sq-curtain" }, hand.curtain)
        : hand.cards.length > 0 && [
            make("div", { class: "sq-label" }, hand.label),
            make("div", { class: "sq-cards" }, hand.cards.map((held, place) => piece.card(held, place, hand))),
          ]),
    choices: region("choices", ({ screen }) => part(screen, "choices"), (choices) => choices?.map(piece.button)),
    note: region("note", noteOf, ({ note, stars, link, pointing }) => [
      note?.text && make("p", { "data-tone": note.tone },
        make("span", { class: "sq-said" }, words(note.text)),
        stars ? make("span", { class: "sq-stars", role: "img", "aria-label": `${stars} of 3 stars` }, "★".repeat(stars).padEnd(3, "☆")) : null,
        link && make("a", { href: link.notebook }, link.label)),
      pointing && make("span", { class: "sq-spoken" }, pointing),
    ]),
    tabs: region("tabs", ({ screen }) => ({ tabs: part(screen, "tabs") ?? [], openTab }), ({ tabs }) => {
      const open = tabs.find(({ title }) => title === openTab) ?? tabs[0];
      return open && piece.tabs(tabs, open, turnTo);
    }),
    buttons: region("buttons", buttonsOf, ({ buttons, file, onward }) => [
      onward && make("a", { class: "sq-button", href: onward.notebook }, onward.label),
      file && download(file),
      buttons.map(piece.button),
    ]),
  };
  regions.note.setAttribute("role", "status");
  regions.task.setAttribute("aria-live", "polite");

  return {
    regions,
    show(shown: ShownBoard): void {
      const count = part(shown.screen, "tabs")?.length ?? 0;
      if (count !== tabCount) openTab = undefined; // so that a new first tab is seen
      tabCount = count;
      for (const update of updates) update(shown);
    },
  };
}

function handOf({ screen, tabletop: { cards } }: ShownBoard) {
  const { label = "", picked = [], pointed = [], curtain = "" } = part(screen, "hand") ?? {};
  return { cards, label, picked, pointed, curtain };
}

function noteOf({ screen }: ShownBoard) {
  return { note: part(screen, "note"), stars: part(screen, "stars"), link: part(screen, "link"), pointing: part(screen, "pointing") };
}

function buttonsOf({ screen }: ShownBoard) {
  return { buttons: screen.buttons, file: part(screen, "download"), onward: part(screen, "onward") };
}
