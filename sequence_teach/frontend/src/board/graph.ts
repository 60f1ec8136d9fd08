// The graph of winning chances in a review. It is a slider: tap it, drag along it, or use the arrow keys.

import { make } from "../dom";
import type { Graph, Plotted } from "../messages";

const REACH = 14; // pixels. A step is narrower than a finger, so a tap this near a dot goes to the dot

/** The step at `x`, on a plot of that width. */
export function stepAt(steps: Plotted[], x: number, width: number, reach = 0): number {
  const away = (index: number) => Math.abs((width * (index + 0.5)) / steps.length - x);
  const nearestFirst = [...steps.keys()].sort((one, other) => away(one) - away(other));
  return nearestFirst.find((index) => steps[index]?.dot && away(index) <= reach) ?? nearestFirst[0] ?? 0;
}

/** Where a key leads from a step, if it leads anywhere. The page keys go from dot to dot. */
export function stepForKey(steps: Plotted[], from: number, key: string): number | undefined {
  const last = steps.length - 1, dots = [...steps.keys()].filter((index) => steps[index]?.dot);
  const to: Record<string, number> = {
    ArrowLeft: from - 1, ArrowDown: from - 1, ArrowRight: from + 1, ArrowUp: from + 1, Home: 0, End: last,
    PageUp: dots.filter((index) => index < from).at(-1) ?? from,
    PageDown: dots.find((index) => index > from) ?? from,
  };
  const found = to[key];
  return found === undefined ? undefined : Math.min(Math.max(found, 0), last);
}

const across = (steps: Plotted[], index: number) => (100 * (index + 0.5)) / steps.length;
const down = (chance: number) => 100 - 100 * chance;

// The line is stretched to fit. The dots are not part of it, so they keep their shape.
function picture({ steps, even }: Graph): HTMLElement[] {
  const line = steps.map(({ chance }, index) => `${across(steps, index)},${down(chance)}`).join(" "), level = down(even);
  const area = `${across(steps, 0)},${level} ${line} ${across(steps, steps.length - 1)},${level}`;
  const svg = `<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points="${area}"/><path d="M0,${level}H100"/><polyline points="${line}"/></svg>`;
  const dots = steps.flatMap(({ chance, dot }, index) =>
    dot ? make("i", { "data-dot": dot, style: `left:${across(steps, index)}%;top:${down(chance)}%` }) : []);
  return [make("div", { innerHTML: svg }), ...dots];
}

/** With no step on show, as on a page, the keys only move the cursor, and Enter goes there. */
export function makeGraph(press: (action: string) => void) {
  const element = make("div", { class: "sq-graph" });
  const title = make("span"), standing = make("b"), label = make("span"), cursor = make("div", { class: "sq-cursor", hidden: true });
  const caption = make("div", { class: "sq-caption", "aria-hidden": true }, title, standing, label);
  const plot = make("div", { class: "sq-plot" });
  const slider = make("div", { class: "sq-slider", role: "slider", tabindex: 0, "data-key": "graph", "aria-valuemin": 0 }, caption, plot);
  let graph: Graph | undefined, drawnFor: string | undefined, at = 0;
  let isHeld = false, tappedAt: number | undefined;
  let unanswered: number[] = []; // so that a slow answer doesn't pull the cursor back from a quick hand

  function pointAt(index: number, isShown = true): void {
    const step = graph?.steps[index];
    if (!graph || !step) return;
    at = index;
    cursor.hidden = !isShown;
    cursor.style.left = `${across(graph.steps, index)}%`;
    [standing.textContent, label.textContent] = isShown ? [step.standing, step.button.label] : ["", ""];
    slider.setAttribute("aria-valuenow", String(index));
    slider.setAttribute("aria-valuetext", [step.button.label, step.standing].filter(Boolean).join(": "));
  }

  function go(): void {
    const step = graph?.steps[at];
    isHeld = false;
    if (!step || at === (unanswered.at(-1) ?? graph?.current)) return;
    if (graph?.current !== null) unanswered.push(at);
    press(step.button.action);
  }

  function putBack(): void {
    isHeld = false;
    pointAt(graph?.current ?? at, graph?.current !== null);
  }

  function follow({ clientX }: PointerEvent): void {
    if (tappedAt !== undefined && Math.abs(clientX - tappedAt) > REACH / 2) tappedAt = undefined; // it is a drag, which is exact
    const { left, width } = plot.getBoundingClientRect();
    if (graph) pointAt(stepAt(graph.steps, clientX - left, width, tappedAt === undefined ? 0 : REACH));
  }

  slider.onpointerdown = (event) => {
    if (event.button) return;
    [isHeld, tappedAt] = [true, event.clientX];
    slider.setPointerCapture(event.pointerId);
    follow(event);
  };
  slider.onpointermove = (event) => slider.hasPointerCapture(event.pointerId) && follow(event);
  slider.onpointerup = () => isHeld && go();
  slider.onpointercancel = putBack;
  slider.onkeydown = (event) => {
    if (!graph || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = stepForKey(graph.steps, at, event.key);
    if (to === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (to === undefined) return go();
    isHeld = graph.current !== null; // a key that is held runs along the line, and goes when it is let go
    pointAt(to);
  };
  slider.onkeyup = () => isHeld && go();
  slider.onblur = () => isHeld && putBack();

  function show(shown: Graph | undefined): void {
    const now = JSON.stringify(shown);
    if (now === drawnFor) return;
    [graph, drawnFor] = [shown, now];
    if (!shown) {
      [unanswered, isHeld] = [[], false];
      return element.replaceChildren();
    }
    if (!slider.parentNode) element.append(slider);
    title.textContent = shown.title;
    slider.setAttribute("aria-label", shown.title);
    slider.setAttribute("aria-valuemax", String(shown.steps.length - 1));
    plot.replaceChildren(cursor, ...picture(shown));
    const answered = unanswered.indexOf(shown.current ?? -1);
    unanswered = answered < 0 ? [] : unanswered.slice(answered + 1);
    if (!isHeld && !unanswered.length) pointAt(shown.current ?? 0, shown.current !== null);
  }

  return { element, show };
}
