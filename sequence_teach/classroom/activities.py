"""What can be assigned besides exercises. The report takes the results of these on trust."""

from collections.abc import Sequence
from typing import NamedTuple

from ..exercises import checkpoints
from ..exercises.chapters import BOT, CHANCES, CHAPTERS, PROGRAM, Chapter
from ..exercises.checkpoints import Go
from ..games.lesson_games import LESSON_GAMES
from ..progress.events import Tried

Results = Sequence[tuple[str, ...]]  # the stored answers of each go
INTERRUPTED = "interrupted"  # in a go at Rush, after its score and clock, and before its time left

_MINUTES_EACH = {CHANCES: 3, PROGRAM: 7, BOT: 8}


class Activity(NamedTuple):
    id: str
    heading: str  # a word for the top of its column
    title: str
    chapter: Chapter
    minutes: int


RUSH = Activity("rush", "Rush", "Rush", CHAPTERS["puzzles"], 3)
GAMES = [
    Activity(f"game/{topic}", "Game", "A short game", CHAPTERS[topic], 4) for topic in LESSON_GAMES
]
CHECKPOINTS = [
    Activity(checkpoints.IDS[name], name, f"{chapter.title} ({name})", chapter, minutes)
    for chapter, minutes in _MINUTES_EACH.items()
    for name in checkpoints.NAMES[chapter]
]
ACTIVITIES = {one.id: one for one in (*GAMES, RUSH, *CHECKPOINTS)}


def together_with(name: str) -> list[str]:
    """A notebook's checkpoints are met, and skipped, all at once."""
    activity = ACTIVITIES.get(name)
    if activity is None or activity not in CHECKPOINTS:
        return [name]
    return [one.id for one in CHECKPOINTS if one.chapter is activity.chapter]


def go_at(activity: str, assignment: str, *result: str) -> Tried:
    """As it is saved."""
    return Tried(activity, [*result], is_finished(result), 0, 0, False, assignment, counts=True)


def is_finished(result: tuple[str, ...]) -> bool:
    is_a_try = bool(result) and result[0] not in (Go.WRONG, Go.HINT, Go.SOLUTION)
    return is_a_try and INTERRUPTED not in result


def score_of(activity: Activity, results: Results) -> str:
    """A pupil's best go in a word or a sign, or nothing if they have had none."""
    if activity in CHECKPOINTS:
        best = checkpoints.mark_of(result[0] for result in results if result)
    else:
        best = _best_rush(results) if activity is RUSH else _best_game(results)
    return best or ("↷" if () in results else "")


def _best_game(results: Results) -> str:
    return next((outcome for outcome in ("won", "drawn", "lost") if (outcome,) in results), "")


def _best_rush(results: Results) -> str:
    """A run against the clock counts before any without it."""
    runs = [(one[1] == "timed", int(one[0])) for one in results if one[1:] and one[0].isdecimal()]
    if not runs:
        return ""
    timed, found = max(runs)
    return f"{found} found" if timed else f"{found} found, no clock"
