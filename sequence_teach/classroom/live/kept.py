"""A class as its teacher keeps it: in their own progress, and so in their browser too."""

from collections.abc import Iterator
from contextlib import suppress

from ...engine.errors import SequenceError
from ...exercises.exercise import Exercise
from ...progress.events import Heard, Taught
from ...progress.learner import Learner
from ...progress.progress import Progress
from ..assignment import Assignment
from ..hand_in import write_hand_in
from ..inbox.found import Work
from ..marking import Marker
from ..people import JOINED_ROWS
from ..report import Report
from .plan import Plan, as_data, from_data
from .rows import merged, read_row


def classes_of(teacher: Learner) -> list[Plan]:
    """The latest first."""
    plans = (from_data(one.plan, Plan) for one in teacher.taught.values())
    return sorted(filter(None, plans), key=lambda plan: -plan.started)


def keep_plan(progress: Progress, plan: Plan) -> None:
    progress.save(Taught(plan.lesson, as_data(plan)))


def keep_row(progress: Progress, lesson: str, pupil: str, lines: list[str]) -> None:
    known = progress.me.heard.get(lesson, {}).get(pupil)
    row = read_row(known.hand_ins if known else ())
    if (fuller := merged(row, read_row(lines))) != row:
        progress.save(Heard(lesson, pupil, [*map(write_hand_in, fuller)]))


def delete(progress: Progress, lesson: str) -> None:
    """Each event is replaced by an empty one, so that no other copy brings it back."""
    progress.save(Taught(lesson, {}))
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
    for pupil, heard in teacher.heard.get(plan.lesson, {}).items():
        if pupil not in plan.removed:
            yield from (
                Work(f"{one.name}'s page", one, path=("Live class",))
                for one in read_row(heard.hand_ins)
            )


def report_of(
    teacher: Learner, plan: Plan, markers: dict[Exercise, Marker] | None = None
) -> Report:
    report = Report(markers)
    for work in work_of(teacher, plan):
        report.add(work)
    report.join_rows(teacher.setting(JOINED_ROWS))
    return report
