// In the app view, a pane that is out of sight lets the one on the screen come alive first.

import { rest } from "./dom";
import type { Host } from "./host";

const LOOK_EVERY = 100; // milliseconds

export function untilSeen(element: Element): Promise<void> {
  return new Promise((done) => {
    const watcher = new ResizeObserver(() => {
      if (!element.clientWidth) return;
      watcher.disconnect();
      done();
    });
    watcher.observe(element);
  });
}

const isScreenAlive = () => [...document.querySelectorAll(".course-screen:not([hidden]) .course-board")].every((each) => each.querySelector("[data-live]"));

export async function untilItsTurn(host: Host, root: HTMLElement): Promise<void> {
  if (!host.isAppView) return;
  // It is not in the page yet when it is first drawn.
  while (!root.isConnected && !host.signal.aborted) await rest(0);
  while (root.closest(".course-screen[hidden]") && !isScreenAlive() && !host.signal.aborted) await rest(LOOK_EVERY);
}
