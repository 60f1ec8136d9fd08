// Carries a pupil's work to a live class, and the teacher's notice back. Nothing on the page waits for it.

import { make, pageWide, rest } from "../dom";
import { askAlongBottom, remembered } from "../tab.js";

export const CLASS_STATUS = {
  "": "Joining the class…",
  "in touch": "You are in the class.",
  unreachable: "The class is out of reach. Keep working: it will all be sent later.",
  NO_CLASS: "The class isn’t open. Your work is saved, and you can keep going.",
  CLOSED: "Joining is closed. Ask your teacher to open it.",
  FULL: "The class is full. Keep working, and hand in below.",
  REMOVED: "Your teacher has taken you out of the class.",
  TOO_LARGE: "Your work is too large to send. Hand it in below.",
};
export const LONGEST_ANSWER = 35_000; // milliseconds; the server answers within 20 seconds
const LAST_SUMMONS = "sequence-teach summons";

function openCourier() {
  const courier = Object.assign(new EventTarget(), { status: "", notice: null });
  let mail, trip, delivered, failures = 0;

  const nudge = () => courier.dispatchEvent(new Event("nudge"));
  const nudged = () => new Promise((done) => courier.addEventListener("nudge", done, { once: true }));
  const backOff = () => rest(Math.min(2 ** failures, 16) * (250 + 250 * Math.random()));

  function announce(status, notice) {
    if (status === courier.status && JSON.stringify(notice) === JSON.stringify(courier.notice)) return;
    Object.assign(courier, { status, notice });
    showPause(notice?.paused);
    if (notice) answerSummons(notice);
    courier.dispatchEvent(new Event("news"));
  }

  // The answer, or nothing. A redirect is refused, so work goes only where the pupil was told.
  async function post(message, signal) {
    const options = { method: "POST", body: JSON.stringify(message), credentials: "omit", redirect: "error", referrerPolicy: "no-referrer" };
    const answer = await fetch(mail.address, { ...options, signal: AbortSignal.any([signal, AbortSignal.timeout(LONGEST_ANSWER)]) })
      .then(async (reply) => ({ ...(await reply.json()), ok: reply.ok }))
      .catch(() => ({}));
    if (signal.aborted) return;
    failures = answer.ok ? 0 : failures + 1;
    if (answer.ok) announce("in touch", answer.notice ?? courier.notice);
    else if (answer.refused in CLASS_STATUS) announce(answer.refused, null);
    else if (failures > 1) announce("unreachable", null);
    return answer.ok ? answer : undefined;
  }

  async function keepSending(signal) {
    while (!signal.aborted) {
      const { letter } = mail;
      if (JSON.stringify(letter) === delivered) await nudged();
      else if (!(await post(letter, signal))) await backOff();
      else {
        delivered = JSON.stringify(letter);
        nudge();
        await rest(250);
      }
    }
  }

  // A hidden tab doesn't listen, since a browser allows only six connections to one server.
  async function keepListening(signal) {
    let seen = "";
    while (!signal.aborted) {
      if (!delivered || document.hidden) {
        await nudged();
        continue;
      }
      const answer = await post({ key: mail.letter.key, seen: courier.notice ? seen : "" }, signal);
      if (answer) seen = answer.version;
      else if (!signal.aborted) {
        delivered = undefined; // the server may have started again
        nudge();
      }
      await (answer ? rest(250) : backOff());
    }
  }

  courier.carry = (latest) => {
    const isSameSeat = latest?.address === mail?.address && latest?.letter.key === mail?.letter.key;
    mail = latest;
    if (!isSameSeat) {
      trip?.abort();
      [trip, delivered, failures] = [new AbortController(), undefined, 0];
      announce("", null);
      if (mail) for (const keep of [keepSending, keepListening]) keep(trip.signal);
    }
    nudge();
  };
  document.addEventListener("visibilitychange", nudge);
  return courier;
}

// A teacher who has also joined, to try it out, must still be able to lift the pause.
const isTeachersPage = () => Boolean(document.querySelector("[data-desk]"));

function showPause(paused) {
  const old = document.querySelector(".sq-pause");
  if (!paused || isTeachersPage()) return old?.remove();
  if (old) return;
  const curtain = make("dialog", { class: "sq sq-pause", "aria-label": "Paused", onclose: () => curtain.isConnected && curtain.showModal() },
    make("strong", {}, "Eyes on your teacher"),
    make("p", {}, "Your work is safe. You can carry on in a moment."));
  document.body.append(curtain);
  curtain.showModal();
}

// A call to an exercise, or a vote, brings the pupil to their assignment. Each does so only once.
function answerSummons({ call, called_to, question }) {
  const [lastCall, lastQuestion] = (remembered("sessionStorage", undefined, LAST_SUMMONS) ?? call).split(" ");
  remembered("sessionStorage", `${call} ${question?.id}`, LAST_SUMMONS);
  const isSummoned = (called_to && call !== lastCall) || (question && question.id !== lastQuestion);
  if (!isSummoned || isTeachersPage()) return;
  const board = [...document.querySelectorAll("[data-hears=true]")].find((each) => each.offsetParent);
  if (board) board.scrollIntoView({ block: "nearest" });
  else if (!document.body.dataset.voila) askAlongBottom("Your teacher", "Your teacher wants everyone in assignment.ipynb.", [["OK", () => {}]]);
  else if (!location.pathname.endsWith("/assignment.ipynb")) location.assign("assignment.ipynb");
}

export const courier = pageWide("Courier", openCourier);
