// Changes the notebook on show, without loading the page or starting Python again.

import { notebookAt } from "../address";
import { language } from "../language";
import type { SitePage } from "../messages";
import { tab } from "../tab.js";
import { noteWhatWasAsked } from "./arrival";
import { longLink } from "./class-link";
import { fetchPage, fetchWords, turnTo } from "./language";
import { isOnSite, pageFor } from "./links";
import { showNotebook } from "./notebook";
import { takeNewVersion } from "./offline";
import type { Python } from "./python";
import { clearTrouble, isReachable, showTrouble } from "./status";

const pageAt = ({ pathname }: URL | Location) => fetchPage(language(), notebookAt(pathname));

export class Router {
  private notebook = notebookAt(location.pathname);
  private onShow = new AbortController();
  private wantedLanguage = language();
  private latest = 0; // the number of the last change that was asked for

  constructor(private readonly python: Python) {
    history.scrollRestoration = "manual";
    addEventListener("click", (event) => this.followLink(event));
    addEventListener("course-leave", (event) => {
      event.preventDefault();
      void this.goTo(new URL(pageFor((event as CustomEvent<string>).detail), location.href));
    });
    addEventListener("popstate", () => this.followHistory());
    addEventListener("course-language", (event) => void this.turnToLanguage((event as CustomEvent<string>).detail));
  }

  private async turnToLanguage(wanted: string): Promise<void> {
    if (wanted === this.wantedLanguage) return; // each pane asks
    this.wantedLanguage = wanted;
    const words = await fetchWords(wanted);
    if (wanted !== this.wantedLanguage) return;
    if (!words) return showTrouble("no-server");
    turnTo(words);
    await this.open();
  }

  /** Shows the notebook in the address bar. */
  async open(): Promise<void> {
    const change = ++this.latest, page = await pageAt(location);
    if (change !== this.latest) return;
    if (page) this.show(page);
    else showTrouble("no-server");
  }

  private show(page: SitePage): void {
    this.onShow.abort();
    [this.notebook, this.onShow] = [notebookAt(location.pathname), new AbortController()];
    noteWhatWasAsked();
    if (!this.python.isDead) clearTrouble();
    dispatchEvent(new Event("course-turned"));
    showNotebook(page, this.python, this.onShow.signal);
  }

  private async goTo(url: URL): Promise<void> {
    const change = ++this.latest;
    const isNobody = tab.learner === ""; // for which, see main.ts
    const mustLoad = this.python.isDead || isNobody || (await takeNewVersion(this.python));
    const page = mustLoad ? undefined : await pageAt(url);
    if (change !== this.latest) return;
    // With no copy in the browser yet, a new version on the host leaves this one's files missing.
    if (!page && !(await isReachable())) return showTrouble("no-server");
    history.pushState(null, "", url);
    if (!page) return location.reload();
    this.show(page);
    document.querySelector<HTMLElement>(".course-screen:not([hidden])")?.focus({ preventScroll: true });
  }

  // A teacher's link decides whose tab this is, so it takes a whole load.
  private followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]:not([target], [download])");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const url = new URL(link.href);
    if (!isOnSite(url) || url.search || longLink(url)) return;
    event.preventDefault();
    void this.goTo(url);
  }

  private followHistory(): void {
    // A class's link that differs from this page's address only after the # loads nothing, so it goes by way of another page.
    const { search, hash } = location, another = notebookAt(location.pathname) === "assignment" ? "./" : "assignment.html";
    if (longLink(new URL(location.href))) return location.replace(another + search + hash);
    if (notebookAt(location.pathname) === this.notebook) return;
    document.documentElement.dataset.arrival = "back_forward";
    this.onShow.abort(); // or its stage would follow the history too
    this.notebook = notebookAt(location.pathname);
    void this.open();
  }
}
