// What the page says while it loads, and when it can't. Their parts are in site/templates/site.html.

import { _ } from "../language";
import { contents, siteAddress } from "./contents";

type Trouble = "stuck" | "no-server" | "mistake";

const DOWNLOAD = 0.85; // of the bar; the rest is Python starting
const root = document.documentElement;
const loading = document.querySelector(".site-loading") as HTMLElement;
const [words, bar] = [loading.querySelector("span") as HTMLElement, loading.querySelector("progress") as HTMLProgressElement];

export function nameTheWait(): void {
  words.textContent = _("Loading the course…");
  bar.setAttribute("aria-label", _("Loading the course"));
}

/** The share of Python that has arrived, or null when nothing is loading. */
export function showLoading(share: number | "a part" | null): void {
  loading.hidden = share === null;
  if (share === "a part") {
    explainWait(_("Getting ready…"));
    bar.removeAttribute("value");
  } else if (share !== null) bar.value = DOWNLOAD * share;
}

export const sayTapIsKept = () => explainWait(_("Got it. Still loading…"));

function explainWait(text: string): void {
  words.textContent = text;
  loading.toggleAttribute("data-awaited", true);
}

/** The first cause stays, since the others follow from it. */
export function showTrouble(trouble: Trouble): void {
  root.dataset.trouble ??= trouble;
}

export function clearTrouble(): void {
  delete root.dataset.trouble;
}

/** Whether a reload would find the site, in the browser's copy or else on its host. */
export async function isReachable(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) return true;
  return fetch(siteAddress + contents.empty_board, { method: "HEAD", cache: "no-store" }).then(() => true, () => false);
}

/** Without the site, a reload would leave the browser's error page, and no way to save. */
export async function reloadIfWeCan(): Promise<void> {
  if (await isReachable()) location.reload();
  else root.dataset.trouble = "no-server";
}
