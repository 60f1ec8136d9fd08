"""What a teacher's classes are called, on the page and in the names of saved reports."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from ...language import _, dated
from ...progress.clock import local, moment_of
from ...progress.saved_work import file_stem
from ..inbox.found import REPORT_NAME
from ..lesson_plans import PLANS
from .plan import Plan

_MINUTE = 60_000  # in orders


class Title(NamedTuple):
    words: str
    file: str  # a name without its ending


def titles_of(plans: Collection[Plan]) -> dict[str, Title]:
    """By lesson. Classes that began in the same minute are told apart by the second."""
    begun = Counter(plan.started // _MINUTE for plan in plans)
    return {plan.lesson: _title(plan, begun[plan.started // _MINUTE] > 1) for plan in plans}


def _title(plan: Plan, with_seconds: bool) -> Title:
    work, start = plan.notice.work, local(moment_of(plan.started))
    day, time = dated(start, "yMMMMd"), dated(start, "Hms" if with_seconds else "Hm")
    plans = {one.code: one.title for one in PLANS}
    what = (
        _("my own lesson") if work.file else plans.get(work.code, work.code) or _("no assignment")
    )
    # Translators: when a class was held, and the work that it was set.
    words = _("{date}, {time}: {title}", date=day, time=time, title=what)
    stamp = start.strftime("%Y %m %d %H%M%S" if with_seconds else "%Y %m %d %H%M")
    file = file_stem(f"{REPORT_NAME} {stamp} {plan.name}")
    return Title(f"{plan.name}, {words}" if plan.name else words, file)
