"""What the evaluator is told about the position after a move. Play and training both use this.

Everything is from the mover's side of the table, and comes from its View. Most inputs are counts,
for each side, of its possible fives and of the open spaces in them. The arrays have a column for
each move, so that one NumPy call serves every move of many games.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from ..analysis.lines import fours, passed_over, ruled_out
from ..engine.board import (
    CARD_MASK,
    CORNER_MASK,
    LINE_MASK,
    LINE_ORDER,
    LINES,
    LINES_THROUGH,
    SPACES,
    Line,
)
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.state import State
from ..engine.turn import advance
from ..engine.view import View
from .products import matmul
from .promise import TRACKS, TWINS, Array, padded, promise_inputs

Choice: TypeAlias = tuple[View, Sequence[Move]]

# A space is described by one byte of these flags. A corner has the chip flag of all three sides.
_CHIPS, _LOCKED, _HELD, _SEEN, _SEEN_TWICE, _PASSED_OVER = 7, 8, 16, 32, 64, 128
_FLAGS = (1 << np.arange(8)).astype(np.uint8)


class Five(NamedTuple):
    """The counts of a line's spaces, for one side. Any others are gaps with both copies unseen."""

    chips: int
    safe: int  # gaps that the mover holds the card for, with no other copy unseen
    contested: int  # the same, with a copy unseen
    scarce: int  # other gaps, with one copy unseen
    gone: int  # and with none
    blocked: int  # other sides' chips. A locked one counts as two, which rules the line out

    @property
    def held(self) -> int:
        return self.safe + self.contested


# A line's code is the sum of its spaces' codes: each field of Five is a digit in base 6.
_DIGITS = Five(*(6**place for place in range(6)))
_RULED_OUT = 2 * _DIGITS.blocked
_FIVES = [
    five
    for spaces in combinations_with_replacement(range(7), 5)
    if (five := Five(*map(spaces.count, range(6)))).chips < 5
    and (five.blocked == 0 or (five.blocked == 1 and five.chips + five.held >= 3))
]
KIND_OF_CODE = np.full(_RULED_OUT + 1, len(_FIVES))
KIND_OF_CODE[np.dot(_FIVES, _DIGITS)] = np.arange(len(_FIVES))


def _copies(flags: int) -> int:
    return 2 - bool(flags & _SEEN) - bool(flags & _SEEN_TWICE)


def _space_code(flags: int, side: int) -> int:
    if flags & 1 << side:
        return _DIGITS.chips
    if flags & _CHIPS:
        return _RULED_OUT if flags & _LOCKED else _DIGITS.blocked
    if flags & _HELD:
        return _DIGITS.contested if _copies(flags) else _DIGITS.safe
    return (_DIGITS.gone, _DIGITS.scarce, 0)[_copies(flags)]


def _line_inputs(five: Five, mine: bool) -> dict[tuple[str, int, int], int]:
    """What one line adds to each count."""
    chips, held = five.chips, min(five.held, 3 if mine else 2)
    if five.blocked:
        return {("blocked", chips, held): 1}
    if (chips + held if mine else chips) < 2:
        return {("open", chips, held): 1}
    # Another side can fill a gap whose last card the mover holds only with a wild jack.
    if five.gone or (five.safe and not mine):
        return {("needs a jack", chips, held): 1}
    return {
        ("open", chips, held): 1,
        ("scarce", chips, held): five.scarce,
        ("safe", chips, held): five.safe,
    }


RANKS = 8


def _rank(five: Five, mine: bool) -> int:
    """How near a line is to a sequence, from 0 up."""
    chips, ready = five.chips, five.chips + five.held
    if five.blocked:
        return 0
    if not mine:
        return (0, 0, 1 + (not five.safe + five.gone), 3 + (not five.safe + five.gone), 5)[chips]
    if chips == 4:
        return 7
    return (0, 0, 0, 1 + (chips == 3), 3 + (chips == 3), 5 + (chips == 3))[ready]


def _promise(five: Five, mine: bool) -> float:
    """The product of a rough chance of filling each space."""
    each = (1, 0.62, 0.56, 0.19, 0.09, 0.04) if mine else (1, 0.09, 0.17, 0.24, 0.11, 0.04)
    unseen = 0.27 if mine else 0.33
    return prod(map(pow, each, five)) * unseen ** (5 - sum(five))


def _gap_inputs(rank: int, flags: int, mine: bool) -> dict[tuple[str, int, int], int]:
    """What one space adds to each count, given the rank of the best line through it."""
    if not rank or flags & _CHIPS:
        return {}
    if flags & _HELD:
        return {("held", rank, _copies(flags) > 0): 1, ("outs", rank, 1): _copies(flags)}
    name = "passed over" if flags & _PASSED_OVER and not mine and rank > 2 else "outs"
    return {("gaps", rank, 0): 1, (name, rank, 0): _copies(flags)}


def _matrix(rows: Sequence[dict[tuple[str, int, int], int]]) -> Array:
    names = sorted({name for row in rows for name, amount in row.items() if amount})
    return np.array([[row.get(name, 0) for name in names] for row in rows], np.float32)


_GAP_FLAGS = [
    held | seen | passed
    for held, seen, passed in product(
        (0, _HELD), (0, _SEEN, _SEEN | _SEEN_TWICE), (0, _PASSED_OVER)
    )
] + [_CHIPS]
GAP_KIND = np.array(
    [_GAP_FLAGS.index(f) if f in _GAP_FLAGS else len(_GAP_FLAGS) - 1 for f in range(256)], np.uint8
)


class _Tables(NamedTuple):
    codes: Array  # by a space's flags
    lines: Array  # by kind of five: what it adds to each input
    ranks: Array  # by kind of five
    promise: Array  # by kind of five
    gaps: Array  # by rank and kind of gap: what it adds to each input


def _tables(side: int) -> _Tables:
    mine = side == 0
    return _Tables(
        np.array([_space_code(flags, side) for flags in range(256)], np.int32),
        _matrix([_line_inputs(five, mine) for five in _FIVES] + [{}]),
        np.array([_rank(five, mine) for five in _FIVES] + [0], np.uint8),
        np.array([_promise(five, mine) for five in _FIVES] + [0], np.float32),
        _matrix([_gap_inputs(rank, flags, mine) for rank in range(RANKS) for flags in _GAP_FLAGS]),
    )


BY_SIDE = [_tables(side) for side in range(3)]  # the mover's, then the others as they play
SPACES_IN = np.array([[SPACES.index(space) for space in five] for five in LINES.values()]).T
_THROUGH = padded([[*LINES_THROUGH[space]] for space in SPACES])
_IS_HELD = np.array([not f & _CHIPS and bool(f & _HELD) for f in range(256)], np.float32)
_OUTS = np.array([0 if f & _CHIPS else _copies(f) for f in range(256)], np.float32)


def inputs(choices: Sequence[Choice]) -> tuple[Array, list[State]]:
    """A row of inputs for each move of each view, and the State that the move leads to.

    All the views must have the same number of sides.
    """
    boards: list[bytes] = []
    facts: list[bytes] = []
    states: list[State] = []
    for view, moves in choices:
        _describe(view, moves, boards, facts, states)
    count, sides = len(states), choices[0][0].sides
    packed = np.frombuffer(b"".join(boards), np.uint8)
    bits = np.unpackbits(packed, bitorder="little").reshape(count, -1)
    flags = np.einsum("mfs,f->ms", bits[:, :800].reshape(count, 8, 100), _FLAGS).T.copy()
    impossible = bits[:, 800:].T.reshape(sides, len(LINES), count)

    counts, promises = [_hand_counts(flags)], []
    gap_kinds, held, outs = GAP_KIND.take(flags), _IS_HELD.take(flags), _OUTS.take(flags)
    for tables, barred in zip(BY_SIDE, impossible, strict=False):
        codes = tables.codes.take(flags).take(SPACES_IN, 0).sum(0, dtype=np.int32)
        kinds = KIND_OF_CODE.take(codes + barred * np.int32(_RULED_OUT), mode="clip")
        ranks = tables.ranks.take(kinds)
        gaps = ranks.take(_THROUGH, 0).max(0) * np.uint8(len(_GAP_FLAGS)) + gap_kinds
        counts += [
            matmul(_histogram(kinds, len(tables.lines)), tables.lines),
            matmul(_histogram(gaps, len(tables.gaps)), tables.gaps),
            _histogram(ranks.take(TRACKS, 0).max(0), RANKS)[:, 1:],
        ]
        promises.append(promise_inputs(tables.promise.take(kinds), held, outs))
    plain = np.frombuffer(b"".join(facts), np.uint8).reshape(count, -1)
    return np.sqrt(np.concatenate([plain, *counts, *promises], 1, dtype=np.float32)), states


def _histogram(kinds: Array, size: int) -> Array:
    """For each column, how often each of 0 to `size` - 1 is in it."""
    cells = kinds.shape[1] * size
    counts = np.bincount((kinds + np.arange(0, cells, size)).ravel(), minlength=cells)
    return counts.reshape(-1, size).astype(np.float32)


def _hand_counts(flags: Array) -> Array:
    """The cards in hand that have two, one and no open spaces."""
    first, second = flags.take(TWINS, 0)
    covered = (first & _CHIPS > 0).view(np.uint8) + (second & _CHIPS > 0)
    return _histogram((covered + 1) * (first & _HELD > 0), 4)[:, 1:]


def _describe(
    view: View, moves: Sequence[Move], boards: list[bytes], facts: list[bytes], states: list[State]
) -> None:
    """Add each move's masks, and the facts that need no counting.

    The masks are packed end to end: 100 bits for each flag, then each side's ruled-out lines.
    """
    state, hand = view.state, view.hand
    table, me = state.table, state.side
    second, third = (me + 1) % table.sides, (me + 2) % table.sides
    held = seen = twice = 0
    for each in hand:
        held |= CARD_MASK[each]
    for each in hand + state.discards:
        twice |= seen & CARD_MASK[each]
        seen |= CARD_MASK[each]
    passed = passed_over(state)
    fixed = CORNER_MASK * (1 | 1 << 100 | 1 << 200) | seen << 500 | twice << 600 | passed << 700
    jacks = [card in table.wild_jacks for card in hand if card in JACKS]
    shared = _shared_facts(view, passed)
    three, size = table.sides == 3, 100 + 24 * table.sides

    last_card: str | None = ""
    last_sequences = None
    for move in moves:
        after, card = advance(state, hand, move), move.card
        if card != last_card or after.sequences is not last_sequences:
            last_card, last_sequences = card, after.sequences
            locks, needs = _locks(after.sequences, table.to_win, me, table.rules.breakable)
            kept = held & ~CARD_MASK[card] if card and hand.count(card) == 1 else held
            unchanged = fixed | locks | kept << 400
            wild = jacks.count(True) - (card in table.wild_jacks)
            removing = len(jacks) - (card in JACKS) - wild
            known = bytes((wild > 0, wild > 1, wild, removing > 0, removing > 1)) + needs + shared
        chips = after.chips
        masks = chips[me] | chips[second] << 100 | (chips[third] << 200 if three else 0)
        boards.append((unchanged | masks).to_bytes(size, "little"))
        facts.append(known)
        states.append(after)


@lru_cache(maxsize=4096)
def _locks(
    sequences: tuple[tuple[Line, ...], ...], to_win: tuple[int, ...], me: int, breakable: bool
) -> tuple[int, bytes]:
    """The masks of locked chips and of lines that overlap a sequence; and what each side needs."""
    masks, needs = 0, []
    for place in range(len(sequences)):
        side = (me + place) % len(sequences)
        for line in () if breakable else sequences[side]:
            masks |= LINE_MASK[line] << 300
        for line in ruled_out(sequences[side]):
            masks |= 1 << 800 + len(LINES) * place + LINE_ORDER[line]
        left = to_win[side] - len(sequences[side])
        needs += [left > 1, left > 2, left > 3, bool(sequences[side])]
    return masks, bytes(needs + [False] * (12 - len(needs)))


def _shared_facts(view: View, passed: int) -> bytes:
    """What is the same after every move: the cards unseen, the last move, and the table."""
    state = view.state
    table, last, seen = state.table, state.last_move, view.hand + state.discards
    unseen = {jack: 2 - seen.count(jack) for jack in JACKS}
    wild = sum(unseen[jack] for jack in table.wild_jacks)
    removing, cards = sum(unseen.values()) - wild, max(104 - len(seen), 1)
    watched = last is not None and last.space is not None
    before = table.side_of[state.turn - 1]
    return bytes(
        (
            wild,
            removing,
            min(40 * wild // cards, 20),
            min(40 * removing // cards, 20),
            state.covered.bit_count() // 4,
            watched,
            last is not None and last.card in JACKS,
            # A four left unfinished, or unblocked, says that the last player had no jack for it.
            bool(passed) and any(passed & LINE_MASK[line] for line in fours(state, before)),
            watched and bool(fours(state, state.side)),
            table.players - 2,
            table.players > table.sides,
            table.side_of[(state.turn + 1) % table.players] == state.side,
            max(7 - table.hand_size, 0),
            table.rules.breakable,
            table.rules.dead_cards == "lose-turn",
        )
    )
