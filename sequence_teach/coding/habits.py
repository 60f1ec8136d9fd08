"""Set positions that show whether a bot has the habit that its step teaches.

Each is clear-cut, so that the habit is tested, and not our recipe.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..analysis.lines import finishing_spaces
from ..engine.board import CARD_AT, Space
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.view import View

# The first four cards go on d4, g4, d7 and g7, which lie on as many lines as each other and on more
# than the hand's other spaces. So only the chips can tell a bot which to choose.
_HAND = "5C 2C 8H QH 9S 7C 10D"
_THREES = {"d4": "c5 e3 f2", "g7": "h6 f8 e9", "g4": "g2 g3 g5", "d7": "b7 c7 e7"}
_FOURS = {"g7": "f7 h7 i7 j7", "d4": "d1 d2 d3 d5", "d7": "b5 c6 e8 f9", "g4": "e2 f3 h5 i6"}


class Trial(NamedTuple):
    view: View
    is_right: Callable[[Move], bool]
    lesson: str  # said to a bot that gets it wrong
    space: Space | None = None  # where to play
    is_slip: Callable[[View, Move], bool] = lambda _view, _move: False  # the same fault, in a game


def trials(name: str) -> list[Trial]:
    """Each step keeps the habits of those before."""
    steps = {
        "finisher": [_finishing],
        "builder": [_finishing, _building],
        "blocker": [_blocking, _finishing, _building],
        "thrifty": [_saving_jacks, _blocking, _finishing, _building],
    }
    return [trial for habit in steps.get(name, ()) for trial in habit()]


def _finishing() -> Iterator[Trial]:
    for gap, chips in _FOURS.items():
        yield _play_on(gap, f"A chip on {gap} would finish its line of five.", blue=chips)._replace(
            is_slip=_misses_a_five
        )


def _building() -> Iterator[Trial]:
    for gap, chips in _THREES.items():
        yield _play_on(gap, f"A chip on {gap} would turn its three into four.", blue=chips)


def _blocking() -> Iterator[Trial]:
    for gap, chips in _FOURS.items():
        yield _play_on(
            gap, f"Green needs only {gap} for five, and a chip there stops it.", green=chips
        )._replace(is_slip=_leaves_a_four)


def _saving_jacks() -> Iterator[Trial]:
    """A jack scores a little more than any other card, or the same, but nothing is at stake."""
    lesson = "No line is nearly finished, so this is a time to keep the jack and play another card."
    for jack in "JD", "JC", "JS", "JH":
        chips = {"blue": "b9"} if jack in ("JD", "JC") else {"green": "e5 f6"}
        plain = _HAND.split()[:-1]
        for hand in [jack, *plain], [*plain, jack]:
            view = Position.setup(hands=[hand], **chips).view()
            yield Trial(view, lambda move: move.card not in JACKS, lesson)
    yield _play_on(
        "e5",
        "The jack would win the game on e5, and that is what it was kept for.",
        hand="5C 2C 8H JD QH 9S 10D",
        blue="b1 c1 d1 e1 c5 d5 f5 g5",
    )


def _misses_a_five(view: View, move: Move) -> bool:
    return _passes_over(view, move, view.state.side)


def _leaves_a_four(view: View, move: Move) -> bool:
    return _passes_over(view, move, 1 - view.state.side)


def _passes_over(view: View, move: Move, side: int) -> bool:
    """Whether it held the card for the last gap in that side's line, and played elsewhere."""
    gaps = finishing_spaces(view.state, side)
    can_fill = any(CARD_AT[gap] in view.hand for gap in gaps)
    return can_fill and move.space is not None and move.space not in gaps


def _play_on(space: Space, lesson: str, hand: str = _HAND, **chips: str) -> Trial:
    view = Position.setup(hands=[hand], **chips).view()
    return Trial(view, lambda move: move.space == space, lesson, space)
