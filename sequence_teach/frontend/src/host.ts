// All that the front end needs from whatever runs Python. Each board and page has its own Host.

import type { Layout, Reply, Request, Shown } from "./messages";

export interface Host<Showing extends Shown = Shown> {
  layout: Layout;
  /** Whether the page is the course's own, and not an editor that has notebooks in it. */
  isAppView: boolean;
  /** Aborted when the board or page is taken off the screen. */
  signal: AbortSignal;
  server: ClassServer;
  /** Has Python make the pane, if it hasn't yet. */
  open(): Promise<void>;
  /** The latest screen. There is one as soon as the pane is open. */
  shown(): Showing;
  /** `seen` is the number of the screen that it was made on. Throws if Python is known to be gone. */
  send(request: Request, seen: number | null): void;
  listen(hear: (reply: Reply) => void): void;
  /** Puts the board's picture in `holder`, and keeps it painted. */
  showPicture(holder: HTMLElement): Promise<void>;
  /** Opens the page "menu" in `holder`, as one more pane. */
  showMenu(holder: HTMLElement): Promise<void>;
  /** Makes the links to notebooks under `root` open in this host's way. */
  routeLinks(root: HTMLElement): void;
  /** The page's language, or else the last that was chosen on this device. */
  chosenLanguage(): string;
  /** Brings the whole page in a learner's language, and says whether it can. */
  turnTo(language: string): boolean;
  /** Whether Python is known to be starting or at work, so that a late answer is no cause for alarm. */
  isBusy(): boolean;
  /** Whether the browser's copy of the work is the only one. */
  hasNoLog: boolean;
  /** Whether a reload would find the course. */
  isReachable(): Promise<boolean>;
  /** Whether Python has been stopped, as opposed to busy or out of reach, so that a reload is the cure. */
  hasLostPython(): Promise<boolean>;
}

/** The server that a page came from, which can hold a live class. */
export interface ClassServer {
  /** Its address, which ends in a slash. */
  home: string;
  /** Where the notebooks are on it. */
  folder: string;
  /** A request as the signed-in teacher. */
  post(path: string, body: string, signal: AbortSignal): Promise<Response>;
}
