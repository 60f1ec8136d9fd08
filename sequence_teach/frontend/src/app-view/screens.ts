// Cuts a notebook's cells into screens. docs/architecture.md has the tags that say where.

import { addressOf } from "../address";
import { make } from "../dom";

/** A `front` screen is what comes before the first tab or linked screen. */
export type ScreenKind = "step" | "home" | "tab" | "linked" | "front";

export interface Screen {
  kind: ScreenKind;
  address: string;
  heading: string;
  element: HTMLElement;
}

export interface Cell {
  tags: string[];
  isWords: boolean;
  parts: Element[];
}

export interface Notebook {
  title: string;
  screens: Screen[];
}

const TAGS: [string, ScreenKind][] = [["below-steps", "home"], ["tab", "tab"], ["screen", "linked"]];

export function cutIntoScreens(cells: Cell[], inSteps: boolean): Notebook {
  const screens: Screen[] = [];
  let title = "";
  for (const { tags, isWords, parts } of cells) {
    if (tags.includes("lab-only")) continue;
    const words = isWords ? make("div", { class: "course-words sq-prose" }, parts) : undefined, last = screens.at(-1);
    const h1 = !title && words?.querySelector("h1");
    if (h1) {
      title = h1.textContent;
      h1.remove();
    }
    const isNextStep = inSteps && (!last || (last.kind === "step" && (words || last.element.querySelector(".course-board"))));
    const kind = TAGS.find(([tag]) => tags.includes(tag))?.[1] ?? (isNextStep ? "step" : last ? undefined : "front");
    if (kind) screens.push(newScreen(kind, words?.querySelector("h2"), screens.length + 1));
    if (!words) screens.at(-1)?.element.append(...parts);
    else if (words.childElementCount) screens.at(-1)?.element.append(words);
  }
  for (const { element } of screens) element.toggleAttribute("data-fitted", isFitted(element));
  const filled = screens.filter(({ element, kind }) => element.hasChildNodes() || kind !== "front" || screens.length === 1);
  return { title, screens: filled };
}

/** Only one board can have all the room, and it has to come last. */
function isFitted(screen: HTMLElement): boolean {
  const boards = screen.querySelectorAll("[data-pane=board]");
  return boards.length === 1 && Boolean(screen.lastElementChild?.contains(boards[0] ?? null));
}

function newScreen(kind: ScreenKind, h2: HTMLElement | null | undefined, number: number): Screen {
  const heading = h2?.textContent ?? "";
  const element = make("section", { class: "course-screen", "data-kind": kind, hidden: "", tabindex: -1 });
  if (kind !== "step" && kind !== "front") h2?.classList.add("sq-spoken"); // the tab or the bar says it
  const address = { step: `#step-${number}`, home: "#map", front: "#", tab: addressOf(h2), linked: addressOf(h2) }[kind];
  element.dataset.address = address;
  return { kind, address, heading, element };
}
