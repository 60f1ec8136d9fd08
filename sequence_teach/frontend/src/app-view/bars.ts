// The rows above and below a screen: Back, the title and the progress, the tabs, and Next.

import { make } from "../dom";
import { icon } from "../icons";
import { guardAgainstSecondTaps } from "../taps.js";
import type { Notebook, Screen } from "./screens";

export interface Ways {
  back(): void;
  on(): void;
  toExtras(): void;
}

export const dotsIn = ({ element }: Screen) => [...element.querySelectorAll<HTMLElement>(".sq-dot")];
export const dotOf = (screen: Screen) => Math.max(0, dotsIn(screen).findIndex((dot) => dot.matches("[aria-current=true]")));
export const finishLink = ({ element }: Screen) => element.querySelector<HTMLAnchorElement>(".sq-finish a.sq-onward");

/** From 0 to 1, by exercises. The steps after a lesson's finish are extra. */
function progressAt(screen: Screen, steps: Screen[]): number {
  const finish = steps.findIndex(finishLink);
  const lengthOf = (some: Screen[]) => some.reduce((sum, step) => sum + (dotsIn(step).length || 1), 0);
  const done = lengthOf(steps.slice(0, steps.indexOf(screen))) + dotOf(screen);
  return Math.min(1, done / (lengthOf(steps.slice(0, finish < 0 ? -1 : finish)) || 1));
}

export function makeBars({ title, screens }: Notebook, ways: Ways) {
  const steps = screens.filter(({ kind }) => kind === "step"), tabs = screens.filter(({ kind }) => kind === "tab");
  const back = make("button", { class: "course-round course-back", "aria-label": "Back", onclick: ways.back }, icon("back"));
  const h1 = make("h1", {}, title), heading = make("div", { class: "course-heading", "aria-hidden": true });
  const progress = make("progress", { max: 1, value: 0, "aria-label": "How far you are through this lesson" });
  const skip = make("button", { class: "sq-button sq-quiet course-next", onclick: ways.on }, "Skip");
  const bar = make("div", { class: "course-bar" }, back, h1, heading, progress, skip);
  const links = tabs.map(({ address, heading: label }) => make("a", { href: address }, label));
  const tabRow = make("div", { class: "sq-tab-row course-tabs" }, links);
  const extras = make("button", { class: "sq-button sq-big sq-quiet", onclick: ways.toExtras }, "More practice");
  const next = make("button", { class: "sq-button sq-big course-next", onclick: ways.on });
  const foot = make("div", { class: "course-foot" }, extras, next);
  for (const row of [bar, foot]) guardAgainstSecondTaps(row);

  function show(screen: Screen): void {
    const { kind, element } = screen, has = (selector: string) => Boolean(element.querySelector(selector));
    const isStep = kind === "step", isFitted = element.hasAttribute("data-fitted"), isLast = screen === steps.at(-1);
    bar.dataset.shows = isStep || kind === "linked" ? kind : kind === "front" && !isFitted && !tabs.length ? "title" : "nothing";
    heading.textContent = screen.heading;
    back.hidden = !(kind === "linked" || (isStep && (screen !== steps[0] || dotOf(screen) > 0)));
    progress.value = isStep ? progressAt(screen, steps) : 0;
    // Most boards have their own way on.
    skip.hidden = !isStep || !isFitted || !has(".sq-table") || has('[data-key="next"], [data-key="read on"]');
    tabRow.hidden = !tabs.length || kind === "linked";
    links.forEach((link, index) => (tabs[index] === screen ? link.setAttribute("aria-current", "true") : link.removeAttribute("aria-current")));
    foot.hidden = !isStep || isFitted;
    extras.hidden = !finishLink(screen) || isLast;
    next.textContent = finishLink(screen)?.textContent ?? (isLast ? "Done" : "Next");
    // Next doesn't outshine a page that is waiting for an answer or a press.
    next.classList.toggle("sq-primary", !has(".sq-number, [data-waits]"));
  }
  return { above: [bar, tabRow], foot, show };
}
