"""The list of the coach's principles, each with a link to the lesson that teaches it."""

from ..coach.principles import Principle
from ..exercises.chapters import STRATEGY
from ..ui.page import Page, render


class Principles(Page):
    def html(self) -> str:
        taught = {
            chapter: [principle for principle in Principle if principle.lesson == chapter.topic]
            for chapter in STRATEGY
        }
        return render("principles", taught=taught)
