"""Which game is under review. It is kept in the learner's settings, so every widget agrees."""

from .learner import Learner
from .store import Progress


def choose(progress: Progress, game: str, seat: int | None = None, retry: int = 0) -> None:
    progress.set("review", f"{game},{'' if seat is None else seat},{retry}")


def chosen_id(learner: Learner) -> str:
    return learner.settings.get("review", "").partition(",")[0]
