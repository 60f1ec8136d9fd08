"""The tables that `sq.play` can name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..engine.position import Position
from ..engine.rules import PRESETS
from ..progress.learner import Learner
from .lesson_games import LESSON_GAMES, LessonGame, deals_of, set_out
from .lobby import HouseLobby, Lobby

# The learner starts with no jack, and soon draws one of each kind under every preset.
FIRST_DEAL = 40794


def _quick_deal(learner: Learner, seed: int | None) -> Position:
    """One sequence wins, under the learner's own table's rules."""
    return Position.deal(rules=replace(PRESETS[learner.preset], sequences_to_win=1), seed=seed)


def _guided_deal(learner: Learner, seed: int | None) -> Position:
    again = any(saved.table == "first-game" for saved in learner.games.values())
    return Position.deal(rules=PRESETS[learner.preset], seed=seed if again else FIRST_DEAL)


def _lesson_deal(topic: str, learner: Learner, _seed: int | None) -> Position:
    """The topic's deals take turns."""
    deals = deals_of(topic)
    earlier = sum(saved.table == topic for saved in learner.games.values())
    return set_out(topic, deals[earlier % len(deals)], learner.preset)


class GameTable(NamedTuple):
    """It has either a lobby, or a deal for one person against `beginner`."""

    lobby: type[Lobby] | None = None
    deal: Callable[[Learner, int | None], Position] | None = None
    guided: bool = False
    lesson: LessonGame | None = None
    has_next: bool = False  # it is a step of a lesson, so its last button leads on


TABLES = {
    "play": GameTable(lobby=Lobby),
    "first-game": GameTable(deal=_guided_deal, guided=True, has_next=True),
    "tonight": GameTable(deal=_quick_deal, has_next=True),
    "house-rules": GameTable(lobby=HouseLobby, has_next=True),
    **{
        topic: GameTable(deal=partial(_lesson_deal, topic), lesson=lesson, has_next=True)
        for topic, lesson in LESSON_GAMES.items()
    },
}
