"""The last step of a lesson's main route."""

from ..exercises.chapters import CHAPTERS, EXTRAS, ROUTE
from ..progress.progress import Progress
from ..ui.page import Page, render
from .standing import standing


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
