// The page's end of the service worker, which keeps one whole version of the site in the browser.

import { rest } from "../dom";
import { language, nowAndInEachLanguage } from "../language";
import { siteAddress } from "./contents";
import type { Python } from "./python";

const LONGEST_WAIT = 3000; // milliseconds, for the new version to take over
let registration: ServiceWorkerRegistration | undefined;
let isOutdated = false;

export async function keepForOffline(): Promise<void> {
  if (!navigator.serviceWorker) return; // on plain http, and in some private windows
  void fetchLatest();
  // The first try may be cut off, and an app on a home screen may go for weeks without loading a page.
  addEventListener("online", fetchLatest);
  document.addEventListener("visibilitychange", () => document.hidden || void fetchLatest());
  registration = await navigator.serviceWorker.ready;
  nowAndInEachLanguage(keepLanguage);
  addEventListener("online", keepLanguage);
}

/** A version that is waiting needs the language too. */
function keepLanguage(): void {
  const { port1, port2 } = new MessageChannel(), keep = language(), { dataset } = document.documentElement;
  delete dataset.offline;
  port1.onmessage = () => keep === language() && (dataset.offline = "ready");
  registration?.active?.postMessage({ keep }, [port2]);
  registration?.waiting?.postMessage({ keep });
}

async function fetchLatest(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register(`${siteAddress}offline.js`);
    if (registration.active) await registration.update();
  } catch {
    // Offline, or refused. The version that is here carries on.
  }
}

/** For when a page is being left. Says whether a new version has taken over, and so has to be loaded. */
export async function takeNewVersion(python: Python): Promise<boolean> {
  const waiting = navigator.serviceWorker?.controller && registration?.waiting;
  if (!waiting) return isOutdated;
  if (!(await python.hasStoredAll())) return false;
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  const hasTakenOver = new Promise<boolean>((done) => {
    port1.onmessage = () => done(false); // another tab is using this version
    // If it comes after the wait, this page has lost its files all the same.
    navigator.serviceWorker.addEventListener("controllerchange", () => done((isOutdated = true)), { once: true });
  });
  return Promise.race([hasTakenOver, rest(LONGEST_WAIT).then(() => false)]);
}
