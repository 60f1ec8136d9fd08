"""Today's puzzle. The day is UTC's, so that friends anywhere have the same one."""

from datetime import date, timedelta
from typing import NamedTuple

from ..progress import clock
from ..progress.events import Tried
from ..progress.learner import Learner
from . import bank
from .puzzle import Puzzle


class TodaysPuzzle(NamedTuple):
    puzzle: Puzzle
    solved: bool  # today, with or without help


def todays_puzzle(learner: Learner) -> TodaysPuzzle:
    today = clock.now().date()
    puzzle = bank.daily(today)
    tries = learner.tries.get(puzzle.id, [])
    return TodaysPuzzle(puzzle, any(tried.solved and _day(tried) == today for tried in tries))


def until_tomorrow() -> timedelta:
    now = clock.now()
    return now.replace(hour=23, minute=59, second=59, microsecond=999_999) - now


def _day(tried: Tried) -> date:
    return clock.moment_of(clock.order_at(tried.time)).date()
