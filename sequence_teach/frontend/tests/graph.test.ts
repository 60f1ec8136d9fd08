import { expect, test } from "vitest";
import { makeGraph, stepAt, stepForKey } from "../src/board/graph";
import type { Graph, Plotted } from "../src/messages";

// Sixty steps, each five pixels wide on a plot of 300, with dots on two.
const steps = Array.from({ length: 60 }, (_, index): Plotted => ({
  button: { action: `go ${index}`, label: `Move ${index}`, primary: false, enabled: true, side: null },
  chance: 0.5, standing: "50%", dot: index === 20 || index === 40 ? "mistake" : "",
}));
const graphAt = (current: number | null): Graph => ({ title: "Your chance to win", steps, even: 0.5, current });

function opened(current: number | null) {
  const pressed: string[] = [], graph = makeGraph((action) => pressed.push(action));
  graph.show(graphAt(current));
  const slider = graph.element.firstElementChild as HTMLElement;
  const hit = (key: string) => ["keydown", "keyup"].forEach((type) => slider.dispatchEvent(new KeyboardEvent(type, { key })));
  return { pressed, graph, hit };
}

test("a tap near a dot goes to the dot, and a drag goes to the very step", () => {
  expect([stepAt(steps, 112, 300, 14), stepAt(steps, 112, 300), stepAt(steps, 152, 300, 14)]).toEqual([20, 22, 30]);
  expect([stepAt(steps, -40, 300), stepAt(steps, 900, 300)]).toEqual([0, 59]);
});

test("the page keys go from dot to dot, and no key leaves the line", () => {
  expect(["PageUp", "PageDown", "End", "Tab"].map((key) => stepForKey(steps, 30, key))).toEqual([20, 40, 59, undefined]);
  expect([stepForKey(steps, 0, "ArrowLeft"), stepForKey(steps, 40, "PageDown")]).toEqual([0, 40]);
});

test("a slow answer doesn't lose a quick key", () => {
  const { pressed, graph, hit } = opened(3);
  hit("ArrowRight");
  hit("ArrowRight");
  graph.show(graphAt(4));
  hit("ArrowRight");
  expect(pressed).toEqual(["go 4", "go 5", "go 6"]);
});

test("on a page, only Enter goes to the move", () => {
  const { pressed, hit } = opened(null);
  hit("PageDown");
  expect(pressed).toEqual([]);
  hit("Enter");
  expect(pressed).toEqual(["go 20"]);
});
