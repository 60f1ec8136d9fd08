// A screen's or a tab's menus and boxes.

import type { Entry, Menu } from "../messages";
import type { Pieces } from "./pieces";
import { region } from "./region";

export function fields(piece: Pieces) {
  // Rebuilt on every reply, so that a menu never goes on showing a choice that Python didn't keep.
  const menus = region<[Menu[], number]>("sq-menus", ([all]) => all.map(piece.menu));
  // Not rebuilt when a value changes, which would lose what is being typed in the next box.
  const entries = region<Entry[]>("sq-entries", (all) => all.map(piece.entry), (all) => all.map(({ name, label, subject }) => [name, label, subject]));
  return {
    elements: [menus.element, entries.element],
    show(owner: { menus?: Menu[]; entries?: Entry[] }, reply: number): void {
      menus.show([owner.menus ?? [], reply]);
      entries.show(owner.entries ?? []);
    },
  };
}
