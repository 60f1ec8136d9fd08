// Learners' lines in IndexedDB. Each has a key of its own, so two tabs never overwrite each other.

import { openDB, type DBSchema, type IDBPDatabase } from "idb";

import type { Cover } from "../messages";
import { oldCopies, removeOldLines } from "./local-storage";

export type Lines = Record<string, string>; // by key

interface Schema extends DBSchema {
  lines: { key: [learner: string, key: string]; value: string };
  covers: { key: string; value: Cover | null }; // one for each learner; null until Python has written it
}
type Database = IDBPDatabase<Schema>;

export interface Change {
  learner: string;
  cover: Cover | null;
  keep: Lines;
  drop: Record<string, string[]>; // keys, by learner
}

const allOf = (learner: string) => IDBKeyRange.bound([learner], [learner, []]);
const droppedBy = ({ drop }: Change) => Object.entries(drop).flatMap(([whose, keys]) => keys.map((key): [string, string] => [whose, key]));

/** Fires "trouble" when the browser refuses to store, or is full. It never throws. */
export class Store extends EventTarget {
  isRefused = false;
  isFull = false;
  private database?: Promise<Database>;
  // All that this page has read or written, so that a file can be saved whatever becomes of the rest.
  private readonly inMemory = new Map<string, Map<string, string>>();
  private readonly coversInMemory = new Map<string, Cover | null>();
  private readonly otherTabs = new BroadcastChannel("sequence-teach dropped lines");
  private readonly carriedOver = this.carryOver();

  constructor() {
    super();
    // Or a file that this tab saves would still have a class that was deleted in another.
    this.otherTabs.onmessage = ({ data }: MessageEvent<Change>) => this.inMemory.has(data.learner) && this.remember(data);
  }

  async covers(): Promise<Map<string, Cover | null>> {
    await this.carriedOver;
    const covers = new Map(this.coversInMemory);
    await this.attempt(async (database) => {
      const { store, done } = database.transaction("covers");
      const [learners, stored] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
      learners.forEach((learner, index) => covers.set(learner, stored[index] ?? covers.get(learner) ?? null));
    });
    return covers;
  }

  async lines(learner: string): Promise<Lines> {
    await this.carriedOver;
    await this.attempt(async (database) => {
      const { store, done } = database.transaction("lines");
      const [keys, lines] = await Promise.all([store.getAllKeys(allOf(learner)), store.getAll(allOf(learner)), done]);
      const remembered = this.remembered(learner);
      keys.forEach(([, key], index) => remembered.set(key, lines[index] ?? ""));
    });
    return Object.fromEntries(this.remembered(learner));
  }

  /** All of it or none, so that a line is never dropped without the one that replaces it. */
  change(change: Change): Promise<boolean> {
    const { learner, cover, keep } = change, dropped = droppedBy(change);
    this.remember(change);
    if (dropped.length) this.otherTabs.postMessage(change);
    return this.write(({ lines, covers }) => [
      ...Object.entries(keep).map(([key, line]) => lines.put(line, [learner, key])),
      covers.put(cover, learner),
      ...dropped.map((key) => lines.delete(key)),
    ]);
  }

  /** For whoever has since stored all that it refused. */
  noteRoom(): void {
    if (!this.isFull) return;
    this.isFull = false;
    this.dispatchEvent(new Event("trouble"));
  }

  async forget(learner: string): Promise<void> {
    this.inMemory.delete(learner);
    this.coversInMemory.delete(learner);
    removeOldLines(oldCopies().get(learner) ?? {});
    await this.write(({ lines, covers }) => [lines.delete(allOf(learner)), covers.delete(learner)]);
  }

  async forgetEveryone(): Promise<void> {
    this.inMemory.clear();
    this.coversInMemory.clear();
    this.isFull = false;
    oldCopies().forEach(removeOldLines);
    await this.write(({ lines, covers }) => [lines.clear(), covers.clear()]);
  }

  private async carryOver(): Promise<void> {
    for (const [learner, keep] of oldCopies()) {
      if (await this.change({ learner, cover: null, keep, drop: {} })) removeOldLines(keep);
    }
  }

  /** Only for as long as this page lasts. */
  remember(change: Change): void {
    for (const [whose, key] of droppedBy(change)) this.remembered(whose).delete(key);
    for (const [key, line] of Object.entries(change.keep)) this.remembered(change.learner).set(key, line);
    this.coversInMemory.set(change.learner, change.cover);
  }

  private remembered(learner: string): Map<string, string> {
    const lines = this.inMemory.get(learner) ?? new Map<string, string>();
    this.inMemory.set(learner, lines);
    return lines;
  }

  private write(steps: (stores: ReturnType<typeof forWriting>) => Promise<unknown>[]): Promise<boolean> {
    return this.attempt((database) => {
      const stores = forWriting(database);
      return Promise.all([stores.done, ...steps(stores)]);
    });
  }

  private async attempt(use: (database: Database) => Promise<unknown>): Promise<boolean> {
    try {
      await use(await (this.database ??= this.open()));
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") this.isFull = true;
      else this.isRefused = true;
      this.database = undefined; // a browser may close it at any time, so the next try opens it again
      this.dispatchEvent(new Event("trouble"));
      return false;
    }
  }

  private async open(): Promise<Database> {
    const database = await openDB<Schema>("sequence-teach", 1, {
      upgrade(empty) {
        empty.createObjectStore("lines");
        empty.createObjectStore("covers");
      },
      blocking: () => database.close(), // for a newer release in another tab
      terminated: () => (this.database = undefined),
    });
    return database;
  }
}

function forWriting(database: Database) {
  const transaction = database.transaction(["lines", "covers"], "readwrite");
  return { lines: transaction.objectStore("lines"), covers: transaction.objectStore("covers"), done: transaction.done };
}
