// What a board or a page says when something is wrong.

import { make, type Children } from "./dom";
import type { Host } from "./host";
import { _ } from "./language";

export const plainButton = (label: string, onclick: () => void) => make("button", { class: "sq-button", onclick }, label);

/** What the alarm holds when Python doesn't answer. */
export function alarmParts(host: Host, saveWork: () => void): Children {
  const advice = make("p", {}, host.isAppView
    ? _("Check that you are online, and then press the green button to carry on.")
    : _("Python has stopped or is busy. If this stays, save your work, and then choose Run ▸ Restart Kernel and Run All Cells."));
  // With the server gone, a reload would leave an error page, and no way to save.
  const reloadIfWeCan = async () => {
    if (await host.isReachable()) return location.reload();
    advice.textContent = !navigator.onLine
      ? _("You are offline, so keep this tab open. Press the green button when you are connected again.")
      : _("The server has gone, so keep this tab open. Open the course’s link in a new tab, and choose “Continue”. If it doesn’t offer your name, save your work here and restore it there.");
  };
  return [
    make("strong", {}, _("This isn’t answering.")),
    advice,
    make("div", {},
      plainButton(_("Save my work to a file"), saveWork),
      host.isAppView && make("button", { class: "sq-button sq-primary", onclick: reloadIfWeCan }, _("Reload the page"))),
  ];
}
