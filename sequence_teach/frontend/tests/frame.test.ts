import { describe, expect, test } from "vitest";

import { addressOf, isSameAddress } from "../src/address";
import { cellsIn } from "../src/app-view/cells";
import { cutIntoScreens } from "../src/app-view/screens";
import { trendPoints } from "../src/board/heading";
import { make } from "../src/dom";

const words = (html: string, tag = "") =>
  `<div cell-index><div class="jp-MarkdownCell"><div class="jp-RenderedMarkdown celltag_${tag}">${html}</div></div></div>`;
const pane = (kind: string) => `<div cell-index><div class="course-board" data-pane="${kind}"></div></div>`;

function cut(inSteps: boolean, ...cells: string[]) {
  const { title, screens } = cutIntoScreens(cellsIn(make("div", { innerHTML: cells.join("") })), inSteps);
  return { title, screens: screens.map(({ kind, address, element }) => [kind, address, element.hasAttribute("data-fitted")]) };
}

describe("a notebook's screens", () => {
  test("a lesson has a step for each cell of words, and then its home", () => {
    const cells = [words("<h1>Jacks</h1><p>One</p>"), pane("board"), words("<p>Two</p>"), pane("page"), pane("board")];
    expect(cut(true, ...cells, words("<p>Lab</p>", "lab-only"), words("<h2>The course</h2>", "below-steps"), pane("page"), words("<p>More</p>"))).toEqual({
      title: "Jacks",
      screens: [["step", "#step-1", true], ["step", "#step-2", false], ["step", "#step-3", true], ["home", "#map", false]],
    });
  });

  test("tags begin tabs and linked screens, and a title alone is no screen", () => {
    const cells = [words("<h1>Review</h1>"), words("<h2>Story</h2>", "tab"), pane("page"), words("<h2>Move by move</h2>", "tab"), pane("board")];
    expect(cut(false, ...cells, words("<h2>Help</h2>", "screen"), words("<p>More</p>")).screens).toEqual([
      ["tab", "#Story", false], ["tab", "#Move-by-move", true], ["linked", "#Help", false],
    ]);
  });

  test("a notebook with no tags is one screen", () => {
    expect(cut(false, words("<h1>Mine</h1>"), pane("board"), words("<h2>Notes</h2>")).screens).toEqual([["front", "#", false]]);
  });
});

test("an address is found whatever its capitals, punctuation or encoding", () => {
  expect(addressOf(make("h2", {}, "What's next?¶"))).toBe("#What's-next?");
  expect(isSameAddress("#What's-next?", "#whats-next")).toBe(true);
  expect(isSameAddress(addressOf(make("h2", {}, "Règles")), "#règles")).toBe(true);
  expect(isSameAddress(addressOf(make("h2", {}, "规则")), addressOf(make("h2", {}, "谜题")))).toBe(false);
  expect(isSameAddress("#step-1", "#step-11")).toBe(false);
});

test("a translated heading keeps its English address", () => {
  expect(addressOf(make("h2", { innerHTML: 'Planes de clase<a name="Lesson-plans"></a>' }))).toBe("#Lesson-plans");
});

test("a rating's trend runs from its lowest to its highest, and lies level if it hasn't moved", () => {
  expect(trendPoints([800, 820, 810])).toBe("2,19 12,5 22,12");
  expect(trendPoints([800, 800])).toBe("2,12 22,12");
});
