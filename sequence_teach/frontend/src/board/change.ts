// What has just happened, from the difference between two screens.

import type { Note, PicturedCard, ShownBoard, Side } from "../messages";
import { part } from "./screen";

export interface Change {
  space: string | null;
  placed: Side | undefined;
  removed: Side | undefined;
  card: PicturedCard | undefined;
  /** Of that card in the hand, or -1 if it wasn't on show. */
  place: number;
  fives: string[][];
  won: boolean;
  tone: Note["tone"] | undefined;
}

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

/** Nothing has happened, unless the second screen follows on from the first in play. */
export function changeBetween(before: ShownBoard | undefined, after: ShownBoard): Change | undefined {
  if (!before || before.setup !== after.setup || after.tabletop.turns < before.tabletop.turns) return undefined;
  if (["review", "editor", "menus", "notice"].includes(after.screen.kind)) return undefined;
  const was = before.tabletop, now = after.tabletop, space = now.last;
  const [chipBefore, chipNow] = [was, now].map(({ spaces }) => (space && spaces[space]?.chip) || undefined);
  const placed = chipBefore ? undefined : chipNow, removed = chipNow ? undefined : chipBefore;
  const card = ((placed || removed) && now.played) || undefined;
  // The other side moves when a pause or a wait ends. Any other move was made with a card on show.
  const isOurs = (part(before.screen, "pause") ?? null) === null && !part(before.screen, "is_waiting");
  const note = part(after.screen, "note");
  const isNews = differ(part(before.screen, "note"), note) || differ(was.spaces, now.spaces);
  return {
    space, placed, removed, card,
    place: card && isOurs ? placeOf(card, before) : -1,
    fives: Object.entries(now.sequences).filter(([line]) => !was.sequences[line]).map(([, spaces]) => spaces),
    won: isOurs && now.won && !was.won,
    tone: isOurs && isNews ? note?.tone : undefined,
  };
}

// Of two cards that are alike, it was the one that was picked.
function placeOf({ card }: PicturedCard, { screen, tabletop: { cards } }: ShownBoard): number {
  const picked = part(screen, "hand")?.picked ?? [];
  return picked.find((place) => cards[place]?.card === card) ?? cards.findIndex((held) => held.card === card);
}
