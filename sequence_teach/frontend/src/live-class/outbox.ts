// The lines that a pupil's kernel has given this page, and which of them the seat has. None is read here.

import type { Mail } from "../messages";

const LARGEST_LOAD = 60_000; // bytes of lines in a letter; the server refuses a message of over 64,000

export class Outbox {
  private readonly lines = new Map<string, string>(); // by tag
  private readonly delivered = new Set<string>();
  private tags: string[] = [];

  take({ tags, lines }: Pick<Mail, "tags" | "lines">): void {
    this.tags = tags;
    for (const [tag, line] of Object.entries(lines)) this.lines.set(tag, line);
  }

  /** The tags whose lines have still to come from the kernel. */
  missing(): string[] {
    return this.tags.filter((tag) => !this.lines.has(tag));
  }

  /** The lines that the seat lacks, by tag, or as many as fit in one letter. */
  nextLoad(): Map<string, string> {
    const load = new Map<string, string>();
    let size = 0;
    for (const tag of this.tags) {
      const line = this.lines.get(tag);
      if (line === undefined || this.delivered.has(tag)) continue;
      size += JSON.stringify(line).length + 1;
      if (size > LARGEST_LOAD && load.size) break;
      load.set(tag, line);
    }
    return load;
  }

  markDelivered(tags: Iterable<string>): void {
    for (const tag of tags) this.delivered.add(tag);
  }

  forgetDeliveries(): void {
    this.delivered.clear();
  }
}
