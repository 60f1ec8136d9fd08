// Chooses the language. Says so if the rest can't run, because the browser is too old to read it or it never arrived.

import "../app-view/too-old.js";
import { notebookAt } from "../address";
import { contents } from "./contents";
import { firstOffered, rememberedLanguage, wordNotices } from "./first-language";

const root = document.documentElement;
const language = firstOffered([rememberedLanguage(), contents.default_language].concat(navigator.languages), Object.keys(contents.languages));
wordNotices(language);
// They arrive while the main script does.
for (const name of ["words", notebookAt(location.pathname)]) {
  const href = `${contents.languages[language]}.${name}.json`;
  document.head.appendChild(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
}

if (!window.DecompressionStream || !window.WebAssembly) root.setAttribute("data-trouble", "too-old");

addEventListener("load", () => {
  if (root.hasAttribute("data-trouble") || root.hasAttribute("data-running")) return;
  root.setAttribute("data-trouble", "no-server");
  addEventListener("click", ({ target }) => (target as Element).matches("[data-try-again]") && location.reload());
});
