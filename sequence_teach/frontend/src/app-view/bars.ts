// The rows above and below a screen: Back, the title and the progress, the tabs, and Next.

import { make } from "../dom";
import { icon } from "../icons";
import { _ } from "../language";
import { guardAgainstSecondTaps } from "../taps.js";
import { dotOf, finishLink, progressAt, stillToDo } from "./lesson";
import type { Notebook, Screen } from "./screens";

export interface Ways {
  back(): void;
  on(): void;
  /** From the finish, to what was skipped or else to the extra steps. */
  toMore(): void;
}

export function makeBars({ title, screens }: Notebook, ways: Ways) {
  const steps = screens.filter(({ kind }) => kind === "step"), tabs = screens.filter(({ kind }) => kind === "tab");
  const back = make("button", { class: "course-round course-back", "aria-label": _("Back"), onclick: ways.back }, icon("back"));
  const h1 = make("h1", {}, title), heading = make("div", { class: "course-heading", "aria-hidden": true });
  const progress = make("progress", { max: 1, value: 0, "aria-label": _("How far you are through this lesson") });
  const skip = make("button", { class: "sq-button sq-quiet course-next", onclick: ways.on }, _("Skip"));
  const bar = make("div", { class: "course-bar" }, back, h1, heading, progress, skip);
  const links = tabs.map(({ address, heading: label }) => make("a", { href: address }, label));
  const tabRow = make("div", { class: "sq-tab-row course-tabs" }, links);
  const extras = make("button", { class: "sq-button sq-big sq-quiet", onclick: ways.toMore });
  const next = make("button", { class: "sq-button sq-big course-next", onclick: ways.on });
  const foot = make("div", { class: "course-foot" }, extras, next);
  for (const row of [bar, foot]) guardAgainstSecondTaps(row);

  function show(screen: Screen): void {
    const { kind, element } = screen, has = (selector: string) => Boolean(element.querySelector(selector));
    const isStep = kind === "step", isFitted = element.hasAttribute("data-fitted"), isLast = screen === steps.at(-1);
    bar.dataset.shows = isStep || kind === "linked" ? kind : kind === "front" && !isFitted && !tabs.length ? "title" : "nothing";
    heading.textContent = screen.heading;
    back.hidden = !(kind === "linked" || (isStep && (screen !== steps[0] || dotOf(screen) > 0)));
    progress.value = isStep ? progressAt(screen, screens) : 0;
    // Most boards have their own way on.
    skip.hidden = !isStep || !isFitted || !has(".sq-table") || has('[data-key="next"], [data-key="read on"]');
    tabRow.hidden = !tabs.length || kind === "linked";
    links.forEach((link, index) => (tabs[index] === screen ? link.setAttribute("aria-current", "true") : link.removeAttribute("aria-current")));
    foot.hidden = !isStep || isFitted;
    const hasSkipped = stillToDo(screens).length > 0;
    extras.hidden = !finishLink(screen) || (isLast && !hasSkipped);
    extras.textContent = hasSkipped ? _("Go back for the rest") : _("More practice");
    next.textContent = finishLink(screen)?.textContent ?? (isLast ? _("Done") : _("Next"));
    // Next doesn't outshine a page that is waiting for an answer or a press.
    next.classList.toggle("sq-primary", !has(".sq-number, [data-waits]"));
  }
  return { above: [bar, tabRow], foot, show };
}
