// Says so if the rest can't run, because the browser is too old to read it or it never arrived.

import "../app-view/too-old.js";

const root = document.documentElement;
if (!window.DecompressionStream || !window.WebAssembly) root.setAttribute("data-trouble", "too-old");

addEventListener("load", () => {
  if (root.hasAttribute("data-trouble") || document.querySelector(".course-nav")) return;
  root.setAttribute("data-trouble", "no-server");
  addEventListener("click", ({ target }) => (target as Element).matches("[data-try-again]") && location.reload());
});
