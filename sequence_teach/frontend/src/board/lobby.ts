// The screen before a game: the opponents' faces or the friends' seats, and the other choices folded away.

import { make } from "../dom";
import type { Face, Link, LobbyScreen, Note, SeatRow, Sharing } from "../messages";
import { plain, toggle } from "./buttons";
import { fields } from "./fields";
import type { Pieces } from "./pieces";
import { region } from "./region";
import { sharingParts } from "./sharing";
import { words } from "./words";

export function makeLobby(piece: Pieces) {
  const face = ({ button, picture, words }: Face) =>
    toggle("sq-button", button, piece.press,
      make("span", { class: "sq-portrait", "aria-hidden": true, innerHTML: picture }), make("strong", {}, button.label), make("small", {}, words));
  const faces = region<Face[]>("sq-faces", (all) => all.map(face));
  const saying = region<string>("sq-saying", (text) => text);
  const note = (className: string) => region<Note | false>(className, (shown) => shown && shown.text && piece.note(shown));
  const summary = note("sq-summary"), caution = note("sq-caution");
  const elsewhere = region<Link | null>("sq-elsewhere", (link) =>
    link && make("a", { class: "sq-button sq-quiet", href: link.notebook }, link.label));
  const paragraphs = region<string[]>("sq-lobby-words", (all) => all.map((text) => make("p", {}, words(text))));
  const sharing = region<Sharing | null>("sq-sharing", (shared) => shared && sharingParts(shared));
  const seat = ({ who, button }: SeatRow) =>
    make("div", { class: "sq-seat-row" }, "options" in who ? piece.menu(who, 0, []) : piece.badge(who), button && plain(button, piece.press));
  const seats = region<SeatRow[]>("sq-seat-rows", (all) => all.map(seat));
  const boxes = fields(piece), choices = fields(piece), label = make("summary");
  const fold = make("details", { class: "sq-fold" }, label, make("div", {}, choices.elements, summary.element));
  for (const live of [saying, caution, seats]) live.element.setAttribute("role", "status");

  const element = make("div", { class: "sq-lobby" },
    paragraphs.element, sharing.element, seats.element, boxes.elements, faces.element, saying.element, fold, caution.element, elsewhere.element);
  // On a phone the fold begins at the foot of the lobby, so what it opens would be out of sight.
  fold.ontoggle = () => {
    if (fold.open && !label.hidden) element.scrollTop += fold.getBoundingClientRect().top - element.getBoundingClientRect().top;
  };
  let lastFold = "";
  return {
    element,
    show(screen: LobbyScreen | undefined, reply: number): void {
      element.hidden = !screen;
      paragraphs.show(screen?.words ?? []);
      boxes.show({ entries: screen?.entries }, reply);
      sharing.show(screen?.sharing ?? null);
      seats.show(screen?.seats ?? []);
      choices.show({ menus: screen?.menus, entries: screen?.folded_entries }, reply);
      faces.show(screen?.faces ?? []);
      elsewhere.show(screen?.elsewhere ?? null);
      const isPlain = screen?.note.tone === "plain";
      summary.show(isPlain && screen.note);
      caution.show(!isPlain && (screen?.note ?? false));
      if (!screen) return void (fold.open = false);
      saying.show(screen.saying);
      label.textContent = screen.fold;
      label.hidden = !screen.fold;
      fold.hidden = !screen.fold && !screen.menus.length;
      fold.open = !fold.hidden && ((fold.open && screen.fold === lastFold) || !screen.fold);
      lastFold = screen.fold;
    },
  };
}
