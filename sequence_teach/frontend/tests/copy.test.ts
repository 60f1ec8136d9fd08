import "fake-indexeddb/auto";

import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";

import type { Request, Who } from "../src/messages";
import { BrowserCopy } from "../src/work/copy";
import { Store } from "../src/work/store";
import { board, fakeHost, who } from "./fakes";

const coverOf = (name: string, order: number, solved = 0) => ({ name, solved, order, is_worth_offering: true, teaches: false });
const offers = () => [...document.querySelectorAll<HTMLElement>(".sq-offer button")];
const NOBODY = who({ id: "", aliases: [], name: "", is_unknown: true });

function openPage(here: Who) {
  const fake = fakeHost(board({ status: { who: here } }));
  const send = (request: Request) => fake.host.send(request, null);
  return { ...fake, copy: new BrowserCopy(fake.host, { send, ask: send }) };
}

beforeEach(async () => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("sequenceTeachWork", undefined);
  document.body.replaceChildren();
  const store = new Store();
  await store.change({ learner: "ana", cover: coverOf("Ana", 1, 2), keep: { 1: "one", 2: "two" }, drop: {} });
  await store.change({ learner: "ben", cover: coverOf("Ben", 2), keep: { 3: "three" }, drop: {} });
});

test("a page lists its learner's keys once, and sends only the lines that are wanted", async () => {
  const { copy, sent, reply } = openPage(who());
  await Promise.all([copy.follow(who()), openPage(who()).copy.follow(who())]);
  reply({ kind: "comparison", wanted: { ana: ["2"] }, strangers: ["ben"], removed: [] });
  await vi.waitFor(() => expect(sent).toEqual([
    { kind: "inventory", learners: ["ana", "ben"], keys: { ana: ["1", "2"] } },
    { kind: "wanted", learner: "ana", lines: { 2: "two" } },
  ]));
  expect(offers()).toEqual([]);
});

test("strangers are offered, the latest first, and nothing of theirs is sent until one is chosen", async () => {
  const { sent, reply } = openPage(NOBODY);
  reply({ kind: "comparison", wanted: {}, strangers: ["ana", "ben"], removed: [] });
  await vi.waitFor(() => expect(offers().map((one) => one.textContent)).toEqual(["Continue as Ben?", "Continue as Ana?", "Not me", "Forget this device"]));
  expect(sent).toEqual([]);
  offers()[1]?.click();
  await vi.waitFor(() => expect(sent).toEqual([{ kind: "continue", saved_work: '{"format":2}\none\ntwo\n' }]));
});

test("a name that is typed claims its earlier work, if the learner agrees", async () => {
  const { copy, sent, reply } = openPage(NOBODY), confirm = vi.fn().mockReturnValueOnce(false).mockReturnValue(true);
  vi.stubGlobal("confirm", confirm);
  reply({ kind: "comparison", wanted: {}, strangers: ["ana"], removed: [] });
  await vi.waitFor(() => expect(offers()).not.toEqual([]));
  expect([await copy.claim(""), await copy.claim("Cleo"), await copy.claim(" ana "), await copy.claim("ANA")]).toEqual([false, false, false, true]);
  expect(confirm).toHaveBeenLastCalledWith("This browser has earlier work by Ana, with 2 solved. Is it yours?");
  expect(sent.map(({ kind }) => kind)).toEqual(["continue"]);
});

test("someone who was removed is forgotten", async () => {
  openPage(who()).reply({ kind: "comparison", wanted: {}, strangers: [], removed: ["ben"] });
  await vi.waitFor(async () => expect([...(await new Store().covers()).keys()]).toEqual(["ana"]));
});
