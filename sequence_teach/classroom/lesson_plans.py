"""The lesson plans, whose minutes and exit questions are in the teacher's notebook."""

from typing import NamedTuple

from ..language import N_, _


class LessonPlan(NamedTuple):
    letter: str
    name_message: str
    blurb_message: str
    code: str
    earlier_codes: tuple[str, ...] = ()  # which teachers' links still have

    @property
    def name(self) -> str:
        return _(self.name_message)

    @property
    def blurb(self) -> str:
        return _(self.blurb_message)

    @property
    def english_title(self) -> str:
        return f"{self.letter}. {self.name_message}"

    @property
    def title(self) -> str:
        return f"{self.letter}. {self.name}"

    @property
    def link(self) -> str:
        """To its heading in the notebook, which has this name in every language."""
        return f"#{self.english_title.replace(' ', '-')}"


PLANS = (
    LessonPlan(
        "A",
        N_("Five in a line"),
        N_("Beginners learn, then play each other"),
        "BQ5-1C1-4FA-13E-809-230-VQV-SSZ",
    ),
    LessonPlan(
        "B", N_("Jacks, and how to win"), N_("The rest of the rules"), "XS4-R9B-QRY-809-230-VQV-S5Q"
    ),
    LessonPlan("C", N_("What are the chances?"), N_("Maths: probability"), "DZM-809-230-VQV-SNH"),
    LessonPlan(
        "D", N_("Program the rules"), N_("Computing: Python functions"), "PBM-809-230-VQV-SBG"
    ),
    LessonPlan(
        "E",
        N_("Write a bot"),
        N_("Computing: a league of bots"),
        "CB6-B09-230-VQV-SXM",
        earlier_codes=("YQM-809-230-VQV-S1F",),
    ),
)
OWN_MIX = N_("Your own mix")


def title_of(key: str) -> str:
    """What the teacher calls the assignment that has this key."""
    return next((one.title for one in PLANS if key in (one.code, *one.earlier_codes)), _(OWN_MIX))
