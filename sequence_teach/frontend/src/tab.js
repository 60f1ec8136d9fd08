// Whose tab this is. It keeps its learner through links and reloads, whoever is picked in another.

import { notebookAt } from "./address";
import { make, pageWide } from "./dom";
import { _ } from "./language";
import { guardAgainstSecondTaps } from "./taps.js";
import { wasForgottenElsewhere } from "./work/forgetting";

const TABS_LEARNER = "sequence-teach learner"; // an id, or nothing for nobody
const CLASS_TAUGHT = "sequence-teach class"; // the secret of the last one that was taught in this browser
const TRIAL = "sequence-teach trial";

export function remembered(storage, value, key = TABS_LEARNER) {
  try {
    if (value !== undefined) window[storage].setItem(key, value);
    return window[storage].getItem(key);
  } catch {
    return null; // the server then goes by whoever was picked last
  }
}

// "navigate", "reload" or "back_forward". A page that reloaded itself remembers the first time.
export const arrivedBy = () => document.documentElement.dataset.arrival ?? performance.getEntriesByType("navigation")[0]?.type;

// JupyterLab tidies the address bar, but the browser remembers what was asked for. The static site says for itself.
export const askedFor = () => new URL(document.documentElement.dataset.asked ?? performance.getEntriesByType("navigation")[0]?.name ?? location.href);

// A teacher's link, as opposed to one of the course's own or a reload.
function cameByClassLink() {
  const { pathname, searchParams } = askedFor();
  if (arrivedBy() !== "navigate" || notebookAt(pathname) !== "assignment") return false;
  return searchParams.has("code") || searchParams.has("class") || !document.referrer.startsWith(`${location.origin}${pathname.replace(/[^/]*$/, "")}`);
}

export const teachesAt = (secret) => remembered("localStorage", secret, CLASS_TAUGHT);

// A teacher who follows their own class's link is a pupil in that tab alone, until it shows a teacher's page.
function isTeachersTrial() {
  const { pathname, searchParams } = askedFor(), secret = remembered("localStorage", undefined, CLASS_TAUGHT);
  if (secret && searchParams.get("class")?.endsWith(secret)) remembered("sessionStorage", "yes", TRIAL);
  if (remembered("sessionStorage", undefined, TRIAL) && /\/(live-class|teacher)\.ipynb$/.test(pathname)) {
    remembered("sessionStorage", "", TRIAL);
    remembered("sessionStorage", remembered("localStorage") ?? "");
  }
  return Boolean(remembered("sessionStorage", undefined, TRIAL));
}

function openTab() {
  const isTrial = isTeachersTrial();
  const passOn = (learner) => isTrial || learner === null || remembered("localStorage", learner); // to the next new tab
  const tab = Object.assign(new EventTarget(), {
    // A link that is opened in a new tab is for the learner of the tab that was last touched.
    learner: wasForgottenElsewhere() || cameByClassLink() ? remembered("sessionStorage", "") ?? "" : remembered("sessionStorage") ?? remembered("localStorage"),
    belongsTo(learner) {
      const changed = learner !== tab.learner;
      tab.learner = learner;
      remembered("sessionStorage", learner);
      if (!changed) return;
      passOn(learner);
      tab.dispatchEvent(new Event("learner"));
    },
  });
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => passOn(tab.learner), { capture: true });
  }
  addEventListener("storage", () => wasForgottenElsewhere() && tab.dispatchEvent(new Event("forgotten")));
  return tab;
}

export const tab = pageWide("Tab", openTab);

// A question for the whole page, along its bottom edge. Its `name` is a message marked with N_. Each answer is [label, action, primary].
// An action that returns false leaves the question open.
export function askAlongBottom(name, words, answers) {
  const old = document.querySelector(`.sq-offer[data-name="${name}"]`);
  if (!words) return old?.remove();
  const content = JSON.stringify([words, answers]);
  if (old?.content === content) return;
  old?.remove();
  const button = ([label, act, primary]) =>
    make("button", { class: primary ? "sq-button sq-primary" : "sq-button", onclick: () => act() === false || bar.remove() }, label);
  const bar = make("div", { class: "sq sq-offer", role: "alertdialog", "data-name": name, "aria-label": _(name), "data-lm-suppress-shortcuts": true },
    make("span", {}, words), answers.map(button));
  bar.content = content;
  guardAgainstSecondTaps(bar);
  document.body.prepend(bar);
}
