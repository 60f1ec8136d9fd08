// Keeps the whole site in the browser. The build puts FILES, with the hash of each, before this script.

import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

// The types of a service worker's scope can't be loaded beside those of a page.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
declare const FILES: PrecacheEntry[];
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Extendable & MessageEvent) => void): void;
};

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

// So that the first tab works offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A new version waits until its only tab is between two pages, or until every tab has closed.
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

async function takeOverIfAlone(asker?: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length > 1) asker?.postMessage("not alone");
  else await self.skipWaiting();
}
