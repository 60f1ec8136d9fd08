// The kinds of button round a board: the main one, quiet tools, and answers.

import { make, type Children } from "../dom";
import { icon, type IconName } from "../icons";
import type { Button, Download, Link } from "../messages";
import { words } from "./words";

export type Press = (action: string) => void;

// A tool's icon, by its action.
const ICONS: Record<string, IconName> = {
  hint: "hint", show: "show", retry: "again", next: "skip", skip: "skip", "read on": "skip", "save progress": "save", back: "back",
  undo: "undo", new: "plus", rematch: "again", draw: "card", pause: "pause", // games
  "leave table": "flag", "stand in": "play", "allow hints": "hint", // friends
  earlier: "back", better: "show", again: "again", // reviews
  "play out": "play", twin: "cards", another: "back", more: "puzzles", leave: "puzzles", stop: "flag", // puzzles
  clear: "bin", drop: "bin", edit: "back", coach: "hint", // editors
};
// The keyboard keeps its place when one of these turns into the other.
const SAME_PLACE: Record<string, string> = { show: "hint" };

/** Not `disabled`, which would drop the keyboard's focus. */
export function pressable(className: string, { action, enabled }: Button, press: Press, ...children: Children[]): HTMLButtonElement {
  const props = { class: className, "data-key": action, "data-place": SAME_PLACE[action], "aria-disabled": !enabled, onclick: () => enabled && press(action) };
  return make("button", props, children);
}

export const toolFace = (name: IconName | undefined, label: string): Children => [name && icon(name), make("span", {}, label)];

export const plain = (button: Button, press: Press) =>
  pressable(button.primary ? "sq-button sq-primary" : "sq-button", button, press, make("span", {}, words(button.label)));

export const mainOrTool = (button: Button, press: Press) =>
  button.primary ? plain(button, press) : pressable("sq-tool", button, press, toolFace(ICONS[button.action], button.label));

/** One that stays down while it is primary, such as a tab or a brush. */
export function toggle(className: string, button: Button, press: Press, ...children: Children[]): HTMLButtonElement {
  const element = pressable(className, button, press, children);
  element.setAttribute("aria-pressed", String(button.primary));
  return element;
}

export const onward = ({ label, notebook }: Link) => make("a", { class: "sq-button", href: notebook }, label);

export const download = ({ label, file_name, text }: Download, asTool = false) =>
  make("a", { class: asTool ? "sq-tool" : "sq-button", download: file_name, href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}` },
    asTool ? toolFace("save", label) : label);
