"""Goals about where lines lie: busy spaces, crossing lines and forks."""

from collections import Counter
from functools import partial

from ...analysis.lines import finishing_spaces, fork_spaces, possible_fives
from ...engine.board import CORNERS, LINES, LINES_THROUGH, Line, Space, spaces_in
from ...engine.cards import JACKS
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import Side, side_name
from ...engine.view import View
from ...language import N_, _, capitalised, listing, ngettext
from ...wording.moves import Direction, direction, gaps_in, line_name
from .base import for_marked, require, side_number
from .moves import MoveGoal
from .pointing import PointGoal, why_not_open
from .questions import Question, numbers_around

_THE_LINE = {
    Direction.ROW: N_("The row"),
    Direction.COLUMN: N_("The column"),
    Direction.DIAGONAL: N_("The diagonal"),
}
_COUNT_FOR = {
    # Translators: an item of the list in "Count the other fives that cross each line: {counts}."
    Direction.ROW: N_("{n} for the row"),
    # Translators: an item of the list in "Count the other fives that cross each line: {counts}."
    Direction.COLUMN: N_("{n} for the column"),
    # Translators: an item of the list in "Count the other fives that cross each line: {counts}."
    Direction.DIAGONAL: N_("{n} for the diagonal"),
}


def fives_through(state: State, space: Space) -> list[Line]:
    """The fives through the space that the side to move could still make."""
    return list(possible_fives(state, state.side, LINES_THROUGH[space]))


def _lies_on(state: State, space: Space) -> str:
    count, on_empty_board = len(fives_through(state, space)), len(LINES_THROUGH[space])
    if count == on_empty_board:
        return ngettext(
            "That space is on {n} line of five.", "That space is on {n} lines of five.", count
        )
    # Translators: {total} is always more than one.
    return ngettext(
        "That space is on {total} lines of five, and {n} is still open to you.",
        "That space is on {total} lines of five, and {n} are still open to you.",
        count,
        total=on_empty_board,
    )


class Busiest(MoveGoal):
    """Put a chip on the space that lies on the most fives that are still possible."""

    def merit(self, move: Move, after: State) -> int:
        if not self.state.is_placement(move):
            return 0
        return len(fives_through(self.state, move.space or ""))

    def explain(self, move: Move, right: bool) -> Said:
        if not self.state.is_placement(move):
            return Said(_("That put no chip on the board."))
        # Translators: that is, more lines of five.
        more = _("None of your other moves has more.") if right else self.missed(move, self.state)
        return Said(_lies_on(self.state, move.space or "")) + more

    def missed(self, move: Move, after: State) -> Said:
        # Translators: {n} counts the lines of five through that space.
        return Said(_("One of your cards goes on a space with {n}.", n=self.top_merit))

    def counts(self, move: Move, right: bool) -> dict[Space, int]:
        shown = self.candidates() if right else [move]
        return {m.space: int(self.merits[m]) for m in shown if m.space and m.card not in JACKS}

    def idea(self) -> str:
        return _("Find both spaces of each card. Look near the middle, away from other colours.")


def centre(view: View) -> PointGoal:
    """The open spaces that lie on the most possible fives."""
    state = view.state
    counts = {space: len(fives_through(state, space)) for space in spaces_in(state.open_spaces)}
    most = max(counts.values(), default=0)
    right = [space for space, count in counts.items() if count == most]

    def explain(space: Space) -> Said:
        if not state.is_open(space):
            return why_not_open(state, space)
        lies_on = Said(_lies_on(state, space))
        # Translators: that is, other spaces are on more lines of five.
        return lies_on if space in right else lies_on + _("Others are on more.")

    idea = N_("A five can slide along its row, column and diagonals. Where is there most room?")
    return PointGoal(view, right, explain, idea, counts)


def count_fives(view: View, space: Space) -> Question:
    """How many fives could the learner still make through the space?"""
    ways = Counter(map(direction, fives_through(view.state, space)))
    total = ways.total()

    def reason() -> str:
        # Translators: each blank is a number of lines of five.
        return _(
            "Through this space you can make {row} along the row, {column} along the column "
            "and {diagonals} on the diagonals: {n} in all.",
            row=ways[Direction.ROW],
            column=ways[Direction.COLUMN],
            diagonals=ways[Direction.DIAGONAL],
            n=total,
        )

    hints = (
        N_("Slide a line of five along the row, and count where it fits over the space."),
        N_("Do the same for the column and both diagonals. Another colour's chip is a wall."),
    )
    return Question(view, numbers_around(total, step=2), str(total), reason, hints, noted=[space])


def chips_to_go(view: View, lines: tuple[Line, ...]) -> Question:
    """How many more chips would fill the lines?"""
    spaces = [space for line in lines for space in LINES[line]]
    gaps = Counter(space for line in lines for space in gaps_in(view.state, line))
    has_corner, is_shared = bool(set(CORNERS) & set(spaces)), gaps.total() > len(gaps)
    reason = partial(_it_takes, len(gaps), has_corner, is_shared)
    hints = (
        N_("Count the spaces that have no chip."),
        N_("Don't count a corner, or any space twice."),
    )
    return Question(view, numbers_around(len(gaps)), str(len(gaps)), reason, hints, noted=lines)


def _it_takes(chips: int, has_corner: bool, is_shared: bool) -> str:
    if not chips:
        return _("It takes no more chips.")
    if has_corner and is_shared:
        return ngettext(
            "It takes one more chip, because a corner is free and one chip counts in both lines.",
            "It takes {spelled} more chips, because a corner is free "
            "and one chip counts in both lines.",
            chips,
        )
    if has_corner:
        return ngettext(
            "It takes one more chip, because a corner is free.",
            "It takes {spelled} more chips, because a corner is free.",
            chips,
        )
    if is_shared:
        return ngettext(
            "It takes one more chip, because one chip counts in both lines.",
            "It takes {spelled} more chips, because one chip counts in both lines.",
            chips,
        )
    return ngettext("It takes one more chip.", "It takes {spelled} more chips.", chips)


def busier_line(view: View, lines: tuple[Line, ...]) -> Question:
    """Which of the lines has chips that could also serve the most other fives?"""
    crossing = {line: _fives_crossing(view.state, line) for line in lines}
    busiest = [line for line, count in crossing.items() if count == max(crossing.values())]
    require(len(busiest) == 1, _("It needs one line that is busier than the others."))
    all_differ = len({*map(direction, lines)}) == len(lines)

    def label(line: Line) -> str:
        return _(_THE_LINE[direction(line)]) if all_differ else capitalised(line_name(line))

    def count_for(line: Line) -> str:
        if all_differ:
            return _(_COUNT_FOR[direction(line)], n=crossing[line])
        # Translators: an item of the list in "Count the other fives that cross each line:
        # {counts}." {line} is such as "2♠ to 6♠".
        return _("{n} for {line}", n=crossing[line], line=line_name(line))

    def reason() -> str:
        counts = listing(map(count_for, crossing))
        # Translators: {counts} is such as "12 for the row and 20 for the column".
        return _("Count the other fives that cross each line: {counts}.", counts=counts)

    hints = (
        N_("The middle of the board has most room."),
        N_("Which line reaches furthest towards it?"),
    )
    labels = {line: partial(label, line) for line in lines}
    return Question(view, labels, busiest[0], reason, hints, noted=lines)


def _fives_crossing(state: State, line: Line) -> int:
    chips = [space for space in LINES[line] if space not in CORNERS]
    through = {other for space in chips for other in fives_through(state, space)}
    return sum(len({*LINES[other]} & {*LINES[line]}) == 1 for other in through)


class Fork(MoveGoal):
    """Leave yourself as many spaces to finish on as you can, and at least two."""

    def merit(self, move: Move, after: State) -> int:
        return max(len(finishing_spaces(after, self.state.side)) - 1, 0)

    def explain(self, move: Move, right: bool) -> Said:
        after = self.view.after(move).state
        gaps = finishing_spaces(after, self.state.side)
        can_finish = for_marked(
            gaps,
            _("Now you can finish on the marked space."),
            _("Now you can finish on either marked space."),
            _("Now you can finish on any marked space."),
        )
        now = Said(can_finish, gaps)
        # Translators: "them" is the spaces.
        end = _("One chip can block only one of them.") if right else self.missed(move, after)
        return self.told(move) + (now if gaps else _("That doesn't make a four.")) + end

    def missed(self, move: Move, after: State) -> Said:
        said = ngettext(
            "Another move gives you one way to finish.",
            "Another move gives you {spelled} ways to finish.",
            int(self.top_merit) + 1,
        )
        return Said(said)

    def idea(self) -> str:
        return _(
            "Look for a space where two of your threes meet, or a three with room at both ends."
        )


def forks(view: View, side: Side) -> PointGoal:
    """The spaces where a chip would give the side two or more spaces to finish on."""
    state, number = view.state, side_number(view, side)
    right = fork_spaces(state, number)

    def explain(space: Space) -> Said:
        if not state.is_open(space):
            return why_not_open(state, space)
        name = side_name(side)
        if space in right:
            said = N_("With a chip there, {side} could finish on any marked space.")
            if len(right[space]) == 2:
                said = N_("With a chip there, {side} could finish on either marked space.")
            return Said(_(said, side=name), right[space])
        if 3 in possible_fives(state, number, LINES_THROUGH[space]).values():
            return Said(
                _("With a chip there, {side} would have only one way to finish.", side=name)
            )
        return Said(_("A chip there wouldn't give {side} a new way to finish.", side=name))

    idea = N_("Imagine a chip beside or inside each three. How many gaps would make it five?")
    return PointGoal(view, right, explain, idea)


class Forestall(MoveGoal):
    """Leave the next opponent no space where a chip would give two ways to finish."""

    def check(self) -> None:
        spaces = fork_spaces(self.state, self.rival)
        require(spaces, _("It needs a next opponent who could make a fork."))
        super().check()

    def merit(self, move: Move, after: State) -> int:
        return not fork_spaces(after, self.rival)

    def explain(self, move: Move, right: bool) -> Said:
        after = self.view.after(move).state
        safe = _("Now no {side} chip can make two threats at once.", side=side_name(self.rival))
        return self.told(move) + (safe if right else self.missed(move, after))

    def missed(self, move: Move, after: State) -> Said:
        space, gaps = next(iter(fork_spaces(after, self.rival).items()))
        threes = possible_fives(after, self.rival, LINES_THROUGH[space])
        lines = [line for line in threes if threes[line] == 3 and {*gaps} & {*LINES[line]}]
        said = _(
            "But one {side} chip on the marked space would make a four in each of these lines, "
            "and you could block only one.",
            side=side_name(self.rival),
        )
        return Said(said, [*lines, space])

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        after = self.view.after(move)
        spaces = fork_spaces(after.state, self.rival)
        plays = [m for m in after.legal_moves() if m.space in spaces and m.card not in JACKS]
        return (plays[0], "") if plays else None

    def idea(self) -> str:
        side = side_name(self.rival)
        return _("Where would {side} most like its next chip? Get there first.", side=side)
