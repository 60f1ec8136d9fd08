// JupyterLab has no Menu, so there each board has a button for the sound.

import { make } from "../dom";
import { _ } from "../language";
import { muted } from "../switches";

const SPEAKER = `<svg class="sq-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z"/>
  <path class="sq-waves" d="M14.5 9a4.2 4.2 0 0 1 0 6M17.5 6a8.5 8.5 0 0 1 0 12"/><path class="sq-silent" d="M15 9l6 6m0-6l-6 6"/></svg>`;

export function muteButton(signal: AbortSignal): HTMLElement {
  const button = make("button", { class: "sq-mute", "aria-label": _("Mute sound"), innerHTML: SPEAKER, onclick: muted.toggle });
  muted.watch((isOn) => button.setAttribute("aria-pressed", String(isOn)), signal);
  return button;
}
