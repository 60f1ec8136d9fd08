// The Host for a pane of the static site.

import { part } from "../board/screen";
import { make } from "../dom";
import type { Host } from "../host";
import { language } from "../language";
import type { Preview, Reply, Request, Shown } from "../messages";
import { renderPane } from "../pane";
import { contents, siteAddress } from "./contents";
import { routeLinks } from "./links";
import type { Ask, Python } from "./python";
import { isReachable, sayTapIsKept } from "./status";

const MENU = 'import sequence_teach as sq; sq.page("menu")';
let lastPane = 0;

/** With a `preview`, the pane is shown at once, and what is done to it waits for Python. */
export function siteHost(python: Python, source: string, signal: AbortSignal, preview?: Preview): Host {
  const pane = ++lastPane, listeners: ((reply: Reply) => void)[] = [];
  const picture = make("div", { class: "site-picture" }, make("img", { src: siteAddress + contents.empty_board, alt: "" }));
  const overlay = picture.appendChild(make("div", { innerHTML: preview?.picture ?? "" }));
  let shown = preview?.shown as Shown, painted = preview?.picture;
  let isOpen = false;
  let previewNumber: number | undefined; // the preview's number as a live screen, if it turned out to be one

  python.panes.set(pane, (reply) => {
    if (reply.kind === "picture") {
      if (reply.svg !== painted) overlay.innerHTML = painted = reply.svg;
      return;
    }
    if ("status" in reply) shown = reply;
    for (const hear of listeners) hear(reply);
  });
  signal.addEventListener("abort", () => {
    // Only after the taps that are waiting, which still count.
    void python.inTurn(async (ask) => {
      python.panes.delete(pane);
      if (isOpen) await ask({ pane, source: "", request: null });
    });
  });

  async function open(ask: Ask): Promise<boolean> {
    return (isOpen ||= await ask({ pane, source, request: null }));
  }

  async function passOn(ask: Ask, request: Request, seen: number | null): Promise<void> {
    const isReady = request.kind === "ready", isOnPreview = !isReady && seen === preview?.shown.status.number;
    if (isOnPreview && previewNumber === undefined) return; // the tap was meant for another position
    const { contents: files, ...rest } = { contents: [], ...request, seen: isOnPreview ? previewNumber : seen };
    if (!(await open(ask))) return;
    await ask({ pane, source: "", request: rest }, files);
    if (isReady && preview && isSame(preview, { shown, picture: painted ?? "" })) previewNumber = shown.status.number;
  }

  return {
    layout: contents.layout,
    isAppView: true,
    signal,
    server: { home: siteAddress, folder: "", post: () => Promise.reject(new Error("The site has no server.")) },
    async open() {
      if (preview) return;
      const hasOpened = await python.inTurn(async (ask) => signal.aborted || open(ask));
      if (!hasOpened) await new Promise(() => {}); // the page has said so
    },
    shown: () => shown,
    send(request, seen) {
      if (python.isDead) throw new Error("Python has stopped.");
      if (signal.aborted) return;
      if (!python.isLive) acknowledge(request, picture);
      void python.inTurn((ask) => passOn(ask, request, seen));
    },
    listen: (hear) => void listeners.push(hear),
    showPicture: async (holder) => holder.append(picture),
    showMenu: (holder) => renderPane(siteHost(python, MENU, new AbortController().signal), holder),
    routeLinks,
    chosenLanguage: language,
    turnTo: (learners) => dispatchEvent(new CustomEvent("course-language", { detail: learners })),
    isBusy: () => python.isBusy,
    hasNoLog: true,
    isReachable,
    hasLostPython: async () => python.isDead,
  };
}

// A page's controls are known by name, so a press on one is safe whatever else has changed.
function isSame(one: Preview, other: Preview): boolean {
  const looks = ({ shown, picture }: Preview) => JSON.stringify(shown.kind === "board" && [part(shown.screen, "task"), shown.tabletop.cards, picture]);
  return looks(one) === looks(other);
}

function acknowledge(request: Request, picture: HTMLElement): void {
  if (["click", "drop", "pick", "press"].includes(request.kind)) sayTapIsKept();
  if (!("space" in request)) return;
  picture.closest(".sq-board")?.querySelector(`[data-space="${request.space}"]`)?.setAttribute("data-tapped", "");
}
