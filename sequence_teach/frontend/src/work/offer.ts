// The offer to carry on with work that this browser has, and the server hasn't.

import type { Cover } from "../messages";
import { askAlongBottom } from "../tab.js";

const OFFER = "Earlier work in this browser";
const MOST_OFFERS = 4;

export type EarlierWork = Cover & { learner: string };

interface Answers {
  resume(work: EarlierWork): void;
  decline(): void;
  /** Says whether the learner went through with it. */
  forget(): boolean;
}

/** The latest first. */
export function worthOffering(learners: string[], covers: Map<string, Cover | null>): EarlierWork[] {
  const works = learners.flatMap((learner) => {
    const cover = covers.get(learner);
    return cover?.is_worth_offering ? [{ ...cover, learner }] : [];
  });
  return works.sort((one, other) => other.order - one.order);
}

export function offerEarlierWork(works: EarlierWork[], answers: Answers, most = MOST_OFFERS): void {
  const resume = (work: EarlierWork) => {
    const hasNamesake = works.some((other) => other !== work && other.name === work.name);
    const which = hasNamesake ? ` (${work.solved} solved)` : "";
    const nameless = work.teaches ? "with my classes" : "my earlier work";
    return [`Continue ${work.name ? `as ${work.name}` : nameless}${which}?`, () => answers.resume(work), true];
  };
  askAlongBottom(OFFER, works.length > 0 && "This browser has earlier work.", [
    ...works.slice(0, most).map(resume),
    ...(works.length > most ? [["Someone else…", () => offerEarlierWork(works, answers, Infinity)]] : []),
    ["Not me", answers.decline],
    ["Forget this device", () => answers.forget() && answers.decline()],
  ]);
}

export function withdrawOffer(): void {
  askAlongBottom(OFFER);
}
