"""Why a move is illegal, in words that teach the rule."""

from collections.abc import Collection

from .board import BIT, CARD_AT, CORNERS, SPACES_OF, Line, Space
from .cards import CARDS, JACKS, Card, pretty
from .errors import IllegalMoveError
from .notation import Move
from .said import Said, a_marked_space
from .state import State
from .table import SIDES
from .words import counted, listing, quoted


def pointing(sentence: str, space: Space = "", others: Collection[Space] = ()) -> IllegalMoveError:
    """The blanks are filled with coordinates for a program, and with pointing words for a board."""
    written = sentence.format(
        Space=space, space=space, either=listing(others, "or"), both=listing(others)
    )
    aloud = sentence.format(
        Space="That space", space="that space", either=a_marked_space(others), both="marked"
    )
    return IllegalMoveError(written, Said(aloud, others))


def game_over(state: State) -> IllegalMoveError:
    result = "it was a draw" if state.winner is None else f"{SIDES[state.winner]} has won"
    return IllegalMoveError(f"The game is over: {result}.")


def not_held(card: Card, hand: tuple[Card, ...]) -> IllegalMoveError:
    name = pretty(card) if card in CARDS else quoted(card)
    held = f"You hold {listing(map(pretty, hand))}." if hand else "Your hand is empty."
    return IllegalMoveError(f"You have no {name}. {held}")


def cannot_pass(instead: Move) -> IllegalMoveError:
    rule, card = "You may pass only when you have no play and no swap", pretty(instead.card or "")
    aloud = Said(f"{rule}, and you can still use your {card}.")
    return IllegalMoveError(f"{rule}, and you still have '{instead}'.", aloud)


def cannot_swap(state: State, card: Card) -> IllegalMoveError:
    if card in JACKS:
        return IllegalMoveError(f"A jack is never dead, so you can't swap {pretty(card)}.")
    if not state.is_dead(card):
        free = [space for space in SPACES_OF[card] if state.is_open(space)]
        return pointing(
            f"{pretty(card)} is not dead: you can still play it on {{either}}.", others=free
        )
    limit = counted(state.table.swaps_a_turn, "dead card")
    return IllegalMoveError(f"You may swap {limit} a turn, and you have already done that.")


def cannot_place(state: State, card: Card, space: Space) -> IllegalMoveError:
    if space not in BIT:
        return IllegalMoveError(f"{quoted(space)} is not a space on the board.")
    if space in CORNERS:
        return on_corner(space)
    if card in JACKS:
        return covered(state, space, ", and even a wild jack needs an open space.")
    name, shown, twins = pretty(card), pretty(CARD_AT[space]), SPACES_OF[card]
    if CARD_AT[space] != card:
        sentence = f"{{Space}} shows {shown}, not {name}. The {name} spaces are {{both}}."
        return pointing(sentence, space, twins)
    other = [twin for twin in twins if twin != space]
    if state.is_dead(card):
        sentence = f"{{Space}} is covered and so is {{either}}: {name} is a dead card."
        return pointing(sentence, space, other)
    return covered(state, space, f", but the other {name}, on {{either}}, is open.", other)


def cannot_remove(state: State, card: Card, space: Space) -> IllegalMoveError:
    if space not in CARD_AT:
        return cannot_place(state, card, space)
    if not state.is_covered(space):
        why = f"{pretty(card)} removes a chip, and {{space}} has none."
    elif state.owner(space) == state.side:
        why = "The chip on {space} is your own side's, and a jack takes only an opponent's."
    else:
        why = "The chip on {space} is locked in a sequence, so no jack can remove it."
    return pointing(why, space)


def cannot_lock(move: Move, ways: list[tuple[Line, ...]]) -> IllegalMoveError:
    play = f"{move.card} {move.space}"
    if ways == [()]:
        return IllegalMoveError(f"'{play}' makes no sequence, so there is no line to lock.")
    options = listing((f"'{play} {' '.join(way)}'" for way in ways), "or")
    if move.lines:
        return IllegalMoveError(f"'{play}' can't lock just {listing(move.lines)}. Play {options}.")
    return IllegalMoveError(f"That makes more than five in a row. Say which to lock: {options}.")


def on_corner(space: Space) -> IllegalMoveError:
    sentence = "{Space} is a free corner: it counts for every side and never takes a chip."
    return pointing(sentence, space)


def covered(
    state: State, space: Space, ending: str = ".", others: Collection[Space] = ()
) -> IllegalMoveError:
    side = SIDES[state.owner(space)]
    return pointing(f"{{Space}} already has a {side} chip{ending}", space, others)
