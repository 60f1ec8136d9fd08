"""On Binder a pupil is told that work won't last, and elsewhere nobody is."""

import pytest

from sequence_teach.exercises.course_sets import sets_of
from sequence_teach.notebook import page_class
from sequence_teach.progress.host import Host
from sequence_teach.progress.progress import Progress

from ..boards import lesson_on
from ..learner import solve_step
from .pupils import Pupil

WARNING = "probably won't be here tomorrow"


@pytest.fixture(params=[True, False], ids=["on Binder", "elsewhere"])
def on_binder(request):
    return request.param


@pytest.mark.parametrize("page", ["map", "hand-in", "finish/jacks"])
def test_the_pages_where_a_pupil_finishes(on_binder, page):
    html = page_class(page)(
        Pupil("Ana", progress=Progress(host=Host(not on_binder))).progress
    ).html()
    assert (WARNING in html, "Binder" in html) == (on_binder, on_binder and "finish" not in page)


def test_only_the_end_of_a_lesson_offers_the_file(on_binder):
    progress, screens = Progress(host=Host(not on_binder)), []
    progress.rename("Ana")
    for exercises in sets_of("jacks"):
        board = lesson_on(exercises, progress)
        for _ in exercises.exercises:
            while not board.attempt.solved:
                solve_step(board, board.attempt.task.goal)
                while board.attempt.pause:
                    board.tick()
            screens.append(board.screen())
            board.press("next")
    *earlier, last = screens
    assert not any(one.action == "save progress" for screen in earlier for one in screen.buttons)
    assert (WARNING in last.task) == on_binder
    save = last.buttons[0]
    assert ((save.action, save.label) == ("save progress", "Save my work")) == on_binder
