// The static site's page. It shows every notebook in turn, with one Python behind them all.

import "./arrival";

import { notebookAt } from "../address";
import { makeNav, worded } from "../app-view/nav";
import { make, rest } from "../dom";
import { N_, nowAndInEachLanguage, speak } from "../language";
import { tab } from "../tab.js";
import { onlyCopy } from "../work/copy";
import { Keeper } from "./keeper";
import { fetchWords, firstLanguage } from "./language";
import { askForLastingStorage, noteWhetherLasting } from "./lasting";
import { routeLinks } from "./links";
import { keepForOffline } from "./offline";
import { Python } from "./python";
import { Router } from "./router";
import { nameTheWait, reloadIfWeCan, showTrouble } from "./status";

async function openSite(): Promise<void> {
  document.documentElement.dataset.running = "true";
  addEventListener("click", ({ target }) => (target as Element).matches("[data-try-again]") && void reloadIfWeCan());
  const words = await fetchWords(firstLanguage);
  if (!words) return showTrouble("no-server");
  speak(words);
  nowAndInEachLanguage(nameTheWait);
  const store = onlyCopy((emptied) => {
    keeper.isStopped = true;
    void emptied.then(() => location.replace("./")); // for a Python that knows nobody
  });
  const keeper = new Keeper(store, askForLastingStorage), python = new Python(keeper);
  // A teacher's link begins with nobody. Whoever leaves it unanswered is then taken for the last person here, or their work would seem lost.
  if (tab.learner === "" && notebookAt(location.pathname) !== "assignment") tab.learner = null;
  document.body.prepend(...makeNav());
  document.querySelector(".course-menu")?.append(make("p", { class: "site-about sq-small sq-prose" },
    make("span", {}, worded(N_("The course works offline on this device.")), " "),
    make("a", { href: "licences.txt", target: "_blank" }, worded(N_("Licences")))));
  routeLinks(document);
  // Back may bring a page out of the browser's cache, from before a new version or another tab's work.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  void noteWhetherLasting();

  await new Router(python).open();
  await rest(0); // the first board comes before Python, which would share its line
  python.start();
  await python.started;
  await python.inTurn(async () => {});
  await keepForOffline();
}

if (document.documentElement.dataset.trouble !== "too-old") void openSite();
