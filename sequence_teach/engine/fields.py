"""Read and check the plain JSON values that describe a position, and write them back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations
from typing import Any, NamedTuple

from ..language import N_, _, capitalised, listing, ngettext
from .arguments import is_whole
from .board import BIT, CARD_AT, CORNER_MASK, CORNERS, LINE_MASK, Line, Space, spaces_in
from .cards import Card, deck_without, pretty, shuffled
from .errors import ImpossiblePositionError, NotationError, SequenceError
from .fives import fits, lockable
from .notation import read_cards, read_lines, read_move, read_spaces
from .refusals import on_corner
from .rules import read_rules, whole_number, write_rules
from .state import MOST_TURNS, State
from .table import SIDES, Side, Table, read_table, side_name
from .tally import tally_of
from .words import advice_on, quoted

FIELDS = (
    *("players", "sides", "rules", "blue", "green", "red", "sequences"),
    *("hands", "discards", "draw_pile", "turn", "swapped", "passes", "turns_played"),
    *("last_move", "seed"),
)


class Parts(NamedTuple):
    """The arguments that make a Position."""

    state: State
    hands: tuple[tuple[Card, ...], ...]
    draw_pile: tuple[Card, ...]
    seed: int


def write_fields(parts: Parts) -> dict[str, Any]:
    state, table = parts.state, parts.state.table
    chips = (*state.chips, 0)
    return {
        "players": table.players,
        "sides": table.sides,
        "rules": write_rules(table.rules),
        **{str(side): " ".join(spaces_in(chips[index])) for index, side in enumerate(SIDES)},
        "sequences": " ".join(line for lines in state.sequences for line in lines),
        "hands": [" ".join(hand) for hand in parts.hands],
        "discards": " ".join(state.discards),
        "draw_pile": " ".join(parts.draw_pile),
        "turn": state.turn,
        "swapped": state.swapped,
        "passes": state.passes,
        "turns_played": state.turns_played,
        "last_move": None if state.last_move is None else str(state.last_move),
        "seed": parts.seed,
    }


def read_fields(given: Mapping[str, object]) -> Parts:
    for name in given:
        if name not in FIELDS:
            with _in_field(name):
                said = _("There is no field called {name}.", name=quoted(name))
                raise ImpossiblePositionError(f"{said} {advice_on(name, FIELDS)}")
    fields = {name: value for name, value in given.items() if value is not None}
    with _in_field("rules"):
        rules = read_rules(fields.get("rules", "official"))
    with _in_field("players"):
        read_table(fields.get("players", 2))
    with _in_field("sides"):
        table = read_table(fields.get("players", 2), fields.get("sides"), rules)
    with _in_field("seed"):
        seed = read_seed(fields.get("seed", 0))
    chips = _chips(table, fields)
    with _in_field("sequences"):
        sequences = _sequences(chips, fields.get("sequences"))
        winner = _winner(table, sequences)
    with _in_field("hands"):
        hands, discards, draw_pile = _cards(table, sum(chips), fields, seed)

    def number(name: str, most: int) -> int:
        with _in_field(name):
            return whole_number(fields.get(name, 0), name, 0, most)

    passes, turns_played = number("passes", table.players), number("turns_played", MOST_TURNS)
    with _in_field("last_move"):
        written = fields.get("last_move", "")
        last_move = None if isinstance(written, str) and not written else read_move(written)
    state = State(
        table=table,
        chips=chips,
        sequences=sequences,
        discards=discards,
        turn=number("turn", table.players - 1),
        swapped=number("swapped", table.swaps_a_turn),
        passes=passes,
        turns_played=turns_played,
        last_move=last_move,
        covered=sum(chips),
        tallies=tuple(map(tally_of, chips)),
        winner=winner,
        is_over=winner is not None or passes == table.players or turns_played == MOST_TURNS,
    )
    return Parts(state, hands, draw_pile, seed)


@contextmanager
def _in_field(field: str) -> Iterator[None]:
    """Mark any SequenceError as being about `field`, unless it already names one."""
    try:
        yield
    except SequenceError as error:
        error.field = error.field or field
        raise


def read_seed(seed: object) -> int:
    if not is_whole(seed):
        raise ImpossiblePositionError(
            # Translators: keep seed, which is a name in a file.
            _("seed must be a whole number, not {value}.", value=quoted(seed))
        )
    return int(seed)


def _chips(table: Table, fields: Mapping[str, object]) -> tuple[int, ...]:
    chips = [0] * table.sides
    for index, side in enumerate(SIDES):
        if side is Side.RED and table.players == 5:
            index = 0  # the pair's red and blue chips count as one colour
        with _in_field(side):
            for space in read_spaces(fields.get(side, "")):
                _check_chip(space, index < table.sides, sum(chips))
                chips[index] |= BIT[space]
    return tuple(chips)


def _check_chip(space: Space, side_plays: bool, covered: int) -> None:
    if not side_plays:
        raise ImpossiblePositionError(
            # Translators: in "Set players" and "sides to 3", keep those two words from a file.
            _(
                "Red chips are only for a third side, and this game has two. "
                "Set players to 3 or 9, or sides to 3 with 6 or 12 players."
            )
        )
    if space in CORNERS:
        raise ImpossiblePositionError(on_corner(space))
    if BIT[space] & covered:
        raise ImpossiblePositionError(
            _("{space} has two chips, but a space holds only one.", space=space)
        )


def _sequences(chips: tuple[int, ...], text: object) -> tuple[tuple[Line, ...], ...]:
    owned = [own | CORNER_MASK for own in chips]
    if text is None:
        sequences = [lockable(own, ()) for own in owned]
        # Translators: {one} and {other} are lines, such as "c5-g5". Keep sequences='…' as it is.
        problem = N_(
            "{one} and {other} are both five in a row, but they overlap too much for both to "
            "count. Say which is locked, with sequences='{one}' or sequences='{other}'."
        )
    else:
        named = read_lines(text)
        for line in named:
            if all(LINE_MASK[line] & ~own for own in owned):
                raise ImpossiblePositionError(
                    _(
                        "{line} is not a sequence: its five spaces don't all belong to one side.",
                        line=line,
                    )
                )
        sequences = [lockable(own, (), named) for own in owned]
        # Translators: {one} and {other} are lines, such as "c5-g5".
        problem = N_(
            "{one} and {other} can't both be sequences: two sequences may share only one space."
        )
    for side, own, lines in zip(SIDES, owned, sequences, strict=False):
        for one, other in combinations(lines, 2):
            if not fits(one, [other]):
                raise ImpossiblePositionError(_(problem, one=one, other=other))
        if missed := lockable(own, lines):
            raise ImpossiblePositionError(
                # Translators: keep "sequences", which is a name in a file.
                _(
                    "{side} has five in a row on {line}, but sequences leaves it out.",
                    side=capitalised(side_name(side)),
                    line=missed[0],
                )
            )
    return tuple(map(tuple, sequences))


def _winner(table: Table, sequences: tuple[tuple[Line, ...], ...]) -> int | None:
    winners = [side for side, lines in enumerate(sequences) if len(lines) >= table.to_win[side]]
    if len(winners) > 1:
        raise ImpossiblePositionError(
            # Translators: {sides} is such as "Blue and green".
            _(
                "{sides} each have enough sequences to win, "
                "but the game ends with the first winner.",
                sides=capitalised(listing(map(side_name, winners))),
            )
        )
    return winners[0] if winners else None


def _cards(
    table: Table, covered: int, fields: Mapping[str, object], seed: int
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...], tuple[Card, ...]]:
    """The hands, the discards and the draw pile."""
    hands = _named_hands(table, fields.get("hands", []))
    named = [card for hand in hands for card in hand]
    _check_copies(named)
    piles = []
    for name in "discards", "draw_pile":
        with _in_field(name):
            piles.append(read_cards(fields.get(name, "")))
            named += piles[-1]
            _check_copies(named)
    discards, top = piles

    rest = list(deck_without(named))
    to_deal = (table.players - len(hands)) * table.hand_size
    if "discards" not in fields:
        for space in spaces_in(covered):
            if CARD_AT[space] in rest and len(rest) > to_deal:
                rest.remove(CARD_AT[space])
                discards += (CARD_AT[space],)

    # Deal from the bottom, so that a named top card stays the next one drawn.
    pile = top + shuffled(rest, seed)
    if len(pile) < to_deal:
        raise ImpossiblePositionError(
            # Translators: {needed} is a greater number than {n}.
            ngettext(
                "The missing hands need {needed} cards, but only {n} is left to deal.",
                "The missing hands need {needed} cards, but only {n} are left to deal.",
                len(pile),
                needed=to_deal,
            )
        )
    dealt, pile = deal_from(pile, table.players - len(hands), table.hand_size)
    return hands + dealt, discards, pile


def _check_copies(cards: list[Card]) -> None:
    for card, copies in Counter(cards).items():
        if copies > 2:
            raise ImpossiblePositionError(
                # Translators: {n} is 3 or more.
                _(
                    "{card} appears {n} times, but the two decks hold only two of it.",
                    card=pretty(card),
                    n=copies,
                )
            )


def deal_from(
    pile: tuple[Card, ...], seats: int, size: int
) -> tuple[tuple[tuple[Card, ...], ...], tuple[Card, ...]]:
    """The hands, and what is left of the pile."""
    left = len(pile) - seats * size
    return tuple(pile[left + seat :: seats] for seat in range(seats)), pile[:left]


def _named_hands(table: Table, hands: object) -> tuple[tuple[Card, ...], ...]:
    if not isinstance(hands, list | tuple):
        raise NotationError(
            # Translators: keep "hands" and the example, which are words in a file.
            _(
                "hands must be a list with the cards of each seat, such as ['4H 2S', '3S'], "
                "not {value}.",
                value=quoted(hands),
            )
        )
    if len(hands) > table.players:
        raise ImpossiblePositionError(
            # Translators: both numbers are 2 or more.
            _("There are {hands} hands, but only {n} players.", hands=len(hands), n=table.players)
        )
    return tuple(map(read_cards, hands))
