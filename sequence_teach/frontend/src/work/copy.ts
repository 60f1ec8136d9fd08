// The browser's own copy of progress, which outlives the server. progress/exchange.py is its other half.

import { pageWide, saveFile } from "../dom";
import type { Host } from "../host";
import { _, N_ } from "../language";
import { isTeachersPage } from "../live-class/summons";
import type { Action, Aside, Comparison, Reply, Who } from "../messages";
import { tab } from "../tab.js";
import { announceForgetting } from "./forgetting";
import { offerEarlierWork, withdrawOffer, worthOffering, type EarlierWork } from "./offer";
import { Store } from "./store";

const FULL = N_("This browser’s storage is full, so it can’t keep all of your work. Save it to a file before you leave.");
const REFUSED = N_("This browser won’t let the course keep your work. Save it to a file before you leave.");

/** For a host that has no log. It is told when the device is forgotten, and `emptied` settles once that is done. */
export function onlyCopy(onForgetting: (emptied: Promise<void>) => void): Store {
  return Object.assign(pageWide("Work", openPage), { onForgetting }).store;
}

// A page compares its copy once, and not once for each board.
function openPage() {
  const onForgetting = undefined as ((emptied: Promise<void>) => void) | undefined;
  const page = { store: new Store(), comparedFor: "", earlier: [] as EarlierWork[], isWarningDismissed: false, forget, onForgetting };
  function forget(): void {
    page.earlier = [];
    withdrawOffer();
    const emptied = page.store.forgetEveryone();
    page.onForgetting?.(emptied);
  }
  tab.addEventListener("forgotten", () => {
    // A tab that slept may hear of it weeks later, when the only copy is the next person's.
    if (page.onForgetting) return page.onForgetting(Promise.resolve());
    tab.belongsTo("");
    forget();
  });
  return page;
}

export class BrowserCopy {
  private readonly page = pageWide("Work", openPage);
  readonly store = this.page.store;
  private strangers: string[] = []; // those in this browser whom the server doesn't know

  constructor(
    private readonly host: Host,
    private readonly python: { send(action: Action): void; ask(aside: Aside): void },
  ) {
    host.listen((reply) => void this.take(reply));
  }

  get warning(): string {
    if (this.page.isWarningDismissed) return "";
    return this.store.isFull ? _(FULL) : this.store.isRefused && this.host.hasNoLog ? _(REFUSED) : "";
  }

  dismissWarning = (): void => {
    this.page.isWarningDismissed = true;
    this.store.dispatchEvent(new Event("trouble"));
  };

  /** Begins an exchange whenever the learner, or the list of people, has changed, and when a class is deleted. */
  async follow({ id, aliases, people, deleted_classes, is_unknown }: Who): Promise<void> {
    const now = `${id} ${people} ${deleted_classes} ${is_unknown}`;
    if (now === this.page.comparedFor || this.host.hasNoLog) return;
    this.page.comparedFor = now;
    if (!is_unknown) withdrawOffer();
    const keys = await this.byLearner(aliases, Object.keys);
    this.python.ask({ kind: "inventory", learners: [...(await this.store.covers()).keys()], keys });
  }

  /** It needs no answer from Python, so it works when the kernel has gone. */
  saveToFile = async (): Promise<void> => {
    const text = await this.savedWork(this.who.aliases);
    if (text) saveFile(this.who.file.name, text);
    else alert(_("There is no work on this page to save yet."));
  };

  /** Someone who types their name, and doesn't press Continue, would otherwise start from nothing. */
  async claim(typed: string): Promise<boolean> {
    const isTyped = (name: string) => name !== "" && name.toLowerCase() === typed.trim().toLowerCase();
    const work = !isTyped(this.who.name) && this.page.earlier.find(({ name }) => isTyped(name));
    if (!work || !confirm(_("This browser has earlier work by {name}, with {n} solved. Is it yours?", { name: work.name, n: work.solved }))) return false;
    await this.resume(work);
    return true;
  }

  findEarlierWork(): void {
    if (this.page.earlier.length) this.offer();
    else alert(_("This browser has no other work from this address. If you saved a file, restore that."));
  }

  /** Says whether the learner went through with it. */
  forgetDevice(): boolean {
    if (!confirm(_("Remove everyone’s Sequence progress from this browser? Hand in or save your work first."))) return false;
    this.page.forget();
    announceForgetting();
    return true;
  }

  private get who(): Who {
    return this.host.shown().status.who;
  }

  private async take(reply: Reply): Promise<void> {
    if (reply.kind === "update") await this.store.change(reply);
    else if (reply.kind === "comparison") await this.settle(reply);
    else if (reply.kind === "covers") {
      await Promise.all(Object.entries(reply.covers).map(([learner, cover]) => this.store.change({ learner, cover, keep: {}, drop: {} })));
      await this.noteEarlierWork();
    }
  }

  private async settle({ wanted, strangers, removed }: Comparison): Promise<void> {
    this.strangers = strangers;
    for (const learner of removed) await this.store.forget(learner);
    for (const [learner, keys] of Object.entries(wanted)) {
      const all = await this.store.lines(learner);
      this.python.send({ kind: "wanted", learner, lines: Object.fromEntries(keys.map((key) => [key, all[key] ?? ""])) });
    }
    const covers = await this.store.covers();
    const uncovered = strangers.filter((learner) => covers.get(learner) === null);
    if (uncovered.length) this.python.ask({ kind: "describe", lines: await this.byLearner(uncovered, Object.values<string>) });
    else await this.noteEarlierWork();
  }

  private async noteEarlierWork(): Promise<void> {
    const covers = await this.store.covers();
    this.page.earlier = worthOffering(this.strangers, covers);
    // The desk finds its teacher's classes, whoever else has been here, such as a pupil that they tried out.
    const teachers = this.page.earlier.filter(({ teaches }) => teaches);
    if (teachers.length && isTeachersPage() && !covers.get(this.who.id)?.teaches) this.offer(teachers);
    else if (this.who.is_unknown) this.offer();
  }

  private offer(works = this.page.earlier): void {
    offerEarlierWork(works, {
      resume: (work) => void this.resume(work),
      decline: () => this.python.send({ kind: "not me" }),
      forget: () => this.forgetDevice(),
    });
  }

  private async resume({ learner }: EarlierWork): Promise<void> {
    this.python.send({ kind: "continue", saved_work: await this.savedWork([learner]) });
  }

  /** The text of the saved-work file, or nothing if there is no work. */
  private async savedWork(ids: string[]): Promise<string> {
    const lines = Object.values(await this.byLearner(ids, Object.values<string>)).flat();
    return lines.length ? `${[this.who.file.first_line, ...lines].join("\n")}\n` : "";
  }

  private async byLearner(ids: string[], part: (lines: Record<string, string>) => string[]): Promise<Record<string, string[]>> {
    return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, part(await this.store.lines(id))])));
  }
}
