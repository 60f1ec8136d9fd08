"""One class's results beside another's."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...progress.learner import Learner
from ..activities import CHECKPOINTS
from ..alphabet import alphabetical
from ..report import Sheet
from .kept import assignments_of, report_of
from .plan import Plan


class Totals(NamedTuple):
    solved: int = 0
    first_try: int = 0
    exercises: int = 0


def compared(teacher: Learner, plans: Sequence[Plan]) -> dict[str, list[Totals | None]]:
    """By nickname. A pupil is known again by their id or, on a new Binder server, their name."""
    lines: dict[str, list[Totals | None]] = defaultdict(lambda: [None] * len(plans))
    names: dict[str, str] = {}  # by id, and by name in small letters
    for index, plan in enumerate(plans):
        report, set_then = report_of(teacher, plan), {one.key for one in assignments_of(plan)}
        # A file that the teacher added may be of other work.
        sheets = [one for one in report.sheets() if one.assignment.key in set_then or not set_then]
        for pupil in report.pupils():
            if set_then and {one.assignment for one in pupil.hand_ins}.isdisjoint({"", *set_then}):
                continue
            name = names.get(pupil.id) or names.get(pupil.name.casefold(), pupil.name)
            if lines[name][index] is not None:  # someone else has taken their old nickname
                name = f"{pupil.name} ({pupil.id[:4]})"
            names[pupil.id] = names[pupil.name.casefold()] = name
            lines[name][index] = _totals(sheets, pupil.id)
    return {name: lines[name] for name in sorted(lines, key=alphabetical)}


def _totals(sheets: list[Sheet], pupil: str) -> Totals:
    """A checked sum or function counts as an exercise. Games and Rush don't."""
    solved = first_try = exercises = 0
    for sheet in sheets:
        checked = [one for one in sheet.assignment.activities if one in CHECKPOINTS]
        exercises += len(sheet.columns) + len(checked)
        for row in (row for row in sheet.rows if row.id == pupil):
            solved += row.count("first try", "solved later") + sum(map(row.has_finished, checked))
            first_try += row.count("first try") + [*map(row.score, checked)].count("✓")
    return Totals(solved, first_try, exercises)
