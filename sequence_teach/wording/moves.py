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
from ..engine.table import SIDES
from ..engine.words import counted, listing, spelled
from .jacks import kind_of_jack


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
    return f"{whole if chance in (0, 1) else min(max(whole, 1), 99)}%"


def card_name(state: State, card: Card) -> str:
    """An unseen jack goes by its kind, since either suit would do."""
    if card not in JACKS:
        return pretty(card)
    return f"a {kind_of_jack(state.table.rules, card)}"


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
    return " to ".join(pretty(CARD_AT[end]) if end in CARD_AT else "corner" for end in ends)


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
    first, second, *_ = LINES[sequence]
    (x, y), (next_x, next_y) = XY[first], XY[second]
    return _run(state, side, first, next_x - x, next_y - y)


def action(before: State, move: Move) -> str:
    """The move in words that follow a player's name, such as "played 7♥ on d6"."""
    if move.card is None:
        return "passed"
    if move.space is None:
        return f"swapped the dead {pretty(move.card)}"
    if before.is_removal(move):
        victim = SIDES[before.owner(move.space)]
        return f"removed the {victim} chip on {move.space} with {pretty(move.card)}"
    return f"played {pretty(move.card)} on {move.space}"


def in_words(state: State, move: Move) -> str:
    """The move as an answer, such as "7♥ on d6". It leaves out which five it locks."""
    if move.card is None or move.space is None:
        return f"swap {pretty(move.card)}" if move.card else "pass"
    removes = move.card in JACKS and move.card not in state.table.wild_jacks
    return f"{pretty(move.card)} {'removing' if removes else 'on'} {move.space}"


def in_full(state: State, move: Move) -> str:
    """As `in_words`, with the five that it locks if there is a choice."""
    lock = f" (locking {listing(move.lines)})" if move.lines else ""
    return in_words(state, move) + lock


def the_sequences(lines: list[Line]) -> str:
    return f"the sequences {listing(lines)}" if len(lines) > 1 else f"the sequence {lines[0]}"


def report(name: str, before: State, after: State, move: Move) -> str:
    """One sentence for a move list, with coordinates."""
    made = new_sequences(before, after)
    broken = [
        line
        for old, new in zip(before.sequences, after.sequences, strict=True)
        for line in old
        if line not in new
    ]
    did = action(before, move)
    if broken:
        return f"{name} {did}, breaking {listing(broken)}."
    if made:
        return f"{name} {did}, making {the_sequences(made)}."
    return f"{name} {did}."


def cheer(before: State, after: State, winner: str = "You win!") -> str:
    if after.winner is not None:
        return winner
    return "Sequence!" if new_sequences(before, after) else ""


def news(name: str, before: State, after: State, move: Move) -> str:
    """A move as one would tell it at the table. The board shows where it was."""
    if move.card is None:
        return f"{name} passed."
    card = pretty(move.card)
    if move.space is None:
        return f"{name} swapped a dead card, the {card}."
    if before.is_removal(move):
        broke = sum(map(len, after.sequences)) < sum(map(len, before.sequences))
        took = f"{name} took off a {SIDES[before.owner(move.space)]} chip with the {card}."
        return f"{took} That breaks a sequence!" if broke else took
    made = new_sequences(before, after)
    if not made:
        return f"{name} played the {card}."
    what = "a sequence" if len(made) == 1 else counted(len(made), "sequence")
    # The first lessons' games can end on a corner, before corners are taught.
    corner = ", with the free corner" if any(map(has_corner, made)) else ""
    return f"{name} played the {card}. That makes {what}{corner}!"


def what_it_did(before: State, after: State, move: Move, with_line: bool = True) -> Said:
    """The learner's own move, and what it came to.

    Without `with_line` it leaves out the line that the move adds to, so that another can be shown.
    """
    side, space, said = before.side, move.space, Said(news("You", before, after, move))
    if after.winner == side:
        return said + "You win!"
    if new_sequences(before, after):
        return said + f"You need {spelled(after.needs(side))} more to win."
    if move.card and space is None:
        still = after.turn == before.turn
        return said + ("It's still your turn." if still else "That was your whole turn.")
    if space is None or before.is_removal(move):
        return said
    return said + _what_a_chip_does(before, after, space, with_line)


def what_it_does(before: State, after: State, move: Move, with_line: bool = True) -> Said:
    """As `what_it_did`, for a reader who may not have played the move."""
    if after.winner == before.side:
        return Said("That wins the game.")
    if made := new_sequences(before, after):
        many = f"That makes {counted(len(made), 'sequence')}."
        return Said(many if made[1:] else "That makes a sequence.")
    if move.space is None:
        is_free = before.is_free_swap(move)
        return Said("The swap is free, so the turn goes on." if is_free else "That ends the turn.")
    if not before.is_removal(move):
        return _what_a_chip_does(before, after, move.space, with_line)
    took = Said(f"That takes off a {SIDES[before.owner(move.space)]} chip.")
    broke = sum(map(len, after.sequences)) < sum(map(len, before.sequences))
    return took + "That breaks a sequence." if broke else took


def _what_a_chip_does(before: State, after: State, space: Space, with_line: bool) -> Said:
    for rival in opponents(before):
        if space in finishing_spaces(before, rival):
            return Said(f"That stops {SIDES[rival]} making a sequence there.")
    return (standing if with_line else wasted_run)(after, before.side, space)


def wasted_run(state: State, side: int, space: Space) -> Said:
    """Why the chips in a row through `space` are worth less than they look, if they are."""
    run = longest_run(state, side, space)
    in_a_row = f"That's {spelled(len(run))} in a row"
    if len(run) >= 5:
        return Said(f"{in_a_row}, but a new sequence can share only one chip with an old one.", run)
    if len(run) >= 3 and len(run) > best_line(state, side, space)[1]:
        return Said(f"{in_a_row}, but they have no room to become a sequence.", run)
    return Said()


def standing(state: State, side: int, space: Space) -> Said:
    """How near the learner's chip on `space`, which made no sequence, is to one."""
    if (wasted := wasted_run(state, side, space)).text:
        return wasted
    line, chips = best_line(state, side, space)
    if line and (LINE_MASK[line] & state.chips[side]).bit_count() > 1:
        corner = ", counting the corner" if has_corner(line) else ""
        return Said(f"That makes {spelled(chips)} in this line{corner}.", [line])
    if touching := _neighbours(state, side, space):
        return Said(
            "It touches your own colour, but those chips can't be in a five with it.", touching
        )
    return Said("That chip is on its own for now.")


def _neighbours(state: State, side: int, space: Space) -> list[Space]:
    x, y = XY[space]
    own = spaces_in(state.chips[side])
    return [other for other in own if max(abs(XY[other][0] - x), abs(XY[other][1] - y)) == 1]
