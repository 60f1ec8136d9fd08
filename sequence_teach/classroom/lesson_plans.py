"""The lesson plans, whose minutes and exit questions are in the teacher's notebook."""

from typing import NamedTuple


class LessonPlan(NamedTuple):
    letter: str
    name: str
    blurb: str
    code: str
    earlier_codes: tuple[str, ...] = ()  # which teachers' links still have

    @property
    def title(self) -> str:
        return f"{self.letter}. {self.name}"

    @property
    def link(self) -> str:
        """To its heading in the notebook."""
        return f"#{self.title.replace(' ', '-')}"


PLANS = (
    LessonPlan(
        "A",
        "Five in a line",
        "Beginners learn, then play each other",
        "BQ5-1C1-4FA-13E-809-230-VQV-SSZ",
    ),
    LessonPlan(
        "B", "Jacks, and how to win", "The rest of the rules", "XS4-R9B-QRY-809-230-VQV-S5Q"
    ),
    LessonPlan("C", "What are the chances?", "Maths: probability", "DZM-809-230-VQV-SNH"),
    LessonPlan("D", "Program the rules", "Computing: Python functions", "PBM-809-230-VQV-SBG"),
    LessonPlan(
        "E",
        "Write a bot",
        "Computing: a league of bots",
        "CB6-B09-230-VQV-SXM",
        earlier_codes=("YQM-809-230-VQV-S1F",),
    ),
)
LESSON_PLANS = {plan.title: plan.code for plan in PLANS}
OWN_MIX = "Your own mix"


def title_of(key: str) -> str:
    """What the teacher calls the assignment that has this key."""
    return next((one.title for one in PLANS if key in (one.code, *one.earlier_codes)), OWN_MIX)
