"""The last step of a lesson's main route, and of "Playing tonight?"."""

from ..exercises.chapters import CHAPTERS, EXTRAS, LESSONS, ROUTE, STRATEGY
from ..exercises.course_sets import main_route
from ..progress.progress import Progress
from ..ui.page import Page, render
from .standing import standing


class Finish(Page):
    """The end of a lesson: its stars, how far that has brought them, and the way to the next."""

    def __init__(self, progress: Progress, topic: str) -> None:
        super().__init__(progress)
        self._chapter = CHAPTERS[topic]

    def html(self) -> str:
        route, me = (*ROUTE, EXTRAS[0]), self.progress.me
        names = main_route(self._chapter.topic)
        lessons = [standing(lesson, me) for lesson in (*LESSONS, *STRATEGY)]
        return render(
            "finish",
            me=me,
            standing=standing(self._chapter, me),
            is_perfect=bool(names) and all(me.stars.get(name) == 3 for name in names),
            finished=[lesson.done == lesson.total for lesson in lessons],
            onward=route[route.index(self._chapter) + 1],
            host=self.progress.host,
        )


class ReadyForTonight(Page):
    def html(self) -> str:
        return render("tonight-finish", me=self.progress.me, reference=CHAPTERS["reference"])
