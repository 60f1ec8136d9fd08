"""The room as the teacher sees it: a row for each pupil, and who needs a visit."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...language import _, pgettext
from ..assignment import Assignment
from ..marking import Marked
from ..report import Report, Row, Sheet, Tries

STUCK = 3  # tries at an exercise that is still unsolved
_SOLVED = "first try", "solved later"


class Seen(NamedTuple):
    """What the server last said of a seat."""

    presence: str = "away"
    question: str = ""
    vote: str = ""
    is_full: bool = False
    moves: tuple[str, ...] = ()

    @property
    def last_move(self) -> str:
        return self.moves[-1] if self.moves else ""


class Line(NamedTuple):
    row: Row
    flag: str  # such as "stuck on 4", or nothing
    tone: str  # "stuck", "quiet", "away", "done" or nothing


def sheet_of(report: Report, assignment: Assignment) -> Sheet:
    """With a blank row for each pupil who has yet to open the assignment."""
    sheets = (one for one in report.sheets() if one.assignment.key == assignment.key)
    sheet = next(sheets, Sheet(assignment, {}, []))
    rows = {row.id: row for row in sheet.rows}
    blank = [Marked("not done", frozenset())] * len(assignment.items)
    everyone = [
        rows[one.id]._replace(name=one.name) if one.id in rows else _blank(one, blank)
        for one in report.pupils()
    ]
    return Sheet(assignment, sheet.markers, everyone)


def _blank(pupil: Row, marks: list[Marked]) -> Row:
    hand_ins = [one._replace(tries=()) for one in pupil.hand_ins]
    return pupil._replace(marks=marks, hand_ins=hand_ins, tries=Tries(hand_ins))


def seats_of(row: Row, seen: Mapping[str, Seen]) -> list[Seen]:
    """A pupil has two if the teacher has joined two rows."""
    return [seen.get(seat, Seen()) for seat in sorted({one.learner for one in row.hand_ins})]


def names_of(pupils: list[Row], seats: Collection[str]) -> list[str]:
    return [row.name for row in pupils if any(one.learner in seats for one in row.hand_ins)]


def lines_of(sheet: Sheet, seen: Mapping[str, Seen], at_work: bool) -> list[Line]:
    """Nobody is called quiet unless the class is meant to be `at_work`."""
    return [_line(row, sheet.assignment, seats_of(row, seen), at_work) for row in sheet.rows]


def _line(row: Row, assignment: Assignment, seats: list[Seen], at_work: bool) -> Line:
    presences = {seat.presence for seat in seats}
    if any(seat.is_full for seat in seats):
        # Translators: the class has no room for more of this pupil's work.
        return Line(row, _("full: ask for a hand-in"), "away")
    had_a_go = all(map(row.has_finished, assignment.activities))
    if assignment.order and had_a_go and row.count(*_SOLVED) == len(row.marks):
        return Line(row, pgettext("beside a pupil's name", "finished"), "done")
    if presences == {"away"}:
        return Line(row, pgettext("beside a pupil's name", "away"), "away")
    if heading := _stuck_on(row, assignment):
        # Translators: {exercise} is its number, or the heading of its column.
        return Line(row, _("stuck on {exercise}", exercise=heading), "stuck")
    if at_work and "here" not in presences:
        # Translators: they have done nothing for a few minutes.
        return Line(row, pgettext("beside a pupil's name", "quiet"), "quiet")
    return Line(row, "", "")


def _stuck_on(row: Row, assignment: Assignment) -> str:
    """The heading of what they tried last, if they keep missing it."""
    latest = max((one for each in row.hand_ins for one in each.tries), default=None)
    if not latest or len(row.tries_at(latest.exercise)) < STUCK:
        return ""
    unsolved = {one.id: one.heading for one in assignment.activities if not row.has_finished(one)}
    for number, (name, mark) in enumerate(zip(assignment.items, row.marks, strict=True), 1):
        if mark.result not in _SOLVED:
            unsolved[name] = str(number)
    return unsolved.get(latest.exercise, "")
