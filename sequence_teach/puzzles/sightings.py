"""Fresh positions for Rush. In each, one side has just one space that would make a sequence."""

from random import Random

from ..engine.board import CORNERS, LINES, LINES_THROUGH, Line, Space
from ..engine.position import Position
from ..engine.table import Side
from ..exercises.exercise import Exercise, Step
from ..language import N_, Labels

_TASKS = Labels(
    {
        Side.BLUE: N_("Spot the finish! Tap blue's gap."),
        Side.GREEN: N_("Spot the danger! Tap green's gap."),
    }
)
_OTHER = {Side.BLUE: Side.GREEN, Side.GREEN: Side.BLUE}
_FEWEST_CHIPS, _MORE_EACH_TIME, _MOST_CHIPS = 12, 2, 48
_MOST_DECOYS = 60  # lines that are tried, however few of their chips fit
_ALL_LINES = tuple(LINES)


def sighting(seed: int, found: int) -> Exercise:
    """The board fills up as more have been `found`."""
    random = Random(seed)
    side = random.choice([*_TASKS])
    board = _Board(side, random)
    wanted = min(_FEWEST_CHIPS + _MORE_EACH_TIME * found, _MOST_CHIPS)
    for _ in range(_MOST_DECOYS):
        if len(board.chips) < wanted:
            board.add_decoy()
    chips = {str(one): " ".join(board.spaces_of(one)) for one in _TASKS}
    step = Step("finish", _TASKS[side], side)
    return Exercise(f"rush@{seed}:{found}", Position.setup(**chips, hands=[""]), (step,))


class _Board:
    """One four with its gap, and then chips that never make another."""

    def __init__(self, side: Side, random: Random) -> None:
        self.side, self.random = side, random
        self.chips: dict[Space, Side] = {}
        while not self._lay_the_four():  # its chips alone would be five with a corner
            self.chips.clear()

    def spaces_of(self, side: Side) -> list[Space]:
        return [space for space, owner in self.chips.items() if owner is side]

    def add_decoy(self) -> None:
        """A three, or a four that is blocked, for the side with fewer chips."""
        side = min(_TASKS, key=lambda one: len(self.spaces_of(one)))
        first, *others = self.random.sample(LINES[self.random.choice(_ALL_LINES)], 5)
        if self.random.random() < 0.5:
            self._add(first, _OTHER[side])
        for space in others:
            self._add(space, side)

    def _lay_the_four(self) -> bool:
        spaces = [one for one in LINES[self.random.choice(_ALL_LINES)] if one not in CORNERS]
        self.gap = self.random.choice(spaces)
        self.chips = dict.fromkeys((one for one in spaces if one != self.gap), self.side)
        lines = dict.fromkeys(line for space in self.chips for line in LINES_THROUGH[space])
        for gaps in [self._gaps(line, self.side) for line in lines]:
            if not gaps:
                return False
            if len(gaps) == 1 and gaps != [self.gap]:  # the other end of a run
                self.chips[gaps[0]] = _OTHER[self.side]
        return True

    def _add(self, space: Space, side: Side) -> None:
        if space in CORNERS or space in self.chips or space == self.gap:
            return
        self.chips[space] = side
        if any(self._is_another_four(line, side) for line in LINES_THROUGH[space]):
            del self.chips[space]

    def _is_another_four(self, line: Line, side: Side) -> bool:
        gaps = self._gaps(line, side)
        is_ours = side is self.side and gaps == [self.gap]
        return not gaps or (len(gaps) == 1 and gaps[0] not in self.chips and not is_ours)

    def _gaps(self, line: Line, side: Side) -> list[Space]:
        """The spaces that the side lacks, open or not."""
        return [s for s in LINES[line] if s not in CORNERS and self.chips.get(s) is not side]
