"""Why a move is illegal, in words that teach the rule."""

from collections.abc import Collection

from ..language import _, listing, ngettext
from .board import BIT, CARD_AT, CORNERS, SPACES_OF, Line, Space
from .cards import CARDS, JACKS, Card, pretty
from .errors import IllegalMoveError
from .notation import Move
from .said import Said
from .state import State
from .table import side_name
from .words import quoted


def _pointing(written: str, aloud: str, marked: Collection[Space] = ()) -> IllegalMoveError:
    """The same reason twice: with coordinates for a program, and pointing for a board."""
    return IllegalMoveError(written, Said(aloud, marked))


def game_over(state: State) -> IllegalMoveError:
    if state.winner is None:
        return IllegalMoveError(_("The game is over: it was a draw."))
    return IllegalMoveError(_("The game is over: {side} has won.", side=side_name(state.winner)))


def not_held(card: Card, hand: tuple[Card, ...]) -> IllegalMoveError:
    lacking = _("You have no {card}.", card=pretty(card) if card in CARDS else quoted(card))
    cards = listing(map(pretty, hand))
    held = _("You hold {cards}.", cards=cards) if hand else _("Your hand is empty.")
    return IllegalMoveError(f"{lacking} {held}")


def cannot_pass(instead: Move) -> IllegalMoveError:
    return _pointing(
        # Translators: {move} is as it is typed, such as "7H d6".
        _(
            "You may pass only when you have no play and no swap, and you still have '{move}'.",
            move=instead,
        ),
        _(
            "You may pass only when you have no play and no swap, "
            "and you can still use your {card}.",
            card=pretty(instead.card or ""),
        ),
    )


def cannot_swap(state: State, card: Card) -> IllegalMoveError:
    name = pretty(card)
    if card in JACKS:
        return IllegalMoveError(_("A jack is never dead, so you can't swap {card}.", card=name))
    if not state.is_dead(card):
        free = [space for space in SPACES_OF[card] if state.is_open(space)]
        return _pointing(
            # Translators: {spaces} is such as "d6" or "d6 or h2".
            _(
                "{card} is not dead: you can still play it on {spaces}.",
                card=name,
                spaces=listing(free, "or"),
            ),
            # Translators: the plural is always two spaces.
            ngettext(
                "{card} is not dead: you can still play it on the marked space.",
                "{card} is not dead: you can still play it on either marked space.",
                len(free),
                card=name,
            ),
            free,
        )
    return IllegalMoveError(
        ngettext(
            "You may swap one dead card a turn, and you have already done that.",
            "You may swap {spelled} dead cards a turn, and you have already done that.",
            state.table.swaps_a_turn,
        )
    )


def cannot_place(state: State, card: Card, space: Space) -> IllegalMoveError:
    if space not in BIT:
        return IllegalMoveError(_("{text} is not a space on the board.", text=quoted(space)))
    if space in CORNERS:
        return on_corner(space)
    if card in JACKS:
        side = side_name(state.owner(space))
        return _pointing(
            _(
                "{space} already has a {side} chip, and even a wild jack needs an open space.",
                space=space,
                side=side,
            ),
            _(
                "That space already has a {side} chip, and even a wild jack needs an open space.",
                side=side,
            ),
        )
    if CARD_AT[space] != card:
        return _shows_another(card, space)
    name, [other] = pretty(card), [twin for twin in SPACES_OF[card] if twin != space]
    if state.is_dead(card):
        return _pointing(
            # Translators: {space} and {other} are coordinates.
            _(
                "{space} is covered and so is {other}: {card} is a dead card.",
                space=space,
                other=other,
                card=name,
            ),
            _(
                "That space is covered and so is the marked space: {card} is a dead card.",
                card=name,
            ),
            [other],
        )
    blanks = {"space": space, "side": side_name(state.owner(space)), "card": name, "other": other}
    return _pointing(
        # Translators: {space} and {other} are coordinates.
        _(
            "{space} already has a {side} chip, but the other {card}, on {other}, is open.",
            **blanks,
        ),
        _(
            "That space already has a {side} chip, "
            "but the other {card}, on the marked space, is open.",
            **blanks,
        ),
        [other],
    )


def _shows_another(card: Card, space: Space) -> IllegalMoveError:
    twins = SPACES_OF[card]
    cards = {"shown": pretty(CARD_AT[space]), "card": pretty(card)}
    return _pointing(
        # Translators: {shown} is a card, and {spaces} is such as "d6 and h2".
        _(
            "{space} shows {shown}, not {card}. The {card} spaces are {spaces}.",
            space=space,
            spaces=listing(twins),
            **cards,
        ),
        # Translators: {shown} is a card.
        _("That space shows {shown}, not {card}. The {card} spaces are marked.", **cards),
        twins,
    )


def cannot_remove(state: State, card: Card, space: Space) -> IllegalMoveError:
    if space not in CARD_AT:
        return cannot_place(state, card, space)
    if not state.is_covered(space):
        return _pointing(
            _("{card} removes a chip, and {space} has none.", card=pretty(card), space=space),
            _("{card} removes a chip, and that space has none.", card=pretty(card)),
        )
    if state.owner(space) == state.side:
        return _pointing(
            _(
                "The chip on {space} is your own side's, and a jack takes only an opponent's.",
                space=space,
            ),
            _("The chip on that space is your own side's, and a jack takes only an opponent's."),
        )
    return _pointing(
        _("The chip on {space} is locked in a sequence, so no jack can remove it.", space=space),
        _("The chip on that space is locked in a sequence, so no jack can remove it."),
    )


def cannot_lock(move: Move, ways: list[tuple[Line, ...]]) -> IllegalMoveError:
    play = f"{move.card} {move.space}"
    moves = listing((f"'{play} {' '.join(way)}'" for way in ways), "or")
    if ways == [()]:
        # Translators: {move} is as it is typed, such as "7H d6".
        why = _("'{move}' makes no sequence, so there is no line to lock.", move=play)
    elif move.lines:
        # Translators: {move} is such as "7H d6", {lines} "b6-f6", and {moves} a list of moves.
        why = _(
            "'{move}' can't lock just {lines}. Play {moves}.",
            move=play,
            lines=listing(move.lines),
            moves=moves,
        )
    else:
        # Translators: {moves} is such as "'7H d6 b6-f6' or '7H d6 c6-g6'".
        why = _("That makes more than five in a row. Say which to lock: {moves}.", moves=moves)
    return IllegalMoveError(why)


def on_corner(space: Space) -> IllegalMoveError:
    return _pointing(
        _(
            "{space} is a free corner: it counts for every side and never takes a chip.",
            space=space,
        ),
        _("That space is a free corner: it counts for every side and never takes a chip."),
    )


def covered(state: State, space: Space) -> IllegalMoveError:
    side = side_name(state.owner(space))
    return _pointing(
        _("{space} already has a {side} chip.", space=space, side=side),
        _("That space already has a {side} chip.", side=side),
    )


def no_card_for(space: Space) -> IllegalMoveError:
    card = pretty(CARD_AT[space])
    return _pointing(
        _("You have no {card} for {space}.", card=card, space=space),
        _("You have no {card} for that space.", card=card),
    )
