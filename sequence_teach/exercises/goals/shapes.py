"""Goals about where lines lie: busy spaces, crossing lines and forks."""

from collections.abc import Iterable

from ...analysis.lines import finishing_spaces, fork_spaces, opponents, possible_fives
from ...drawing.scene import Mark
from ...engine.board import CORNERS, LINES, LINES_THROUGH, SPACES, Line, Space, spaces_in
from ...engine.cards import JACKS
from ...engine.notation import Move, read_lines, read_move, read_spaces
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.words import counted, listing, spelled
from ...wording.moves import direction, gaps_in, report
from .moves import MoveGoal
from .pointing import PointGoal
from .questions import Question, numbers_around


def fives_through(state: State, space: Space) -> list[Line]:
    """Those that the side to move could still make."""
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
        return len(fives_through(self.state, move.space or "")) if self.places_chip(move) else 0

    def explain(self, answer: str, right: bool) -> str:
        move = read_move(answer)
        if not self.places_chip(move):
            return "That put no chip on the board."
        more = "None of your other moves has more." if right else self.missed(move, self.state)
        return f"{_lies_on(self.state, move.space or '')} {more}"

    def missed(self, move: Move, after: State) -> str:
        return f"You can reach a space with {self.top}."

    def counts(self, answer: str) -> dict[Space, int]:
        shown = map(read_move, self.merits if answer in self.answers else [answer])
        return {m.space: int(self.merits[str(m)]) for m in shown if m.space and m.card not in JACKS}

    def idea(self) -> str:
        return "Find both spaces of each card. Prefer the middle, with no other colour close by."


class Centre(PointGoal):
    """The open spaces that lie on the most possible fives."""

    def is_right(self, answer: str) -> bool:
        counts = {s: len(fives_through(self.state, s)) for s in spaces_in(self.state.open_spaces)}
        return counts.get(answer) == max(counts.values())

    def explain(self, answer: str, right: bool) -> str:
        more = "" if right else " Others lie on more."
        return self.not_open(answer) or _lies_on(self.state, answer) + more

    def counts(self, answer: str) -> dict[Space, int]:
        return {} if self.not_open(answer) else {answer: len(fives_through(self.state, answer))}

    def idea(self) -> str:
        return "A five can slide along its row, column and diagonals. Where has it most room?"


class FivesThrough(Question):
    """How many fives could the learner still make through the space in `about`?"""

    def noted(self) -> tuple[Space, ...]:
        return read_spaces(self.about)

    def options(self) -> Iterable[str]:
        return numbers_around(int(self.truth()[0]), step=2)

    def truth(self) -> tuple[str, str]:
        (space,) = self.noted()
        ways = [direction(line) for line in fives_through(self.state, space)]
        row, column, slant = (ways.count(way) for way in ("row", "column", "diagonal"))
        return str(len(ways)), (
            f"Through {space} you can make {row} along the row, {column} along the column "
            f"and {slant} on the diagonals: {len(ways)} in all."
        )

    def hints(self) -> tuple[str, str]:
        return (
            "Slide a line of five along the row, and count where it fits over the space.",
            "Do the same for the column and both diagonals. Another colour's chip is a wall.",
        )


class _AboutLines(Question):
    @property
    def lines(self) -> tuple[Line, ...]:
        return read_lines(self.about)

    def noted(self) -> Iterable[Space]:
        return [space for line in self.lines for space in LINES[line]]


class ChipsToGo(_AboutLines):
    """How many more chips would fill the lines in `about`?"""

    def options(self) -> Iterable[str]:
        return numbers_around(int(self.truth()[0]))

    def truth(self) -> tuple[str, str]:
        gaps = [space for line in self.lines for space in gaps_in(self.state, line)]
        spaces = sorted(set(gaps), key=SPACES.index)
        savings = [
            *(f"{space} is free" for space in CORNERS if space in self.noted()),
            *(f"{space} serves both lines" for space in spaces if gaps.count(space) > 1),
        ]
        why = f", because {listing(savings)}" if savings else ""
        return str(len(spaces)), f"It takes {counted(len(spaces), 'more chip')}{why}."

    def hints(self) -> tuple[str, str]:
        return "Count the marked spaces that have no chip.", "Count none twice, and no corner."


class BusierLine(_AboutLines):
    """Which of the lines in `about` has chips that could also serve the most other fives?"""

    def options(self) -> Iterable[str]:
        return self.lines

    def truth(self) -> tuple[str, str]:
        others = {line: self._crossing(line) for line in self.lines}
        each = listing(f"{count} for {line}" for line, count in others.items())
        return max(
            others, key=others.__getitem__
        ), f"Counting the other lines through its chips gives {each}."

    def _crossing(self, line: Line) -> int:
        chips = [space for space in LINES[line] if space not in CORNERS]
        through = {other for space in chips for other in fives_through(self.state, space)}
        return sum(len({*LINES[other]} & {*LINES[line]}) == 1 for other in through)

    def hints(self) -> tuple[str, str]:
        return "Think of the heat map.", "Which line reaches furthest towards the middle?"


class Fork(MoveGoal):
    """Leave yourself as many spaces to finish on as you can, and at least two."""

    def merit(self, move: Move, after: State) -> int:
        return max(len(finishing_spaces(after, self.state.side)) - 1, 0)

    def explain(self, answer: str, right: bool) -> str:
        move = read_move(answer)
        after = self.view.after(move).state
        gaps = finishing_spaces(after, self.state.side)
        now = f"Now you can finish on {listing(gaps, 'or')}." if gaps else "That makes no four."
        end = "One chip can block only one of them." if right else self.missed(move, after)
        return f"{report('You', self.state, after, move)} {now} {end}"

    def missed(self, move: Move, after: State) -> str:
        return f"Another move leaves you {spelled(int(self.top) + 1)} spaces to finish on."

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        gaps = finishing_spaces(self.view.after(answer).state, self.state.side)
        return dict.fromkeys(gaps, Mark.NOTED) | super().marks(answer, right)

    def idea(self) -> str:
        return "Look for a space where two of your threes meet, or a three with room at both ends."


class Forks(PointGoal):
    """The spaces where a chip would give the side in `about` two or more spaces to finish on."""

    def is_right(self, answer: str) -> bool:
        return answer in fork_spaces(self.state, self.side_asked_about())

    def explain(self, answer: str, right: bool) -> str:
        side = self.side_asked_about()
        start = f"With a chip on {answer}, {self.about}"
        if right:
            return (
                f"{start} could finish on {listing(fork_spaces(self.state, side)[answer], 'or')}."
            )
        in_three = 3 in possible_fives(self.state, side, LINES_THROUGH[answer]).values()
        gaps = "only one space" if in_three else "no new space"
        return self.not_open(answer) or f"{start} would have {gaps} to finish on."

    def idea(self) -> str:
        return "Imagine a chip beside or inside each three. How many gaps would make it five?"


class Forestall(MoveGoal):
    """Leave the next opponent no space where a chip would give two ways to finish."""

    @property
    def rival(self) -> int:
        return opponents(self.state)[0]

    def merit(self, move: Move, after: State) -> int:
        return not fork_spaces(after, self.rival)

    def explain(self, answer: str, right: bool) -> str:
        move = read_move(answer)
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

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        left = fork_spaces(self.view.after(answer).state, self.rival)
        return dict.fromkeys(left, Mark.NOTED) | super().marks(answer, right)

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        after = self.view.after(move)
        forks = fork_spaces(after.state, self.rival)
        plays = [m for m in after.legal_moves() if m.space in forks and m.card not in JACKS]
        return (plays[0], "") if plays else None

    def idea(self) -> str:
        return f"Where would {SIDES[self.rival]} most like its next chip? Get there first."
