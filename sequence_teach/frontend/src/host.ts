// All that the front end needs from whatever runs Python.

/** The server that a page came from, which can hold a live class. */
export interface ClassServer {
  /** Its address, which ends in a slash. */
  home: string;
  /** Where the notebooks are on it. */
  folder: string;
  /** A request as the signed-in teacher. */
  post(path: string, body: string, signal: AbortSignal): Promise<Response>;
}
