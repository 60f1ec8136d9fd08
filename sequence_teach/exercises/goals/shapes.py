"""Goals about where lines lie: busy spaces, crossing lines and forks."""

from collections import Counter
from collections.abc import Iterable

from ...analysis.lines import finishing_spaces, fork_spaces, possible_fives
from ...engine.board import CORNERS, LINES, LINES_THROUGH, SPACES, Line, Space, spaces_in
from ...engine.cards import JACKS
from ...engine.notation import Move
from ...engine.state import State
from ...engine.table import SIDES, Side
from ...engine.view import View
from ...engine.words import counted, listing, spelled
from ...wording.moves import Direction, direction, gaps_in, report
from .base import require, side_number
from .moves import MoveGoal
from .pointing import PointGoal, why_not_open
from .questions import Question, numbers_around


def fives_through(state: State, space: Space) -> list[Line]:
    """The fives through the space that the side to move could still make."""
    return list(possible_fives(state, state.side, LINES_THROUGH[space]))


def _lies_on(state: State, space: Space) -> str:
    count, on_empty_board = len(fives_through(state, space)), len(LINES_THROUGH[space])
    if count == on_empty_board:
        return f"{space} lies on {count} lines of five."
    return (
        f"{space} lies on {on_empty_board} lines of five, and you can still make {count} of them."
    )


class Busiest(MoveGoal):
    """Put a chip on the space that lies on the most fives that are still possible."""

    def merit(self, move: Move, after: State) -> int:
        if not self.state.is_placement(move):
            return 0
        return len(fives_through(self.state, move.space or ""))

    def explain(self, move: Move, right: bool) -> str:
        if not self.state.is_placement(move):
            return "That put no chip on the board."
        more = "None of your other moves has more." if right else self.missed(move, self.state)
        return f"{_lies_on(self.state, move.space or '')} {more}"

    def missed(self, move: Move, after: State) -> str:
        return f"You can reach a space with {self.top_merit}."

    def counts(self, move: Move, right: bool) -> dict[Space, int]:
        shown = self.candidates() if right else [move]
        return {m.space: int(self.merits[m]) for m in shown if m.space and m.card not in JACKS}

    def idea(self) -> str:
        return "Find both spaces of each card. Prefer the middle, with no other colour close by."


def centre(view: View) -> PointGoal:
    """The open spaces that lie on the most possible fives."""
    state = view.state
    counts = {space: len(fives_through(state, space)) for space in spaces_in(state.open_spaces)}
    most = max(counts.values(), default=0)
    right = [space for space, count in counts.items() if count == most]

    def explain(space: Space) -> str:
        if not state.is_open(space):
            return why_not_open(state, space)
        lies_on = _lies_on(state, space)
        return lies_on if space in right else f"{lies_on} Others lie on more."

    idea = "A five can slide along its row, column and diagonals. Where has it most room?"
    return PointGoal(view, right, explain, idea, counts)


def count_fives(view: View, space: Space) -> Question:
    """How many fives could the learner still make through the space?"""
    ways = Counter(map(direction, fives_through(view.state, space)))
    total = ways.total()
    reason = (
        f"Through {space} you can make {ways[Direction.ROW]} along the row, "
        f"{ways[Direction.COLUMN]} along the column "
        f"and {ways[Direction.DIAGONAL]} on the diagonals: {total} in all."
    )
    hints = (
        "Slide a line of five along the row, and count where it fits over the space.",
        "Do the same for the column and both diagonals. Another colour's chip is a wall.",
    )
    return Question(view, numbers_around(total, step=2), str(total), reason, hints, noted=[space])


def chips_to_go(view: View, lines: tuple[Line, ...]) -> Question:
    """How many more chips would fill the lines?"""
    spaces = _spaces_of(lines)
    gaps = Counter(space for line in lines for space in gaps_in(view.state, line))
    savings = [f"{space} is free" for space in CORNERS if space in spaces]
    savings += [f"{space} serves both lines" for space in SPACES if gaps[space] > 1]
    why = f", because {listing(savings)}" if savings else ""
    reason = f"It takes {counted(len(gaps), 'more chip')}{why}."
    hints = "Count the marked spaces that have no chip.", "Count none twice, and no corner."
    return Question(view, numbers_around(len(gaps)), str(len(gaps)), reason, hints, noted=spaces)


def busier_line(view: View, lines: tuple[Line, ...]) -> Question:
    """Which of the lines has chips that could also serve the most other fives?"""
    crossing = {line: _fives_crossing(view.state, line) for line in lines}
    busiest = [line for line, count in crossing.items() if count == max(crossing.values())]
    require(len(busiest) == 1, "one line that is busier than the others")
    each = listing(f"{count} for {line}" for line, count in crossing.items())
    reason = f"Counting the other lines through its chips gives {each}."
    hints = "Think of the heat map.", "Which line reaches furthest towards the middle?"
    labels = {line: line for line in lines}
    return Question(view, labels, busiest[0], reason, hints, noted=_spaces_of(lines))


def _fives_crossing(state: State, line: Line) -> int:
    chips = [space for space in LINES[line] if space not in CORNERS]
    through = {other for space in chips for other in fives_through(state, space)}
    return sum(len({*LINES[other]} & {*LINES[line]}) == 1 for other in through)


def _spaces_of(lines: tuple[Line, ...]) -> list[Space]:
    return [space for line in lines for space in LINES[line]]


class Fork(MoveGoal):
    """Leave yourself as many spaces to finish on as you can, and at least two."""

    def merit(self, move: Move, after: State) -> int:
        return max(len(finishing_spaces(after, self.state.side)) - 1, 0)

    def explain(self, move: Move, right: bool) -> str:
        after = self.view.after(move).state
        gaps = finishing_spaces(after, self.state.side)
        now = f"Now you can finish on {listing(gaps, 'or')}." if gaps else "That makes no four."
        end = "One chip can block only one of them." if right else self.missed(move, after)
        return f"{report('You', self.state, after, move)} {now} {end}"

    def missed(self, move: Move, after: State) -> str:
        return f"Another move leaves you {spelled(int(self.top_merit) + 1)} spaces to finish on."

    def marked(self, move: Move) -> Iterable[Space]:
        return finishing_spaces(self.view.after(move).state, self.state.side)

    def idea(self) -> str:
        return "Look for a space where two of your threes meet, or a three with room at both ends."


def forks(view: View, side: Side) -> PointGoal:
    """The spaces where a chip would give the side two or more spaces to finish on."""
    state, number = view.state, side_number(view, side)
    right = fork_spaces(state, number)

    def explain(space: Space) -> str:
        if not state.is_open(space):
            return why_not_open(state, space)
        if space in right:
            return f"With a chip on {space}, {side} could finish on {listing(right[space], 'or')}."
        if 3 in possible_fives(state, number, LINES_THROUGH[space]).values():
            return f"With a chip on {space}, {side} would have only one space to finish on."
        return f"With a chip on {space}, {side} would have no new space to finish on."

    idea = "Imagine a chip beside or inside each three. How many gaps would make it five?"
    return PointGoal(view, right, explain, idea)


class Forestall(MoveGoal):
    """Leave the next opponent no space where a chip would give two ways to finish."""

    def check(self) -> None:
        require(fork_spaces(self.state, self.rival), "a next opponent who could make a fork")
        super().check()

    def merit(self, move: Move, after: State) -> int:
        return not fork_spaces(after, self.rival)

    def explain(self, move: Move, right: bool) -> str:
        after = self.view.after(move).state
        safe = f"Now no {SIDES[self.rival]} chip can make two threats at once."
        did = report("You", self.state, after, move)
        return f"{did} {safe if right else self.missed(move, after)}"

    def missed(self, move: Move, after: State) -> str:
        space, gaps = next(iter(fork_spaces(after, self.rival).items()))
        return (
            f"But with a chip on {space}, {SIDES[self.rival]} could finish on "
            f"{listing(gaps, 'or')}, and one block wouldn't stop it."
        )

    def marked(self, move: Move) -> Iterable[Space]:
        return fork_spaces(self.view.after(move).state, self.rival)

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        after = self.view.after(move)
        spaces = fork_spaces(after.state, self.rival)
        plays = [m for m in after.legal_moves() if m.space in spaces and m.card not in JACKS]
        return (plays[0], "") if plays else None

    def idea(self) -> str:
        return f"Where would {SIDES[self.rival]} most like its next chip? Get there first."
