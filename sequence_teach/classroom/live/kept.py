"""A class as its teacher keeps it: in their own progress, and so in their browser too."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from weakref import WeakKeyDictionary

from ...engine.errors import SequenceError
from ...exercises.exercise import Exercise
from ...language import _
from ...progress.events import Archived, Received, Taught
from ...progress.learner import KeptSeat, Learner
from ...progress.progress import Progress
from ..assignment import Assignment
from ..hand_in import HandIn, hand_ins_in
from ..inbox.found import Found, Work
from ..marking import Marker
from ..people import JOINED_ROWS
from ..report import Outcome, Report
from .added_files import found_in_files
from .messages import SeatNews
from .plan import Plan, as_data, from_data
from .seat_lines import SeatWork, first_line
from .tournament import outcomes_of

_LARGEST_ARCHIVE = 10_000_000  # bytes, once unpacked


def classes_of(teacher: Learner) -> list[Plan]:
    """The latest first."""
    plans = (from_data(one.plan, Plan) for one in teacher.taught.values())
    return sorted(filter(None, plans), key=lambda plan: -plan.started)


def keep_plan(progress: Progress, plan: Plan) -> None:
    progress.save(Taught(plan.lesson, as_data(plan)))


def keep_lines(progress: Progress, lesson: str, seats: list[SeatNews]) -> None:
    """Those of their lines that are not kept already."""
    kept, events = progress.me.seats.get(lesson, {}), []
    for seat in seats:
        if seat.id not in kept:
            events.append(Received(lesson, seat.id, [first_line(seat.name), *seat.lines]))
        elif lines := [*filter(_work_in(kept[seat.id]).lacks, seat.lines)]:
            events.append(Received(lesson, seat.id, lines))
    progress.history.add_all(events, lambda: progress.me)


def archive_classes(progress: Progress) -> None:
    """Pack each seat into one event, a tenth of the size, since classes are kept for years."""
    archives = [
        Archived(lesson, seat, _packed(kept), kept.received[-1].order)
        for lesson, seats in progress.me.seats.items()
        for seat, kept in seats.items()
        if kept.received
    ]
    progress.history.add_all(archives, lambda: progress.me)


def assignments_of(plan: Plan) -> Iterator[Assignment]:
    for work in (*plan.earlier, plan.notice.work):
        with suppress(SequenceError):  # kept by a newer release
            if assignment := work.assignment:
                yield assignment


def work_of(teacher: Learner, plan: Plan) -> Iterator[Found]:
    """The class's assignments, the work at them of all who were not removed, and added files."""
    assignments = {one.key: one for one in assignments_of(plan)}
    yield from (Work(_("The live class"), assignment) for assignment in assignments.values())
    rows, seats = teacher.heard.get(plan.lesson, {}), teacher.seats.get(plan.lesson, {})
    work = [(seat, _in_old_row((*assignments,), *row.hand_ins)) for seat, row in rows.items()]
    work += [(seat, _work_in(kept).hand_ins(seat, assignments)) for seat, kept in seats.items()]
    for seat, hand_ins in work:
        if seat not in plan.removed:
            for one in hand_ins:
                yield Work(
                    _("{name}'s page", name=one.name),
                    one,
                    path=(_("Live class"),),
                    is_seat=seat in seats,
                )
    yield from found_in_files(teacher, plan.lesson)


def games_of(plan: Plan) -> list[Outcome]:
    """Not a removed pupil's, even if an added file has given them a row again."""
    return [one for one in outcomes_of(plan.rounds) if one.seat not in plan.removed]


def report_of(
    teacher: Learner, plan: Plan, markers: dict[Exercise, Marker] | None = None
) -> Report:
    report = Report(markers)
    report.games = games_of(plan)
    for work in work_of(teacher, plan):
        report.add(work)
    report.join_rows(teacher.setting(JOINED_ROWS))
    return report


@dataclass
class _Reading:
    """How far a kept seat has been read. Each answer redraws the report, so none is read twice."""

    archive: Archived | None = None
    received: list[Received] = field(default_factory=list)
    work: SeatWork = field(default_factory=SeatWork)


_READINGS: WeakKeyDictionary[KeptSeat, _Reading] = WeakKeyDictionary()


def _work_in(kept: KeptSeat) -> SeatWork:
    reading = _READINGS.get(kept) or _READINGS.setdefault(kept, _Reading())
    if reading.archive is not kept.archive:
        reading.archive = kept.archive
        reading.work.add(_unpacked(kept.archive))
    done = len(reading.received)
    # A restored file may have put older events among them.
    unread = kept.received[done:] if kept.received[:done] == reading.received else kept.received
    reading.work.add(_lines_in(unread))
    reading.received = [*kept.received]
    return reading.work


def _lines_in(received: list[Received]) -> Iterator[str]:
    return (line for one in received for line in one.lines)


def _packed(kept: KeptSeat) -> str:
    lines = [*_unpacked(kept.archive), *_lines_in(kept.received)]
    return base64.b64encode(zlib.compress("\n".join(lines).encode())).decode()


def _unpacked(archive: Archived | None) -> list[str]:
    with suppress(ValueError, zlib.error):
        packed = base64.b64decode(archive.packed if archive else "")
        return zlib.decompressobj().decompress(packed, _LARGEST_ARCHIVE).decode().splitlines()
    return []


@lru_cache(maxsize=512)
def _in_old_row(keys: tuple[str, ...], *texts: str) -> list[HandIn]:
    found = [one for text in texts for one in hand_ins_in(text) if isinstance(one, HandIn)]
    for_the_class = [one for one in found if one.assignment in keys]
    return for_the_class or [one._replace(assignment="", tries=()) for one in found[-1:]]
