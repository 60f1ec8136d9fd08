// The offer to carry on with work that this browser has, and the server hasn't.

import { _, N_ } from "../language";
import type { Cover } from "../messages";
import { askAlongBottom } from "../tab.js";

const OFFER = N_("Earlier work in this browser");
const MOST_OFFERS = 4;
// The second of each tells namesakes apart.
const RESUME = {
  named: [N_("Continue as {name}?"), N_("Continue as {name} ({n} solved)?")],
  teacher: [N_("Continue with my classes?"), N_("Continue with my classes ({n} solved)?")],
  nameless: [N_("Continue my earlier work?"), N_("Continue my earlier work ({n} solved)?")],
} as const;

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
    const { name, teaches, solved } = work;
    const [plain, counted] = name ? RESUME.named : teaches ? RESUME.teacher : RESUME.nameless;
    return [_(hasNamesake ? counted : plain, { name, n: solved }), () => answers.resume(work), true];
  };
  askAlongBottom(OFFER, works.length > 0 && _("This browser has earlier work."), [
    ...works.slice(0, most).map(resume),
    ...(works.length > most ? [[_("Someone else…"), () => offerEarlierWork(works, answers, Infinity)]] : []),
    [_("Not me"), answers.decline],
    [_("Forget this device"), () => answers.forget() && answers.decline()],
  ]);
}

export function withdrawOffer(): void {
  askAlongBottom(OFFER);
}
