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

// The frame marks the screens that it is waiting for.
const areWantedAlive = () => [...document.querySelectorAll(".course-screen[data-wanted] .course-board")].every((each) => each.querySelector("[data-live]"));

export async function untilItsTurn(host: Host, parent: HTMLElement): Promise<void> {
  if (!host.isAppView) return;
  while (!parent.isConnected && !host.signal.aborted) await rest(0);
  while (parent.closest(".course-screen:not([data-wanted])") && !areWantedAlive() && !host.signal.aborted) await rest(LOOK_EVERY);
}
