"""The results of the rules test, and the way to sit it again."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from ..exercises.chapters import CHAPTERS, Chapter
from ..exercises.course_sets import sets_of
from ..exercises.exercise import Exercise, ExerciseSet
from ..exercises.jack_suits import Suits
from ..exercises.rules_test import look_up
from ..exercises.sittings import TEST, Sitting, sittings
from ..language import _, listing
from ..progress.events import Place, Resat
from ..ui.controls import Button
from ..ui.page import Page, render


class Question(NamedTuple):
    number: int
    id: str
    text: str
    part: str  # the name of its board


def _questions() -> list[tuple[ExerciseSet, Exercise]]:
    return [(part, exercise) for part in sets_of(TEST) for exercise in part.exercises]


def _lessons_to_review(sitting: Sitting) -> list[Chapter]:
    topics = {each.review for _part, each in _questions() if sitting.marks.get(each.id) is False}
    return [chapter for topic, chapter in CHAPTERS.items() if topic in topics]


def _links_to(lessons: list[Chapter]) -> Markup:
    link = Markup('<a href="{}">{}</a>')
    # Translators: one of the list in "The misses were in {lessons}." {title} is such as "4. Jacks".
    links = (link.format(one.link, _("lesson {title}", title=one.title)) for one in lessons)
    return Markup(listing(links))


class RulesTestResults(Page):
    def controls(self) -> list[Button]:
        now = sittings(self.progress.me)[-1]
        buttons = [
            Button(f"open {exercise.id}", on_press=partial(look_up, self.progress, part, exercise))
            for part, exercise in _questions()
        ]
        if now.marks:
            buttons.append(Button("resit", on_press=self._resit))
        elif now.resit:
            undo = partial(self.progress.save, Resat(takes_back=now.resit.id))
            buttons.append(Button("undo resit", on_press=undo))
        return buttons

    def _resit(self) -> None:
        for part in reversed(sets_of(TEST)):  # so that the first is the one used last
            self.progress.save(Place(part.name, part.exercises[0].id))
        self.progress.save(Resat())

    def html(self) -> str:
        *earlier, now = sittings(self.progress.me)
        marks = now.marks
        questions = [
            Question(number, each.id, self._text(each), part.name)
            for number, (part, each) in enumerate(_questions(), 1)
        ]
        return render(
            "results",
            sitting=now,
            total=len(questions),
            questions=questions,
            untried=[each for each in questions if each.id not in marks],
            earlier=[each for each in reversed(earlier) if each.marks],
            to_review=_lessons_to_review,
            links_to=_links_to,
        )

    def _text(self, exercise: Exercise) -> str:
        return Suits(exercise, self.rules).exercise.steps[0].text
