"""Which game is under review. It is kept in the learner's settings, so every pane agrees."""

from dataclasses import dataclass

from .progress import Progress
from .settings import Setting


@dataclass(frozen=True)
class UnderReview:
    game: str
    seat: int | None = None  # None for the learner's own
    retry: int = 0  # the number of the move to open at, or 0; the field's name is stored


UNDER_REVIEW = Setting(
    "review", UnderReview, UnderReview(""), lambda chosen: min(chosen.seat or 0, chosen.retry) >= 0
)


def put_under_review(progress: Progress, game: str, seat: int | None = None, move: int = 0) -> None:
    progress.set(UNDER_REVIEW, UnderReview(game, seat, move))
