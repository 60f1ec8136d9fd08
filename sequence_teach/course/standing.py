"""How far a learner has got with a lesson, and its stars."""

from typing import NamedTuple

from ..exercises.chapters import Chapter
from ..exercises.course_sets import main_route
from ..progress.learner import Learner


class Standing(NamedTuple):
    chapter: Chapter
    stars: int  # of three: its main route's average, rounded down, with one slip forgiven
    done: int
    total: int


def standing(chapter: Chapter, learner: Learner) -> Standing:
    if chapter.topic == "first-game":
        played = chapter.topic in learner.finished
        return Standing(chapter, 3 * played, int(played), 1)
    stars = [learner.stars.get(name, 0) for name in main_route(chapter.topic)]
    done, total = sum(map(bool, stars)), len(stars)
    forgiven = int(done == total and 2 in stars)
    return Standing(chapter, (sum(stars) + forgiven) // (total or 1), done, total)
