// Keeps Python's events and the browser's store the same. site/kept.py is its other half.

import type { Answer, Update } from "../messages";
import type { Store } from "../work/store";

const LONGEST_TURN = 1000; // milliseconds, since the tab whose turn it is may have been put to sleep

/** Gives the function that ends the turn. Plain http has no locks. */
function takeTurn(): Promise<(() => void) | undefined> {
  return new Promise((begin) => {
    if (!navigator.locks) return begin(undefined);
    const hold = () => new Promise<void>((end) => begin(end));
    navigator.locks.request("sequence-teach first save", { signal: AbortSignal.timeout(LONGEST_TURN) }, hold).catch(() => begin(undefined));
  });
}

export class Keeper {
  /** Once the device is forgotten, since Python still has everyone and must not put them back. */
  isStopped = false;
  private readonly known = new Set<string>(); // the lines that Python has had, each as its learner and key
  private readonly unstored: Update[] = [];
  private readonly otherTabs = new BroadcastChannel("sequence-teach saved");
  private isBehind = true;

  /** `onStored` is called after each save. */
  constructor(private readonly store: Store, private readonly onStored: () => void) {
    this.otherTabs.onmessage = () => (this.isBehind = true);
    // A tab that was asleep has heard nothing.
    document.addEventListener("visibilitychange", () => (this.isBehind = true), { capture: true });
  }

  /** Whether loading the page again would lose nothing. */
  get hasStoredAll(): boolean {
    return !this.unstored.length;
  }

  /** `act` is given the lines that Python has yet to see, and its answer is stored. */
  async exchange(act: (news: string[]) => Promise<Answer>): Promise<Answer> {
    // Until someone has saved, tabs take turns, or each could make a learner of its own.
    const release = this.known.size ? undefined : await takeTurn();
    this.isBehind ||= Boolean(release);
    const answer = await act(await this.news());
    await this.keep(answer.updates);
    release?.();
    return answer;
  }

  /** All of them at first, and then those of other tabs. */
  private async news(): Promise<string[]> {
    if (!this.isBehind) return [];
    this.isBehind = false;
    const news: string[] = [];
    for (const learner of (await this.store.covers()).keys()) {
      for (const [key, line] of Object.entries(await this.store.lines(learner))) {
        if (!this.known.has(`${learner} ${key}`)) news.push(line);
        this.known.add(`${learner} ${key}`);
      }
    }
    return news;
  }

  /** What a full store refuses is tried again with the next save, and nothing overtakes it. */
  private async keep(updates: Update[]): Promise<void> {
    if (!updates.length || this.isStopped) return;
    for (const update of updates) {
      for (const key of Object.keys(update.keep)) this.known.add(`${update.learner} ${key}`);
      this.store.remember(update); // so that it can be saved to a file in any case
    }
    this.unstored.push(...updates);
    while (this.unstored[0] && !this.isStopped && (await this.store.change(this.unstored[0]))) this.unstored.shift();
    if (this.hasStoredAll) this.store.noteRoom();
    this.otherTabs.postMessage(null);
    this.onStored();
  }
}
