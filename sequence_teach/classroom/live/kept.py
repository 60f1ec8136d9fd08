"""A class as its teacher keeps it: in their own progress, and so in their browser too."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from ...engine.errors import SequenceError
from ...exercises.exercise import Exercise
from ...progress.events import Archived, Heard, Received, Taught
from ...progress.learner import KeptSeat, Learner
from ...progress.lines import text_of
from ...progress.progress import Progress
from ..assignment import Assignment
from ..hand_in import HandIn, hand_ins_in
from ..inbox.found import Work
from ..marking import Marker
from ..people import JOINED_ROWS
from ..report import Report
from .plan import Plan, as_data, from_data
from .seat_lines import hand_ins_from, new_lines, pupil_from

_LARGEST_ARCHIVE = 10_000_000  # bytes, once unpacked


def classes_of(teacher: Learner) -> list[Plan]:
    """The latest first."""
    plans = (from_data(one.plan, Plan) for one in teacher.taught.values())
    return sorted(filter(None, plans), key=lambda plan: -plan.started)


def keep_plan(progress: Progress, plan: Plan) -> None:
    progress.save(Taught(plan.lesson, as_data(plan)))


def keep_lines(progress: Progress, lesson: str, seat: str, sent: list[str]) -> None:
    """A new seat is kept even if none of its lines is, so that the teacher can remove it."""
    kept = progress.me.seats.get(lesson, {}).get(seat)
    lines = new_lines(_all_lines(*_contents(kept or KeptSeat())), sent)
    if lines or not kept:
        progress.save(Received(lesson, seat, lines))


def archive_classes(progress: Progress) -> None:
    """Pack each seat into one event, a tenth of the size, since classes are kept for years."""
    for lesson, seats in [*progress.me.seats.items()]:
        for seat, kept in [*seats.items()]:
            if kept.received:
                events = pupil_from(_all_lines(*_contents(kept))).events.values()
                packed = zlib.compress("\n".join(map(text_of, events)).encode(), 9)
                text, until = base64.b64encode(packed).decode(), kept.received[-1].order
                progress.save(Archived(lesson, seat, text, until))


def delete(progress: Progress, lesson: str) -> None:
    """Each event is replaced by an empty one, so that no other copy brings it back."""
    progress.save(Taught(lesson, {}))
    for seat in [*progress.me.seats.get(lesson, {})]:
        progress.save(Archived(lesson, seat, "", progress.me.latest_order))
    for pupil in [*progress.me.heard.get(lesson, {})]:
        progress.save(Heard(lesson, pupil, []))


def assignments_of(plan: Plan) -> Iterator[Assignment]:
    for work in (*plan.earlier, plan.notice.work):
        with suppress(SequenceError):  # kept by a newer release
            if assignment := work.assignment:
                yield assignment


def work_of(teacher: Learner, plan: Plan) -> Iterator[Work]:
    """The assignments, and the hand-ins of everyone who was not removed."""
    yield from (Work("The live class", assignment) for assignment in assignments_of(plan))
    rows, seats = teacher.heard.get(plan.lesson, {}), teacher.seats.get(plan.lesson, {})
    work = [(seat, _in_old_row(*row.hand_ins)) for seat, row in rows.items()]
    work += [(seat, _in_seat(seat, *_contents(kept))) for seat, kept in seats.items()]
    for seat, hand_ins in work:
        if seat not in plan.removed:
            yield from (Work(f"{one.name}'s page", one, path=("Live class",)) for one in hand_ins)


def report_of(
    teacher: Learner, plan: Plan, markers: dict[Exercise, Marker] | None = None
) -> Report:
    report = Report(markers)
    for work in work_of(teacher, plan):
        report.add(work)
    report.join_rows(teacher.setting(JOINED_ROWS))
    return report


def _contents(kept: KeptSeat) -> tuple[str, tuple[str, ...]]:
    """Its archive, and the lines since."""
    packed = kept.archive.packed if kept.archive else ""
    return packed, tuple(line for one in kept.received for line in one.lines)


def _all_lines(packed: str, since: tuple[str, ...]) -> list[str]:
    with suppress(ValueError, zlib.error):
        text = zlib.decompressobj().decompress(base64.b64decode(packed), _LARGEST_ARCHIVE)
        return [*text.decode().splitlines(), *since]
    return [*since]


# The report is drawn up again for each answer, but only that pupil's lines are read again.
@lru_cache(maxsize=256)
def _in_seat(seat: str, packed: str, since: tuple[str, ...]) -> list[HandIn]:
    return [*hand_ins_from(_all_lines(packed, since), seat)]


@lru_cache(maxsize=512)
def _in_old_row(*texts: str) -> list[HandIn]:
    return [one for text in texts for one in hand_ins_in(text) if isinstance(one, HandIn)]
