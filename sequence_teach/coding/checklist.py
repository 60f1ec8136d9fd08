"""The list at the top of a computing notebook, which ticks itself off as checks pass."""

from markupsafe import Markup

from ..drawing.svg import lesson_parts_svg, lesson_svg
from ..exercises.chapters import ASSIGNMENT, BOT, PROGRAM
from ..exercises.checkpoints import NAMES, is_done
from ..ui.page import Page, render
from .league import LEAGUE_GAMES, best_in_league


class MyFunctions(Page):
    CHAPTER = PROGRAM

    def html(self) -> str:
        me = self.progress.me
        return render(
            "checklist",
            me=me,
            parts=Markup(lesson_parts_svg()),
            picture=Markup(lesson_svg(self.CHAPTER.topic)),
            checks={name: is_done(me, name) for name in NAMES[self.CHAPTER]},
            league=best_in_league(me) if self.CHAPTER is BOT else None,
            games=LEAGUE_GAMES,
            assignment=ASSIGNMENT.link if me.assignments else "",
        )


class MyBots(MyFunctions):
    CHAPTER = BOT
