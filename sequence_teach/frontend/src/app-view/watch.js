// Watches a page until all of its boards are alive.

import { failed, opened, root } from "./trouble.js";

// Seconds in view with no sign of progress. Downloads on a shared line get the longest.
const SAY_SLOW = 10, GIVE_UP_STARTED = 20, GIVE_UP_LOADING = 60;

let quiet = 0, leaving = 0, stage, scriptLost = false, gaveUp = false;

const count = (selector) => document.querySelectorAll(selector).length;

function whatIsWrong() {
  // Cells for JupyterLab alone are hidden here, so their mistakes don't matter.
  if (count(".course-mistake") > count(".celltag_lab-only .course-mistake")) return "mistake";
  const started = Boolean(window.jupyterapp);
  const cutShort = document.readyState === "complete" && !count("#course-end");
  // Voilà leaves an output's data in place if it has no kernel, and marks a widget that it gave up on.
  const abandoned = started && count(".course-board > :is(script, .jupyter-widgets), .course-board .jupyter-widgets-error-widget");
  if (scriptLost || cutShort || abandoned || quiet >= (started ? GIVE_UP_STARTED : GIVE_UP_LOADING)) return "stuck";
}

export function watchUntilAlive() {
  new PerformanceObserver(() => (quiet = 0)).observe({ entryTypes: ["resource"] });
  addEventListener("error", ({ target }) => (scriptLost ||= target.src?.startsWith(location.origin) && target.matches("script")), true);
  // A link that is tapped meanwhile cuts this page short, and trying it again would cancel the link.
  addEventListener("beforeunload", () => (leaving = GIVE_UP_LOADING));
  const watch = setInterval(() => {
    const live = count(".course-board [data-live]"), wrong = whatIsWrong();
    root.toggleAttribute("data-some-live", live > 0);
    if (window.jupyterapp && live === count(".course-board")) {
      clearInterval(watch);
      if (wrong !== "mistake") return opened();
    }
    const now = [count("[cell-index]"), Boolean(window.jupyterapp), count(".sq"), live].join();
    // A tab in the background may be held back on purpose.
    quiet = now !== stage || document.hidden ? 0 : quiet + 0.25;
    stage = now;
    leaving = Math.max(0, leaving - 0.25);
    if (gaveUp || leaving) return;
    if (wrong) {
      gaveUp = true;
      failed(wrong);
    } else if (quiet >= SAY_SLOW) {
      root.dataset.trouble ??= "slow";
    }
  }, 250);
}
