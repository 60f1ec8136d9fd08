// Carries a pupil's work to a live class, and the teacher's notice back. Nothing on the page waits for it.

import { pageWide, rest } from "../dom";
import type { Letter, Mail, Notice, Receipt } from "../messages";
import { Outbox } from "./outbox";
import { withPatience } from "./patience";
import { heed } from "./summons";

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
type Status = keyof typeof CLASS_STATUS;
type Answer = Partial<Receipt> & { refused?: string };

const isStatus = (name: string): name is Status => name in CLASS_STATUS;

/** The page's dealings with one seat of one class. */
class Trip {
  readonly outbox = new Outbox();
  readonly ending = new AbortController();
  room = ""; // the one that has the seat, if any does
  failures = 0;
  lastAsked = ""; // of the kernel
  lastHeading = ""; // all of the last letter delivered but its lines

  constructor(public mail: Mail) {}

  /** A room that is new, or no room, has none of what was delivered. */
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
  notice: Notice | null = null;
  private trip?: Trip;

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

  private setOut(mail: Mail | null): void {
    this.trip?.ending.abort();
    const trip = (this.trip = mail ? new Trip(mail) : undefined);
    this.announce("", null);
    if (!trip) return;
    void this.keepSending(trip);
    void this.keepListening(trip);
  }

  private async keepSending(trip: Trip): Promise<void> {
    while (!trip.ending.signal.aborted) {
      const { key, learner, worked, question, vote } = trip.mail;
      const heading = { key, learner, worked, question, vote };
      const load = trip.outbox.nextLoad();
      const hasNews = load.size > 0 || JSON.stringify(heading) !== trip.lastHeading;
      // A seat that was taken with only some of its lines would show a row with no name.
      const isReady = trip.room || (load.size > 0 && trip.outbox.missing().length === 0);
      if (!hasNews || !isReady) await this.nudged();
      else if (!(await this.post(trip, { ...heading, lines: [...load.values()] }))) await trip.backOff();
      else {
        trip.outbox.markDelivered(load.keys());
        trip.lastHeading = JSON.stringify(heading);
        await rest(250);
      }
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
      const answer = await this.post(trip, { key: trip.mail.key, seen: this.notice ? seen : "" });
      seen = answer?.version ?? seen;
      await (answer ? rest(250) : trip.backOff());
    }
  }

  // The answer, or nothing. A redirect is refused, so work goes only where the pupil was told.
  private async post(trip: Trip, letter: Partial<Letter>): Promise<Answer | undefined> {
    const options = { method: "POST", credentials: "omit", redirect: "error", referrerPolicy: "no-referrer" } as const;
    const answer: Answer = await fetch(trip.mail.address, { ...options, body: JSON.stringify(letter), signal: withPatience(trip.ending.signal) })
      .then(async (reply) => ({ ...(await reply.json()) }))
      .catch(() => ({}));
    if (trip.ending.signal.aborted) return;
    const { room, refused = "" } = answer;
    trip.failures = room ? 0 : trip.failures + 1;
    if (room) this.announce("in touch", (answer.notice as Notice | null) ?? this.notice);
    else if (refused && isStatus(refused)) this.announce(refused, null);
    else if (trip.failures > 1) this.announce("unreachable", null);
    // A server that has started again says that a letter with no lines is damaged.
    if (room || refused === "DAMAGED") trip.findSeatIn(room ?? "");
    this.nudge();
    return room ? answer : undefined;
  }

  private announce(status: Status, notice: Notice | null): void {
    if (status === this.status && JSON.stringify(notice) === JSON.stringify(this.notice)) return;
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
  return opened;
});
