import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";

import { Line, type Report } from "../src/friends/line";
import { Presence } from "../src/friends/presence";
import { Allowance } from "../src/friends/relay";
import type { Channel } from "../src/messages";

// It is tested by itself, and real encryption doesn't keep time with a fake clock.
vi.mock("../src/friends/sealing", () => ({
  Seal: { for: async () => ({ topic: "topic", close: async (parcel: object, isAway: boolean) => [JSON.stringify({ ...parcel, isAway })], isStamped: async () => true, open: async () => undefined }) },
}));

const channel = (number: number, changes: Partial<Channel> = {}): Channel => ({
  relay: "http://127.0.0.1:1", secret: "s", keys: { public: "bo", private: "" }, dealer: "ana",
  latest: { number, shared: "", boxes: {} }, refusals: null, beat: 0, patience: {}, is_last: false, ...changes,
});
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(1000 * seconds);

let posted: { number: number; isAway: boolean }[], reports: Report[], streams: number, refusal: Response | Error | undefined, isDeaf: boolean, line: Line;

function open(first: Channel): void {
  line = new Line(first, (report) => reports.push(report));
}

function hide(isHidden: boolean): void {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  vi.useFakeTimers();
  [posted, reports, streams, refusal, isDeaf] = [[], [], 0, undefined, false];
  let say: (event: object) => void = () => {};
  vi.stubGlobal("fetch", async (_: string, { body, signal }: { body?: string; signal: AbortSignal }) => {
    if (body && refusal instanceof Error) throw refusal;
    if (body && refusal instanceof Response) return refusal.clone();
    if (body) {
      posted.push(JSON.parse(body));
      if (!isDeaf) say({ event: "message", id: "1", message: body });
      return new Response("{}");
    }
    streams += 1;
    const start = (stream: ReadableStreamDefaultController) => {
      say = (event) => signal.aborted || stream.enqueue(new TextEncoder().encode(`${JSON.stringify({ ...event, time: Date.now() / 1000 })}\n`));
      const alive = setInterval(() => say({ event: "keepalive" }), 45_000);
      signal.addEventListener("abort", () => [clearInterval(alive), stream.error(new Error("aborted"))]);
      say({ event: "open" });
    };
    return { ok: true, body: new ReadableStream({ start }) };
  });
});

afterEach(() => {
  line?.stop();
  hide(false);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("a line", () => {
  test("says nothing more while nobody is waiting for it", async () => {
    open(channel(1));
    await pass(3600);
    expect([posted.length, streams]).toEqual([1, 1]);
  });

  test("gives signs of life while it is waited for, until it has been left alone for five minutes", async () => {
    open(channel(1, { beat: 30 }));
    await pass(100);
    expect(posted).toHaveLength(4);
    await pass(3600);
    expect(posted).toHaveLength(10);
  });

  test("sends only the latest parcel after a minute with no network", async () => {
    refusal = new Error("offline");
    open(channel(1));
    await pass(30);
    line.update(channel(2));
    await pass(30);
    expect(reports.at(-1)?.trouble).toBe("unreachable");
    refusal = undefined;
    await pass(4);
    expect([posted.map(({ number }) => number), reports.at(-1)?.trouble]).toEqual([[2], ""]);
  });

  test.each([[429, 42901, "busy"], [429, 42908, "used up"], [403, 40301, "refused"]])("names status %i, code %i as %s", async (status, code, trouble) => {
    refusal = new Response(JSON.stringify({ code }), { status });
    open(channel(1));
    await pass(1);
    await vi.waitFor(() => expect(reports.at(-1)?.trouble).toBe(trouble));
  });

  test("says when it goes away and comes back, but not every time", async () => {
    open(channel(1));
    for (const isHidden of [true, false, true, false]) {
      await pass(1);
      hide(isHidden);
    }
    await pass(1);
    expect(posted.map(({ isAway }) => isAway)).toEqual([false, true, false]);
  });

  test("is away, and gives no sign of life, while its Python has stopped", async () => {
    open(channel(1, { beat: 30 }));
    await pass(1);
    line.setStranded(true);
    await pass(100);
    line.setStranded(false);
    await pass(1);
    expect(posted.map(({ isAway }) => isAway)).toEqual([false, true, false]);
  });

  test("opens a new stream if its own message never comes back", async () => {
    isDeaf = true;
    open(channel(1));
    await pass(7);
    expect(streams).toBe(2);
  });

  test("stays inside ntfy's limit however fast the moves come", async () => {
    open(channel(0));
    for (let second = 1; second <= 600; second++) {
      line.update(channel(second));
      await pass(1);
      expect(posted.length + streams).toBeLessThan(50 + second / 5);
    }
    await pass(12);
    expect(posted.at(-1)?.number).toBe(600);
  });
});

test("the allowance is back to its whole burst after a rest", () => {
  const allowance = new Allowance();
  for (let count = 0; count < 45; count++) allowance.spend(1e6);
  expect([allowance.wait(1e6), allowance.wait(1e6 + 5500)]).toEqual([5500, 0]);
});

test("someone is away after too long a silence, until they are heard from", () => {
  const presence = new Presence();
  presence.expect({ bo: 40 }, 0);
  presence.hear("bo", false, 30_000);
  expect([presence.away(69_000), presence.away(71_000)]).toEqual([[], ["bo"]]);
  presence.expect({}, 72_000);
  presence.hear("cy", true, 72_000);
  expect(presence.away(73_000)).toEqual(["bo", "cy"]);
  presence.hear("bo", false, 74_000);
  expect(presence.away(500_000)).toEqual(["cy"]);
});
