// What a page does when it hasn't opened: try once more, and then show one of trouble.html's notices.

import { serverAnswers } from "../jupyter/server.js";

export const root = document.documentElement;
const { baseUrl } = document.currentScript.dataset;
// A page's entry in the history outlives a reload, and needs no storage that could be refused.
const triedAgain = Boolean(history.state?.arrival);
// Our own reload must not hide that the learner came by a link, which may set an assignment.
root.dataset.arrival = history.state?.arrival ?? performance.getEntriesByType("navigation")[0]?.type ?? "navigate";
let reloading = false;

async function tryAgain() {
  if (reloading) return;
  reloading = true;
  root.dataset.trouble = "trying";
  if (await serverAnswers(baseUrl)) {
    // The boards may have come alive while we asked.
    if (!root.dataset.trouble) return;
    history.replaceState({ arrival: root.dataset.arrival }, "");
    location.reload();
  } else if (root.dataset.trouble) {
    root.dataset.trouble = "no-server";
  }
  reloading = false;
}

export function failed(trouble) {
  if (triedAgain) root.dataset.trouble = trouble;
  else tryAgain();
}

export function opened() {
  delete root.dataset.trouble;
  history.replaceState(null, "");
}

export function offerChoices() {
  addEventListener("click", ({ target }) => {
    if (target.matches("[data-try-again]")) tryAgain();
    if (target.matches("[data-carry-on]")) opened();
    if (target.matches("[data-open-lab]")) location.assign(location.pathname.replace("/voila/render/", "/lab/tree/"));
  });
}
