import "fake-indexeddb/auto";

import { afterEach, expect, test, vi } from "vitest";

import { make } from "../src/dom";
import type { Reply, ShownPage } from "../src/messages";
import { renderPage } from "../src/page/page";
import { board, fakeHost } from "./fakes";

const JOIN = '<form data-takes-code><input data-key="name"><button data-key="start">Start</button></form>';
const joinPage = (reply: number): ShownPage => ({ kind: "page", status: board({ status: { reply, number: reply + 1 } }).status, html: JOIN, remark: "", files: {} });

afterEach(() => {
  delete document.documentElement.dataset.asked;
  delete document.documentElement.dataset.arrival;
});

test("a name that is sent before a teacher's link has been answered counts on any screen", async () => {
  Object.assign(document.documentElement.dataset, { asked: "http://localhost/assignment.ipynb?code=7P1-P5H-XVP", arrival: "navigate" });
  let shown = joinPage(0);
  const listeners: ((reply: Reply) => void)[] = [], send = vi.fn(), holder = document.body.appendChild(make("div"));
  renderPage({ ...fakeHost().host, shown: () => shown, send, listen: (hear) => void listeners.push(hear) }, holder);

  async function startAfter(reply: number): Promise<unknown> {
    shown = joinPage(reply);
    for (const hear of listeners) hear(shown);
    await vi.waitFor(() => expect(holder.querySelector(`[data-reply="${reply}"]`)).not.toBeNull());
    send.mockClear();
    holder.querySelector("input")?.setAttribute("value", "Ana");
    holder.querySelector("button")?.click();
    const pressed = () => send.mock.calls.find(([request]) => request.action === "start=Ana");
    return (await vi.waitUntil(pressed))[1];
  }

  expect(send).toHaveBeenLastCalledWith({ kind: "press", action: "linked=7P1-P5H-XVP" }, null);
  expect(await startAfter(1)).toBeNull(); // only "ready" has been answered
  expect(await startAfter(2)).toBe(3);
});
