"""A review's moves as exercises, and the drill that goes through its mistakes."""

import hashlib

from ..exercises.exercise import Exercise, Step
from ..exercises.goals.best import YOUR_MOVE
from ..language import N_, _
from ..progress.learner import Learner
from ..progress.settings import Setting
from .choice import Choice
from .judging import Turn

DRILL = N_("Retry the mistakes")  # the name of its button, wherever that is
MISTAKE_PREFIX = "mistake:"

# The story and the board are two panes, so one asks the other by way of the learner's settings.
DRILLING = Setting("review drill", str, "")  # the token of the choice whose drill is under way


def mistake_id(game: str, turn: Turn) -> str:
    return f"{MISTAKE_PREFIX}{game}:{turn.number}"


def retry_of(choice: Choice, turn: Turn) -> Exercise:
    """A mistake that Repeats would bring back has the same id here, so a try counts in both."""
    if choice.counts and turn.seat == choice.review.seat and turn.is_mistake:
        name = mistake_id(choice.game, turn)
    else:
        name = f"review@{hashlib.sha256(str(turn.position.to_dict()).encode()).hexdigest()[:10]}"
    return Exercise(name, turn.position, (Step("best", _(YOUR_MOVE)),), cards_seen=True)


def left_to_drill(choice: Choice, learner: Learner) -> list[Turn]:
    """The mistakes that haven't been put right since the drill began, if one is under way."""
    began = learner.last_choice(DRILLING)
    if began is None or learner.setting(DRILLING) != choice.token:
        return []

    def is_done(turn: Turn) -> bool:
        tries = learner.tries.get(retry_of(choice, turn).id, [])
        return any(tried.solved and tried.order > began.order for tried in tries)

    return [turn for turn in choice.review.mistakes if not is_done(turn)]
