"""A position counted space by space. It shares no code with the coach or with analysis/."""

from functools import cached_property

from sequence_teach.engine.board import CARD_AT

CORNERS = {"a1", "j1", "a10", "j10"}


def _five(x, y, dx, dy):
    points = [(x + n * dx, y + n * dy) for n in range(5)]
    fits = all(0 <= a < 10 and 0 <= b < 10 for a, b in points)
    return [f"{'abcdefghij'[a]}{b + 1}" for a, b in points] if fits else None


FIVES = {
    f"{five[0]}-{five[-1]}": five
    for x in range(10)
    for y in range(10)
    for step in ((1, 0), (0, 1), (1, 1), (-1, 1))
    if (five := _five(x, y, *step))
}
THROUGH = {space: [line for line in FIVES if space in FIVES[line]] for space in CARD_AT}
COLOURS = "blue", "green", "red"


def way_of(line):
    first, last = line.split("-")
    return "column" if first[0] == last[0] else "row" if first[1:] == last[1:] else "diagonal"


class Board:
    """What one seat sees. The engine is used only to list moves and to make them."""

    def __init__(self, view):
        self.view, self.chips, self.hand, self.me = view, view.chips, view.hand, view.side
        self.unseen, self.wild = view.unseen, view.rules.wild_jacks.split()
        self.rivals = [side for side in COLOURS[: view.sides] if side != self.me]
        self._sequences, self._after, self._gaps = view.sequences, {}, {}

    def after(self, move):
        if move not in self._after:
            self._after[move] = Board(self.view.after(move))
        return self._after[move]

    @cached_property
    def moves(self):
        return self.view.legal_moves()

    @property
    def plain_moves(self):
        return [move for move in self.moves if move.space and move.card[0] != "J"]

    def made(self, side):
        return [line for line, owner in self._sequences.items() if owner == side]

    def needs(self, side):
        return self.view.state.table.to_win[COLOURS.index(side)] - len(self.made(side))

    def is_live(self, side, line):
        spaces = FIVES[line]
        return all(self.chips.get(space, side) == side for space in spaces) and all(
            len({*spaces} & {*FIVES[old]}) <= 1 for old in self.made(side)
        )

    def gaps(self, line):
        return [space for space in FIVES[line] if space not in self.chips and space not in CORNERS]

    def held(self, line):
        """How many of the gaps the hand can fill."""
        wanted = [CARD_AT[gap] for gap in self.gaps(line)]
        return sum(min(wanted.count(card), self.hand.count(card)) for card in {*wanted})

    def full(self, line):
        return 5 - len(self.gaps(line)) + self.held(line)

    def fours(self, side):
        """The lines that are one chip short, by their gap."""
        if side not in self._gaps:
            found = self._gaps[side] = {}
            for line in FIVES:
                if len(gaps := self.gaps(line)) == 1 and self.is_live(side, line):
                    found.setdefault(gaps[0], []).append(line)
        return self._gaps[side]

    def scores(self, side, gap):
        """How many sequences a chip there would make."""
        most = [[]]
        for line in self.fours(side).get(gap, ()):
            most += [
                [*chosen, line]
                for chosen in most
                if all(len({*FIVES[line]} & {*FIVES[other]}) <= 1 for other in chosen)
            ]
        return max(map(len, most))

    def winning_gaps(self, side):
        return [gap for gap in self.fours(side) if self.scores(side, gap) >= self.needs(side)]

    def closed(self, move, side):
        """The gaps where that side scores less after the move."""
        after = self.after(move)
        return [gap for gap in self.fours(side) if after.scores(side, gap) < self.scores(side, gap)]

    def outs(self, gaps):
        cards = {CARD_AT[gap] for gap in gaps} | {*self.wild}
        return [card for card in self.unseen if card in cards]

    def can_fill(self, gap):
        return any(card == CARD_AT[gap] or card in self.wild for card in self.hand)

    def lines_built(self, move):
        """The mover's live lines through the space that have another of their chips or cards."""
        after = self.after(move)
        return [
            line
            for line in THROUGH.get(move.space, ())
            if after.is_live(self.me, line)
            and after.full(line) - bool(CORNERS & {*FIVES[line]}) > 1
        ]

    def lines_added_to(self, move):
        """Those of them that don't just repeat a four, by needing its gap in its own direction."""

        def repeats(line):
            return any(
                gap in FIVES[line] and step_of(line) == step_of(four)
                for gap, fours in self.fours(self.me).items()
                for four in fours
                if gap != move.space
            )

        return [line for line in self.lines_built(move) if not repeats(line)]


def step_of(line):
    (x, y), (next_x, next_y) = ((ord(space[0]), int(space[1:])) for space in FIVES[line][:2])
    return next_x - x, next_y - y
