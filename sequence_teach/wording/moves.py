"""Say what a move did. Every sentence is worked out from the position, so it is always true."""

from collections.abc import Iterable
from enum import Enum, StrEnum
from fractions import Fraction

from ..analysis.lines import finishing_spaces, opponents, possible_fives
from ..engine.board import (
    BIT,
    CARD_AT,
    CORNERS,
    LINE_MASK,
    LINES,
    LINES_THROUGH,
    SPACES,
    XY,
    Line,
    Space,
    spaces_in,
)
from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.state import State
from ..engine.table import side_name
from ..language import _, formats, listing, ngettext, pgettext, spelled
from . import deeds
from .jacks import a_jack_like


class JackKind(Enum):
    WILD = "wild"
    REMOVING = "removing"


class Direction(StrEnum):
    ROW = "row"
    COLUMN = "column"
    DIAGONAL = "diagonal"


def jack_kind(state: State, jack: Card) -> JackKind:
    return JackKind.WILD if jack in state.table.wild_jacks else JackKind.REMOVING


def percent(chance: Fraction) -> str:
    """Only a certainty is called 0% or 100%."""
    whole = int(100 * chance + Fraction(1, 2))
    return formats.percent((whole if chance in (0, 1) else min(max(whole, 1), 99)) / 100)


def card_name(state: State, card: Card) -> str:
    """An unseen jack goes by its kind, since either suit would do."""
    if card not in JACKS:
        return pretty(card)
    return a_jack_like(state.table.rules, card)


def any_of(state: State, cards: Iterable[Card]) -> str:
    """The cards as alternatives, such as "9♦, 4♥ or a two-eyed jack"."""
    plain_first = sorted(cards, key=lambda card: card in JACKS)
    return listing(dict.fromkeys(card_name(state, card) for card in plain_first), "or")


def new_sequences(before: State, after: State) -> list[Line]:
    side = before.side
    return [line for line in after.sequences[side] if line not in before.sequences[side]]


def gaps_in(state: State, line: Line) -> list[Space]:
    return [space for space in LINES[line] if state.is_open(space)]


def direction(line: Line) -> Direction:
    (x, y), (end_x, end_y) = XY[LINES[line][0]], XY[LINES[line][-1]]
    if y == end_y:
        return Direction.ROW
    return Direction.COLUMN if x == end_x else Direction.DIAGONAL


def line_name(line: Line) -> str:
    """By the cards at its ends, which a real board shows too."""
    ends = LINES[line][0], LINES[line][-1]
    first, last = (pretty(CARD_AT[end]) if end in CARD_AT else _("corner") for end in ends)
    # Translators: a line's name, from the cards at its ends, such as "7♥ to 2♠" or "corner to 5♣".
    return pgettext("a line", "{first} to {last}", first=first, last=last)


def has_corner(line: Line) -> bool:
    return any(space in CORNERS for space in LINES[line])


def best_line(state: State, side: int, space: Space) -> tuple[Line | None, int]:
    """The side's fullest possible five through `space`, and the chips in it."""
    fives = possible_fives(state, side, LINES_THROUGH[space])
    own = state.chips[side] | BIT[space]

    def clearest(line: Line) -> tuple[int, int, bool]:
        # Of equally full lines, name the one with real chips that starts where they do.
        return fives[line], (LINE_MASK[line] & own).bit_count(), bool(BIT[LINES[line][0]] & own)

    line = max(fives, key=clearest, default=None)
    return line, fives[line] if line else 0


def _run(state: State, side: int, space: Space, dx: int, dy: int) -> list[Space]:
    """The side's chips that stand unbroken through `space` in one direction, corners included."""
    own = {s for s in SPACES if BIT[s] & state.chips[side] or s in CORNERS}

    def beyond(dx: int, dy: int) -> list[Space]:
        (x, y), run = XY[space], []
        while 0 <= (x := x + dx) < 10 and 0 <= (y := y + dy) < 10 and SPACES[x + 10 * y] in own:
            run.append(SPACES[x + 10 * y])
        return run

    return [*beyond(-dx, -dy)[::-1], space, *beyond(dx, dy)]


def longest_run(state: State, side: int, space: Space) -> list[Space]:
    steps = (1, 0), (0, 1), (1, 1), (-1, 1)
    return max((_run(state, side, space, *step) for step in steps), key=len)


def run_along(state: State, side: int, sequence: Line) -> list[Space]:
    """The sequence, and the side's chips that carry it on at either end."""
    first, second, *_rest = LINES[sequence]
    (x, y), (next_x, next_y) = XY[first], XY[second]
    return _run(state, side, first, next_x - x, next_y - y)


def in_words(state: State, move: Move) -> str:
    """The move as an answer, such as "7♥ on d6". It leaves out which five it locks."""
    if move.card is None:
        return pgettext("a move", "pass")
    card = pretty(move.card)
    if move.space is None:
        # Translators: the name of a move, which swaps a dead card.
        return _("swap {card}", card=card)
    if move.card in JACKS and move.card not in state.table.wild_jacks:
        # Translators: the name of a move, such as "J♠ removing d6", which takes a chip off d6.
        return _("{card} removing {space}", card=card, space=move.space)
    # Translators: the name of a move, such as "7♥ on d6".
    return _("{card} on {space}", card=card, space=move.space)


def in_full(state: State, move: Move) -> str:
    """As `in_words`, with the five that it locks if there is a choice."""
    words = in_words(state, move)
    if not move.lines:
        return words
    # Translators: {move} is such as "7♥ on d6", and {lines} such as "b6-f6".
    return _("{move} (locking {lines})", move=words, lines=listing(move.lines))


def report(name: str, before: State, after: State, move: Move) -> str:
    """One sentence for a move list, with coordinates."""
    if move.card is None:
        return deeds.PASSED.of(name)
    card, space = pretty(move.card), move.space
    if space is None:
        return deeds.LISTED_SWAP.of(name, card=card)
    if before.is_removal(move):
        broken = [
            line
            for old, new in zip(before.sequences, after.sequences, strict=True)
            for line in old
            if line not in new
        ]
        deed = deeds.LISTED_BREAK if broken else deeds.LISTED_REMOVAL
        side = side_name(before.owner(space))
        return deed.of(name, side=side, space=space, card=card, lines=listing(broken))
    if made := new_sequences(before, after):
        return deeds.listed_sequences(name, card, space, made)
    return deeds.LISTED_PLAY.of(name, card=card, space=space)


def cheer(before: State, after: State, winner: str = "") -> str:
    if after.winner is not None:
        return winner or _("You win!")
    return _("Sequence!") if new_sequences(before, after) else ""


def news(name: str, before: State, after: State, move: Move) -> str:
    """A move as one would tell it at the table. The board shows where it was."""
    if move.card is None:
        return deeds.PASSED.of(name)
    card = pretty(move.card)
    if move.space is None:
        return deeds.SWAPPED.of(name, card=card)
    if before.is_removal(move):
        took = deeds.TOOK_OFF.of(name, side=side_name(before.owner(move.space)), card=card)
        return " ".join([took, _("That breaks a sequence!")]) if _broke(before, after) else took
    played, made = deeds.PLAYED.of(name, card=card), new_sequences(before, after)
    return f"{played} {_sequences_made(made)}" if made else played


def _sequences_made(made: list[Line]) -> str:
    # The first lessons' games can end on a corner, before corners are taught.
    if any(map(has_corner, made)):
        return ngettext(
            "That makes a sequence, with the free corner!",
            "That makes {spelled} sequences, with the free corner!",
            len(made),
        )
    return ngettext("That makes a sequence!", "That makes {spelled} sequences!", len(made))


def _broke(before: State, after: State) -> bool:
    return sum(map(len, after.sequences)) < sum(map(len, before.sequences))


def what_it_did(before: State, after: State, move: Move, with_line: bool = True) -> Said:
    """The learner's own move, and what it came to.

    Without `with_line` it leaves out the line that the move adds to, so that another can be shown.
    """
    side, space, said = before.side, move.space, Said(news(deeds.YOU, before, after, move))
    if after.winner == side:
        return said + _("You win!")
    if new_sequences(before, after):
        # Translators: it counts sequences.
        return said + ngettext(
            "You need one more to win.", "You need {spelled} more to win.", after.needs(side)
        )
    if move.card and space is None:
        still = after.turn == before.turn
        return said + (_("It's still your turn.") if still else _("That was your whole turn."))
    if space is None or before.is_removal(move):
        return said
    return said + _what_a_chip_does(before, after, space, with_line)


def what_it_does(before: State, after: State, move: Move, with_line: bool = True) -> Said:
    """As `what_it_did`, for a reader who may not have played the move."""
    if after.winner == before.side:
        return Said(_("That wins the game."))
    if made := len(new_sequences(before, after)):
        return Said(ngettext("That makes a sequence.", "That makes {spelled} sequences.", made))
    if move.space is None:
        if before.is_free_swap(move):
            return Said(_("The swap is free, so the turn goes on."))
        return Said(_("That ends the turn."))
    if not before.is_removal(move):
        return _what_a_chip_does(before, after, move.space, with_line)
    took = Said(_("That takes off a {side} chip.", side=side_name(before.owner(move.space))))
    return took + _("That breaks a sequence.") if _broke(before, after) else took


def _what_a_chip_does(before: State, after: State, space: Space, with_line: bool) -> Said:
    for rival in opponents(before):
        if space in finishing_spaces(before, rival):
            return Said(_("That stops {side} making a sequence there.", side=side_name(rival)))
    return (standing if with_line else wasted_run)(after, before.side, space)


def wasted_run(state: State, side: int, space: Space) -> Said:
    """Why the chips in a row through `space` are worth less than they look, if they are."""
    run = longest_run(state, side, space)
    if len(run) >= 5:
        # Translators: {length} is a number of chips in words, from "five" to "ten".
        why = _(
            "That's {length} in a row, but a new sequence can share only one chip with an old one.",
            length=spelled(len(run)),
        )
    elif len(run) >= 3 and len(run) > best_line(state, side, space)[1]:
        # Translators: {length} is a number of chips in words: "three" or "four".
        why = _(
            "That's {length} in a row, but they have no room to become a sequence.",
            length=spelled(len(run)),
        )
    else:
        return Said()
    return Said(why, run)


def standing(state: State, side: int, space: Space) -> Said:
    """How near the learner's chip on `space`, which made no sequence, is to one."""
    if (wasted := wasted_run(state, side, space)).text:
        return wasted
    line, chips = best_line(state, side, space)
    if line and (LINE_MASK[line] & state.chips[side]).bit_count() > 1:
        if has_corner(line):
            # Translators: {chips} is a number of chips in words: "three" or "four".
            words = _("That makes {chips} in this line, counting the corner.", chips=spelled(chips))
        else:
            # Translators: {chips} is a number of chips in words, from "two" to "four".
            words = _("That makes {chips} in this line.", chips=spelled(chips))
        return Said(words, [line])
    if touching := _neighbours(state, side, space):
        words = _("It touches your own colour, but those chips can't be in a five with it.")
        return Said(words, touching)
    return Said(_("That chip is on its own for now."))


def _neighbours(state: State, side: int, space: Space) -> list[Space]:
    x, y = XY[space]
    own = spaces_in(state.chips[side])
    return [other for other in own if max(abs(XY[other][0] - x), abs(XY[other][1] - y)) == 1]
