// Keeps the site in the browser. The build puts FILES and LANGUAGES, with the hash of each file, before this script.

import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

import { KeptLanguages, type LanguageFiles } from "./kept-languages";

// The types of a service worker's scope can't be loaded beside those of a page.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(answer: Promise<Response>): void;
}
declare const FILES: PrecacheEntry[];
declare const LANGUAGES: LanguageFiles;
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Extendable & MessageEvent) => void): void;
};

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

const languages = new KeptLanguages(LANGUAGES, self.registration.scope);
self.addEventListener("install", (event) => event.waitUntil(languages.keepThoseInUse()));
self.addEventListener("activate", (event) => event.waitUntil(languages.dropOlderVersions()));
self.addEventListener("fetch", (event) => languages.has(event.request.url) && event.respondWith(languages.answer(event.request)));

// So that the first tab works offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { data, ports: [asker] } = event;
  event.waitUntil(data.keep ? languages.keep(data.keep).then(() => asker?.postMessage("kept")) : takeOverIfAlone(asker));
});

/** A new version waits until its only tab is between two pages, or until every tab has closed. */
async function takeOverIfAlone(asker?: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length > 1) asker?.postMessage("not alone");
  else await self.skipWaiting();
}
