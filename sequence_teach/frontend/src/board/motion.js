// Cards and chips in motion, over a canvas that already shows where they end up.

import { make } from "../dom";

// In milliseconds.
const FLIGHT = 260; // of a card from the hand
const SHOWING = 850; // of somebody else's card
const DROP = 220;
const IN_TURN = 110; // between the chips of a five

const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export function boardMotion(board, chips) {
  const layer = board.layer("sq-motion");

  // Each piece starts out laid on its space, and is gone when it has moved.
  const animate = (name, space, picture, frames, timing) => {
    const index = board.names.indexOf(space);
    const style = `left:${10 * (index % 10)}%;top:${10 * Math.floor(index / 10)}%`;
    const piece = make("div", { class: name, style, innerHTML: picture });
    layer.append(piece);
    piece.animate(frames, timing).onfinish = () => piece.remove();
  };
  const at = (x, y, scale) => `translate(${x}px, ${y}px) scale(${scale})`;
  // A card is drawn two spaces wide, and scaled down, so that it stays sharp.
  const landed = { transform: at(0, 0, 0.36), opacity: 0 };

  const fly = ({ space, card }, from) => {
    const to = board.boxOf(space);
    const x = from.x + from.width / 2 - (to.x + to.width / 2), y = from.y + from.height / 2 - (to.y + to.height / 2);
    animate("sq-moving-card", space, card.picture, [
      { transform: at(x, y, from.width / to.width / 2), opacity: 1, easing: "ease-out" },
      { transform: at(0, 0, 0.45), opacity: 1, offset: 0.8 },
      landed,
    ], FLIGHT);
  };
  // It is held over its space, towards the middle of the board, and so hides the chip until it lands.
  const reveal = ({ space, card }) => {
    const index = board.names.indexOf(space), { width } = board.boxOf(space);
    const x = (4.5 - (index % 10)) * 0.11 * width, y = (4.5 - Math.floor(index / 10)) * 0.21 * width;
    animate("sq-moving-card", space, card.picture, [
      { transform: at(x / 2, y / 2, 0.7), opacity: 1, easing: "ease-out" },
      { transform: at(x, y, 1), opacity: 1, offset: 0.15 },
      { transform: at(x, y, 1), opacity: 1, offset: 0.7, easing: "ease-in-out" },
      { transform: at(0, 0, 0.45), opacity: 1, offset: 0.93 },
      landed,
    ], SHOWING);
  };
  const drop = ({ space, placed }, delay) =>
    animate("sq-moving-chip", space, chips[placed], [
      { transform: "translateY(-45%) scale(1.9)", opacity: 0, easing: "ease-in" },
      { transform: "translateY(-25%) scale(1.6)", opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: "none", opacity: 1 },
    ], { duration: DROP, delay });
  const lift = ({ space, removed }, delay) =>
    animate("sq-moving-chip", space, chips[removed], [
      { transform: "none", opacity: 1, easing: "ease-out" },
      { transform: "translateY(-60%) scale(1.5)", opacity: 1, offset: 0.55 },
      { transform: "translateY(-130%) scale(1.7)", opacity: 0 },
    ], { duration: 2 * DROP, delay, fill: "backwards" });
  const glow = (space, delay) =>
    animate("sq-glow", space, "", [
      { transform: "scale(0.7)", opacity: 0 },
      { transform: "scale(1.15)", opacity: 1, offset: 0.3 },
      { transform: "scale(1.4)", opacity: 0 },
    ], { duration: 5 * IN_TURN, delay });

  return {
    // `from` is the box of the card that was played, if it was on show. Returns when the chip lands.
    play(change, from) {
      const { card, placed, removed, fives } = change;
      if (!wantsMotion() || !(placed || removed || fives.length)) return 0;
      const arrival = !card ? 0 : (from ? FLIGHT : SHOWING) - 80;
      const landing = arrival + (placed ? DROP : 0);
      if (removed) lift(change, arrival);
      if (card && from) fly(change, from);
      else if (card) reveal(change);
      if (placed) drop(change, arrival);
      fives.flat().forEach((space, index) => glow(space, landing + index * IN_TURN));
      return landing;
    },
    clear: () => layer.replaceChildren(),
  };
}
