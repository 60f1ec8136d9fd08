// The page's end of the worker. Calls go one at a time, and what they save is stored before it is shown.

import { language } from "../language";
import type { Call, Delivery } from "../messages";
import { contents, siteAddress } from "./contents";
import type { Keeper } from "./keeper";
import { showLoading, showTrouble } from "./status";
import type { FromWorker, ToWorker } from "./worker";

export type Ask = (call: Omit<Call, "lines">, files?: ArrayBuffer[]) => Promise<boolean>;

export class Python {
  isLive = false;
  isDead = false;
  /** Who is given each pane's replies. */
  readonly panes = new Map<number, (reply: Delivery["reply"]) => void>();
  /** Settles once Python has started, and never if it can't. */
  readonly started: Promise<void>;
  start!: () => void;
  private worker?: Worker;
  private queue: Promise<unknown>;
  private waiting = 0;
  private onAnswer?: (json: string) => void;

  constructor(private readonly keeper: Keeper) {
    this.queue = this.started = new Promise<void>((start) => (this.start = start)).then(() => this.load());
  }

  get isBusy(): boolean {
    return this.waiting > 0 && !this.isDead;
  }

  /** Runs the job when those before it are done. Its `ask` says whether a call was carried out. */
  inTurn<Result>(job: (ask: Ask) => Promise<Result>): Promise<Result> {
    this.waiting += 1;
    const done = this.queue.then(() => job(this.ask)).finally(() => {
      this.waiting -= 1;
      if (!this.waiting) showLoading(null);
    });
    this.queue = done.catch(reportError);
    return done;
  }

  /** Settles once the last tap has been answered. */
  hasStoredAll(): Promise<boolean> {
    return this.inTurn(async () => this.keeper.hasStoredAll);
  }

  private async load(): Promise<void> {
    this.worker = new Worker(siteAddress + contents.scripts.worker, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    this.worker.onerror = (event) => {
      if (!(event instanceof ErrorEvent)) this.hear({ kind: "not fetched" }); // its script never came
      this.hear({ kind: "dead" });
    };
    await this.post({ start: contents, address: siteAddress, language: language() });
    this.isLive = true;
    if (!this.waiting) showLoading(null);
  }

  private ask: Ask = async (call, files = []) => {
    const { deliveries, failed } = await this.keeper.exchange(async (lines) => JSON.parse(await this.post({ call: JSON.stringify({ ...call, lines }), files })));
    for (const { pane, reply } of deliveries) this.panes.get(pane)?.(reply);
    if (failed) showTrouble("mistake");
    return !failed;
  };

  private post(message: ToWorker): Promise<string> {
    this.worker?.postMessage(message, "files" in message ? message.files : []);
    return new Promise((done) => (this.onAnswer = done));
  }

  private hear(message: FromWorker): void {
    if (message.kind === "answer") this.onAnswer?.(message.json);
    else if (message.kind === "loading") showLoading(message.share);
    else if (message.kind === "fetching") showLoading("a part");
    else if (message.kind === "not fetched") showTrouble("no-server");
    else {
      this.isDead = true;
      showTrouble(navigator.onLine ? "stuck" : "no-server");
    }
  }
}
