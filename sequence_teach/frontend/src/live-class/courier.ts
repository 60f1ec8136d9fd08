// Carries a pupil's work to a live class, and the teacher's notice back. Nothing on the page waits for it.

import { pageWide, rest } from "../dom";
import { _, N_ } from "../language";
import type { Letter, Mail, Receipt, SeatNotice } from "../messages";
import { askAlongBottom, remembered } from "../tab.js";
import { Outbox } from "./outbox";
import { withPatience } from "./patience";
import { heed, offerWayBack } from "./summons";
import { vigil } from "./vigil";

export const CLASS_STATUS = {
  "": N_("Joining the class…"),
  "in touch": N_("You are in the class."),
  unreachable: N_("The class is out of reach. Keep working. If it isn’t back before you leave, hand your work in."),
  NO_CLASS: N_("The class isn’t open, so your latest work may not have reached your teacher. Hand it in."),
  ENDED: N_("The class has ended, and your teacher has what you did in it. Hand in any other work."),
  NO_NAME: N_("Your teacher couldn’t read that name. Press “Name or code”, and type it in letters."),
  CLOSED: N_("Joining is closed. Ask your teacher to open it."),
  FULL: N_("The class is full. Keep working, and hand your work in."),
  REMOVED: N_("Your teacher has taken you out of the class."),
  TOO_LARGE: N_("Your work is too large to send. Hand it in."),
};
type Status = keyof typeof CLASS_STATUS;
type Answer = Partial<Receipt> & { refused?: string };

const BETWEEN_LETTERS = 500; // milliseconds, which is the pace that the server allows
const LONG_OUT_OF_REACH = 90_000;
const WORK_IS_STUCK = N_("Some of your work hasn’t reached your teacher. Before you leave, press Hand in on My assignment.");
const ENDED_FOR = "sequence-teach ended"; // the browser remembers, since the server forgets once the next class starts
const placeOf = ({ address, learner }: Mail) => `${address} ${learner}`;
const isStatus = (name: string): name is Status => name in CLASS_STATUS;

// A redirect is refused, so work goes only where the pupil was told.
function send({ address, key, learner, name }: Mail, letter: Partial<Letter>, signal?: AbortSignal): Promise<Answer> {
  const options = { method: "POST", credentials: "omit", redirect: "error", referrerPolicy: "no-referrer" } as const;
  return fetch(address, { ...options, body: JSON.stringify({ key, learner, name, ...letter }), signal })
    .then(async (reply) => ({ ...(await reply.json()) }))
    .catch(() => ({}));
}

/** The page's dealings with one seat of one class. */
class Trip {
  readonly outbox = new Outbox();
  readonly ending = new AbortController();
  room = ""; // the one that has the seat, if any does
  failures = 0;
  lastReceipt = 0; // the time of it
  isFull = false;
  isOver = false;
  lastAsked = ""; // of the kernel
  lastHeading = ""; // all of the last letter delivered but its lines

  constructor(public mail: Mail) {
    this.outbox.take(mail);
  }

  /** A room that is new has none of what was delivered. */
  findSeatIn(room: string): void {
    if (room === this.room) return;
    [this.room, this.lastHeading] = [room, ""];
    this.outbox.forgetDeliveries();
  }

  backOff(): Promise<void> {
    return rest(Math.min(2 ** this.failures, 16) * (250 + 250 * Math.random()));
  }
}

/** It sends a "news" event when its status or notice changes. */
export class Courier extends EventTarget {
  status: Status = "";
  notice: SeatNotice | null = null;
  private trip?: Trip;
  private isWorkStuck = false;

  constructor() {
    super();
    document.addEventListener("visibilitychange", () => this.nudge());
  }

  /** Takes the latest mail. `ask` gets the kernel to send it again, with the lines of those tags. */
  carry(mail: Mail | null, ask: (tags: string[]) => void): void {
    if (mail?.address !== this.trip?.mail.address || mail?.key !== this.trip?.mail.key) this.setOut(mail);
    const { trip } = this;
    if (mail && trip) {
      trip.mail = mail;
      trip.outbox.take(mail);
      const missing = trip.outbox.missing();
      if (missing.length && missing.join() !== trip.lastAsked) ask(missing);
      trip.lastAsked = missing.join();
    }
    this.nudge();
  }

  /** That learner is in no class. If they were in this one, it is told, so that no game waits for them. */
  sayGoodbye(learner: string): void {
    const { trip } = this;
    if (trip?.room && trip.mail.learner === learner && !trip.ending.signal.aborted) void send(trip.mail, { is_leaving: true });
  }

  private setOut(mail: Mail | null): void {
    this.trip?.ending.abort();
    const trip = (this.trip = mail ? new Trip(mail) : undefined);
    this.warn(false);
    const hasEnded = mail !== null && remembered("localStorage", undefined, ENDED_FOR) === placeOf(mail);
    this.announce(hasEnded ? "ENDED" : "", null);
    vigil.setDuty(this, Boolean(trip) && !hasEnded);
    if (!trip || hasEnded) return;
    void this.keepSending(trip);
    void this.keepListening(trip);
  }

  private async keepSending(trip: Trip): Promise<void> {
    const { outbox } = trip;
    while (!trip.ending.signal.aborted) {
      const { worked, question, vote, move } = trip.mail;
      const heading = { worked, question, vote, move, is_last: trip.isOver && outbox.isEmpty };
      const load = trip.isFull ? new Map<string, string>() : outbox.nextLoad(trip.isOver);
      if (load.size || JSON.stringify(heading) !== trip.lastHeading) {
        const receipt = await this.post(trip, { ...heading, lines: [...load.values()] });
        if (receipt) {
          outbox.markDelivered(load, receipt.held);
          trip.lastHeading = JSON.stringify(heading);
        }
        await (receipt ? rest(BETWEEN_LETTERS) : trip.backOff());
      } else await (outbox.isEmpty || trip.isFull ? this.nudged() : Promise.race([this.nudged(), rest(1000)]));
    }
  }

  // A hidden tab doesn't listen, since a browser allows only six connections to one server.
  private async keepListening(trip: Trip): Promise<void> {
    let seen = "";
    while (!trip.ending.signal.aborted) {
      if (!trip.room || document.hidden) {
        await this.nudged();
        continue;
      }
      const receipt = await this.post(trip, { seen: this.notice ? seen : "" });
      seen = receipt?.version ?? seen;
      await (receipt ? rest(250) : trip.backOff());
    }
  }

  // The receipt, or nothing.
  private async post(trip: Trip, letter: Partial<Letter>): Promise<Receipt | undefined> {
    await vigil.awake();
    const answer = await send(trip.mail, letter, withPatience(trip.ending.signal));
    if (trip.ending.signal.aborted) return;
    const receipt = answer.room && Array.isArray(answer.held) ? (answer as Receipt) : undefined;
    if (receipt) this.takeReceipt(trip, receipt);
    else this.takeRefusal(trip, answer.refused ?? "");
    const isBlocked = trip.isFull || this.status === "NO_CLASS" || (this.status === "unreachable" && Date.now() - trip.lastReceipt > LONG_OUT_OF_REACH);
    this.warn(isBlocked && Boolean(trip.room) && !trip.outbox.isEmpty);
    this.nudge();
    return receipt;
  }

  private takeReceipt(trip: Trip, { room, is_full, is_over, notice }: Receipt): void {
    [trip.failures, trip.lastReceipt, trip.isFull, trip.isOver] = [0, Date.now(), is_full, is_over];
    trip.findSeatIn(room);
    this.announce(is_full ? "TOO_LARGE" : "in touch", (notice as SeatNotice | null) ?? this.notice);
  }

  private takeRefusal(trip: Trip, refusal: string): void {
    trip.failures += 1;
    // A board keeps its game while there is no notice, so a pupil who is removed is told that theirs is over.
    const last = refusal === "REMOVED" && this.notice?.round ? { ...this.notice, paused: false, question: null, round: 0 } : null;
    if (refusal && isStatus(refusal)) this.announce(refusal, last);
    else if (trip.failures > 1 && refusal !== "TOO_FAST") this.announce("unreachable", null);
    if (refusal !== "ENDED") return;
    remembered("localStorage", placeOf(trip.mail), ENDED_FOR);
    trip.ending.abort();
    vigil.setDuty(this, false);
  }

  // The status is at the top of one page, and a pupil at a board may never see it.
  private warn(isWorkStuck: boolean): void {
    if (isWorkStuck !== this.isWorkStuck) askAlongBottom(N_("Your work"), isWorkStuck ? _(WORK_IS_STUCK) : "", [[_("OK"), () => {}]]);
    this.isWorkStuck = isWorkStuck;
  }

  private announce(status: Status, notice: SeatNotice | null): void {
    if (status === this.status && JSON.stringify(notice) === JSON.stringify(this.notice)) return;
    if (notice) vigil.stir();
    [this.status, this.notice] = [status, notice];
    this.dispatchEvent(new Event("news"));
  }

  private nudge(): void {
    this.dispatchEvent(new Event("nudge"));
  }

  private nudged(): Promise<unknown> {
    return new Promise((done) => this.addEventListener("nudge", done, { once: true }));
  }
}

export const courier = pageWide("Courier", () => {
  const opened = new Courier();
  opened.addEventListener("news", () => heed(opened.notice));
  addEventListener("course-turned", () => offerWayBack(opened.notice));
  return opened;
});
