"""The class report: hand-ins merged by pupil, marked, and summed up."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from ..engine.errors import SequenceError
from ..engine.words import printable
from ..exercises.exercise import Exercise
from ..language import _, language, ngettext, number
from .activities import Activity, is_finished, score_of
from .assignment import Assignment, Item, Lesson, from_code
from .hand_in import HandIn, Try
from .inbox.found import Blank, Found, NoHandIn, Problem, Work, notes_among
from .inbox.origins import origin_of
from .marking import Answers, Marked, Marker
from .people import Join, people_of, person_ids, shared_tries, shown_name, tagged
from .pupils_code import Listing, listings_of
from .standings import furthest

HARDEST = 6
# Room for a year's weekly work. Each exercise is a column, and Excel has only 16,384.
MOST_ASSIGNMENTS, MOST_EXERCISES = 50, 2000
SECURE = 0.7  # a lesson with a smaller share of first tries right is one to teach again


class Skipped(NamedTuple):
    source: str
    cause: str


class Outcome(NamedTuple):
    """How one game went for one seat."""

    seat: str
    rival: str  # a seat, or nothing for the computer
    result: Literal["won", "drawn", "lost", "left", "unfinished"]


class Tries:
    """One pupil's, by exercise. They are sorted out once, when they are first asked for."""

    def __init__(self, hand_ins: list[HandIn]) -> None:
        self._hand_ins = hand_ins

    def at(self, name: str) -> list[list[Try]]:
        """A list for each hand-in that has any."""
        return [found[name] for found in self._by_exercise if name in found]

    @cached_property
    def _by_exercise(self) -> list[dict[str, list[Try]]]:
        indexes: list[dict[str, list[Try]]] = []
        for hand_in in self._hand_ins:
            index = defaultdict(list)
            for one in hand_in.tries:
                index[one.exercise].append(one)
            indexes.append(index)
        return indexes


class Row(NamedTuple):
    id: str  # one of the pupil's learner ids
    nickname: str  # as the pupil typed it
    name: str  # the nickname as it is shown
    origins: list[str]  # where the hand-ins came from
    marks: list[Marked]
    hand_ins: list[HandIn]
    tries: Tries

    def count(self, *results: str) -> int:
        return sum(mark.result in results for mark in self.marks)

    def tries_at(self, name: str) -> list[Try]:
        return [*dict.fromkeys(chain.from_iterable(self.tries.at(name)))]

    def score(self, activity: Activity) -> str:
        return score_of(activity, [one.answers for one in self.tries_at(activity.id)])

    def has_finished(self, activity: Activity) -> bool:
        return any(is_finished(one.answers) for one in self.tries_at(activity.id))

    @property
    def standings(self) -> dict[str, tuple[int, int]]:
        return furthest(one.standings for one in self.hand_ins)

    @property
    def code(self) -> list[Listing]:
        return listings_of(piece for one in self.hand_ins for piece in one.code)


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
    markers: dict[Exercise, Marker]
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
        """The exercises that most pupils missed. A share would put one pupil's one miss on top."""
        missed = [column for column in self.columns if column.right < column.tried]
        return sorted(missed, key=lambda one: (one.right - one.tried, one.right))[:HARDEST]

    @property
    def to_reteach(self) -> list[tuple[Lesson, int, int]]:
        """Each lesson to teach again, weakest first, with its right first tries and its total."""
        right: Counter[Lesson] = Counter()
        tried: Counter[Lesson] = Counter()
        for column in self.columns:
            right[column.item.chapter] += column.right
            tried[column.item.chapter] += column.tried
        shaky = [(one, right[one], n) for one, n in tried.items() if right[one] < SECURE * n]
        return sorted(shaky, key=lambda one: one[1] / one[2])


class Report:
    def __init__(self, markers: dict[Exercise, Marker] | None = None) -> None:
        """An earlier report's `markers` save judging the same answers again."""
        self.games: list[Outcome] = []  # those that a live class played among themselves
        self._problems: list[Problem] = []
        self._files: dict[str, Assignment] = {}
        self._notes: dict[str, None] = {}
        self._work: dict[str, list[tuple[Work, HandIn]]] = defaultdict(list)  # by assignment
        self._markers = {} if markers is None else markers
        self._joins: list[Join] = []
        self._seats: set[str] = set()
        self._sheets: dict[str, dict[str, Sheet]] = {}  # by language, as the next is too
        self._pupils: dict[str, list[Row]] = {}
        self._coded: dict[str, Assignment | None] = {}  # a code is slow to read

    def add(self, found: Found) -> None:
        self._sheets, self._pupils = {}, {}
        self._notes |= dict.fromkeys(notes_among([found]))
        match found:
            case Problem():
                self._problems.append(found)
            case Work(item=Assignment() as assignment):
                self._files[assignment.key] = assignment
            case Work(item=HandIn() as hand_in):
                self._work[hand_in.assignment].append((found, hand_in))
                has_room = len(self._work) <= MOST_ASSIGNMENTS
                if found.is_seat:
                    self._seats.add(hand_in.learner)
                elif has_room and (known := self._assignment(hand_in.assignment)):
                    # Mark it now, so that a progress bar covers the slow part.
                    _marks(self._markers_for(known), hand_in.learner, Tries([hand_in]))

    def know_of(self, assignment: Assignment) -> None:
        """Mark by this assignment, unless a file that was added has its key."""
        self._sheets = {}
        self._files.setdefault(assignment.key, assignment)

    def join_rows(self, joins: Iterable[Join]) -> None:
        """The teacher's joins, in place of any others. Each holds once both its pupils are here."""
        self._joins, self._sheets, self._pupils = list(joins), {}, {}

    @property
    def joined(self) -> dict[Join, tuple[str, str]]:
        """The teacher's joins that hold, each with the names of its two pupils."""
        names = {one.learner: tagged(shown_name(one.name), one.learner) for one in self._hand_ins()}
        return {
            (one, other): (names[one], names[other])
            for one, other in self._joins
            if one in names and other in names
        }

    def _hand_ins(self) -> list[HandIn]:
        return [hand_in for found in self._work.values() for _work, hand_in in found]

    @property
    def notes(self) -> list[str]:
        """Which files were read in a code page."""
        return [*self._notes]

    @property
    def skipped(self) -> list[Skipped]:
        """The files that were skipped, and why.

        A pupil's file with no hand-in is listed only if none of that pupil's files has one.
        """
        heard_from = {work.owner for found in self._work.values() for work, _hand_in in found}
        heard_from |= {one.owner for one in self._problems if not isinstance(one, Blank)}
        causes = {one.owner for one in self._problems if not isinstance(one, NoHandIn)}
        skipped = []
        for one in self._problems:
            if one.owner and isinstance(one, Blank):
                if one.owner in heard_from or (isinstance(one, NoHandIn) and one.owner in causes):
                    continue
                heard_from.add(one.owner)
            skipped.append(Skipped(_with_caption(one), one.cause))
        left_out = {*self._work} - {"", *self._sheets_by_key()}
        for key in self._busiest_keys():
            if self._assignment(key) is None:
                left_out.remove(key)
                cause = _("Its code, {code}, is not one that this sequence-teach knows.", code=key)
                if key.startswith("file-"):
                    cause = _(
                        "It is for the assignment {code}. Add that assignment's file too.", code=key
                    )
                skipped += [
                    Skipped(_with_caption(work), cause) for work, _hand_in in self._work[key]
                ]
        if left_out:
            skipped.append(self._no_room_for(left_out))
        return list(dict.fromkeys(skipped))

    def _no_room_for(self, keys: set[str]) -> Skipped:
        found = (pair for key, pairs in self._work.items() if key in keys for pair in pairs)
        origins = [*dict.fromkeys(origin_of(*pair) for pair in found)]
        cause = ngettext(
            "One report has room for {assignments} assignments and {exercises} exercises, so it "
            "leaves out {n} of the assignments, the one with the fewest pupils. To see it, add its "
            "hand-ins by themselves.",
            "One report has room for {assignments} assignments and {exercises} exercises, so it "
            "leaves out {n} of the assignments, those with the fewest pupils. To see them, add "
            "their hand-ins in smaller batches.",
            len(keys),
            assignments=number(MOST_ASSIGNMENTS),
            exercises=number(MOST_EXERCISES),
        )
        return Skipped(", ".join([*origins[:5], "…"] if origins[5:] else origins), cause)

    def sheets(self) -> list[Sheet]:
        """One for each assignment, the largest class first. Every form of the report asks."""
        by_key = self._sheets_by_key()
        sheets = (by_key[key] for key in self._work if key in by_key)
        return sorted(sheets, key=lambda sheet: -len(sheet.rows))

    def _sheets_by_key(self) -> dict[str, Sheet]:
        if language() not in self._sheets:
            self._sheets[language()] = self._make_sheets()
        return self._sheets[language()]

    def pupils(self) -> list[Row]:
        """Everyone, whatever their assignment, and so without marks."""
        if language() not in self._pupils:
            self._pupils[language()] = self._make_pupils()
        return self._pupils[language()]

    def _make_pupils(self) -> list[Row]:
        ids = self._person_ids()
        origins = _origins(chain.from_iterable(self._work.values()), ids)
        return [
            Row(who, nickname, label, origins[who], [], work, Tries(work))
            for who, nickname, label, work in people_of(self._hand_ins(), ids)
        ]

    def _person_ids(self) -> dict[str, str]:
        return person_ids([*shared_tries(self._hand_ins(), self._seats), *self.joined])

    def _make_sheets(self) -> dict[str, Sheet]:
        ids, sheets, room = self._person_ids(), {}, MOST_EXERCISES
        for key in self._busiest_keys():
            if (assignment := self._assignment(key)) and len(assignment.order) <= room:
                room -= len(assignment.order)
                found = self._work[key]
                origins = _origins(found, ids)
                markers, rows = self._markers_for(assignment), []
                for who, name, label, work in people_of([one for _work, one in found], ids):
                    marks = _marks(markers, who, tries := Tries(work))
                    rows.append(Row(who, name, label, origins[who], marks, work, tries))
                sheets[key] = Sheet(assignment, self._markers, rows)
        return sheets

    def _busiest_keys(self) -> list[str]:
        """The assignments with most pupils, so that a stray file can't crowd out a class."""

        def size(key: str) -> tuple[int, int]:
            hand_ins = [hand_in for _work, hand_in in self._work[key]]
            tries = sum(len(hand_in.tries) for hand_in in hand_ins)
            return len({hand_in.learner for hand_in in hand_ins}), tries

        return sorted(filter(None, self._work), key=size, reverse=True)[:MOST_ASSIGNMENTS]

    def _assignment(self, key: str) -> Assignment | None:
        if key not in self._coded:
            try:
                self._coded[key] = from_code(key)
            except SequenceError:
                self._coded[key] = None
        return self._files.get(key) or self._coded[key]

    def _markers_for(self, assignment: Assignment) -> dict[str, Marker]:
        return {name: self._marker(item.exercise) for name, item in assignment.items.items()}

    def _marker(self, exercise: Exercise) -> Marker:
        """Not by id: two files can give one position different answers."""
        if exercise not in self._markers:
            self._markers[exercise] = Marker(exercise)
        return self._markers[exercise]


def _marks(markers: dict[str, Marker], pupil: str, tries: Tries) -> list[Marked]:
    return [marker.mark_again(pupil, tries.at(name)) for name, marker in markers.items()]


def _origins(found: Iterable[tuple[Work, HandIn]], ids: dict[str, str]) -> dict[str, list[str]]:
    """By the id of each pupil's row."""
    origins: dict[str, dict[str, None]] = defaultdict(dict)
    for work, hand_in in found:
        origins[ids.get(hand_in.learner, hand_in.learner)][origin_of(work, hand_in)] = None
    return {who: [*distinct] for who, distinct in origins.items()}


def _with_caption(found: Found) -> str:
    return printable(f"{found.source} ({found.caption})" if found.caption else found.source)
