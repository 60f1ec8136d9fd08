// The way in, for any host.

import { renderBoard } from "./board/board";
import { pageWide } from "./dom";
import type { Host } from "./host";
import type { ShownBoard, ShownPage } from "./messages";
import { renderPage } from "./page/page";
import { untilItsTurn, untilSeen } from "./turns";

export async function renderPane(host: Host, parent: HTMLElement): Promise<void> {
  pageWide("Menu", () => fillMenuWhenOpened(host));
  await untilItsTurn(host, parent);
  if (host.signal.aborted) return;
  await host.open();
  if (host.signal.aborted) return;
  if (host.shown().kind === "board") await renderBoard(host as Host<ShownBoard>, parent);
  else renderPage(host as Host<ShownPage>, parent);
}

// The app view's Menu has a place for a page, which the first pane to arrive looks after.
async function fillMenuWhenOpened(host: Host): Promise<void> {
  const holder = document.querySelector<HTMLElement>("[data-menu-page]");
  if (!holder) return;
  await untilSeen(holder);
  await host.showMenu(holder);
}
