// The panel's chips, cards, menus and boxes.
// Words always go in as text; only our own artwork and lessons are set as markup.

import { make } from "../dom";
import type { Badge, Entry, Hand, Layout, Menu, Note, PicturedCard, Side } from "../messages";
import type { Press } from "./buttons";
import { textBox } from "./text-box";
import { words } from "./words";

export interface Reports {
  press: Press;
  pick(place: number): void;
  /** For a menu or a box. */
  choose(action: string): void;
}

export type Pieces = ReturnType<typeof pieces>;

export function pieces(chips: Layout["chips"], { press, pick, choose }: Reports) {
  const chip = (side: Side | null) => side && make("span", { class: "sq-chip", "aria-hidden": true, innerHTML: chips[side] });

  const badge = ({ side, text, active, face }: Badge) =>
    make("div", { class: "sq-badge", "aria-current": active },
      face ? make("span", { class: "sq-chip sq-face", "aria-hidden": true, innerHTML: face }) : chip(side),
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

  const note = ({ text, tone }: Note) => make("p", { class: "sq-toned", "data-tone": tone }, make("span", { class: "sq-said" }, words(text)));

  const menu = ({ name, label, options, value, side, help }: Menu, index: number, menus: Menu[]) => {
    const select = make("select", { "data-key": name, "aria-label": label, "aria-description": help || undefined, onchange: () => choose(`${name}=${select.value}`) },
      options.map(([token, text]) => make("option", { value: token, selected: token === value ? "" : undefined }, text)));
    return make("label", { class: side && !menus[index - 1]?.side ? "sq-menu sq-first-seat" : "sq-menu" },
      make("span", {}, chip(side), label), select, help && make("small", {}, words(help)));
  };

  const entry = ({ name, label, value, longest, as_typed, lines }: Entry) => {
    if (lines > 1) return make("label", { class: "sq-menu" }, make("span", {}, label), textBox(name, value, longest, lines, choose));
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

  return { press, chip, badge, card, note, menu, entry };
}
