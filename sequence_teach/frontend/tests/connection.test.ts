import "fake-indexeddb/auto";

import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { Connection } from "../src/connection";
import { make } from "../src/dom";
import { asMessages } from "../src/jupyter/host";
import { vigil } from "../src/live-class/vigil";
import { uploadsOf } from "../src/page/upload";
import { tab } from "../src/tab.js";
import { board, fakeHost, who } from "./fakes";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval"] }));
afterEach(() => void vi.useRealTimers());

test("the alarm goes up after five seconds with no answer, and down with the next", () => {
  const { host, reply } = fakeHost(), connection = new Connection(host, make("div"), () => undefined);
  connection.send({ kind: "click", space: "f5" });
  vi.advanceTimersByTime(4999);
  reply(board()); // a redraw, which answers nothing
  expect(connection.alarm.textContent).toBe("");
  vi.advanceTimersByTime(1);
  expect(connection.alarm.textContent).toContain("This isn’t answering.");
  reply(board({ status: { reply: 1 } }));
  expect(connection.alarm.textContent).toBe("");
});

test("an action names the screen that is on show, not one that has yet to be drawn", () => {
  const { host, reply } = fakeHost(), send = vi.spyOn(host, "send");
  const connection = new Connection(host, make("div"), () => undefined);
  reply(board({ status: { reply: 1, number: 2 } }));
  connection.send({ kind: "press", action: "skip" });
  connection.choose("rules=official");
  expect(send.mock.calls.map(([, seen]) => seen)).toEqual([1, null]);
});

test.each(["", "ana"])("in JupyterLab, a pane whose first answer is for %j takes up a name that was picked meanwhile", (id) => {
  const { host, sent, reply } = fakeHost();
  tab.belongsTo(id);
  new Connection({ ...host, isAppView: false }, make("div"), () => undefined).ready();
  tab.belongsTo("ben");
  reply(board({ status: { reply: 1, who: who({ id }) } }));
  expect(sent.at(-1)).toEqual({ kind: "become", learner: "ben" });
  expect(tab.learner).toBe("ben");
});

test("a request that is too large for Jupyter goes in parts", () => {
  const contents = [new Uint8Array(130).buffer, new ArrayBuffer(0)];
  const request = { kind: "upload" as const, key: "k", names: ["a", "b"], contents };
  const sizes = (largest: number) => [...asMessages(request, 3, largest)].map(([content, buffers]) => [content, ...buffers.map((one) => one.byteLength)]);
  expect(sizes(200)).toEqual([[{ kind: "upload", key: "k", names: ["a", "b"], seen: 3 }, 130, 0]]);
  expect(sizes(100)).toEqual([
    [{ part: 0, offset: 0 }, '{"kind":"upload","key":"k","names":["a","b"],"seen":3}'.length],
    [{ part: 1, offset: 0 }, 100],
    [{ part: 1, offset: 100 }, 30],
    [{ part: 2, offset: 0 }, 0],
    [{ parts: 3 }],
  ]);
});

test.each([
  ["hand-ins", [400_000, 400_000, 400_000, 9_000_000], [[400_000, 400_000], [400_000], [8_000_001]]],
  ["restore", [9_000_000], [[9_000_000]]],
  ["restore", [60_000_001], ["oversized"]],
])("files for %s of %j bytes", async (key, sizes, expected) => {
  const files = sizes.map((size) => ({ name: "a", size, slice: (_: number, end: number) => new Blob([new Uint8Array(Math.min(size, end))]) }) as File);
  const actions = [];
  for await (const action of uploadsOf(key, files)) actions.push(action.kind === "upload" ? action.contents.map((one) => one.byteLength) : action.kind);
  expect(actions).toEqual(expected);
});

test.each([
  [true, 2],
  [false, 0],
])("when being in a class is %s, Python is woken %i times in Binder's ten minutes", (isInClass, times) => {
  const { host } = fakeHost(), send = vi.spyOn(host, "send");
  new Connection(host, make("div"), () => undefined);
  vigil.setDuty(host, isInClass);
  vi.advanceTimersByTime(600_000);
  vigil.setDuty(host, false);
  expect(send.mock.calls.map(([request]) => request)).toEqual(Array(times).fill({ kind: "wake" }));
});

test("a page in a class reloads itself when Python has gone, but not while it is only slow", async () => {
  const { host } = fakeHost(), reload = vi.spyOn(location, "reload").mockImplementation(() => {});
  const connection = new Connection(host, make("div"), () => undefined);
  vigil.setDuty(host, true);
  connection.send({ kind: "wake" });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(reload).not.toHaveBeenCalled();
  host.hasLostPython = async () => true;
  await vi.advanceTimersByTimeAsync(60_000);
  vigil.setDuty(host, false);
  expect(reload).toHaveBeenCalledOnce();
});
