"""Ways to answer a puzzle without thinking. Each gives the moves that it likes equally."""

from collections.abc import Callable, Iterable, Mapping

from ..analysis.lines import opponents, possible_fives
from ..bots.steady import Steady
from ..engine.board import LINES_THROUGH
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View


def fullest_line(view: View) -> list[Move]:
    return _on_fullest_line(view, [view.state.side, *opponents(view.state)])


def own_fullest_line(view: View) -> list[Move]:
    return _on_fullest_line(view, [view.state.side])


def their_fullest_line(view: View) -> list[Move]:
    return _on_fullest_line(view, opponents(view.state))


def steady(view: View) -> list[Move]:
    return Steady(view).moves()


def never_a_jack(view: View) -> list[Move]:
    return _steady_among(view, (move for move in view.legal_moves() if move.card not in JACKS))


def always_a_jack(view: View) -> list[Move]:
    return _steady_among(view, (move for move in view.legal_moves() if move.card in JACKS))


def not_steady(view: View) -> list[Move]:
    """Keep a jack if steady spends one, and spend one if it doesn't. With none, play elsewhere."""
    usual = steady(view)
    if usual[0].card in JACKS:
        return never_a_jack(view)
    if any(card in JACKS for card in view.hand):
        return always_a_jack(view)
    return _steady_among(view, (move for move in view.legal_moves() if move not in usual))


RULES_OF_THUMB: dict[str, Callable[[View], list[Move]]] = {
    "anybody's fullest line": fullest_line,
    "your own fullest line": own_fullest_line,
    "their fullest line": their_fullest_line,
    "steady": steady,
    "never a jack": never_a_jack,
    "always a jack": always_a_jack,
    "the opposite of steady": not_steady,
}


def _on_fullest_line(view: View, sides: list[int]) -> list[Move]:
    """A jack is used only on a four. Ties go to the mover's own line, and then to a plain card."""
    state = view.state

    def merit(move: Move) -> tuple[int, bool, bool]:
        through, plain = LINES_THROUGH[move.space or ""], move.card not in JACKS
        lines = [
            (chips, side == state.side)
            for side in sides
            if side != state.side or not state.is_removal(move)
            for chips in possible_fives(state, side, through).values()
        ]
        chips, is_own = max(lines, default=(0, False))
        return chips if plain or chips == 4 else -1, is_own, plain

    return _highest({move: merit(move) for move in view.legal_moves() if move.space})


def _steady_among(view: View, moves: Iterable[Move]) -> list[Move]:
    player = Steady(view)
    merits = {move: player.merit(move, move.space) for move in moves if move.space}
    return _highest(merits) or player.moves()


def _highest(merits: Mapping[Move, tuple[float, ...]]) -> list[Move]:
    top = max(merits.values(), default=None)
    return [move for move, merit in merits.items() if merit == top]
