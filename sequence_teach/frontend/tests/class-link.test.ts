// Python is held to the same examples.

import { expect, test } from "vitest";

import { longLink } from "../src/site/class-link";
import examples from "./class-links.json";

const SITE = "https://ada.github.io/sequence-teach/", SHORT = "#c=school.example/AAECAwQFBgcICQoLDA0ODw";
const CLASS = "https://school.example/sequence-class/000102030405060708090a0b0c0d0e0f";

function opened(link: string) {
  const long = longLink(new URL(link));
  return long && { page: long.origin + long.pathname + long.hash, ...Object.fromEntries(long.searchParams) };
}

test.each(examples.whole)("%s is the class %s", (short, address) => {
  expect(opened(SITE + short)).toEqual({ page: `${SITE}assignment.html`, class: address });
});

test.each(examples.damaged)("%s is left for the assignment page to refuse", (short) => {
  expect(opened(SITE + short)).toEqual({ page: `${SITE}assignment.html`, class: short.slice(1) });
});

test.each(examples.others)("%j is no short link", (other) => {
  expect(opened(SITE + other)).toBeUndefined();
});

test.each([`index.html${SHORT}`, `?fbclid=1${SHORT}`, `${SHORT}.`, `${SHORT}),`, `${SHORT}?authuser=0`])("%s still works", (end) => {
  expect(opened(SITE + end)).toEqual({ page: `${SITE}assignment.html`, class: CLASS });
});

test("a code in the query is kept", () => {
  expect(opened(`http://127.0.0.1:8000/a/b/?code=K7M2${SHORT}`)).toEqual({ page: "http://127.0.0.1:8000/a/b/assignment.html", code: "K7M2", class: CLASS });
});
