"""How far a learner has got with a lesson, and its stars."""

from typing import NamedTuple

from ..exercises.chapters import Chapter
from ..exercises.exercise import main_route
from ..progress.learner import Learner


class Standing(NamedTuple):
    chapter: Chapter
    stars: int  # out of three: the average of its main route's exercises, rounded down
    done: int
    total: int


def standing(chapter: Chapter, learner: Learner) -> Standing:
    if chapter.topic == "first-game":
        played = chapter.topic in learner.finished
        return Standing(chapter, 3 * played, int(played), 1)
    stars = [learner.stars.get(name, 0) for name in main_route(chapter.topic)]
    return Standing(chapter, sum(stars) // (len(stars) or 1), sum(map(bool, stars)), len(stars))
