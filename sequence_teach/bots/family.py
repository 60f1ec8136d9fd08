"""The "Beat your family" card: six rules for a person at a table, and a bot that obeys them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ..analysis.lines import finishing_spaces, opponents, possible_fives
from ..analysis.odds import held_gaps, stoppers
from ..engine.board import LINES_THROUGH, XY, Line
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from ..language import N_
from .swapping import without_idle_swaps


class Rule(NamedTuple):
    """Its texts are marked, for `_` to translate."""

    title: str
    words: str
    moves: Callable[[View], list[Move]]  # those that it allows, if it applies
    words_by_eyes: str = ""  # for a table that tells the jacks apart by their eyes


def _most(moves: list[Move], score: Callable[[Move], int]) -> list[Move]:
    scores = {move: score(move) for move in moves}
    best = max(scores.values(), default=0)
    return [move for move in moves if scores[move] == best]


def fullest_line(view: View, move: Move) -> tuple[int, Line]:
    """How full the move's fullest line then is, counting cards in hand, and which line that is."""
    after = view.after(move)
    fives = possible_fives(after.state, view.state.side, LINES_THROUGH[move.space or ""])
    full = {line: chips + len(held_gaps(after, line)) for line, chips in fives.items()}
    line = max(full, key=lambda one: (full[one], fives[one]), default="")
    return full.get(line, 0), line


def _swap(view: View) -> list[Move]:
    return [move for move in view.legal_moves() if view.state.is_free_swap(move)]


def _score(view: View) -> list[Move]:
    gaps = finishing_spaces(view.state, view.state.side)
    moves = [move for move in view.legal_moves() if move.space in gaps]
    return [move for move in moves if move.card not in JACKS] or moves


def _stop(view: View) -> list[Move]:
    state = view.state
    for rival in opponents(state):
        gaps, stops = finishing_spaces(state, rival), stoppers(view, rival)
        plain = [move for move in stops if move.card not in JACKS]
        removing = [move for move in stops if state.is_removal(move)]
        wild = [move for move in stops if gaps.get(move.space or "", 0) >= state.needs(rival)]
        if moves := plain or removing or wild:
            return _most(moves, stops.__getitem__)
    return []


def _clear(view: View) -> list[Move]:
    removals = (move for move in view.legal_moves() if view.state.is_removal(move))
    return [move for move in removals if fullest_line(view, move)[0] == 5]


def _build(view: View) -> list[Move]:
    plain = [move for move in view.legal_moves() if move.space and move.card not in JACKS]
    return _most(plain, lambda move: fullest_line(view, move)[0])


def _from_the_edge(move: Move) -> int:
    x, y = XY[move.space] if move.space else (0, 0)
    return min(x, y, 9 - x, 9 - y)


SWAP = Rule(N_("Free swap"), N_("If you have a dead card, swap it first."), _swap)
SCORE = Rule(
    N_("Make a sequence"),
    N_("Fill the last gap, with a wild jack if you have to."),
    _score,
    N_("Fill the last gap, with a two-eyed jack if you have to."),
)
STOP = Rule(
    # Translators: a "four" is a line that needs just one more chip.
    N_("Stop a four"),
    N_(
        "Fill its gap with an ordinary card, or else break it with a removing jack. "
        "Use a wild jack only if that four would win the game."
    ),
    _stop,
    N_(
        "Fill its gap with an ordinary card, or else break it with a one-eyed jack. "
        "Use a two-eyed jack only if that four would win the game."
    ),
)
CLEAR = Rule(
    N_("Take off a chip"),
    N_(
        "If one chip spoils a line that your chips and ordinary cards would fill, "
        "take it off with a removing jack."
    ),
    _clear,
    N_(
        "If one chip spoils a line that your chips and ordinary cards would fill, "
        "take it off with a one-eyed jack."
    ),
)
BUILD = Rule(
    # Translators: the title of a rule of thumb, which says to build up your own lines.
    N_("Build"),
    N_(
        "Play an ordinary card in your fullest line. "
        "Count the ordinary cards in your hand as chips."
    ),
    _build,
)
RULES = SWAP, SCORE, STOP, CLEAR, BUILD
TIE = N_("Room to grow"), N_("Can't choose? Play as far from the edge as you can.")
NO_FREE_SWAP = (
    N_("No free swap"),
    N_("A swap costs your turn, so swap a dead card only if rules 2 to 5 give you no move."),
)


class Ruling(NamedTuple):
    rule: Rule | None  # the first that applies, unless the hand has only idle jacks and dead cards
    allowed: list[Move]

    @property
    def chosen(self) -> list[Move]:
        return _most(self.allowed, _from_the_edge)


def by_the_card(view: View) -> Ruling:
    for rule in RULES:
        if moves := rule.moves(view):
            return Ruling(rule, moves)
    moves = list(without_idle_swaps(view.state, view.legal_moves()))
    return Ruling(None, [move for move in moves if move.space is None] or moves)


class CardPlayer:
    """Follows the card to the letter, and tosses a coin where it leaves a choice."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        moves = by_the_card(view).chosen
        return moves[int(self._random.random() * len(moves))]
