// Where a learner is in a lesson, which the frame reads from its boards' dots.

import type { Screen } from "./screens";

export interface Place {
  screen: Screen;
  dot?: number;
}

export const dotsIn = ({ element }: Screen) => [...element.querySelectorAll<HTMLElement>(".sq-dot")];
export const dotOf = (screen: Screen) => Math.max(0, dotsIn(screen).findIndex((dot) => dot.matches("[aria-current=true]")));
export const finishLink = ({ element }: Screen) => element.querySelector<HTMLAnchorElement>(".sq-finish a.sq-onward");

/** The steps before the finish, or before the last step. Any after it are extra. */
function mainRoute(screens: Screen[]): Screen[] {
  const steps = screens.filter(({ kind }) => kind === "step");
  return steps.slice(0, steps.findIndex(finishLink));
}

/** From 0 to 1, by exercises. */
export function progressAt(screen: Screen, screens: Screen[]): number {
  const lengthOf = (some: Screen[]) => some.reduce((sum, step) => sum + (dotsIn(step).length || 1), 0);
  const done = lengthOf(screens.slice(0, screens.indexOf(screen))) + dotOf(screen);
  return Math.min(1, done / (lengthOf(mainRoute(screens)) || 1));
}

export const stillToDo = (screens: Screen[]): Required<Place>[] =>
  mainRoute(screens).flatMap((screen) => dotsIn(screen).flatMap(({ dataset }, dot) => (dataset.state === "to do" ? [{ screen, dot }] : [])));

/** A game that was left, or else the next exercise still to do, or else the first. */
export function placeToCarryOn(used: Screen, screens: Screen[]): Place {
  const toDo = dotsIn(used).length ? stillToDo(screens) : [];
  const isAhead = ({ screen, dot }: Required<Place>) => (screen === used ? dot >= dotOf(used) : screens.indexOf(screen) > screens.indexOf(used));
  return toDo.find(isAhead) ?? toDo[0] ?? { screen: used };
}
