// How long a page in a live class keeps itself, and so its server, awake.
// Binder stops a kernel after ten idle minutes, but a hub keeps any server that is being polled.

import { pageWide } from "../dom";

export const KEEP_AWAKE = 240_000; // milliseconds between words to the kernel
const REST_AFTER = 3_600_000; // with no touch, and nothing new in the class

export class Vigil extends EventTarget {
  private lastStirred = Date.now();
  private readonly duties = new Set<object>();

  constructor() {
    super();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.stir(), { capture: true });
    document.addEventListener("visibilitychange", () => document.hidden || this.stir());
  }

  get isResting(): boolean {
    return Date.now() - this.lastStirred > REST_AFTER;
  }

  /** Whether this is a pupil's or a teacher's page in a class that is going on. */
  get isOnDuty(): boolean {
    return this.duties.size > 0 && !this.isResting;
  }

  setDuty(whose: object, isOn: boolean): void {
    if (isOn) this.duties.add(whose);
    else this.duties.delete(whose);
  }

  stir(): void {
    this.lastStirred = Date.now();
    this.dispatchEvent(new Event("stir"));
  }

  /** Settles at once, unless the page is resting. */
  async awake(): Promise<void> {
    if (this.isResting) await new Promise((done) => this.addEventListener("stir", done, { once: true }));
  }
}

export const vigil = pageWide("Vigil", () => new Vigil());
