// What has just happened, from the difference between two screens.

// Nothing has, unless the second screen follows on from the first in play.
export function changeBetween(before, after) {
  if (!before || before.setup !== after.setup || after.turns < before.turns) return undefined;
  if (["review", "editor", "menus", "notice"].includes(after.kind)) return undefined;
  const space = after.last, was = before.spaces[space]?.chip, now = after.spaces[space]?.chip;
  const placed = now && !was ? now : undefined, removed = was && !now ? was : undefined;
  const card = placed || removed ? after.played : undefined;
  // The other side moves when a pause ends. Any other move was made with a card on show.
  const isOurs = before.pause === null;
  const isNew = (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]);
  return {
    space, placed, removed, card,
    place: card && isOurs ? placeOf(card, before) : -1,
    fives: Object.entries(after.sequences).filter(([line]) => !before.sequences[line]).map(([, spaces]) => spaces),
    won: isOurs && after.won && !before.won,
    tone: isOurs && (isNew("note") || isNew("spaces")) ? after.note.tone : undefined,
  };
}

// Of two cards that are alike, it was the one that was picked.
function placeOf({ card }, { hand, picked }) {
  return picked.find((place) => hand[place].card === card) ?? hand.findIndex((held) => held.card === card);
}
