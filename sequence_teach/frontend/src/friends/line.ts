// One device's dealings with one table's relay. It sends the latest parcel until the relay has it.

import type { Channel, Opened, Parcel } from "../messages";
import { Presence } from "./presence";
import { Allowance, Topic, type Trouble } from "./relay";
import { Seal } from "./sealing";

// Milliseconds.
const CATCHING_UP = 400; // for the messages that were missed, which follow the stream's opening
const ECHO = 5000; // for a message of our own to come back down the stream
const BETWEEN_GOODBYES = 30_000;
const UNATTENDED = 300_000; // with no touch, after which it gives no more signs of life
const RETRY: Partial<Record<Trouble, number>> = { "": 1000, unreachable: 3000, busy: 6000, refused: 30_000, "used up": 300_000 };

export interface Report {
  trouble: Trouble;
  away: string[] | null;
  opened: Opened[];
}

export class Line {
  private readonly presence = new Presence();
  private readonly allowance = new Allowance();
  private readonly ending = new AbortController();
  private readonly bell = new EventTarget();
  private stream = new AbortController();
  private troubles: { listening: Trouble; sending: Trouble } = { listening: "", sending: "" };
  private sent: { latest?: number; refusals?: number } = {};
  private opened: Opened[] = [];
  private reported = "";
  private isCaughtUp = false;
  private isSignDue = false;
  private saidAway = false;
  private isLeaving = false;
  private isStranded = false;
  private times = { sent: 0, beatSet: Date.now(), goodbye: 0, touch: Date.now(), hidden: 0, streamed: 0 };

  constructor(private channel: Channel, private readonly report: (report: Report) => void) {
    const { signal } = this.ending;
    this.presence.expect(channel.patience, Date.now());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.goAway() : this.comeBack()), { signal });
    addEventListener("online", () => this.reconnect(), { signal });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (this.times.touch = Date.now()), { capture: true, signal });
    void Seal.for(channel).then((seal) => {
      const topic = new Topic(`${channel.relay}/${seal.topic}`);
      return Promise.all([this.keepListening(topic, seal), this.keepSending(topic, seal)]);
    });
  }

  update(channel: Channel): void {
    if (channel.beat !== this.channel.beat) this.times.beatSet = Date.now();
    this.channel = channel;
    this.presence.expect(channel.patience, Date.now());
    this.ring("work");
  }

  /** The page is going to another notebook, so it says goodbye first. */
  leave(): void {
    this.isLeaving = this.isSignDue = true;
    this.ring("work");
    setTimeout(() => this.stop(), ECHO);
  }

  /** A page whose Python has stopped can't play, so it counts as away. */
  setStranded(isStranded: boolean): void {
    this.isSignDue ||= isStranded !== this.isStranded;
    this.isStranded = isStranded;
    this.ring("work");
  }

  private get isAway(): boolean {
    return document.hidden || this.isLeaving || this.isStranded;
  }

  stop(): void {
    this.ending.abort();
    this.ring("work");
    this.ring("retry");
  }

  private goAway(): void {
    const now = (this.times.hidden = Date.now());
    if (now - this.times.goodbye < BETWEEN_GOODBYES) return;
    [this.times.goodbye, this.isSignDue] = [now, true];
    this.ring("work");
  }

  // A phone that has slept may have lost its stream without knowing.
  private comeBack(): void {
    const now = (this.times.touch = Date.now());
    this.isSignDue ||= this.saidAway;
    this.presence.excuseAll(now);
    if (now - this.times.hidden > ECHO) this.reconnect();
    this.ring("work");
  }

  private reconnect(): void {
    this.stream.abort();
    this.ring("retry");
  }

  private async keepListening(topic: Topic, seal: Seal): Promise<void> {
    while (!this.ending.signal.aborted) {
      const stream = (this.stream = new AbortController());
      const trouble = await topic.listen({ onOpen: () => this.onOpen(), onMessage: (message, age) => this.take(seal, message, age) }, AbortSignal.any([stream.signal, this.ending.signal]));
      if (stream.signal.aborted) continue;
      this.troubles.listening = trouble;
      this.tell();
      await this.until("retry", Math.max(RETRY[trouble] ?? 0, this.allowance.wait(Date.now())));
    }
  }

  private onOpen(): void {
    const wasCutOff = Boolean(this.troubles.listening);
    this.troubles.listening = "";
    this.presence.excuseAll(Date.now());
    setTimeout(() => {
      // The others may have given this device up, and a relay that has restarted has lost its last parcel.
      this.isSignDue ||= wasCutOff || Date.now() - this.times.sent > BETWEEN_GOODBYES;
      this.isCaughtUp = true;
      this.allowance.spend(Date.now());
      this.tell();
      this.ring("work");
      if (wasCutOff) this.ring("retry");
    }, CATCHING_UP);
  }

  private async take(seal: Seal, message: string, age: number): Promise<void> {
    this.times.streamed = Date.now();
    if (!(await seal.isStamped(message))) return;
    this.allowance.spend(Date.now() - age);
    const unsealed = await seal.open(message);
    if (!unsealed) return;
    const { isAway, ...opened } = unsealed;
    // The dealer speaks at the start of every turn, so its silence counts from before a reload too.
    this.presence.hear(opened.sender, isAway, Date.now() - (opened.sender === this.channel.dealer ? age : 0));
    this.opened.push(opened);
    // The relay keeps a parcel for only twelve hours.
    this.isSignDue ||= this.channel.keys.public === this.channel.dealer && Date.now() - this.times.sent > 12 * UNATTENDED;
    this.tell();
  }

  private async keepSending(topic: Topic, seal: Seal): Promise<void> {
    while (!this.ending.signal.aborted) {
      const kind = this.isCaughtUp ? this.due() : undefined, parcel = kind && this.channel[kind];
      const wait = this.allowance.wait(Date.now());
      if (kind && parcel && !wait) {
        this.troubles.sending = await this.send(topic, seal, kind, parcel);
        this.tell();
        if (this.troubles.sending) await this.until("retry", RETRY[this.troubles.sending] ?? 0);
      } else if (!kind && (this.isLeaving || (this.isCaughtUp && this.channel.is_last))) this.stop();
      else {
        if (!kind || wait > 1500) this.troubles.sending = kind ? "busy" : "";
        this.tell();
        await this.until("work", Math.min(wait || 1000, 1000));
      }
    }
  }

  private due(): "latest" | "refusals" | undefined {
    const { latest, refusals, beat } = this.channel, { sent, beatSet, touch } = this.times, now = Date.now();
    const isBeatDue = beat > 0 && now - Math.max(sent, beatSet) > 1000 * beat && !this.isAway && now - touch < UNATTENDED;
    if (latest && (latest.number !== this.sent.latest || this.isSignDue || isBeatDue)) return "latest";
    return refusals && refusals.number !== this.sent.refusals ? "refusals" : undefined;
  }

  private async send(topic: Topic, seal: Seal, kind: "latest" | "refusals", parcel: Parcel): Promise<Trouble> {
    const { isAway } = this, began = Date.now();
    for (const message of await seal.close(parcel, isAway)) {
      const trouble = await topic.publish(message);
      if (trouble) return trouble;
    }
    if (this.sent[kind] === parcel.number) this.reported = ""; // a report will show whether Python is alive too
    [this.sent[kind], this.times.sent, this.saidAway] = [parcel.number, Date.now(), isAway];
    if (kind === "latest") this.isSignDue = isAway !== this.isAway;
    setTimeout(() => this.times.streamed < began && !this.troubles.listening && this.reconnect(), ECHO);
    return "";
  }

  /** Reports whatever is new. */
  private tell(): void {
    const trouble = this.troubles.sending || this.troubles.listening;
    if (trouble) this.presence.excuseAll(Date.now());
    const state = { trouble, away: this.isCaughtUp ? this.presence.away(Date.now()) : null };
    const opened = this.isCaughtUp ? this.opened.splice(0) : [];
    if (this.ending.signal.aborted || (!opened.length && JSON.stringify(state) === this.reported)) return;
    this.reported = JSON.stringify(state);
    this.report({ ...state, opened });
  }

  private ring(why: "work" | "retry"): void {
    this.bell.dispatchEvent(new Event(why));
  }

  private until(why: "work" | "retry", milliseconds: number): Promise<void> {
    return new Promise((done) => {
      const waiting = new AbortController(), wake = () => [clearTimeout(timer), waiting.abort(), done()];
      const timer = setTimeout(wake, milliseconds);
      this.bell.addEventListener(why, wake, { signal: waiting.signal });
    });
  }
}
