// What the teacher's notice does to a pupil's whole page: the pause's curtain, and calls to the assignment.

import { goToPage, notebookAt } from "../address";
import { make } from "../dom";
import { _, N_ } from "../language";
import type { SeatNotice } from "../messages";
import { askAlongBottom, remembered } from "../tab.js";

const LAST_SUMMONS = "sequence-teach summons";

export const isTeachersPage = () => Boolean(document.querySelector("[data-desk]"));

export function heed(notice: SeatNotice | null): void {
  showPause(Boolean(notice?.paused));
  if (notice) answerSummons(notice);
  offerWayBack(notice);
}

/** A pupil who has wandered to another page would hold a classmate up without knowing. */
export function offerWayBack(notice: SeatNotice | null): void {
  const sight = notice?.sights?.[notice.round], isPlaying = sight && !sight.includes('"seed":'); // which comes with the end
  const isElsewhere = document.documentElement.classList.contains("course") && notebookAt(location.pathname) !== "assignment" && !isTeachersPage();
  askAlongBottom(N_("Your game"), isPlaying && isElsewhere ? _("Your game with the class is still on.") : "", [[_("Back to my game"), () => goToPage("assignment.ipynb"), true]]);
}

function showPause(paused: boolean): void {
  const old = document.querySelector(".sq-pause");
  // A teacher who has also joined, to try it out, must still be able to lift the pause.
  if (!paused || isTeachersPage()) return old?.remove();
  if (old) return;
  const curtain = make("dialog", { class: "sq sq-pause", "aria-label": _("Paused") },
    make("strong", {}, _("Eyes on your teacher")),
    make("p", {}, _("Your work is safe. You can carry on in a moment.")));
  curtain.onclose = () => curtain.isConnected && curtain.showModal();
  document.body.append(curtain);
  curtain.showModal();
}

// A call to an exercise, a vote or a new game brings the pupil to their assignment. Each does so only once.
function answerSummons({ call, called_to, question, round, sights }: SeatNotice): void {
  const game = sights?.[round] ? String(round) : ""; // the server leaves out sights that are empty
  const [lastCall, lastQuestion, lastGame] = (remembered("sessionStorage", undefined, LAST_SUMMONS) ?? call).split(" ");
  remembered("sessionStorage", `${call} ${question?.id} ${game}`, LAST_SUMMONS);
  const isSummoned = (called_to && call !== lastCall) || (question && question.id !== lastQuestion) || (game && game !== lastGame);
  if (!isSummoned || isTeachersPage()) return;
  const isAppView = document.documentElement.classList.contains("course");
  const board = [...document.querySelectorAll<HTMLElement>("[data-hears=true]")].find((each) => isAppView || each.offsetParent);
  if (board) turnTo(board);
  else if (!isAppView) askAlongBottom(N_("Your teacher"), _("Your teacher wants everyone in assignment.ipynb."), [[_("OK"), () => {}]]);
  else if (notebookAt(location.pathname) !== "assignment") goToPage("assignment.ipynb");
}

// The app view turns to the board's screen, if the pupil is on another.
function turnTo(board: HTMLElement): void {
  document.querySelector<HTMLElement>('.sq-joining [data-key="stay"]')?.click(); // that form hides the board
  if (board.dispatchEvent(new CustomEvent("sq-turn-to", { bubbles: true, cancelable: true }))) board.scrollIntoView({ block: "nearest" });
}
