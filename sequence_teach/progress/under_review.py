"""Which game is under review. It is kept in the learner's settings, so every widget agrees."""

from typing import NamedTuple

from .learner import Learner
from .progress import Progress


class UnderReview(NamedTuple):
    game: str
    seat: int | None = None  # None for the learner's own
    retry: int = 0  # the number of a move to try again, or 0


def put_under_review(
    progress: Progress, game: str, seat: int | None = None, retry: int = 0
) -> None:
    progress.set("review", f"{game},{'' if seat is None else seat},{retry}")


def under_review(learner: Learner) -> UnderReview:
    game, seat, retry = [*learner.settings.get("review", "").split(","), "", ""][:3]
    return UnderReview(game, _number(seat), _number(retry) or 0)


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 4 else None
