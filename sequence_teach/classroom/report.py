"""Who understood what: hand-ins merged by pupil, judged, and summed up."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..engine.errors import SequenceError
from ..engine.words import listing
from ..teaching.course import Chapter
from .assignment import Assignment, Item, from_code
from .hand_in import HandIn, Try
from .inbox import Found, Skipped
from .marking import Answers, Marked, Marker

HARDEST = 6
SECURE = 0.7  # a lesson with a smaller share of first tries right is one to teach again


class Row(NamedTuple):
    name: str
    marks: list[Marked]

    def count(self, *results: str) -> int:
        return sum(mark.result in results for mark in self.marks)


class Column(NamedTuple):
    number: int
    item: Item
    tried: int
    right: int  # at the first try
    mistake: Answers  # the commonest, or nothing
    made_by: int


@dataclass
class Sheet:
    """One assignment's results."""

    assignment: Assignment
    markers: dict[str, Marker]
    rows: list[Row]

    @cached_property
    def columns(self) -> list[Column]:
        columns = []
        for index, item in enumerate(self.assignment.items.values()):
            marks = [row.marks[index] for row in self.rows if row.marks[index].result != "not done"]
            mistakes = Counter(mistake for mark in marks for mistake in mark.mistakes)
            commonest = min(mistakes.items(), key=lambda one: (-one[1], one[0]), default=((), 0))
            right = sum(mark.result == "first try" for mark in marks)
            columns.append(Column(index + 1, item, len(marks), right, *commonest))
        return columns

    @property
    def hardest(self) -> list[Column]:
        """By how many pupils it caught out, so that one try by one pupil doesn't top the list."""
        missed = [column for column in self.columns if column.right < column.tried]
        return sorted(missed, key=lambda one: (one.right - one.tried, one.right))[:HARDEST]

    @property
    def to_reteach(self) -> list[tuple[Chapter, int, int]]:
        """Each shaky lesson, with its first tries right and made. The weakest is first."""
        right: Counter[Chapter] = Counter()
        tried: Counter[Chapter] = Counter()
        for column in self.columns:
            right[column.item.chapter] += column.right
            tried[column.item.chapter] += column.tried
        shaky = [(one, right[one], n) for one, n in tried.items() if right[one] < SECURE * n]
        return sorted(shaky, key=lambda one: one[1] / one[2])


class Report:
    def __init__(self) -> None:
        self._skipped: dict[Skipped, None] = {}
        self._files: dict[str, Assignment] = {}
        self._work: dict[str, dict[str, list[tuple[str, HandIn]]]] = {}  # by key, then learner
        self._markers: dict[str, Marker] = {}

    def add(self, found: Found) -> None:
        if isinstance(found, Skipped):
            self._skipped[found] = None
            return
        source, one = found
        if isinstance(one, Assignment):
            self._files[one.key] = one
            return
        self._work.setdefault(one.assignment, {}).setdefault(one.learner, []).append((source, one))
        if assignment := self._assignment(one.assignment):
            self._marks(assignment, [one])  # now, so that a progress bar covers the slow part

    @property
    def skipped(self) -> list[Skipped]:
        skipped = list(self._skipped)
        for key, pupils in self._work.items():
            if self._assignment(key) is None:
                cause = f"Its code, {key}, is not one that this sequence-teach knows."
                if key.startswith("file-"):
                    cause = f"It is for the assignment {key}. Add that assignment's file too."
                skipped += [Skipped(where, cause) for all in pupils.values() for where, _ in all]
        return list(dict.fromkeys(skipped))

    def sheets(self) -> list[Sheet]:
        sheets = []
        for key, pupils in self._work.items():
            if assignment := self._assignment(key):
                work = {who: [one for _, one in found] for who, found in pupils.items()}
                names = _names(work)
                rows = [
                    Row(name, self._marks(assignment, work[who])) for who, name in names.items()
                ]
                sheets.append(Sheet(assignment, self._markers, rows))
        return sorted(sheets, key=lambda sheet: -len(sheet.rows))

    def _assignment(self, key: str) -> Assignment | None:
        try:
            return self._files.get(key) or from_code(key)
        except SequenceError:
            return None

    def _marks(self, assignment: Assignment, hand_ins: list[HandIn]) -> list[Marked]:
        tries: dict[str, list[Try]] = defaultdict(list)
        for one in sorted({one for hand_in in hand_ins for one in hand_in.tries}):
            tries[one.exercise].append(one)
        marks = []
        for name, item in assignment.items.items():
            if name not in self._markers:
                self._markers[name] = Marker(item.exercise)
            marks.append(self._markers[name].mark(tries[name]))
        return marks


def _names(work: dict[str, list[HandIn]]) -> dict[str, str]:
    """Each pupil's latest name, in order. Namesakes get the tag that their file's name has."""
    names = {who: max(found, key=lambda one: one.time).name for who, found in work.items()}
    uses = Counter(name.casefold() for name in names.values())
    order = sorted(names, key=lambda who: (names[who].casefold(), who))

    def shown(who: str) -> str:
        earlier = sorted({one.name for one in work[who]} - {names[who]})
        tag = f" ({who[:4]})" * (uses[names[who].casefold()] > 1)
        return names[who] + tag + f" (earlier: {listing(earlier)})" * bool(earlier)

    return {who: shown(who) for who in order}
