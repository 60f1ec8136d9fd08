"""The class report: hand-ins merged by pupil, marked, and summed up."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..engine.errors import SequenceError
from ..engine.words import printable
from ..exercises.chapters import Chapter
from .activities import Activity, is_finished, score_of
from .assignment import Assignment, Item, from_code
from .hand_in import HandIn, Try
from .inbox.found import Blank, Clue, Found, NoHandIn, Origin, Problem, Work, notes_among
from .inbox.names import real_names
from .marking import Answers, Marked, Marker
from .people import Join, people_of, person_ids, shared_tries, tagged
from .standings import furthest

HARDEST = 6
SECURE = 0.7  # a lesson with a smaller share of first tries right is one to teach again


class Skipped(NamedTuple):
    source: str
    cause: str


class Row(NamedTuple):
    id: str  # one of the pupil's learner ids
    nickname: str  # as the pupil typed it
    name: str  # the nickname as it is shown
    real_name: str  # from a form, a folder or a sender, or nothing
    marks: list[Marked]
    hand_ins: list[HandIn]

    def count(self, *results: str) -> int:
        return sum(mark.result in results for mark in self.marks)

    def tries_at(self, name: str) -> list[Try]:
        tries = (one for hand_in in self.hand_ins for one in hand_in.tries)
        return [*dict.fromkeys(one for one in tries if one.exercise == name)]

    def score(self, activity: Activity) -> str:
        return score_of(activity, [one.answers for one in self.tries_at(activity.id)])

    def has_finished(self, activity: Activity) -> bool:
        return any(is_finished(one.answers) for one in self.tries_at(activity.id))

    @property
    def standings(self) -> dict[str, tuple[int, int]]:
        return furthest(one.standings for one in self.hand_ins)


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

    @property
    def has_real_names(self) -> bool:
        return any(row.real_name for row in self.rows)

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
        """The exercises that most pupils missed. A share would put one pupil's one miss on top."""
        missed = [column for column in self.columns if column.right < column.tried]
        return sorted(missed, key=lambda one: (one.right - one.tried, one.right))[:HARDEST]

    @property
    def to_reteach(self) -> list[tuple[Chapter, int, int]]:
        """Each lesson to teach again, weakest first, with its right first tries and its total."""
        right: Counter[Chapter] = Counter()
        tried: Counter[Chapter] = Counter()
        for column in self.columns:
            right[column.item.chapter] += column.right
            tried[column.item.chapter] += column.tried
        shaky = [(one, right[one], n) for one, n in tried.items() if right[one] < SECURE * n]
        return sorted(shaky, key=lambda one: one[1] / one[2])


class Report:
    def __init__(self, markers: dict[str, Marker] | None = None) -> None:
        """An earlier report's `markers` save judging the same answers again."""
        self._problems: list[Problem] = []
        self._files: dict[str, Assignment] = {}
        self._notes: dict[str, None] = {}
        self._work: dict[str, list[tuple[Work, HandIn]]] = defaultdict(list)  # by assignment
        self._markers = {} if markers is None else markers
        self._joins: list[Join] = []
        self._sheets: list[Sheet] | None = None

    def add(self, found: Found) -> None:
        self._sheets = None
        self._notes |= dict.fromkeys(notes_among([found]))
        match found:
            case Problem():
                self._problems.append(found)
            case Work(item=Assignment() as assignment):
                self._files[assignment.key] = assignment
            case Work(item=HandIn() as hand_in):
                self._work[hand_in.assignment].append((found, hand_in))
                if known := self._assignment(hand_in.assignment):
                    # Mark it now, so that a progress bar covers the slow part.
                    self._marks(known, [hand_in])

    def join_rows(self, joins: Iterable[Join]) -> None:
        """The teacher's joins, in place of any others. Each holds once both its pupils are here."""
        self._joins, self._sheets = list(joins), None

    @property
    def joined(self) -> dict[Join, tuple[str, str]]:
        """The teacher's joins that hold, each with the names of its two pupils."""
        names = {one.learner: tagged(one.name, one.learner) for one in self._hand_ins()}
        return {
            (one, other): (names[one], names[other])
            for one, other in self._joins
            if one in names and other in names
        }

    def _hand_ins(self) -> list[HandIn]:
        return [hand_in for found in self._work.values() for _, hand_in in found]

    @property
    def notes(self) -> list[str]:
        """Which files were read in a code page."""
        return [*self._notes]

    @property
    def skipped(self) -> list[Skipped]:
        """The files that were skipped, and why.

        A pupil's file with no hand-in is listed only if none of that pupil's files has one.
        """
        heard_from = {work.owner for found in self._work.values() for work, _ in found}
        heard_from |= {one.owner for one in self._problems if not isinstance(one, Blank)}
        causes = {one.owner for one in self._problems if not isinstance(one, NoHandIn)}
        skipped = []
        for one in self._problems:
            if one.owner and isinstance(one, Blank):
                if one.owner in heard_from or (isinstance(one, NoHandIn) and one.owner in causes):
                    continue
                heard_from.add(one.owner)
            skipped.append(Skipped(_with_name(one), one.cause))
        for key, found in self._work.items():
            if key and self._assignment(key) is None:
                cause = f"Its code, {key}, is not one that this sequence-teach knows."
                if key.startswith("file-"):
                    cause = f"It is for the assignment {key}. Add that assignment's file too."
                skipped += [Skipped(_with_name(work), cause) for work, _ in found]
        return list(dict.fromkeys(skipped))

    def sheets(self) -> list[Sheet]:
        """One for each assignment, the largest class first. Every form of the report asks."""
        if self._sheets is None:
            self._sheets = self._make_sheets()
        return self._sheets

    def pupils(self) -> list[Row]:
        """Everyone, whatever their assignment, and so without marks."""
        ids = self._person_ids()
        real = self._real_names(ids)
        return [
            Row(who, nickname, label, real.get(who, ""), [], work)
            for who, nickname, label, work in people_of(self._hand_ins(), ids)
        ]

    def _person_ids(self) -> dict[str, str]:
        return person_ids([*shared_tries(self._hand_ins()), *self.joined])

    def _make_sheets(self) -> list[Sheet]:
        ids = self._person_ids()
        sheets, real = [], self._real_names(ids)
        for key, found in self._work.items():
            if assignment := self._assignment(key):
                rows = [
                    Row(who, name, label, real.get(who, ""), self._marks(assignment, work), work)
                    for who, name, label, work in people_of([one for _, one in found], ids)
                ]
                sheets.append(Sheet(assignment, self._markers, rows))
        return sorted(sheets, key=lambda sheet: -len(sheet.rows))

    def _real_names(self, ids: dict[str, str]) -> dict[str, str]:
        """Each pupil's real name by their row's id. A platform's receipt beside the work counts."""
        on_receipts: dict[str, dict[Clue, None]] = defaultdict(dict)
        for one in self._problems:
            if one.owner:
                on_receipts[one.owner] |= {c: None for c in one.clues if c.origin is Origin.RECEIPT}
        return real_names(
            [
                (hand_in._replace(learner=ids.get(hand_in.learner, hand_in.learner)), clue)
                for found in self._work.values()
                for work, hand_in in found
                for clue in (*work.clues, *on_receipts[work.owner])
            ]
        )

    def _assignment(self, key: str) -> Assignment | None:
        try:
            return self._files.get(key) or from_code(key)
        except SequenceError:
            return None

    def _marks(self, assignment: Assignment, hand_ins: list[HandIn]) -> list[Marked]:
        tries: dict[str, dict[int, list[Try]]] = defaultdict(dict)  # by exercise, then hand-in
        for number, hand_in in enumerate(hand_ins):
            for one in hand_in.tries:
                tries[one.exercise].setdefault(number, []).append(one)
        marks = []
        for name, item in assignment.items.items():
            if name not in self._markers:
                self._markers[name] = Marker(item.exercise)
            marks.append(self._markers[name].mark(*tries[name].values()))
        return marks


def _with_name(found: Found) -> str:
    """Where something was found, with the pupil's name unless the place already has it."""
    name = min(found.clues, key=lambda clue: clue.origin).name if found.clues else ""
    source = found.source if name in found.source else f"{found.source} ({name})"
    return printable(source)
