// Who is away: whoever has said so, or is being waited for and has been silent for too long.

export class Presence {
  private readonly absent = new Set<string>();
  private patience: Record<string, number> = {};
  private readonly since = new Map<string, number>();

  /** For each device that is waited for, the seconds of silence that it is allowed. */
  expect(patience: Record<string, number>, now: number): void {
    for (const [device, seconds] of Object.entries(patience)) if (this.patience[device] !== seconds) this.since.set(device, now);
    this.patience = patience;
  }

  hear(device: string, isAway: boolean, now: number): void {
    this.since.set(device, now);
    if (isAway) this.absent.add(device);
    else this.absent.delete(device);
  }

  /** Silence means nothing while this device is the one that is cut off. */
  excuseAll(now: number): void {
    for (const device of this.since.keys()) this.since.set(device, now);
  }

  away(now: number): string[] {
    for (const [device, seconds] of Object.entries(this.patience)) if (now - (this.since.get(device) ?? now) > 1000 * seconds) this.absent.add(device);
    return [...this.absent].sort();
  }
}
