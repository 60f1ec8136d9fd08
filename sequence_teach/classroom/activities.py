"""What can be assigned besides exercises. The report takes the results of these on trust."""

from collections.abc import Sequence
from typing import NamedTuple

from ..exercises import checkpoints
from ..exercises.chapters import BOT, CHANCES, CHAPTERS, PROGRAM, Chapter
from ..exercises.checkpoints import Go
from ..games.lesson_games import LESSON_GAMES
from ..language import _, ngettext, pgettext
from ..progress.events import Tried

Results = Sequence[tuple[str, ...]]  # the stored answers of each go
INTERRUPTED = "interrupted"  # in a go at Rush, after its score and clock, and before its time left

_MINUTES_EACH = {CHANCES: 3, PROGRAM: 7, BOT: 8}


class Activity(NamedTuple):
    id: str
    chapter: Chapter
    minutes: int
    check: str = ""  # the name of a notebook's checkpoint

    @property
    def heading(self) -> str:
        """A word for the top of its column. A function or a bot goes by its name in Python."""
        if self.check:
            return _sum_heading(self.check) if self.chapter is CHANCES else self.check
        # Translators: Rush is the race to solve puzzles against the clock.
        return _("Rush") if self is RUSH else _("Game")

    @property
    def title(self) -> str:
        if self.check:
            return f"{self.chapter.title} ({self.heading})"
        return _("Rush") if self is RUSH else _("A short game")


def _sum_heading(check: str) -> str:
    return {
        # Translators: The pupil's guess at the start.
        "guess": pgettext("heads a probability question", "guess"),
        # Translators: The hands that the pupil dealt.
        "deals": pgettext("heads a probability question", "deals"),
        "cards": pgettext("heads a probability question", "cards"),
        "jacks": pgettext("heads a probability question", "jacks"),
        # Translators: The unseen cards.
        "unseen": pgettext("heads a probability question", "unseen"),
        # Translators: The first card.
        "first": pgettext("heads a probability question", "first"),
        # Translators: The second card.
        "second": pgettext("heads a probability question", "second"),
        # Translators: The chance that the other player holds a card.
        "hold": pgettext("heads a probability question", "hold"),
        # Translators: The chance of drawing a card.
        "draw": pgettext("heads a probability question", "draw"),
        # Translators: The cards that would finish a line.
        "outs": pgettext("heads a probability question", "outs"),
        "chance": pgettext("heads a probability question", "chance"),
    }[check]


RUSH = Activity("rush", CHAPTERS["puzzles"], 3)
GAMES = [Activity(f"game/{topic}", CHAPTERS[topic], 4) for topic in LESSON_GAMES]
CHECKPOINTS = [
    Activity(checkpoints.IDS[name], chapter, minutes, name)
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
    words = {
        "won": pgettext("a pupil's game", "won"),
        "drawn": pgettext("a pupil's game", "drawn"),
        "lost": pgettext("a pupil's game", "lost"),
    }
    return next((word for outcome, word in words.items() if (outcome,) in results), "")


def _best_rush(results: Results) -> str:
    """A run against the clock counts before any without it."""
    runs = [(one[1] == "timed", int(one[0])) for one in results if one[1:] and one[0].isdecimal()]
    if not runs:
        return ""
    timed, found = max(runs)
    if timed:
        # Translators: A score at Rush: how many puzzles' moves were found.
        return ngettext("{n} found", "{n} found", found)
    # Translators: A score at Rush, when it was played without the clock.
    return ngettext("{n} found, no clock", "{n} found, no clock", found)
