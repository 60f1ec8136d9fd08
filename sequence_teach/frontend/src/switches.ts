// Choices that belong to the device and not to a learner. They hold for every board and every tab.

import { pageWide } from "./dom";

export class Switch extends EventTarget {
  isOn = false;

  constructor(private readonly key: string) {
    super();
    try {
      this.isOn = localStorage.getItem(key) === "true";
    } catch {
      // It then lasts only as long as the page.
    }
    addEventListener("storage", (event) => event.key === key && this.follow(event.newValue === "true"));
  }

  toggle = (): void => {
    this.follow(!this.isOn);
    try {
      localStorage.setItem(this.key, String(this.isOn));
    } catch {
      // As above.
    }
  };

  /** Calls `act` now, and after each change. */
  watch(act: (isOn: boolean) => void, signal?: AbortSignal): void {
    act(this.isOn);
    this.addEventListener("change", () => act(this.isOn), { signal });
  }

  private follow(isOn: boolean): void {
    this.isOn = isOn;
    this.dispatchEvent(new Event("change"));
  }
}

export const muted = pageWide("Muted", () => new Switch("sequence-teach-muted"));
export const largePrint = pageWide("LargePrint", () => new Switch("sequence-teach-large-print"));
/** Whether someone here has a seat with friends. Play then leads back to it. */
export const atATable = pageWide("AtATable", () => new Switch("sequence-teach-at-a-table"));
