import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { make } from "../src/dom";
import { deskRelay } from "../src/live-class/desk";
import { vigil } from "../src/live-class/vigil";

const ORDERS = { lesson: "lesson", stamp: 1, ended: false, notice: { round: 0 } };
const BOOKMARK = { room: "room", change: 4 };
const news = (changes = {}) => Response.json({ lesson: "lesson", stamp: 1, bookmark: BOOKMARK, seats: [], ...changes });
const settle = () => vi.advanceTimersByTimeAsync(10_000);

/** A desk whose server gives those replies, and then holds the next request. */
function open(replies: Response[], orders = ORDERS) {
  const trouble = make("p", { "data-desk-trouble": "", hidden: "" });
  const desk = make("div", { "data-desk": "", "data-orders": JSON.stringify(orders), "data-bookmark": JSON.stringify(BOOKMARK) }, trouble);
  const asked: { bookmark: unknown }[] = [];
  const send = vi.fn();
  const post = async (_path: string, body: string) => {
    asked.push(JSON.parse(body));
    return replies.shift() ?? new Promise<Response>(() => {});
  };
  const relay = deskRelay(make("div", {}, desk), { send, answered: async () => undefined }, { home: "https://school.example/", folder: "", post });
  relay.show(true);
  return { relay, desk, trouble, asked, send };
}

beforeEach(() => {
  vi.useFakeTimers();
  vigil.stir();
});
afterEach(() => vi.useRealTimers());

test("Python is told where the server is, and nothing of an idle class", async () => {
  const { relay, send, asked } = open([news(), news()]);
  relay.show(true);
  await settle();
  expect(send.mock.calls).toEqual([[{ kind: "heard", news: { home: "https://school.example/", folder: "" } }]]);
  expect(asked).toEqual(Array(3).fill({ orders: ORDERS, bookmark: BOOKMARK }));
});

test("news is asked for again until Python has moved its bookmark", async () => {
  const changed = { bookmark: { room: "room", change: 5 }, seats: [{ id: "ana", lines: ["one"] }] };
  const { desk, send, asked } = open([news(changed), news(changed)]);
  send.mockImplementationOnce(() => {}).mockImplementationOnce(({ news: { bookmark } }) => (desk.dataset.bookmark = JSON.stringify(bookmark)));
  await settle();
  expect(asked.map((one) => one.bookmark)).toEqual([BOOKMARK, BOOKMARK, changed.bookmark]);
  expect(send).toHaveBeenLastCalledWith({ kind: "heard", news: expect.objectContaining(changed) });
});

test("later orders from another window wake Python once", async () => {
  const { send } = open([news({ stamp: 2 }), news({ stamp: 2 })]);
  await settle();
  expect(send.mock.calls.slice(1)).toEqual([[{ kind: "wake" }]]);
});

test.each([
  [[502], true],
  [[502, 403], false],
  [[204, 204], false],
  [[502, 502, 200], true],
])("after the statuses %j, whether the trouble is hidden is %s", async (statuses, hidden) => {
  const { trouble } = open(statuses.map((status) => (status === 200 ? news() : new Response(null, { status }))));
  await settle();
  expect(trouble.hidden).toBe(hidden);
});

test("an ended class is asked until it has no more news", async () => {
  const { asked, trouble } = open([news(), new Response(null, { status: 204 }), news()], { ...ORDERS, ended: true });
  await settle();
  expect([asked.length, trouble.hidden]).toEqual([2, true]);
});

test("after an hour with nothing new the desk says that it has stopped asking, until it is touched", async () => {
  const { asked, desk } = open(Array.from({ length: 2000 }, () => new Response(null, { status: 502 })));
  const resting = desk.appendChild(make("p", { "data-desk-resting": "", hidden: "" }));
  await vi.advanceTimersByTimeAsync(3_610_000);
  const requests = asked.length;
  await settle();
  expect([asked.length, resting.hidden]).toEqual([requests, false]);
  dispatchEvent(new Event("keydown"));
  await settle();
  expect([asked.length > requests, resting.hidden]).toEqual([true, true]);
});
