// Which screen is on show. Each screen, and each exercise of a step, has an entry in the browser's history.

import { folderOf, goToPage, isSameAddress, notebookAt } from "../address";
import { shrinkToFit, whenRoomChanges } from "../fitting";
import { untilSeen } from "../turns";
import { makeBars } from "./bars";
import { dotOf, dotsIn, finishLink, placeToCarryOn, stillToDo } from "./lesson";
import { HOME } from "./nav";
import type { Notebook, Screen } from "./screens";

/** What an entry in the history holds besides its address. */
interface Entry {
  dot?: number;
  isOurs?: boolean; // the entry before it is on this page too
}

const entry = (): Entry => history.state ?? {};

export class Stage {
  private readonly screens: Screen[];
  private readonly bars: ReturnType<typeof makeBars>;
  private screen: Screen;
  private dot?: number; // of the live board on show
  private isTouched = false;
  private cameFrom?: { screen: Screen; leadsBack: boolean }; // the step whose button turned to this one

  constructor(private readonly column: HTMLElement, notebook: Notebook) {
    this.screens = notebook.screens;
    this.screen = this.first;
    this.bars = makeBars(notebook, { back: () => this.goBack(), on: () => this.goOn(), toMore: () => this.goToMore() });
  }

  private get first(): Screen {
    return this.screens[0] as Screen;
  }

  /** `signal` is aborted when another notebook takes this one's place. */
  open(signal?: AbortSignal): void {
    const { column, screens } = this;
    if (!screens.length) return;
    column.classList.add("course-column");
    column.prepend(...this.bars.above, ...screens.map(({ element }) => element), this.bars.foot);
    // The boards arrive and change by themselves.
    const changes = new MutationObserver(() => this.refresh());
    whenRoomChanges(() => this.refresh(), signal);
    for (const { element } of screens) changes.observe(element, { childList: true, subtree: true, attributeFilter: ["data-live"] });
    matchMedia("(orientation: portrait)").addEventListener("change", () => this.fillWindow(), { signal });
    signal?.addEventListener("abort", () => changes.disconnect());
    column.addEventListener("click", ({ target }) => (target as Element).closest(".sq-modes, .course-back") && this.fillWindow());
    addEventListener("popstate", () => this.followHistory(), { signal });
    addEventListener("click", (event) => this.followLink(event), { capture: true, signal });
    for (const type of ["pointerdown", "keydown", "click"]) column.addEventListener(type, (event) => event.isTrusted && this.touched(event), { capture: true });
    column.addEventListener("sq-read-on", (event) => {
      if (this.screens.at(-1) === this.screen && this.screen.kind !== "step") return;
      event.preventDefault();
      this.goOn();
    });
    column.addEventListener("sq-turn-to", (event) => {
      const from = this.screen, to = this.screenOf(event.target as Element);
      if (!to || to === from) return;
      event.preventDefault();
      this.goTo(to);
      this.cameFrom = { screen: from, leadsBack: Boolean((event as CustomEvent).detail?.andBack) };
    });
    this.show(this.screenAt(location.hash));
    void untilSeen(column).then(() => signal?.aborted || this.show(this.screen));
  }

  private screenOf(element: Element | null): Screen | undefined {
    return this.screens.find((screen) => screen.element.contains(element));
  }

  private screenAt(address: string): Screen {
    const find = (selector: string) => this.screenOf(this.column.querySelector(selector));
    if (address === "#continue") return find("[data-in-use=true]") ?? this.first;
    // Someone who has been here before is looking for the home page.
    if (!address) return find("[data-kind=home] [data-started]") ?? this.first;
    return this.screens.find((screen) => isSameAddress(screen.address, address)) ?? this.first;
  }

  private show(screen: Screen): void {
    [this.screen, this.dot, this.cameFrom] = [screen, undefined, undefined];
    for (const { element } of this.screens) {
      element.hidden = element !== screen.element;
      element.removeAttribute("data-touched");
    }
    this.column.dataset.shows = screen.kind;
    this.column.toggleAttribute("data-fitted", screen.element.hasAttribute("data-fitted"));
    this.refresh();
    scrollTo(0, 0);
    this.fillWindow();
  }

  /** A window with room for the board and no more is given over to it. */
  private fillWindow(): void {
    const { element } = this.screen;
    if (element.hasAttribute("data-fitted") && element.offsetHeight <= innerHeight + 1) scrollTo(0, document.documentElement.scrollHeight);
  }

  private refresh(): void {
    // Where these two addresses lead is known only once the boards have come.
    if (!this.isTouched && (!location.hash || location.hash === "#continue")) {
      const wanted = this.screenAt(location.hash);
      if (wanted !== this.screen) return this.show(wanted);
    }
    const awaited = this.awaited();
    this.column.toggleAttribute("data-undecided", awaited.some(({ element }) => element.querySelector(".course-board") && !element.querySelector(".sq")));
    for (const screen of this.screens) screen.element.toggleAttribute("data-wanted", screen === this.screen || awaited.includes(screen));
    const { element } = this.screen;
    if (element.hasAttribute("data-fitted")) element.querySelector(".sq-intro")?.append(...element.querySelectorAll(":scope > .course-words"));
    this.bars.show(this.screen);
    const isAtAGlance = this.screen.kind === "step" || element.querySelector(".sq-graph");
    if (isAtAGlance && !element.hasAttribute("data-fitted")) shrinkToFit(element, () => document.documentElement.scrollHeight <= innerHeight + 1);
    if (!element.querySelector(".sq-table[data-live]")) return;
    if (this.screen.kind === "step") this.recordDot();
    if (location.hash === "#continue" && !this.column.hasAttribute("data-undecided")) {
      const { screen, dot } = placeToCarryOn(this.screen, this.screens);
      this.replace(screen.address, dot);
      this.arriveAt(screen, dot);
    } else if (location.hash === "#today") {
      this.replace(this.screen.address);
      element.querySelector<HTMLElement>('[data-key="mode daily"]')?.click();
    }
  }

  /** The screens whose panes will say where the address leads. */
  private awaited(): Screen[] {
    if (location.hash === "#continue") return this.screens.filter(({ element }) => element.hasAttribute("data-fitted"));
    return location.hash ? [] : this.screens.filter(({ kind }) => kind === "home");
  }

  private recordDot(): void {
    const before = this.dot, dot = (this.dot = dotOf(this.screen));
    if (before === undefined || before === dot || entry().dot === dot) return;
    this.replace(this.screen.address, before);
    history.pushState({ dot, isOurs: true }, "");
  }

  private replace(address: string, dot = entry().dot): void {
    history.replaceState({ ...entry(), dot }, "", address);
  }

  private touched({ target }: Event): void {
    if (!this.isTouched && this.screens.length > 1) this.replace(this.screen.address);
    this.isTouched = true;
    // A step's words give way to feedback only once the learner has done something.
    if ((target as Element).closest(".course-screen:not([hidden]) .sq") && !(target as Element).closest(".sq-intro")) this.screen.element.setAttribute("data-touched", "");
  }

  private goTo(screen: Screen, dot?: number): void {
    this.isTouched = true;
    if (screen !== this.screen) {
      this.replace(this.screen.address, this.dot);
      history.pushState({ dot, isOurs: true }, "", screen.address);
    }
    this.arriveAt(screen, dot);
  }

  private followHistory(): void {
    this.arriveAt(this.screenAt(location.hash), entry().dot);
  }

  private arriveAt(screen: Screen, dot: number | undefined): void {
    this.show(screen);
    if (dot !== undefined && dot !== dotOf(screen)) dotsIn(screen)[dot]?.click();
    dispatchEvent(new Event("course-turned"));
    screen.element.focus({ preventScroll: true });
  }

  // A link to this notebook needs no new page.
  private followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const href = link.getAttribute("href") ?? "", to = new URL(href, location.href);
    const isHere = folderOf(to) === folderOf(location) && notebookAt(to.pathname) === notebookAt(location.pathname);
    if (!isHere || (to.search && !href.startsWith("#"))) return;
    event.preventDefault();
    this.goTo(to.hash ? this.screenAt(to.hash) : this.first);
  }

  private goToStep(by: 1 | -1): void {
    const next = this.screens[this.screens.indexOf(this.screen) + by];
    if (next && (next.kind === this.screen.kind || this.screen.kind === "front")) this.goTo(next, by > 0 ? 0 : undefined);
    else goToPage(HOME);
  }

  private goToMore(): void {
    const [skipped] = stillToDo(this.screens);
    if (skipped) this.goTo(skipped.screen, skipped.dot);
    else this.goToStep(+1);
  }

  private goOn(): void {
    const onward = finishLink(this.screen) ?? (this.isAtLastStep() && this.screens.map(finishLink).find(Boolean));
    if (this.cameFrom?.leadsBack) this.goTo(this.cameFrom.screen);
    else if (onward) goToPage(onward.href);
    else this.goToStep(+1);
  }

  private isAtLastStep(): boolean {
    return this.screen === this.screens.findLast(({ kind }) => kind === "step");
  }

  private goBack(): void {
    const { screen, cameFrom } = this, dot = dotOf(screen);
    if (screen.kind === "linked") return entry().isOurs ? history.back() : this.goTo(this.first);
    if (dot > 0 && !cameFrom?.leadsBack) dotsIn(screen)[dot - 1]?.click();
    else if (cameFrom) this.goTo(cameFrom.screen);
    else this.goToStep(-1);
  }
}
