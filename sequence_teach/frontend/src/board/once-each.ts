import type { Action } from "../messages";
import { DOUBLE_TAP } from "../taps.js";

/** Drops a quick second tap on one space or card. Those are too close together to cover, as buttons are. */
export function onceEach(send: (action: Action) => void): (action: Action) => void {
  let last: string | undefined, when = 0;
  return (action) => {
    const tap = JSON.stringify(action), now = performance.now();
    if (tap === last && now - when < DOUBLE_TAP) return;
    if (action.kind !== "tick") [last, when] = [action.kind === "click" || action.kind === "pick" ? tap : undefined, now];
    send(action);
  };
}
