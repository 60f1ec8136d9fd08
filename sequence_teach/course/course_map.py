"""Where the learner is: the course map."""

from ..exercises.chapters import CHAPTERS, EXTRAS, LESSONS, START, STRATEGY, TONIGHT, Chapter
from ..progress.learner import Learner
from ..ui.page import Page, render
from .standing import standing

_PATHS = {"The rules": LESSONS, "Strategy": STRATEGY}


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
    def html(self) -> str:
        me = self.progress.me
        return render(
            "map",
            me=me,
            started=me.last.partition("/")[0] not in ("", START.topic),
            onward=carry_on(me),
            paths={name: [standing(one, me) for one in path] for name, path in _PATHS.items()},
            extras=(TONIGHT, *EXTRAS),
        )


class InLab(Page):
    """The way from the app view to the same notebook in JupyterLab, where code can be edited."""

    def html(self) -> str:
        return render("in-lab")
