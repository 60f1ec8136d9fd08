// Browser storage 1, which had each line in local storage under a learner's id and the event's slot.

const PREFIX = "sequence-teach 1 ";

/** Each learner's lines, by their keys there. */
export function oldCopies(): Map<string, Record<string, string>> {
  const copies = new Map<string, Record<string, string>>();
  try {
    for (const key of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
      const learner = decodeURIComponent(key.split(" ")[2] ?? "");
      copies.set(learner, Object.assign(copies.get(learner) ?? {}, { [key]: localStorage.getItem(key) ?? "" }));
    }
  } catch {
    // A browser that refuses local storage has nothing in it.
  }
  return copies;
}

/** A line stays if a tab of an earlier release has changed it meanwhile. */
export function removeOldLines(lines: Record<string, string>): void {
  for (const [key, line] of Object.entries(lines)) {
    if (localStorage.getItem(key) === line) localStorage.removeItem(key);
  }
}
