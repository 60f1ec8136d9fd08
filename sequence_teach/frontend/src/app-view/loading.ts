// Runs first on each page of the app view.

import { holdKernel } from "./kernel.js";
import { offerChoices } from "./trouble.js";
import { watchUntilAlive } from "./watch.js";

if (document.documentElement.dataset.trouble !== "too-old") {
  watchUntilAlive(); // first, since holdKernel keeps "beforeunload" from later listeners
  holdKernel();
  offerChoices();
  addEventListener("DOMContentLoaded", () => {
    // The notices have put Jupyter's styles in the body, where they would outrank the boards' own.
    document.head.append(...document.querySelectorAll("body > style, body > [rel=stylesheet]"));
    document.querySelector("#rendered_cells")?.setAttribute("role", "main");
  });
}
