"""Computer opponents. Each sees a View, so none can read another hand."""

from collections.abc import Callable
from random import Random

from ..engine import refusals
from ..engine.errors import IllegalMoveError, SequenceError
from ..engine.fields import read_seed
from ..engine.notation import Move
from ..engine.view import View
from ..engine.words import quoted, unknown
from .easy import beginner_moves, casual_moves, random_moves
from .expert import expert_moves
from .steady import steady_moves

# Weakest first. A strategy returns the moves that it likes equally, and the seed picks one.
STRATEGIES: dict[str, Callable[[View, Random], list[Move]]] = {
    "random": random_moves,
    "beginner": beginner_moves,
    "casual": casual_moves,
    "steady": steady_moves,
    "expert": expert_moves,
}


def check_own_turn(view: object, who: str) -> None:
    """Raise unless this is the View of a seat that has a move to make."""
    if not isinstance(view, View):
        raise SequenceError(
            f"{who} sees only one hand of cards: give it position.view(), not {quoted(view)}."
        )
    if view.is_over:
        raise refusals.game_over(view.state)
    if view.turn != view.seat:
        raise IllegalMoveError(f"This is seat {view.seat}'s view, but seat {view.turn} moves.")


class Bot:
    def __init__(self, name: str, seed: int | None = None) -> None:
        if not isinstance(name, str) or name not in STRATEGIES:
            raise SequenceError(unknown(name, "opponent", STRATEGIES))
        self.name = name
        self._random = Random(None if seed is None else read_seed(seed))

    def choose(self, view: View) -> Move:
        check_own_turn(view, "A bot")
        moves = STRATEGIES[self.name](view, self._random)
        return moves[int(self._random.random() * len(moves))]

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"


def bot(name: str, seed: int | None = None) -> Bot:
    """An opponent: "random", "beginner", "casual", "steady" or "expert", from weakest up.

    The same seed makes the same choices.
    """
    return Bot(name, seed)
