// What this page was asked for. It runs first, since other modules ask as they load.

import { longLink } from "./class-link";

/** The long form of a class's link stays out of the address bar, or a reload would tell the site's host its secret. */
export function noteWhatWasAsked(): void {
  const long = longLink(new URL(location.href));
  if (long) history.replaceState({ asked: long.href }, "", long.pathname);
  document.documentElement.dataset.asked = history.state?.asked ?? location.href;
}

noteWhatWasAsked();
