// Dragging a card from the hand to a space. Python is told only when it is dropped.

import { make } from "../dom";

const DRAG_AFTER = 8; // pixels, so that an unsteady tap is still a tap

export function cardDragging(board, hand, { onLift, onTap, onDrop, onPutBack }) {
  let cards = []; // those in the hand
  let grip; // the pointer that is down on a card
  let copy; // the card that follows it, and then waits on its space for Python's answer
  let endedAt = -Infinity;

  const cardAt = (place) => hand.querySelectorAll(".sq-card")[place];
  const fade = (place) => hand.querySelectorAll(".sq-card").forEach((card, index) => card.classList.toggle("sq-taken", index === place));
  const putBack = () => {
    copy?.remove();
    grip = copy = undefined;
    fade(undefined);
    board.hover(undefined);
    onPutBack();
  };
  const moveTo = (x, y) => {
    const { left, top } = board.element.getBoundingClientRect();
    copy.style.transform = `translate(${x - left}px, ${y - top}px)`;
  };
  const lift = () => {
    copy?.remove();
    copy = make("div", { class: "sq-dragged", "aria-hidden": true, innerHTML: cards[grip.place].picture });
    board.element.prepend(copy); // under the grid, whose ring shows where it would land
    // Not the card itself, which a new screen may replace.
    hand.setPointerCapture(grip.id);
    grip.lifted = true;
    fade(grip.place);
    onLift(grip.place);
  };
  const isOver = (element, { clientX, clientY }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  };

  hand.onpointerdown = (event) => {
    const place = [...hand.querySelectorAll(".sq-card")].indexOf(event.target.closest(".sq-card"));
    if (place < 0 || event.button !== 0 || grip?.lifted) return;
    grip = { id: event.pointerId, place, x: event.clientX, y: event.clientY };
    endedAt = -Infinity;
  };
  const move = (event) => {
    if (event.pointerId !== grip?.id) return;
    if (!event.buttons) return putBack(); // it was let go where we couldn't hear it
    if (!grip.lifted) {
      if (Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < DRAG_AFTER) return;
      lift();
    }
    moveTo(event.clientX, event.clientY);
    board.hover(board.cellAt(event));
  };
  const release = (event) => {
    if (event.pointerId !== grip?.id) return;
    const { place, lifted } = grip, target = board.cellAt(event);
    grip = undefined;
    if (!lifted) return;
    endedAt = event.timeStamp;
    if (target) {
      copy.dataset.dropped = true;
      board.hover(undefined);
      return onDrop(place, cards[place].card, target.dataset.space);
    }
    putBack();
    if (isOver(cardAt(place), event)) onTap(place);
  };
  // A quick mouse has left the hand by its first move, so listen to the whole window.
  const leaving = new AbortController(), options = { capture: true, signal: leaving.signal };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", (event) => event.pointerId === grip?.id && putBack(), options);
  // Some browsers follow a drag with a click.
  hand.addEventListener("click", (event) => event.timeStamp - endedAt < 100 && event.stopPropagation(), options);

  return {
    droppedAt: () => (copy?.dataset.dropped ? copy.firstChild.getBoundingClientRect() : undefined),
    show(screen, isAnswered, isAfresh) {
      const hasGone = grip && (isAfresh || screen.curtain || screen.hand[grip.place]?.card !== cards[grip.place].card);
      cards = screen.hand;
      if (hasGone || (copy?.dataset.dropped && isAnswered)) putBack();
      else if (grip?.lifted) fade(grip.place);
    },
    stop: () => leaving.abort(),
  };
}
