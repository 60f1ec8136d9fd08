import "fake-indexeddb/auto";

import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";

import sample from "../../../tests/samples/browser-storage-1.json";
import { Store } from "../src/work/store";

const cover = { name: "Ana", solved: 1, order: 5, is_worth_offering: true, teaches: false };
const keep = (store: Store, learner: string, lines: Record<string, string>, drop = {}) => store.change({ learner, cover, keep: lines, drop });
const beFull = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  localStorage.clear();
});

test("two tabs add to one copy, and each learner's lines stay apart", async () => {
  const [one, other] = [new Store(), new Store()];
  await Promise.all([keep(one, "a", { 1: "x" }), keep(other, "a", { 2: "y" }), keep(other, "ab", { 1: "z" })]);
  await keep(one, "a", { 3: "w" }, { a: ["1"] });
  expect(await new Store().lines("a")).toEqual({ 2: "y", 3: "w" });
  await one.forget("a");
  expect([[...(await new Store().covers())], await new Store().lines("ab")]).toEqual([[["ab", cover]], { 1: "z" }]);
});

test("a line that is dropped stays if the one that replaces it doesn't fit", async () => {
  const store = new Store();
  await keep(store, "a", { 1: "old" });
  const full = beFull();
  expect(await keep(store, "a", { 2: "new" }, { a: ["1"] })).toBe(false);
  full.mockRestore();
  expect([store.isFull, store.isRefused]).toEqual([true, false]);
  expect(await new Store().lines("a")).toEqual({ 1: "old" });
  expect(await store.lines("a")).toHaveProperty("2", "new");
});

test("a page still has its lines after the browser has thrown its storage away", async () => {
  await keep(new Store(), "a", { 1: "x" });
  const store = new Store();
  await store.lines("a");
  await new Store().forgetEveryone();
  expect([await store.lines("a"), await new Store().lines("a")]).toEqual([{ 1: "x" }, {}]);
});

test("a line that one tab drops leaves the memory of another", async () => {
  const [one, other] = [new Store(), new Store()];
  await keep(one, "teacher", { 1: "a class" });
  await other.lines("teacher");
  await keep(one, "teacher", { 2: "its deletion" }, { teacher: ["1"] });
  await vi.waitFor(async () => expect(await other.lines("teacher")).toEqual({ 2: "its deletion" }));
});

test("browser storage 1 is carried over whole, and nothing else is touched", async () => {
  for (const [key, line] of Object.entries(sample)) localStorage.setItem(key, line);
  await new Store().covers();
  expect(Object.keys(localStorage).sort()).toEqual(["sequence-teach learner", "sequence-teach-muted"]);
  const later = new Store(), learners = [...(await later.covers()).keys()];
  const lines = await Promise.all(learners.map(async (learner) => Object.values(await later.lines(learner))));
  expect(lines.map((own) => own.length).sort()).toEqual([1, 5]);
  expect(lines.flat().sort()).toEqual(Object.values(sample).filter((value) => value.startsWith("{")).sort());
});

test("browser storage 1 stays where it is, and can be read, if there is no room to carry it over", async () => {
  localStorage.setItem("sequence-teach 1 a%20b learner learner", "line");
  beFull();
  const store = new Store();
  expect([Object.values(await store.lines("a b")), localStorage.length]).toEqual([["line"], 1]);
  await store.forgetEveryone();
  expect(localStorage.length).toBe(0);
});
