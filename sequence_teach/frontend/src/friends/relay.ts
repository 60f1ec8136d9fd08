// One topic on an ntfy server: publishing to it, listening to it, and keeping within its limits.

import type { RelayNews } from "../messages";

export type Trouble = RelayNews["trouble"];

// ntfy allows an address 60 requests at once, and then one every 5 seconds.
const BURST = 45, PACE = 5500;
const DAILY_LIMIT = 42908; // its code for that refusal
const LONGEST_LINE = 10_000;
const LONGEST_SILENCE = 60_000; // it says something every 45 seconds
const LONGEST_ANSWER = 10_000;
const PRIVATELY = { credentials: "omit", redirect: "error", referrerPolicy: "no-referrer", cache: "no-store" } as const;

/** It counts everyone's messages, since a household shares one address. */
export class Allowance {
  private refilledAt = 0;

  spend(when: number): void {
    this.refilledAt = Math.min(Math.max(this.refilledAt, when) + PACE, when + (BURST + 2) * PACE);
  }

  /** Milliseconds until there is room for one more. */
  wait(now: number): number {
    return Math.max(0, this.refilledAt - now - (BURST - 1) * PACE);
  }
}

async function refusalIn(reply: Response): Promise<Trouble> {
  if (reply.status !== 429) return reply.status >= 500 ? "unreachable" : "refused";
  const { code } = await reply.json().catch(() => ({}));
  return code === DAILY_LIMIT ? "used up" : "busy";
}

export interface Listener {
  onOpen(): void;
  /** `age` is in milliseconds. */
  onMessage(message: string, age: number): Promise<void>;
}

export class Topic {
  private since = "all";

  constructor(private readonly address: string) {}

  /** Nothing if the relay took it. */
  async publish(message: string): Promise<Trouble> {
    try {
      // Otherwise the public relay passes each message on to Google's push service.
      const reply = await fetch(`${this.address}?firebase=no`, { ...PRIVATELY, method: "POST", body: message, keepalive: true, signal: AbortSignal.timeout(LONGEST_ANSWER) });
      if (!reply.ok) return await refusalIn(reply);
      await reply.text(); // a browser lets a page have only so many of these unfinished
      return "";
    } catch {
      return "unreachable";
    }
  }

  /** Gives whatever was missed, and then each message as it comes. It settles when the stream ends: with nothing if it had opened. */
  async listen(listener: Listener, signal: AbortSignal): Promise<Trouble> {
    const silence = new AbortController();
    let alarm = setTimeout(() => silence.abort(), LONGEST_ANSWER), clock: { theirs: number; ours: number } | undefined;
    try {
      const reply = await fetch(`${this.address}/json?since=${this.since}`, { ...PRIVATELY, signal: AbortSignal.any([signal, silence.signal]) });
      if (!reply.ok || !reply.body) return await refusalIn(reply);
      for await (const { event, id, time, message } of eventsIn(reply.body)) {
        clearTimeout(alarm);
        alarm = setTimeout(() => silence.abort(), LONGEST_SILENCE);
        if (event === "open") {
          clock = { theirs: 1000 * Number(time), ours: Date.now() };
          listener.onOpen();
        } else if (event === "message" && clock && typeof message === "string") {
          await listener.onMessage(message, Math.max(0, clock.theirs + Date.now() - clock.ours - 1000 * Number(time)) || 0);
          this.since = encodeURIComponent(String(id));
        }
      }
      return clock ? "" : "refused";
    } catch {
      return clock || signal.aborted ? "" : "unreachable";
    } finally {
      clearTimeout(alarm);
      silence.abort();
    }
  }
}

/** A line that is damaged or too long is passed over. */
async function* eventsIn(body: NonNullable<Response["body"]>): AsyncGenerator<Record<string, unknown>> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unfinished + piece.value).split("\n");
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines.filter(({ length }) => length < LONGEST_LINE)) {
      try {
        yield { ...JSON.parse(line) };
      } catch {
        continue;
      }
    }
  }
}
