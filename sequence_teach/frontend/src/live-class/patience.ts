const LONGEST_ANSWER = 35_000; // milliseconds; the class's server answers within 20 seconds

/** A signal for one request, which also gives up on a server that has stopped answering. */
export const withPatience = (signal: AbortSignal) => AbortSignal.any([signal, AbortSignal.timeout(LONGEST_ANSWER)]);
