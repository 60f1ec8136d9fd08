// The way in, for any host.

import { renderBoard } from "./board/board";
import type { Host } from "./host";
import type { ShownBoard, ShownPage } from "./messages";
import { renderPage } from "./page/page";

export async function renderPane(host: Host, parent: HTMLElement): Promise<void> {
  if (host.shown().kind === "board") await renderBoard(host as Host<ShownBoard>, parent);
  else renderPage(host as Host<ShownPage>, parent);
}
