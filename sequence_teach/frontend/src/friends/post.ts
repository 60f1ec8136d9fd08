// Between a board that plays with friends and its relay. Only one tab at a time has a table's line.

import type { Connection } from "../connection";
import type { Host } from "../host";
import { vigil } from "../live-class/vigil";
import type { Channel, Post, RelayNews, ShownBoard } from "../messages";
import { atATable } from "../switches";
import { Line, type Report } from "./line";
import { newKeys } from "./sealing";

const MARK = "#t=";
const UNANSWERED = 3000; // milliseconds before news is given to Python again

export class PostOffice {
  private news: RelayNews;
  private channel: Channel | null = null;
  private line?: Line;
  private holding?: AbortController; // the table's lock
  private reminder?: ReturnType<typeof setTimeout>;
  private reminders = 0;
  private isOpen = false;
  private screenLock?: Promise<WakeLockSentinel | undefined>;

  constructor(private readonly host: Host<ShownBoard>, private readonly connection: Pick<Connection, "send">) {
    const { signal, server: { home, folder } } = host, firstReply = host.shown().status.reply;
    this.news = { id: "", link: location.hash, home, folder, spare: null, secret: "", trouble: "", opened: [], away: null };
    // The first screen may be someone else's, until Python has heard whose tab this is.
    host.listen((reply) => reply.kind === "board" && reply.post && reply.status.reply > firstReply && this.take(reply.post));
    addEventListener("hashchange", () => this.isOpen && this.tell({ link: location.hash }), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.comeBack(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.reminder);
      this.line?.leave();
      this.line = undefined;
      this.follow(null);
    });
  }

  private get isAtTable(): boolean {
    return Boolean(this.channel && !this.channel.is_last);
  }

  /** Takes the table from whichever tab has it. */
  playHere = (): void => {
    const { channel } = this;
    if (!channel || this.line || !isSecureContext) return;
    const holding = (this.holding = new AbortController());
    const letGo = new Promise((done) => holding.signal.addEventListener("abort", done));
    this.line = new Line(channel, (report) => this.passOn(report));
    navigator.locks.request(`sequence-teach ${channel.keys.public}`, { steal: true }, () => letGo).catch(({ name }: Error) => {
      if (holding.signal.aborted || name !== "AbortError") return;
      this.hangUp();
      this.tell({ trouble: "other tab", away: null });
    });
    this.tell({ secret: channel.secret, trouble: "", away: null });
  };

  private take({ heard, needs_link, channel }: Post): void {
    if (this.host.signal.aborted) return;
    if (heard === this.news.id && this.isOpen) {
      clearTimeout(this.reminder);
      [this.news.opened, this.reminders] = [[], 0];
      this.line?.setStranded(false);
      if (!needs_link && this.news.link.startsWith(MARK)) this.forgetLink();
    }
    if (!this.isOpen || (channel && channel.keys.public === this.news.spare?.public)) void this.makeKeys();
    this.isOpen = true;
    this.follow(channel);
    if (atATable.isOn !== this.isAtTable) atATable.toggle();
  }

  private follow(channel: Channel | null): void {
    const isSame = channel?.keys.public === this.channel?.keys.public;
    this.channel = channel;
    if (!isSame) {
      this.hangUp();
      this.news.opened = [];
      if (channel && !isSecureContext) this.tell({ secret: channel.secret, trouble: "insecure" });
      this.playHere();
    } else if (channel) this.line?.update(channel);
    vigil.setDuty(this, this.isAtTable);
    this.keepScreenOn();
  }

  private hangUp(): void {
    this.line?.stop();
    this.holding?.abort();
    this.line = undefined;
  }

  private comeBack(): void {
    this.playHere();
    this.screenLock = undefined; // the browser ends it when the page is hidden
    this.keepScreenOn();
  }

  // A phone that locks itself between turns would hold everyone up.
  private keepScreenOn(): void {
    if (this.isAtTable) this.screenLock ??= navigator.wakeLock?.request().catch(() => undefined);
    else {
      void this.screenLock?.then((lock) => lock?.release());
      this.screenLock = undefined;
    }
  }

  private async makeKeys(): Promise<void> {
    this.news.spare = null;
    this.tell({ spare: isSecureContext ? await newKeys() : null });
  }

  // Or a reload would ask again, and the address bar would go on showing the table's secret.
  private forgetLink(): void {
    if (location.hash.startsWith(MARK)) history.replaceState(history.state, "", location.pathname + location.search);
    this.tell({ link: "" });
  }

  private passOn({ opened, ...state }: Report): void {
    this.tell({ ...state, opened: [...this.news.opened, ...opened] });
  }

  /** News is repeated until Python has had it, since a sleeping phone also loses its kernel's socket. */
  private tell(changes: Partial<RelayNews>): void {
    if (this.host.signal.aborted) return;
    this.news = { ...this.news, ...changes, id: String(Math.random()) };
    this.connection.send({ kind: "heard", news: this.news }, null);
    clearTimeout(this.reminder);
    this.reminder = setTimeout(() => this.remind(), UNANSWERED);
  }

  private remind(): void {
    if (this.host.isBusy()) return void (this.reminder = setTimeout(() => this.remind(), UNANSWERED));
    if (++this.reminders > 2) this.line?.setStranded(true);
    this.tell({});
  }
}
