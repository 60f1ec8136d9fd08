// The lines that a pupil's kernel has given this page, and which of them the seat has. None is read here.

import type { Mail } from "../messages";

const LARGEST_LOAD = 15_000; // bytes of lines in a letter; the server refuses a message of over 16,000
// A total makes a new line each time that it changes, and sending them all would fill the seat.
const TOTALS_WAIT = 10_000; // milliseconds

export class Outbox {
  private readonly lines = new Map<string, string>(); // by tag
  private readonly delivered = new Set<string>();
  private tags: string[] = [];
  private totals: string[] = [];
  private totalsSent = -Infinity;

  take({ tags, totals, lines }: Pick<Mail, "tags" | "totals" | "lines">): void {
    [this.tags, this.totals] = [tags, totals];
    for (const [tag, line] of Object.entries(lines)) this.lines.set(tag, line);
  }

  /** Whether the seat has every line. */
  get isEmpty(): boolean {
    return this.tags.every((tag) => this.delivered.has(tag));
  }

  /** The tags whose lines have still to come from the kernel. */
  missing(): string[] {
    return this.tags.filter((tag) => !this.lines.has(tag));
  }

  /** The lines that the seat lacks, by tag, or as many as fit in one letter. */
  nextLoad(isUrgent: boolean): Map<string, string> {
    const load = new Map<string, string>(), totalsWait = !isUrgent && Date.now() - this.totalsSent < TOTALS_WAIT;
    let size = 0;
    for (const tag of this.tags) {
      const line = this.lines.get(tag);
      if (this.delivered.has(tag) || (totalsWait && this.totals.includes(tag))) continue;
      if (line === undefined) break; // a solve that came before its misses would show the wrong mark
      size += JSON.stringify(line).length + 1;
      if (size > LARGEST_LOAD && load.size) break;
      load.set(tag, line);
    }
    return load;
  }

  /** `held` has the places in the load of the lines that the seat took. */
  markDelivered(load: Map<string, string>, held: number[]): void {
    const tags = [...load.keys()].filter((_, place) => held.includes(place));
    for (const tag of tags) this.delivered.add(tag);
    if (tags.some((tag) => this.totals.includes(tag))) this.totalsSent = Date.now();
  }

  forgetDeliveries(): void {
    this.delivered.clear();
    this.totalsSent = -Infinity;
  }
}
