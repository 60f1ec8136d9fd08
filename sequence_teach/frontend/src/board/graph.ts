// The graph of winning chances in a review.

import { make, type Children } from "../dom";
import type { Graph, Plotted } from "../messages";

// The line is stretched to fit. The dots and words are not part of it, so they keep their shape.
export function graphParts({ steps, even, labels, summary }: Graph, press: (action: string) => void): Children {
  const x = (index: number) => (100 * (index + 0.5)) / steps.length, y = (chance: number) => 100 - 100 * chance;
  const line = steps.map(({ before, after }, index) => `${x(index)},${y(before)} ${x(index)},${y(after)}`).join(" ");
  const picture = `<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points="${x(0)},${y(even)} ${line} ${x(steps.length - 1)},${y(even)}"/><path d="M0,${y(even)}H100"/><polyline points="${line}"/></svg>`;
  const column = ({ button: { action }, after, flag, current }: Plotted) =>
    make("div", { "data-current": current, onclick: () => press(action) },
      flag && make("button", { "data-key": action, "aria-label": flag, title: flag, style: `top:${y(after)}%` }));
  return [
    make("div", { class: "sq-axis", "aria-hidden": true }, [1, even, 0].map((chance, index) => make("span", { style: `top:${y(chance)}%` }, labels[index]))),
    make("div", { class: "sq-plot" },
      make("div", { role: "img", "aria-label": summary, innerHTML: picture }),
      make("div", { class: "sq-steps" }, steps.map(column))),
  ];
}
