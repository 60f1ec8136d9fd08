// The row above the task: whose board it is, its title, and the scores.

import { make, type Children } from "../dom";
import { icon } from "../icons";
import { _, N_ } from "../language";
import type { Dot, Heading } from "../messages";
import { pressable } from "./buttons";
import type { Pieces } from "./pieces";

const DOT_NAMES: Record<Dot["state"], string> = {
  "to do": N_("Exercise {n}, to do"),
  solved: N_("Exercise {n}, solved"),
  shown: N_("Exercise {n}, shown"),
  missed: N_("Exercise {n}, missed"),
};
const DOT_SIGNS: Partial<Record<Dot["state"], string>> = { solved: "✓", missed: "✕" };

/** Ratings as a small line, from the lowest of them to the highest. */
export function trendPoints(ratings: number[]): string {
  const low = Math.min(...ratings), range = Math.max(...ratings) - low;
  return ratings.map((rating, index) => `${2 + (20 * index) / (ratings.length - 1)},${range ? 19 - (14 * (rating - low)) / range : 12}`).join(" ");
}

function statusPill({ status, trend, status_link }: Heading): HTMLElement {
  const line = trend.length > 1 && make("span", { class: "sq-rise", innerHTML: `<svg class="sq-icon" viewBox="0 0 24 24" aria-hidden="true"><polyline points="${trendPoints(trend)}"/></svg>` });
  if (!status_link) return make("div", { class: "sq-pill sq-status" }, line, status);
  return make("a", { class: "sq-pill sq-status", href: status_link }, line, status, icon("forward"));
}

export function headingParts(heading: Heading, learner: string, { badge, press }: Pieces): Children {
  const { banner, title, aside, streak, status, dots, badges } = heading;
  const dot = ({ button, state, current }: Dot, index: number) => {
    const element = pressable("sq-dot", button, press, DOT_SIGNS[state] ?? `${index + 1}`);
    element.dataset.state = state;
    element.setAttribute("aria-current", String(current));
    element.setAttribute("aria-label", _(DOT_NAMES[state], { n: index + 1 }));
    return element;
  };
  return [
    banner && make("div", { class: "sq-banner" }, make("bdi", {}, banner.name), make("span", {}, banner.status)),
    title && make("div", { class: "sq-title" }, title),
    badges.map(badge),
    aside && pressable("sq-pill sq-aside", aside, press, aside.label),
    learner && !banner && make("div", { class: "sq-who" }, learner),
    streak && make("div", { class: "sq-pill sq-streak", role: "img", "aria-label": _("Streak: {n} in a row", { n: streak }) }, icon("flame"), `${streak}`),
    status && statusPill(heading),
    dots.length && make("div", { class: "sq-dots" }, dots.map(dot)),
  ];
}
