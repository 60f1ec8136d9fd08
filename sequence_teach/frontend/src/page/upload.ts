// The files that someone has chosen, as actions for Python.

import type { Action } from "../messages";

export const LARGEST_FILE = 8_000_000; // as in classroom/inbox/limits.py
const LARGEST_LOG = 60_000_000; // as in progress/lines.py
const BATCH = 1_000_000; // bytes of files in one action

/** `key` is that of the box. Only saved progress may be over LARGEST_FILE, and the box for hand-ins takes none. */
export async function* uploadsOf(key: string, files: File[]): AsyncGenerator<Action> {
  const takesLog = key !== "hand-ins";
  let names: string[] = [], contents: ArrayBuffer[] = [], size = 0;
  for (const file of files) {
    if (names.length && size + file.size > BATCH) {
      yield { kind: "upload", key, names, contents };
      [names, contents, size] = [[], [], 0];
    }
    if (takesLog && file.size > LARGEST_LOG) {
      yield { kind: "oversized", name: file.name, size: file.size };
      continue;
    }
    // One byte too many is enough for the report to list a file as too large. A folder can't be read, and counts as empty.
    contents.push(await file.slice(0, takesLog ? file.size : LARGEST_FILE + 1).arrayBuffer().catch(() => new ArrayBuffer(0)));
    names.push(file.name);
    size += file.size;
  }
  if (names.length) yield { kind: "upload", key, names, contents };
}
