import { expect, test } from "vitest";

import { matches } from "../src/page/search";

const TEXTS = {
  wild: "Can a wild jack take a covered space? It never moves one chip.",
  own: "Can I remove my partner's chip? A removing jack takes only another side's.",
  corner: "Must I claim a corner? Its lines need only four.",
  six: "What about six in a row? It is one sequence.",
};

test.each([
  ["", "wild own corner six"],
  ["what if", "wild own corner six"],
  ["JACKS", "wild own"],
  ["corners?", "corner"],
  ["cor", "corner"],
  ["joker", "wild"],
  ["jok", "wild"],
  ["two-eyed jack", "wild"],
  ["one eyed", "own"],
  ["1-eye jacks", "own"],
  ["one ey", "own"],
  ["removi", "own"],
  ["removed", "own"],
  ["tokens", "wild own"],
  ["6 in a line", "six"],
  ["can I steal from my teammate by accident", "own"],
  ["banana", ""],
  ["jack banana", ""],
  ["(.*[", "wild own corner six"],
])("%j finds %j", (query, expected) => {
  const found = matches(query, Object.values(TEXTS));
  expect(Object.keys(TEXTS).filter((_, index) => found[index]).join(" ")).toBe(expected);
});
