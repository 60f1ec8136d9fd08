import { expect, test, vi } from "vitest";

import { changeBetween } from "../src/board/change";
import { onceEach } from "../src/board/once-each";
import { makePanel } from "../src/board/panel";
import { make } from "../src/dom";
import type { Action, OnSpace, Side } from "../src/messages";
import { board } from "./fakes";

const chip = (side: Side): OnSpace => ({ chip: side, locked: false, mark: null, words: "" });
const card = (name: string) => ({ card: name, name, picture: "" });
const hand = { label: "", picked: [2], pointed: [], targets: [], curtain: "" };

function newPanel() {
  const pressed: string[] = [];
  const panel = makePanel({}, { press: (action) => void pressed.push(action), pick: vi.fn(), choose: vi.fn(), redraw: vi.fn() });
  const root = make("div", {}, panel.above, panel.below, panel.foot);
  return { show: panel.show, find: (selector: string) => root.querySelector<HTMLElement>(selector), pressed };
}

test("of two cards that are alike, the one that was picked flies to its space", () => {
  const before = board({ screen: { hand }, tabletop: { cards: [card("4H"), card("2S"), card("4H")] } });
  const after = board({ tabletop: { spaces: { f5: chip("blue") }, last: "f5", played: card("4H"), turns: 1, won: true } });
  expect(changeBetween(before, after)).toMatchObject({ space: "f5", placed: "blue", removed: undefined, place: 2, won: true });
  expect(changeBetween(before, { ...after, setup: 2 })).toBeUndefined();
});

test("a move that ends a pause is the other side's", () => {
  const before = board({ screen: { pause: 1 }, tabletop: { spaces: { f5: chip("blue") }, cards: [card("JS")] } });
  const after = board({ tabletop: { last: "f5", played: card("JS"), turns: 1 } });
  expect(changeBetween(before, after)).toMatchObject({ removed: "blue", placed: undefined, place: -1, tone: undefined });
});

test("a quick second tap on one space is dropped, even across a tick, and one on another is not", () => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  const sent: Action[] = [], send = onceEach((action) => sent.push(action));
  const [c5, d5, tick] = [{ kind: "click", space: "c5" }, { kind: "click", space: "d5" }, { kind: "tick", number: 0 }] as const;
  [c5, tick, c5, d5, c5].forEach(send);
  expect(sent).toEqual([c5, tick, d5, c5]);
});

test("words are text, with cards marked", () => {
  const { show, find } = newPanel();
  show(board({ screen: { task: "<b>Play</b> the 9♦" } }));
  expect(find(".sq-task")?.innerHTML).toBe('&lt;b&gt;Play&lt;/b&gt; the <span class="sq-name sq-red">9♦</span>');
});

test("a box that is being typed in outlasts a new screen, and a kind without boxes has none", () => {
  const { show, find } = newPanel(), entry = { name: "title", label: "Title", value: "", longest: 9, as_typed: false };
  show(board({ screen: { entries: [entry] } }));
  const box = find("input");
  show(board({ screen: { entries: [{ ...entry, value: "M" }] } }));
  expect(box && find("input") === box).toBe(true);
  show({ ...board(), screen: { kind: "notice", note: { text: "Nothing yet.", tone: "plain" }, buttons: [] } });
  expect([find("input"), find(".sq-note")?.textContent]).toEqual([null, "Nothing yet."]);
});

test("the drawer is named after its only tab, and shuts when one of its buttons is pressed", () => {
  const { show, find, pressed } = newPanel();
  const tutor = { action: "tutor", label: "Tutor", primary: false, enabled: true, side: null };
  const options = { title: "Options", rows: [], gone: null, menus: [], entries: [], buttons: [tutor], download: null };
  show(board({ screen: { tabs: [options] } }));
  expect(find(".sq-handle")?.textContent).toBe("Options");
  find(".sq-handle")?.click();
  expect(find(".sq-tabs[data-open]")).not.toBeNull();
  find("[data-key=tutor]")?.click();
  expect([pressed, find(".sq-tabs[data-open]")]).toEqual([["tutor"], null]);
  show(board({ screen: { tabs: [{ ...options, title: "Moves" }, options] } }));
  expect(find(".sq-handle")?.textContent).toBe("More");
});
