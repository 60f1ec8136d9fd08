// The small line drawings on buttons, each on a grid of 24.

import { make } from "./dom";

const PATHS = {
  learn: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zm0 0v13",
  play: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm-2 5.5 5.5 3.5-5.5 3.5z",
  puzzles: "M4 8h4.5a2.8 2.8 0 1 1 3 0H16v4.5a2.8 2.8 0 1 1 0 3V20H4z",
  rules: "M6 3h12v18H6zm3.5 5h5m-5 4h5m-5 4h2.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  skip: "M6 6l6 6-6 6m7-12 6 6-6 6",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zm.5 4h4",
  show: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  again: "M20 4v5h-5m4.5 0A8 8 0 1 0 20 13",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-3",
  plus: "M12 5v14M5 12h14",
  card: "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zm5 5.5 2.5 3.5-2.5 3.5L9.5 12z",
  cards: "M4 5h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  more: "M5 12v.1m7-.1v.1m7-.1v.1M5 11.5v1m7-1v1m7-1v1",
  sort: "M4 20V14m5.3 6V11m5.4 9V8M20 20V4",
  save: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  pause: "M9 5v14m6-14v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flame: "M12 3c1 5 6 6.5 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5 1-3 0-6 1.5-9.5z",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): Element {
  const { content } = make("template", { innerHTML: `<svg class="sq-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>` });
  return content.firstElementChild as Element;
}
