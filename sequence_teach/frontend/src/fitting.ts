// Some languages need more room than English, so words that nearly fit are set a little smaller.

import { largePrint } from "./switches";

const SCALES = ["1", "0.93", "0.87", "0.8"];

/** Not when a phone's bars slide away, since the words would then change size under a moving finger. */
export function whenRoomChanges(fitAgain: () => void, signal?: AbortSignal): void {
  const room = () => `${innerWidth} by ${document.documentElement.clientHeight}`;
  let before = room();
  addEventListener("resize", () => {
    if (room() === before) return;
    fitAgain();
    before = room();
  }, { signal });
  largePrint.addEventListener("change", fitAgain, { signal });
}

/** Sets the largest `--fit` at which they do. If none is enough, they keep their size and scroll. */
export function shrinkToFit({ style }: HTMLElement, fits: () => boolean): void {
  for (const scale of largePrint.isOn ? [] : SCALES) {
    style.setProperty("--fit", scale);
    if (fits()) return;
  }
  style.setProperty("--fit", "1");
}
