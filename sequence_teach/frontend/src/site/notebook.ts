// Puts a notebook in the frame, with a pane for each of its code cells.

import { cutIntoScreens, type Cell } from "../app-view/screens";
import { Stage } from "../app-view/stage";
import { make } from "../dom";
import type { SitePage } from "../messages";
import { renderPane } from "../pane";
import { askedFor, tab } from "../tab.js";
import { siteHost } from "./host";
import { routeLinks } from "./links";
import type { Python } from "./python";

const isNewcomer = tab.learner === null;

export function showNotebook({ title, cells, in_steps }: SitePage, python: Python, signal: AbortSignal): void {
  // Previews are for a newcomer, and know nothing of what a teacher's or a friend's link carries.
  const showsPreviews = !python.isLive && isNewcomer && !askedFor().search && !location.hash.startsWith("#t=");
  const openers: (() => Promise<void>)[] = [];
  const laidOut = cells.map(({ tags, words, source, pane, preview }): Cell => {
    if (!pane) return { tags, isWords: true, parts: [...make("div", { innerHTML: words }).children] };
    const holder = make("div", { class: "course-board", "data-pane": pane });
    openers.push(() => renderPane(siteHost(python, source, signal, (showsPreviews && preview) || undefined), holder));
    return { tags, isWords: false, parts: [make("div", { "cell-index": "" }, holder)] };
  });
  const column = make("div");
  document.title = title;
  document.querySelector("main")?.replaceChildren(column);
  new Stage(column, cutIntoScreens(laidOut, in_steps)).open(signal);
  routeLinks(column);
  for (const open of openers) void open();
}
