"""The top of a computing notebook: its checklist, saved code, and the way to an editor."""

from markupsafe import Markup

from ...coding.league import LEAGUE_GAMES, best_in_league
from ...coding.saved_code import latest_code
from ...drawing.svg import lesson_parts_svg, lesson_svg
from ...exercises.chapters import ASSIGNMENT, BOT, PROGRAM, START
from ...exercises.checkpoints import NAMES, is_done
from ...ui.page import Page, render
from ..addresses import binder_link
from ..links import page_of
from .pupil import PupilPage


class MyFunctions(PupilPage):
    CHAPTER = PROGRAM

    def html(self) -> str:
        me, host = self.progress.me, self.progress.host
        saved = latest_code(me.code)
        return render(
            "checklist",
            me=me,
            host=host,
            binder=binder_link(host, page_of(self.CHAPTER.notebook, lab=True)),
            parts=Markup(lesson_parts_svg()),
            picture=Markup(lesson_svg(self.CHAPTER.topic)),
            checks={name: is_done(me, name) for name in NAMES[self.CHAPTER]},
            saved=[saved[name] for name in NAMES[self.CHAPTER] if name in saved],
            league=best_in_league(me) if self.CHAPTER is BOT else None,
            games=LEAGUE_GAMES,
            assignment=ASSIGNMENT.link if me.assignments else "",
        )


class MyBots(MyFunctions):
    CHAPTER = BOT


class InLab(Page):
    """It can be in any notebook, so on Binder it leads to the first."""

    def html(self) -> str:
        host = self.progress.host
        binder = binder_link(host, page_of(START.notebook, lab=True))
        return render("in-lab", host=host, binder=binder)
