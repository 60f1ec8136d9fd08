"""Why a move is illegal, in words that teach the rule."""

from .board import BIT, CARD_AT, CORNERS, SPACES_OF, Line, Space
from .cards import CARDS, JACKS, Card, pretty
from .errors import IllegalMoveError
from .notation import Move
from .state import State
from .table import SIDES
from .words import counted, listing, quoted


def game_over(state: State) -> IllegalMoveError:
    result = "it was a draw" if state.winner is None else f"{SIDES[state.winner]} has won"
    return IllegalMoveError(f"The game is over: {result}.")


def not_held(card: Card, hand: tuple[Card, ...]) -> IllegalMoveError:
    name = pretty(card) if card in CARDS else quoted(card)
    held = f"You hold {listing(map(pretty, hand))}." if hand else "Your hand is empty."
    return IllegalMoveError(f"You have no {name}. {held}")


def cannot_pass(instead: Move) -> IllegalMoveError:
    return IllegalMoveError(
        f"You may pass only when you have no play and no swap, and you still have '{instead}'."
    )


def cannot_swap(state: State, card: Card) -> IllegalMoveError:
    if card in JACKS:
        return IllegalMoveError(f"A jack is never dead, so you can't swap {pretty(card)}.")
    if not state.is_dead(card):
        free = [space for space in SPACES_OF[card] if state.is_open(space)]
        return IllegalMoveError(
            f"{pretty(card)} is not dead: you can still play it on {listing(free, 'or')}."
        )
    limit = counted(state.table.swaps_a_turn, "dead card")
    return IllegalMoveError(f"You may swap {limit} a turn, and you have already done that.")


def cannot_place(state: State, card: Card, space: Space) -> IllegalMoveError:
    if space not in BIT:
        return IllegalMoveError(f"{quoted(space)} is not a space on the board.")
    if space in CORNERS:
        return IllegalMoveError(on_corner(space))
    if card in JACKS:
        return IllegalMoveError(
            f"{already_covered(state, space)}, and even a two-eyed jack needs an open space."
        )
    name = pretty(card)
    if CARD_AT[space] != card:
        return IllegalMoveError(
            f"{space} shows {pretty(CARD_AT[space])}, not {name}. "
            f"The {name} spaces are {listing(SPACES_OF[card])}."
        )
    (other,) = set(SPACES_OF[card]) - {space}
    if state.is_dead(card):
        return IllegalMoveError(f"{space} is covered and so is {other}: {name} is a dead card.")
    return IllegalMoveError(
        f"{already_covered(state, space)}, but the other {name}, on {other}, is open."
    )


def cannot_remove(state: State, card: Card, space: Space) -> IllegalMoveError:
    if space not in CARD_AT:
        return cannot_place(state, card, space)
    if not state.is_covered(space):
        return IllegalMoveError(
            f"{pretty(card)} is a one-eyed jack: it removes a chip, and {space} has none."
        )
    if state.owner(space) == state.side:
        return IllegalMoveError(
            f"The chip on {space} is your own side's, and a one-eyed jack takes only an opponent's."
        )
    return IllegalMoveError(
        f"The chip on {space} is locked in a sequence, so no jack can remove it."
    )


def cannot_lock(move: Move, ways: list[tuple[Line, ...]]) -> IllegalMoveError:
    play = f"{move.card} {move.space}"
    if ways == [()]:
        return IllegalMoveError(f"'{play}' makes no sequence, so there is no line to lock.")
    options = listing((f"'{play} {' '.join(way)}'" for way in ways), "or")
    if move.lines:
        return IllegalMoveError(f"'{play}' can't lock just {listing(move.lines)}. Play {options}.")
    return IllegalMoveError(f"That makes more than five in a row. Say which to lock: {options}.")


def on_corner(space: Space) -> str:
    return f"{space} is a free corner: it counts for every side and never takes a chip."


def already_covered(state: State, space: Space) -> str:
    return f"{space} already has a {SIDES[state.owner(space)]} chip"
