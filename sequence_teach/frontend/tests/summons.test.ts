import { beforeEach, expect, test } from "vitest";

import { make } from "../src/dom";
import { heed, offerWayBack } from "../src/live-class/summons";

const NOTICE = { work: { code: "", file: "" }, paused: false, call: "first", called_to: "", question: null, round: 0, sights: {} };
const count = (selector: string) => document.querySelectorAll(selector).length;

beforeEach(() => {
  document.body.replaceChildren();
  sessionStorage.clear();
});

test("a pause draws one curtain, which lifts when the class is out of reach", () => {
  heed({ ...NOTICE, paused: true });
  heed({ ...NOTICE, paused: true });
  expect(count(".sq-pause")).toBe(1);
  heed(null);
  expect(count(".sq-pause")).toBe(0);
});

test("the teacher's own page is never paused", () => {
  document.body.append(make("div", { "data-desk": "" }));
  heed({ ...NOTICE, paused: true });
  expect(count(".sq-pause")).toBe(0);
});

test("each round summons the pupil once, when they have a game in it", () => {
  const heard: [number, Record<string, string>][] = [[1, {}], [1, { 1: "dealt" }], [1, { 1: "moved" }], [0, { 1: "won" }], [2, { 1: "won", 2: "dealt" }]];
  const summonses = heard.map(([round, sights]) => {
    document.body.replaceChildren();
    heed({ ...NOTICE, round, sights });
    return count(".sq-offer");
  });
  expect(summonses).toEqual([0, 1, 0, 0, 1]);
});

test("another page of the app view offers the way back to a game, until it is over", () => {
  document.documentElement.classList.add("course");
  const offers = ['{"public":{}}', '{"public":{"seed":"1"}}'].map((sight) => {
    offerWayBack({ ...NOTICE, round: 1, sights: { 1: sight } });
    return count(".sq-offer");
  });
  document.documentElement.classList.remove("course");
  expect(offers).toEqual([1, 0]);
});

test("a call summons the pupil once, and not if it was made before they came", () => {
  const summonses = ["first", "second", "second"].map((call) => {
    document.body.replaceChildren();
    heed({ ...NOTICE, call, called_to: "blocking-the-gap" });
    return count(".sq-offer");
  });
  expect(summonses).toEqual([0, 1, 0]);
});
