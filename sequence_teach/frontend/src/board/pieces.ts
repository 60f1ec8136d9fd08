// The panel's buttons, cards, menus and boxes.
// Words always go in as text; only our own artwork and lessons are set as markup.

import { make, type Children } from "../dom";
import type { Badge, Button, Dot, Download, Entry, Hand, Layout, Menu, PicturedCard, Side, Tab } from "../messages";

export interface Reports {
  press(action: string): void;
  pick(place: number): void;
  /** For a menu or a box. */
  choose(action: string): void;
}

const isRed = (card: string) => /[♥♦]/.test(card);

/** A card in a sentence looks like a card, and "c5-g5" is never split across lines. */
export function words(text: string): Children {
  return text.split(/((?:10|[2-9JQKA])[♠♥♦♣]|\b[a-j]\d+-[a-j]\d+\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.includes("-")) return make("span", { class: "sq-line" }, part);
    return make("span", { class: isRed(part) ? "sq-name sq-red" : "sq-name" }, part);
  });
}

export const download = ({ label, file_name, text }: Download) =>
  make("a", { class: "sq-button", download: file_name, href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}` }, label);

const cardsGone = (counts: Record<string, number>) =>
  make("div", { class: "sq-gone" }, Object.entries(counts).map(([name, count]) =>
    make("span", { role: "img", "aria-label": `${name}: ${count} of 2 gone`, "data-gone": count, class: isRed(name) ? "sq-red" : "" }, name)));

export function pieces(chips: Layout["chips"], { press, pick, choose }: Reports) {
  const chip = (side: Side | null) => side && make("span", { class: "sq-chip", innerHTML: chips[side] });

  const button = ({ action, label, primary, enabled, side }: Button) =>
    make("button", {
      class: primary && !side ? "sq-button sq-primary" : "sq-button",
      "aria-pressed": side ? primary : undefined,
      "data-key": action,
      // Not `disabled`: that would drop the keyboard's focus.
      "aria-disabled": !enabled,
      onclick: () => enabled && press(action),
    }, chip(side), words(label));

  const mode = ({ action, label, primary }: Button) =>
    make("button", { "data-key": action, "aria-pressed": primary, onclick: () => press(action) }, label);

  const aside = ({ action, label }: Button) => make("button", { class: "sq-aside", "data-key": action, onclick: () => press(action) }, label);

  const dot = ({ button: { action }, state, current }: Dot, index: number) =>
    make("button", {
      class: "sq-dot",
      "data-key": action,
      "data-state": state,
      "aria-current": current,
      "aria-label": `Exercise ${index + 1}, ${state}`,
      onclick: () => press(action),
    }, state === "solved" ? "✓" : state === "missed" ? "✕" : `${index + 1}`);

  const badge = ({ side, text, active, face }: Badge) =>
    make("div", { class: "sq-badge", "aria-current": active },
      face ? make("span", { class: "sq-chip sq-face", innerHTML: face }) : chip(side),
      make("span", {}, words(text)));

  const card = ({ name, picture }: PicturedCard, place: number, { picked, pointed }: Pick<Hand, "picked" | "pointed">) =>
    make("button", {
      class: pointed.includes(place) ? "sq-card sq-pointed" : "sq-card",
      "data-key": `card ${place}`,
      "aria-label": name,
      "aria-pressed": picked.includes(place),
      innerHTML: picture,
      onclick: () => pick(place),
    });

  const menu = ({ name, label, options, value, side }: Menu, index: number, menus: Menu[]) => {
    const select = make("select", { "data-key": name, onchange: () => choose(`${name}=${select.value}`) },
      options.map(([token, text]) => make("option", { value: token, selected: token === value ? "" : undefined }, text)));
    return make("label", { class: side && !menus[index - 1]?.side ? "sq-menu sq-first-seat" : "sq-menu" }, make("span", {}, chip(side), label), select);
  };

  const entry = ({ name, label, value, longest, as_typed }: Entry) => {
    const report = () => choose(`${name}=${input.value}`);
    // JupyterLab would take Enter for itself.
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      report();
    };
    const input = make("input", { "data-key": name, value, maxlength: longest, autocomplete: "off", [as_typed ? "oninput" : "onchange"]: report, onkeydown });
    return make("label", { class: "sq-menu" }, make("span", {}, label), input);
  };

  const tabs = (all: Tab[], open: Tab, turnTo: (title: string) => void) => [
    make("div", { class: "sq-tab-row" }, all.map(({ title }) =>
      make("button", { "data-key": title, "aria-pressed": title === open.title, onclick: () => turnTo(title) }, title))),
    make("div", { class: "sq-tab", tabindex: 0, role: "group", "aria-label": open.title, "data-key": "tab" },
      open.gone && cardsGone(open.gone),
      open.rows.map((row) => (typeof row === "string" ? make("p", {}, words(row)) : badge(row)))),
  ];

  return { button, mode, aside, dot, badge, card, menu, entry, tabs };
}
