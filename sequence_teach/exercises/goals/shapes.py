"""Goals about where lines lie: busy spaces, crossing lines and forks."""

from collections import Counter

from ...analysis.lines import finishing_spaces, fork_spaces, possible_fives
from ...engine.board import CORNERS, LINES, LINES_THROUGH, Line, Space, spaces_in
from ...engine.cards import JACKS
from ...engine.notation import Move
from ...engine.said import Said, a_marked_space
from ...engine.state import State
from ...engine.table import SIDES, Side
from ...engine.view import View
from ...engine.words import counted, listing, spelled
from ...wording.moves import Direction, direction, gaps_in, line_name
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
        return f"That space is on {count} lines of five."
    return f"That space is on {on_empty_board} lines of five, and {count} are still open to you."


class Busiest(MoveGoal):
    """Put a chip on the space that lies on the most fives that are still possible."""

    def merit(self, move: Move, after: State) -> int:
        if not self.state.is_placement(move):
            return 0
        return len(fives_through(self.state, move.space or ""))

    def explain(self, move: Move, right: bool) -> Said:
        if not self.state.is_placement(move):
            return Said("That put no chip on the board.")
        more = "None of your other moves has more." if right else self.missed(move, self.state)
        return Said(_lies_on(self.state, move.space or "")) + more

    def missed(self, move: Move, after: State) -> Said:
        return Said(f"One of your cards goes on a space with {self.top_merit}.")

    def counts(self, move: Move, right: bool) -> dict[Space, int]:
        shown = self.candidates() if right else [move]
        return {m.space: int(self.merits[m]) for m in shown if m.space and m.card not in JACKS}

    def idea(self) -> str:
        return "Find both spaces of each card. Look near the middle, away from other colours."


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
        return lies_on if space in right else lies_on + "Others are on more."

    idea = "A five can slide along its row, column and diagonals. Where is there most room?"
    return PointGoal(view, right, explain, idea, counts)


def count_fives(view: View, space: Space) -> Question:
    """How many fives could the learner still make through the space?"""
    ways = Counter(map(direction, fives_through(view.state, space)))
    total = ways.total()
    reason = (
        f"Through this space you can make {ways[Direction.ROW]} along the row, "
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
    spaces = [space for line in lines for space in LINES[line]]
    gaps = Counter(space for line in lines for space in gaps_in(view.state, line))
    savings = ["a corner is free"] if set(CORNERS) & set(spaces) else []
    if any(count > 1 for count in gaps.values()):
        savings.append("one chip counts in both lines")
    why = f", because {listing(savings)}" if savings else ""
    reason = f"It takes {counted(len(gaps), 'more chip')}{why}."
    hints = "Count the spaces that have no chip.", "Don't count a corner, or any space twice."
    return Question(view, numbers_around(len(gaps)), str(len(gaps)), reason, hints, noted=lines)


def busier_line(view: View, lines: tuple[Line, ...]) -> Question:
    """Which of the lines has chips that could also serve the most other fives?"""
    crossing = {line: _fives_crossing(view.state, line) for line in lines}
    busiest = [line for line, count in crossing.items() if count == max(crossing.values())]
    require(len(busiest) == 1, "one line that is busier than the others")
    all_differ = len({*map(direction, lines)}) == len(lines)
    names = {line: f"the {direction(line)}" if all_differ else line_name(line) for line in lines}
    each = listing(f"{count} for {names[line]}" for line, count in crossing.items())
    reason = f"Count the other fives that cross each line: {each}."
    hints = "The middle of the board has most room.", "Which line reaches furthest towards it?"
    labels = {line: name[0].upper() + name[1:] for line, name in names.items()}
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
        now = Said(f"Now you can finish on {a_marked_space(gaps)}.", gaps)
        end = "One chip can block only one of them." if right else self.missed(move, after)
        return self.told(move) + (now if gaps else "That doesn't make a four.") + end

    def missed(self, move: Move, after: State) -> Said:
        return Said(f"Another move gives you {spelled(int(self.top_merit) + 1)} ways to finish.")

    def idea(self) -> str:
        return "Look for a space where two of your threes meet, or a three with room at both ends."


def forks(view: View, side: Side) -> PointGoal:
    """The spaces where a chip would give the side two or more spaces to finish on."""
    state, number = view.state, side_number(view, side)
    right = fork_spaces(state, number)

    def explain(space: Space) -> Said:
        if not state.is_open(space):
            return why_not_open(state, space)
        if space in right:
            ends = right[space]
            return Said(f"With a chip there, {side} could finish on {a_marked_space(ends)}.", ends)
        if 3 in possible_fives(state, number, LINES_THROUGH[space]).values():
            return Said(f"With a chip there, {side} would have only one way to finish.")
        return Said(f"A chip there wouldn't give {side} a new way to finish.")

    idea = "Imagine a chip beside or inside each three. How many gaps would make it five?"
    return PointGoal(view, right, explain, idea)


class Forestall(MoveGoal):
    """Leave the next opponent no space where a chip would give two ways to finish."""

    def check(self) -> None:
        require(fork_spaces(self.state, self.rival), "a next opponent who could make a fork")
        super().check()

    def merit(self, move: Move, after: State) -> int:
        return not fork_spaces(after, self.rival)

    def explain(self, move: Move, right: bool) -> Said:
        after = self.view.after(move).state
        safe = f"Now no {SIDES[self.rival]} chip can make two threats at once."
        return self.told(move) + (safe if right else self.missed(move, after))

    def missed(self, move: Move, after: State) -> Said:
        space, gaps = next(iter(fork_spaces(after, self.rival).items()))
        threes = possible_fives(after, self.rival, LINES_THROUGH[space])
        lines = [line for line in threes if threes[line] == 3 and {*gaps} & {*LINES[line]}]
        said = (
            f"But one {SIDES[self.rival]} chip on the marked space would make a four in each of "
            "these lines, and you could block only one."
        )
        return Said(said, [*lines, space])

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        after = self.view.after(move)
        spaces = fork_spaces(after.state, self.rival)
        plays = [m for m in after.legal_moves() if m.space in spaces and m.card not in JACKS]
        return (plays[0], "") if plays else None

    def idea(self) -> str:
        return f"Where would {SIDES[self.rival]} most like its next chip? Get there first."
