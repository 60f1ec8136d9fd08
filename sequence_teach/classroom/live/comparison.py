"""One class's results beside another's."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...progress.clock import moment_of
from ..alphabet import alphabetical
from ..lesson_plans import LESSON_PLANS
from ..report import Report
from .plan import Plan


class Totals(NamedTuple):
    solved: int = 0
    first_try: int = 0
    exercises: int = 0


def title_of(plan: Plan) -> str:
    work, day = plan.notice.work, moment_of(plan.started)
    plans = {code: title for title, code in LESSON_PLANS.items()}
    what = "my own puzzles" if work.file else plans.get(work.code, work.code) or "no assignment"
    return f"{day.day} {day:%B %Y, %H:%M} UTC: {what}"


def compared(reports: Sequence[Report]) -> dict[str, list[Totals | None]]:
    """By nickname. A pupil is known again by their id or, on a new Binder server, their name."""
    lines: dict[str, list[Totals | None]] = defaultdict(lambda: [None] * len(reports))
    names: dict[str, str] = {}  # by id, and by name in small letters
    for index, report in enumerate(reports):
        for pupil in report.pupils():
            name = names.get(pupil.id) or names.get(pupil.name.casefold(), pupil.name)
            if lines[name][index] is not None:  # someone else has taken their old nickname
                name = f"{pupil.name} ({pupil.id[:4]})"
            names[pupil.id] = names[pupil.name.casefold()] = name
            lines[name][index] = _totals(report, pupil.id)
    return {name: lines[name] for name in sorted(lines, key=alphabetical)}


def _totals(report: Report, pupil: str) -> Totals:
    rows = [row for sheet in report.sheets() for row in sheet.rows if row.id == pupil]
    return Totals(
        sum(row.count("first try", "solved later") for row in rows),
        sum(row.count("first try") for row in rows),
        sum(len(row.marks) for row in rows),
    )
