// A box for several lines. Each report is saved, so it reports every so often, and not at every letter.

import { make } from "../dom";

const INTERVAL = 1000; // milliseconds

export function textBox(name: string, value: string, longest: number, rows: number, choose: (action: string) => void): HTMLTextAreaElement {
  const box = make("textarea", { "data-key": name, rows, maxlength: longest }, value);
  let timer: ReturnType<typeof setTimeout> | undefined, reported = box.value;
  function report(): void {
    clearTimeout(timer);
    timer = undefined;
    if (box.value !== reported) choose(`${name}=${(reported = box.value)}`);
  }
  box.oninput = () => {
    timer ??= setTimeout(report, INTERVAL);
    // On a phone, a tap on a button may leave the focus in the box.
    addEventListener("pointerdown", report, { capture: true, once: true });
  };
  box.onchange = report;
  return box;
}
