"""Where the learner is: the course map, and a lesson's finish."""

from typing import NamedTuple

from ..exercises.chapters import CHAPTERS, EXTRAS, LESSONS, ROUTE, START, STRATEGY, TONIGHT, Chapter
from ..exercises.exercise import main_route
from ..progress.learner import Learner
from ..progress.progress import Progress
from ..ui.controls import Control
from ..ui.page import Page, render
from .people import People

_PATHS = {"The rules": LESSONS, "Strategy": STRATEGY}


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


def carry_on(learner: Learner) -> Chapter | None:
    """Where they left off or, if that is finished, the next lesson that isn't."""
    last = CHAPTERS.get(learner.last.partition("/")[0], START)
    game = next(reversed(learner.games.values()), None)
    in_a_game = game and game.table == learner.last and not game.result
    lessons = *LESSONS, *STRATEGY
    order = [] if last is START else [last]
    order += [*lessons[lessons.index(last) + 1 :]] if last in lessons else []
    unfinished = (
        s.chapter for c in (*order, *lessons) if (s := standing(c, learner)).done < s.total
    )
    return last if in_a_game else next(unfinished, None)


class CourseMap(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._people = People(self)

    def controls(self) -> list[Control]:
        return [*self._people.controls(), self.rules_menu()]

    def html(self) -> str:
        me = self.progress.me
        paths = render(
            "map",
            me=me,
            started=me.last.partition("/")[0] not in ("", START.topic),
            onward=carry_on(me),
            paths={name: [standing(one, me) for one in path] for name, path in _PATHS.items()},
            extras=(TONIGHT, *EXTRAS),
        )
        return paths + self._people.html()


class Finish(Page):
    """The end of a lesson: its stars, and the way to the next."""

    def __init__(self, progress: Progress, topic: str) -> None:
        super().__init__(progress)
        self._chapter = CHAPTERS[topic]

    def html(self) -> str:
        route, me = (*ROUTE, EXTRAS[0]), self.progress.me
        return render(
            "finish",
            me=me,
            standing=standing(self._chapter, me),
            onward=route[route.index(self._chapter) + 1],
            host=self.progress.host,
        )


class InLab(Page):
    """The way from the app view to the same notebook in JupyterLab, where code can be edited."""

    def html(self) -> str:
        return render("in-lab")
