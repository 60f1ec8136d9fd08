"""How far a pupil has got by themselves, outside any assignment. It is taken on trust."""

from collections.abc import Iterable
from typing import Any

from ..chances.deals import DEALS, guess_of
from ..coding.league import LEAGUE_GAMES, best_in_league
from ..course.standing import standing
from ..exercises.chapters import ROUTE, Chapter
from ..exercises.course_sets import exercise_ids
from ..progress.learner import Learner

# A name and two numbers. For a lesson they are its topic, the exercises done, and its stars.
# The rest are the hands dealt and those with an out, a guess of 100, and a bot's wins of its games.
Standings = tuple[tuple[str, int, int], ...]
MOST_STANDINGS, _HIGHEST = 100, 10**9


def standings_of(learner: Learner) -> Standings:
    begun = [standing(chapter, learner) for chapter in ROUTE if _has_begun(chapter, learner)]
    lessons = [(one.chapter.topic, one.done, one.stars) for one in begun]
    deals, guess, league = learner.setting(DEALS), guess_of(learner), best_in_league(learner)
    return (
        *lessons,
        *([("deals", deals.dealt, deals.hits)] if deals.dealt else []),
        *([("guess", guess, 100)] if guess is not None else []),
        *([("league", league, LEAGUE_GAMES)] if league is not None else []),
    )


def _has_begun(chapter: Chapter, learner: Learner) -> bool:
    if not (names := exercise_ids(chapter.topic)):
        return chapter.topic in learner.finished
    return any(not one.assignment for name in names for one in learner.tries.get(name, ()))


def checked_standings(rows: Any = ()) -> Standings:
    """Raises ValueError or TypeError unless they have the right shape."""
    standings = tuple((name, first, second) for name, first, second in rows)
    for name, *numbers in standings:
        is_name = isinstance(name, str) and name.isascii()
        if not is_name or not all(type(one) is int and 0 <= one <= _HIGHEST for one in numbers):
            raise ValueError
    if len(standings) > MOST_STANDINGS:
        raise ValueError
    return standings


def furthest(all_standings: Iterable[Standings]) -> dict[str, tuple[int, int]]:
    """One pupil's, from several hand-ins."""
    rows = sorted(row for standings in all_standings for row in standings)
    return {name: (first, second) for name, first, second in rows}
