"""The report's table of the lessons that pupils have done by themselves."""

from typing import NamedTuple

from ..exercises.chapters import ROUTE, Chapter
from ..exercises.course_sets import main_route
from ..language import _
from .report import Row


class OwnLesson(NamedTuple):
    """How far one pupil has got in a lesson by themselves."""

    done: int
    total: int
    stars: int

    def __str__(self) -> str:
        return _("{done} of {total}", done=self.done, total=self.total)


class OwnLessons:
    """The lessons that anyone has begun outside an assignment."""

    def __init__(self, pupils: list[Row]) -> None:
        standings = [pupil.standings for pupil in pupils]
        self.chapters = [one for one in ROUTE if any(one.topic in own for own in standings)]
        self.rows = [
            (pupil, [_own_lesson(chapter, own) for chapter in self.chapters])
            for pupil, own in zip(pupils, standings, strict=True)
            if self.chapters
        ]


def _own_lesson(chapter: Chapter, standings: dict[str, tuple[int, int]]) -> OwnLesson | None:
    if chapter.topic not in standings:
        return None
    (done, stars), total = standings[chapter.topic], len(main_route(chapter.topic)) or 1
    return OwnLesson(min(done, total), total, min(stars, 3))
