import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { Courier } from "../src/live-class/courier";
import { vigil } from "../src/live-class/vigil";
import type { Letter, Mail } from "../src/messages";

/** A class's server. It holds a listener until it is told to answer. */
class Server {
  room = "first";
  seat?: Set<string>;
  refusal = "";
  isDown = false;
  isOver = false;
  isFull = false;
  mostAtOnce = Infinity;
  requests = 0;
  notice: object = { paused: false };
  bodies: string[] = [];
  private listeners: (() => void)[] = [];

  fetch = async (_address: string, { body }: { body: string }) => {
    const { lines = [], seen, is_last }: Partial<Letter> = JSON.parse(body);
    this.requests += 1;
    if (seen === undefined) this.bodies.push(body);
    if (seen) await new Promise<void>((done) => this.listeners.push(done));
    if (this.isDown) throw new TypeError("Failed to fetch");
    if (is_last) this.refusal = "ENDED";
    const { refusal, room, isOver, isFull } = this;
    if (refusal) return { json: async () => ({ refused: refusal }) };
    const taken = isFull ? [] : lines.slice(0, this.mostAtOnce);
    this.seat = new Set([...(this.seat ?? []), ...taken]);
    const notice = seen === undefined ? null : this.notice;
    return { json: async () => ({ room, held: [...taken.keys()], is_full: isFull, is_over: isOver, version: "1", notice }) };
  };

  get loads(): string[][] {
    return this.bodies.map((body) => JSON.parse(body).lines).filter((lines) => lines.length);
  }

  answerListeners() {
    for (const done of this.listeners.splice(0)) done();
  }

  restart() {
    [this.room, this.seat, this.bodies] = ["second", undefined, []];
  }
}

let server: Server, courier: Courier, asked: string[][];

const settle = () => vi.advanceTimersByTimeAsync(10_000);

/** As a kernel does, it encloses the newest line and answers for the others later. A line is its tag in capitals. */
function carry(tags: string[], changes: Partial<Mail> = {}, wanted = tags.slice(-1)) {
  const lines = Object.fromEntries(wanted.map((tag) => [tag, tag.toUpperCase()]));
  const mail = { address: "https://school.example/", key: "k", learner: "ana", name: "Ana", worked: 1, question: "", vote: "", move: "", tags, totals: [], lines };
  courier.carry({ ...mail, ...changes }, (missing) => {
    asked.push(missing);
    setTimeout(() => carry(tags, changes, missing), 100);
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  sessionStorage.clear();
  localStorage.clear();
  vigil.stir();
  [server, courier, asked] = [new Server(), new Courier(), []];
  vi.stubGlobal("fetch", server.fetch);
});

afterEach(() => {
  courier.carry(null, () => {});
  vi.useRealTimers();
});

test("a seat is taken with every line, asked for once, and is then sent only what is new", async () => {
  carry(["a", "b", "c"]);
  carry(["a", "b", "c"]); // from another board on the page
  await settle();
  carry(["a", "b", "c", "d"]);
  await settle();
  carry(["a", "b", "c", "d"]);
  await settle();
  expect(asked).toEqual([["a", "b"]]);
  expect(server.loads).toEqual([["A", "B", "C"], ["D"]]);
  expect([courier.status, courier.notice]).toEqual(["in touch", { paused: false }]);
});

test("a vote goes without any lines", async () => {
  carry(["a"]);
  await settle();
  carry(["a"], { question: "q", vote: "9D h5" });
  await settle();
  expect(JSON.parse(server.bodies[1] ?? "")).toMatchObject({ lines: [], question: "q", vote: "9D h5" });
});

test("a great deal of work goes in letters that are under the limit", async () => {
  const tags = Array.from({ length: 500 }, (_, n) => `${n}`.padEnd(200, '"'));
  carry(tags);
  await settle();
  await settle();
  expect(server.seat?.size).toBe(500);
  expect(Math.max(...server.bodies.map((body) => body.length))).toBeLessThan(16_000);
});

test.each([
  ["the listener", () => server.answerListeners(), "AB"],
  ["the next answer", () => carry(["a", "b", "c"], { vote: "9D h5" }), "ABC"],
])("everything is sent again when %s finds that the server has started again", async (_, find, lines) => {
  carry(["a", "b"], { vote: "9D h5" });
  await settle();
  server.restart();
  find();
  await settle();
  expect(server.seat).toEqual(new Set(lines));
  expect(JSON.parse(server.bodies.at(-1) ?? "").vote).toBe("9D h5");
});

test("out of reach, the notice is lifted, and work waits for the class to come back", async () => {
  carry(["a"]);
  await settle();
  server.isDown = true;
  server.answerListeners();
  carry(["a", "b"]);
  await settle();
  expect([courier.status, courier.notice]).toEqual(["unreachable", null]);
  server.isDown = false;
  await settle();
  expect([courier.status, server.loads.at(-1)]).toEqual(["in touch", ["B"]]);
});

test("a refusal is the status until the class lets the pupil in", async () => {
  server.refusal = "CLOSED";
  carry(["a"]);
  await settle();
  expect(courier.status).toBe("CLOSED");
  server.refusal = "";
  await settle();
  expect([courier.status, server.seat]).toEqual(["in touch", new Set("A")]);
});

test("the next pupil at the page sends none of the last one's lines, and nothing goes after leaving", async () => {
  carry(["a"]);
  await settle();
  carry(["b"], { key: "another" });
  await settle();
  courier.carry(null, () => {});
  await settle();
  expect([courier.status, server.loads]).toEqual(["", [["A"], ["B"]]]);
});

test("lines that the seat wasn't ready for are sent again, in their order", async () => {
  server.mostAtOnce = 2;
  carry([..."abcde"]);
  await settle();
  expect(server.loads).toEqual([[..."ABCDE"], [..."CDE"], ["E"]]);
});

test("a total that keeps changing goes every ten seconds, and holds no answer back", async () => {
  for (let count = 0; count < 100; count += 1) {
    const tags = [`total ${count}`, ...(count >= 10 ? ["answer"] : [])];
    carry(tags, { totals: tags.slice(0, 1) }, tags);
    await vi.advanceTimersByTimeAsync(250);
  }
  await settle();
  expect(server.loads).toEqual([["TOTAL 0"], ["ANSWER"], [expect.any(String)], [expect.any(String)], ["TOTAL 99"]]);
});

test("a pupil who is told to slow down stays paused", async () => {
  server.notice = { paused: true };
  carry(["a"]);
  await settle();
  server.refusal = "TOO_FAST";
  carry(["a", "b"]);
  await settle();
  expect([courier.status, courier.notice]).toEqual(["in touch", { paused: true }]);
});

test("a full seat is said to be so, and still hears the teacher", async () => {
  server.isFull = true;
  carry(["a"]);
  await settle();
  expect([courier.status, courier.notice, server.loads]).toEqual(["TOO_LARGE", { paused: false }, [["A"]]]);
});

test("a page that was cut off at the end sends what it has, and then nothing more, even after a reload", async () => {
  carry(["a"]);
  await settle();
  server.isDown = true;
  carry(["a", "b"]);
  await settle();
  [server.isDown, server.isOver] = [false, true];
  await settle();
  expect([courier.status, server.seat, vigil.isOnDuty]).toEqual(["ENDED", new Set("AB"), false]);
  const { requests } = server;
  carry(["a", "b", "c"]);
  courier = new Courier();
  carry(["a", "b", "c"]);
  await settle();
  expect([courier.status, server.requests]).toEqual(["ENDED", requests]);
});

test("a page that is left for an hour stops asking, until it is touched", async () => {
  server.refusal = "NO_CLASS";
  carry(["a"]);
  await vi.advanceTimersByTimeAsync(3_610_000);
  const { requests } = server;
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect([server.requests, vigil.isOnDuty]).toEqual([requests, false]);
  server.refusal = "";
  dispatchEvent(new Event("pointerdown"));
  await settle();
  expect([courier.status, vigil.isOnDuty]).toEqual(["in touch", true]);
});

test.each([
  ["has gone", () => (server.refusal = "NO_CLASS"), 10_000],
  ["is out of reach", () => (server.isDown = true), 120_000],
])("a pupil is warned once about work that is stuck because the class %s", async (_, fail, wait) => {
  const warning = () => document.querySelector('[aria-label="Your work"]');
  carry(["a"]);
  await settle();
  fail();
  server.answerListeners();
  await vi.advanceTimersByTimeAsync(wait);
  expect(warning()).toBeNull();
  carry(["a", "b"]);
  await settle();
  expect(warning()?.textContent).toContain("hasn’t reached your teacher");
  [server.refusal, server.isDown] = ["", false];
  await settle();
  expect(warning()).toBeNull();
});

test("a move is sent at once, and a goodbye only for the pupil who was in the class", async () => {
  carry([]);
  await settle();
  carry([], { move: "a move" });
  await vi.advanceTimersByTimeAsync(0);
  for (const learner of ["ben", "ana"]) courier.sayGoodbye(learner);
  expect(server.bodies.slice(1).map((body) => JSON.parse(body))).toMatchObject([{ move: "a move" }, { key: "k", is_leaving: true }]);
});

test("a removed pupil's round is over", async () => {
  const rounds: unknown[] = [];
  server.notice = { round: 1 };
  carry([]);
  await settle();
  courier.addEventListener("news", () => rounds.push(courier.notice?.round));
  server.refusal = "REMOVED";
  server.answerListeners();
  await settle();
  expect(rounds).toEqual([0]);
});
