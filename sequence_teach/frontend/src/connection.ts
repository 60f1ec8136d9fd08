// What boards and pages share: sending actions to Python, and saying so when no answer comes.

import { flatten, make, pageWide, rest, type Children } from "./dom";
import type { Host } from "./host";
import { _, language, N_, speak, tagOf } from "./language";
import { courier } from "./live-class/courier";
import { KEEP_AWAKE, vigil } from "./live-class/vigil";
import type { Action, Aside, Mail, Shown, Words } from "./messages";
import { alarmParts, plainButton } from "./notices";
import { askAlongBottom, tab } from "./tab.js";
import { guardAgainstSecondTaps } from "./taps.js";
import { BrowserCopy } from "./work/copy";

const PATIENCE = 5000; // milliseconds without an answer before the alarm
const SLOW_LINE = 50; // bytes a millisecond
const IS_THIS_YOU = N_("Is this you?");

function patienceFor(action: Action): number {
  const long = (bytes: number) => 4 * PATIENCE + bytes / SLOW_LINE;
  if (action.kind === "ready") return long(0);
  if (action.kind === "continue") return long(action.saved_work.length);
  if (action.kind === "wanted") return long(Object.values(action.lines).join().length);
  if (action.kind === "upload") return long(action.contents.reduce((size, file) => size + file.byteLength, 0));
  return PATIENCE;
}

export class Connection<Showing extends Shown = Shown> {
  readonly alarm = make("div", { class: "sq-alarm", role: "alert" });
  readonly warning = make("div", { class: "sq-warning", role: "alert" });
  readonly copy: BrowserCopy;
  private onScreen: Showing;
  private readonly firstReply: number;
  private learner?: string; // by the latest answer to this view
  private readyAs: string | null = tab.learner; // whose tab it was when this view first spoke
  private watchdog?: ReturnType<typeof setTimeout>;
  private onAnswer: (() => void)[] = [];
  private warned?: string;
  private lastHeard?: string;
  private lastLanguage?: string;

  /** `show` is given each screen, and whether it is an answer to this view. */
  constructor(
    private readonly host: Host<Showing>,
    private readonly root: HTMLElement,
    private readonly show: (shown: Showing, isLive: boolean) => void,
  ) {
    this.onScreen = host.shown();
    this.firstReply = this.onScreen.status.reply;
    this.copy = new BrowserCopy(host, this);
    host.listen((reply) => {
      if (reply.kind === "mail") this.passOnMail(reply.mail);
      else if (reply.kind === "words") this.takeWords(reply);
      else if ("status" in reply) this.takeAnswer(reply);
    });
    const keepingAwake = setInterval(() => vigil.isOnDuty && this.send({ kind: "wake" }), KEEP_AWAKE);
    host.signal.addEventListener("abort", () => {
      clearTimeout(this.watchdog);
      clearInterval(keepingAwake);
      this.stopWaiting();
      if (host.isAppView) askAlongBottom(IS_THIS_YOU); // its buttons may be this pane's
    });

    const listen = (target: EventTarget, type: string, act: () => void) => target.addEventListener(type, act, { signal: host.signal });
    // In JupyterLab, one tab has several notebooks. In any view, other tabs may have saved meanwhile.
    listen(tab, "learner", () => {
      const isBehind = this.learner !== undefined && tab.learner !== host.shown().status.who.id;
      if (!host.isAppView && isBehind) this.send({ kind: "become", learner: tab.learner });
    });
    listen(tab, "forgotten", () => this.send({ kind: "become", learner: "" }, null));
    listen(document, "visibilitychange", () => document.hidden || this.send({ kind: "wake" }));
    listen(this.copy.store, "trouble", () => this.warn());
    listen(courier, "news", () => this.passOnNotice());
    guardAgainstSecondTaps(root, this.answered);
  }

  /** `seen` is the number of the screen that the action was made on. */
  send = (action: Action, seen: number | null = this.onScreen.status.number): void => {
    if (!this.watchdog) this.watchFor(patienceFor(action));
    try {
      this.host.send(action, seen);
    } catch {
      this.raiseAlarm();
    }
  };

  /** Nobody waits for the answer to an aside. */
  ask(aside: Aside): void {
    try {
      this.host.send(aside, null);
    } catch {
      // Python has gone, which the next click will report.
    }
  }

  /** For a menu or a box, which means the same on any screen. */
  choose = (action: string): void => this.send({ kind: "press", action }, null);

  /** Settles when Python has answered, or the alarm has gone up. */
  answered = async (): Promise<void> => {
    if (this.watchdog) await new Promise<void>((done) => this.onAnswer.push(done));
  };

  ready(): void {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    // In the app view, all of a page's panes share one App.
    const page = pageWide("Panes", () => ({ ready: 0 })), is_late = this.host.isAppView && page.ready++ > 0;
    this.readyAs = tab.learner;
    this.send({ kind: "ready", learner: tab.learner, zone, is_late, language: this.host.chosenLanguage(), preferred: [...navigator.languages] }, this.host.shown().status.number);
  }

  update(): void {
    if (this.host.signal.aborted) return;
    this.onScreen = this.host.shown();
    const { reply, who } = this.onScreen.status;
    const isLive = reply > this.firstReply;
    // Until Python has heard whose tab this is, the screen may be someone else's.
    this.root.style.opacity = isLive || tab.learner === null || tab.learner === who.id ? "" : "0";
    this.warn();
    this.show(this.onScreen, isLive);
    this.root.lang = tagOf(this.onScreen.status.language);
    if (!isLive) return;
    this.followLanguage();
    dispatchEvent(new CustomEvent("sq-learner", { detail: who.label }));
    void this.copy.follow(who);
    this.passOnNotice();
    askAlongBottom(IS_THIS_YOU, who.question, [
      [_("Yes, that’s me"), () => this.send({ kind: "identify", is_me: true })],
      [_("No, that’s someone else"), () => this.send({ kind: "identify", is_me: false })],
    ]);
  }

  private takeAnswer({ status: { reply, number, who, mail } }: Shown): void {
    if (reply === this.firstReply) return; // Python has yet to hear from this view
    // In JupyterLab, a name may be picked in another pane while this one waits for its first answer.
    const isOvertaken = !this.host.isAppView && this.learner === undefined && tab.learner !== this.readyAs && tab.learner !== who.id;
    if (!isOvertaken && who.id !== this.learner && (who.id || this.learner)) tab.belongsTo(who.id);
    this.learner = who.id;
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.alarm.replaceChildren();
    this.stopWaiting();
    if (isOvertaken) this.send({ kind: "become", learner: tab.learner }, number);
    if (!mail) courier.sayGoodbye(who.id);
    this.passOnMail(mail);
    // Let the canvas reach the screen first: laying out the words would hold the chip back.
    if (document.hidden) this.update();
    else requestAnimationFrame(() => setTimeout(() => this.update()));
  }

  private followLanguage(): void {
    const learners = this.onScreen.status.language, isNew = learners !== this.lastLanguage;
    this.lastLanguage = learners;
    if (isNew && learners !== language() && !this.host.turnTo(learners)) this.ask({ kind: "words" });
  }

  private takeWords(words: Words): void {
    speak(words);
    this.update();
  }

  private watchFor(milliseconds: number): void {
    this.watchdog = setTimeout(() => (this.host.isBusy() ? this.watchFor(PATIENCE) : this.raiseAlarm()), milliseconds);
  }

  private stopWaiting(): void {
    for (const done of this.onAnswer.splice(0)) done();
  }

  private raiseAlarm(): void {
    this.root.style.opacity = "";
    this.stopWaiting();
    this.alarm.replaceChildren(...flatten(alarmParts(this.host, this.copy.saveToFile)));
    void this.comeBack();
  }

  // A device that slept through a pause has lost its kernel, and a class can't wait for each pupil to reload.
  private async comeBack(): Promise<void> {
    const { host } = this;
    while (host.isAppView && vigil.isOnDuty && this.alarm.hasChildNodes() && !host.signal.aborted) {
      if (await host.hasLostPython()) return location.reload();
      await rest(PATIENCE);
    }
  }

  private warn(): void {
    const { warning, can_dismiss } = this.onScreen.status;
    const text = warning || this.copy.warning;
    if (text === this.warned) return;
    this.warned = text;
    const buttons: Children = warning
      ? can_dismiss && plainButton(_("OK"), () => this.send({ kind: "dismiss" }))
      : [plainButton(_("Save my work"), this.copy.saveToFile), plainButton(_("OK"), this.copy.dismissWarning)];
    this.warning.replaceChildren(...flatten(text && [text, buttons]));
  }

  private passOnMail(mail: Mail | null): void {
    courier.carry(mail, (tags) => this.ask({ kind: "mail", tags }));
  }

  private passOnNotice(): void {
    const shown: Shown = this.onScreen, word = JSON.stringify([this.learner, courier.notice]);
    if (shown.kind !== "board" || !shown.hears || this.learner === undefined || word === this.lastHeard) return;
    if (!this.lastHeard && !courier.notice) return; // most boards are in no class
    this.lastHeard = word;
    this.send({ kind: "heard", news: courier.notice });
  }
}
