// Shows a lesson one step at a time. A step is a cell of words and the board or page after it.
// The notebook itself is an ordinary one, so JupyterLab and GitHub show all of it.

import { guardAgainstSecondTaps } from "../taps.js";

const MAP = "00-start-here.ipynb#map";

function element(tag, className, props = {}, ...children) {
  const made = Object.assign(document.createElement(tag), { className }, props);
  made.append(...children);
  return made;
}

// Gathers the cells into steps. From a cell tagged `below-steps` on, they stay an ordinary page.
function cutIntoSteps(cells) {
  const steps = [];
  for (const cell of cells) {
    if (cell.querySelector(".celltag_below-steps")) break;
    if (cell.querySelector(".celltag_lab-only")) continue;
    const isWords = Boolean(cell.querySelector(".jp-MarkdownCell"));
    if (isWords || !steps.length || steps.at(-1).querySelector(".course-board")) {
      steps.push(element("section", "course-step", { hidden: true, tabIndex: -1 }));
      steps.at(-1).dataset.step = steps.length;
    }
    if (isWords) cell.classList.add("course-words");
    steps.at(-1).append(cell);
  }
  return steps;
}

function showInSteps() {
  const column = document.querySelector("#rendered_cells > div");
  const steps = cutIntoSteps([...column.querySelectorAll(":scope > [cell-index]")]);
  const below = column.querySelector(".celltag_below-steps");
  const title = steps[0]?.querySelector("h1");
  if (!title) return;
  let at = 0, touched = false;
  let cameFrom; // the step whose button turned to this one
  let isVisit = false; // Next leads back there, too

  const back = element("button", "course-back", { onclick: goBack }, "Back");
  const progress = element("progress", "", { max: 1, value: 0 });
  progress.setAttribute("aria-label", "How far you are through this lesson");
  const map = element("a", "course-map", { href: below ? "#map" : MAP }, "Map");
  const practise = element("button", "course-practise", { onclick: () => enter(at + 1) }, "More practice");
  const next = element("button", "course-next", { onclick: goOn });
  const lesson = element("div", "course-lesson", {},
    element("div", "course-bar", {}, back, element("div", "course-title", {}, title, progress), map),
    ...steps,
    element("div", "course-foot", {}, practise, next));
  column.prepend(lesson);
  guardAgainstSecondTaps(lesson.firstChild);
  guardAgainstSecondTaps(lesson.lastChild);

  const dotsIn = (step) => [...step.querySelectorAll(".sq-dot")];
  const dotNow = () => Math.max(0, dotsIn(steps[at]).findIndex((dot) => dot.matches("[aria-current=true]")));
  const onward = () => lesson.querySelector(".sq-finish a.sq-onward");
  const isFinish = (step) => Boolean(step.querySelector(".sq-finish"));

  function show(index) {
    [cameFrom, isVisit] = [undefined, false];
    at = Math.min(Math.max(index, 0), steps.length - 1);
    for (const step of steps) {
      step.hidden = step !== steps[at];
      delete step.dataset.touched;
    }
    refresh();
  }

  function enter(index) {
    show(index);
    history.replaceState(history.state, "", `${location.pathname}${location.search}#step-${at + 1}`);
    lesson.scrollIntoView();
    steps[at].focus({ preventScroll: true });
  }

  function goOn() {
    if (isVisit) return enter(cameFrom);
    if (isFinish(steps[at]) || at === steps.length - 1) return location.assign(onward()?.href ?? MAP);
    enter(at + 1);
    if (dotNow() > 0) dotsIn(steps[at])[0].click();
  }

  function goBack() {
    if (dotNow() > 0 && !isVisit) dotsIn(steps[at])[dotNow() - 1].click();
    else enter(cameFrom ?? at - 1);
  }

  // The boards arrive and change by themselves, so this runs whenever one does.
  function refresh() {
    const step = steps[at], kind = step.querySelector(".sq-table")?.dataset.kind;
    const lengths = steps.map((one) => dotsIn(one).length || 1);
    const before = (index) => lengths.slice(0, index).reduce((sum, length) => sum + length, 0);
    const finish = steps.findIndex(isFinish);
    progress.value = Math.min(1, (before(at) + dotNow()) / (before(finish < 0 ? steps.length : finish) || 1));
    const isLoading = step.querySelector(".course-board") && !step.querySelector(".sq");
    lesson.dataset.shows = at === finish ? "finish" : kind ?? (isLoading ? "lesson" : "words");
    lesson.toggleAttribute("data-has-board", Boolean(kind || isLoading));
    back.disabled = at === 0 && dotNow() === 0;
    practise.hidden = at !== finish || at === steps.length - 1;
    next.hidden = Boolean(isLoading || step.querySelector('[data-key="next"], [data-key="read on"]'));
    next.textContent = (at === finish && onward()?.textContent) || "Next";
  }

  // Someone who has been here before is looking for the map.
  function followToMap() {
    const wanted = location.hash === "#map" || (!location.hash && column.querySelector("[data-live] [data-started]"));
    if (below && wanted && !touched) below.scrollIntoView();
  }

  const followHash = () => show(Number(location.hash.match(/^#step-(\d+)$/)?.[1] ?? at + 1) - 1);
  addEventListener("hashchange", followHash);
  map.addEventListener("click", () => below?.scrollIntoView());
  const changes = new MutationObserver(() => (refresh(), followToMap()));
  for (const cell of column.querySelectorAll("[cell-index]")) changes.observe(cell, { childList: true, subtree: true, attributeFilter: ["data-live"] });
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (touched = true), { capture: true, passive: true });
  // The step's words give way to feedback only once the learner has done something.
  for (const type of ["pointerdown", "keydown", "click"]) {
    lesson.addEventListener(type, ({ target, isTrusted }) => isTrusted && target.closest(".sq") && (steps[at].dataset.touched = ""), { capture: true });
  }
  lesson.addEventListener("sq-read-on", (event) => (event.preventDefault(), goOn()));
  lesson.addEventListener("sq-turn-to", (event) => {
    const from = at;
    event.preventDefault();
    enter(steps.indexOf(event.target.closest(".course-step")));
    if (at !== from) [cameFrom, isVisit] = [from, event.detail.andBack];
  });
  lesson.addEventListener("sq-show", (event) => {
    event.preventDefault();
    if (location.hash === "#continue" && !touched) enter(steps.indexOf(event.target.closest(".course-step")));
  });
  followHash();
}

if (document.documentElement.dataset.trouble !== "too-old") showInSteps();
