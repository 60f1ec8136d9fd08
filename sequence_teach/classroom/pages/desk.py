"""The teacher's page for a live class. `desk.ts` carries its orders and its news."""

import json
from dataclasses import asdict
from functools import partial
from typing import Any

from markupsafe import Markup

from ...drawing.svg import empty_board_svg
from ...exercises.chapters import LIVE
from ...language import _
from ...progress.progress import Progress
from ...ui.controls import Button, Control, Entry, Menu, menu
from ...ui.page import Page, render
from ..addresses import binder_link, read_site
from ..assignment import Assignment, from_code
from ..lesson_plans import OWN_MIX, PLANS
from ..links import page_of
from ..live.address import is_private
from ..live.dealing import Dealing
from ..live.grid import names_of
from ..live.messages import News, Whereabouts
from ..live.plan import LONGEST_CLASS_NAME, Work, from_data
from ..live.teaching import Teaching
from ..pasted import code_in
from .assigning import SITE, being_set, chosen_since, has_code_to_write, lesson_set, mix_of
from .desk_exercise import ExerciseTab
from .desk_games import GamesTab
from .desk_link import LinkTab
from .desk_pools import CodeTab, DealsTab, LeagueTab
from .desk_tabs import PupilsTab, Tab
from .desk_votes import VoteTab


class Desk(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self.teaching = teaching = Teaching(progress)
        self.dealing = Dealing(teaching)
        self._votes, self._games = VoteTab(teaching), GamesTab(teaching, self.dealing)
        self._exercise = ExerciseTab(teaching, self._vote_on)
        self._link, self._pupils = LinkTab(teaching), PupilsTab(teaching, self._look_at)
        self._tabs: list[Tab] = [self._link, self._pupils, self._exercise, self._votes]
        self._tabs += self._games, DealsTab(teaching), LeagueTab(teaching), CodeTab(teaching)
        self._chosen_tab: Tab | None = None
        self._chosen_work: Work | None = None
        self._is_ending = False
        self._linked_site = ""  # for whoever turns out to be teaching, unless they have one

    def refresh(self) -> None:
        if self._linked_site and not self.progress.me.setting(SITE):
            self.progress.set(SITE, self._linked_site)

    def hear(self, news: Any) -> None:
        if place := from_data(news, Whereabouts):
            self.teaching.home, self.teaching.folder = place.home, place.folder
        elif from_class := from_data(news, News):
            self.teaching.hear(from_class)
            self.dealing.keep_up()

    def press(self, action: str) -> None:
        super().press(action)
        self.dealing.keep_up()  # a player may have been removed, or let back in

    def controls(self) -> list[Control]:
        if self.progress.host.in_browser:
            return []
        return [
            # What the site's link to this page carries.
            Entry("linked", self._take_linked_code),
            Entry("linked before", self._take_linked_code),
            Entry("linked site", self._take_linked_site),
            Entry("site", self._take_site),
            *self._class_controls(),
        ]

    def _class_controls(self) -> list[Control]:
        teaching = self.teaching
        choosing: list[Control] = [self._work_menu(), Entry("code", self._take_code)]
        end = Button("end", on_press=self._end)
        if self._phase == "before":
            return [*choosing, Entry("start", self._start)] if self._can_start else choosing
        if self._phase == "elsewhere":
            return [Button("carry on", on_press=self._carry_on, enabled=self._can_start), end]
        return [
            *choosing,
            Button("give offered", on_press=self._give_offered),
            *self._tab_buttons(),
            *self._tab.controls(),
            Button("play each other", on_press=self._play, enabled=self._games.can_play),
            Button("pause", on_press=partial(teaching.tell, paused=True)),
            Button("go on", on_press=partial(teaching.tell, paused=False)),
            Button("ask to end", on_press=partial(self._ask_to_end, True)),
            Button("keep going", on_press=partial(self._ask_to_end, False)),
            end,
        ]

    def html(self) -> str:
        if self.progress.host.in_browser:
            return self._way_to_a_server()
        teaching, is_on = self.teaching, self._phase == "on"
        orders = teaching.orders()
        return render(
            "desk",
            phase=self._phase,
            home=teaching.home,
            can_start=self._can_start,
            longest_name=LONGEST_CLASS_NAME,
            orders=json.dumps(asdict(orders)) if orders else "",
            bookmark=json.dumps(asdict(teaching.bookmark)),
            plan=teaching.latest,
            pupils=len(teaching.report.pupils()),
            work_menu=self._work_menu(),
            assignment=self._work.assignment,
            offered=self._offered,
            tabs=self._tab_buttons() if is_on else (),
            tab=Markup(self._tab.html() if is_on else ""),
            tab_name=self._tab.name,
            shows_work=self._tab is self._link,
            empty_board=Markup(empty_board_svg() if self._tab.has_a_board else ""),
            can_play=is_on and self._tab is not self._games and self._games.can_play,
            is_ending=self._is_ending,
            unfinished=self.dealing.under_way if is_on and self._is_ending else 0,
            last_heard=teaching.last_heard,
            missing=self._out_of_touch(),
        )

    def _way_to_a_server(self) -> str:
        host, chosen = self.progress.host, being_set(self.progress.me)
        code = chosen.code if chosen and not chosen.own else ""
        binder = binder_link(host, page_of(LIVE.notebook, code=code, site=host.site))
        return render("desk-on-site", binder=binder, has_code=has_code_to_write(chosen))

    def _out_of_touch(self) -> list[str]:
        """The pupils whose latest work the end of the class would leave out, or has left out."""
        teaching, plan = self.teaching, self.teaching.latest
        if not plan or not (plan.ended or self._is_ending):
            return []
        away = {seat for seat in plan.members.values() if not teaching.is_in_touch(seat)}
        return names_of(
            self._pupils.named(teaching.report.pupils()), plan.awaited if plan.ended else away
        )

    @property
    def _phase(self) -> str:
        plan = self.teaching.latest
        if not plan or not plan.is_on:
            return "before"
        return "on" if plan.home == self.teaching.home else "elsewhere"

    @property
    def _can_start(self) -> bool:
        return is_private(self.teaching.home)

    @property
    def _tab(self) -> Tab:
        if self._phase == "on":
            self._chosen_tab = self._chosen_tab or self._tab_after_a_reload()
        return self._chosen_tab or self._link

    def _tab_after_a_reload(self) -> Tab:
        if self.teaching.plan.notice.question:
            return self._votes
        if self.teaching.plan.notice.round:
            return self._games
        return self._pupils if self.teaching.report.pupils() else self._link

    def _tab_buttons(self) -> list[Button]:
        return [
            Button(f"tab {tab.name}", tab.title, partial(self._turn_to, tab), tab is self._tab)
            for tab in self._tabs
            if tab.is_wanted()
        ]

    def _turn_to(self, tab: Tab) -> None:
        self._chosen_tab = tab
        tab.opened()

    def _play(self) -> None:
        self._turn_to(self._games)
        self._games.play()

    def _look_at(self, name: str) -> None:
        self._turn_to(self._exercise)
        self._exercise.choose(name)

    def _vote_on(self, name: str) -> None:
        self._turn_to(self._votes)
        self._votes.ask_about(name)

    @property
    def _work(self) -> Work:
        if self._phase != "before":
            return self.teaching.plan.notice.work
        chosen = being_set(self.progress.me)
        first = Work(chosen.code, chosen.file) if chosen else next(iter(self._works()))
        return self._chosen_work or first

    @property
    def _offered(self) -> Assignment | None:
        """Work that was chosen on another page during this class, which hasn't been given it."""
        if self._phase != "on":
            return None
        plan = self.teaching.plan
        chosen = chosen_since(self.progress.me, plan.started)
        is_new = chosen and Work(chosen.code, chosen.file) not in (plan.notice.work, *plan.earlier)
        return chosen if is_new else None

    def _give_offered(self) -> None:
        if offered := self._offered:
            self._set(Work(offered.code, offered.file))

    def _works(self) -> dict[Work, str]:
        own = mix_of(self.progress.me)
        works = {Work(own.code, own.file): f"{_(OWN_MIX)}, {own.key}"} if own else {}
        if written := lesson_set(self.progress.me):
            works[Work("", written.file)] = written.title
        works |= {Work(plan.code): plan.title for plan in PLANS}
        return works | {Work(): _("No assignment")}

    def _work_menu(self) -> Menu:
        works, now = self._works(), self._work
        if now not in works and (earlier := now.assignment):
            # Translators: a teacher's lesson, which they have edited since the class was given it.
            works[now] = earlier.code or _("{title}, as it was", title=earlier.title)
        choices = [*works]
        labels, chosen = dict(enumerate(works.values())), choices.index(now)
        return menu("work", _("The pupils' work"), labels, chosen, lambda n: self._set(choices[n]))

    def _take_code(self, typed: str) -> None:
        self._set(Work(from_code(code_in(typed)).code))

    def _take_linked_code(self, code: str) -> None:
        if self._phase == "before":  # a reload must not change the work of a class
            self._take_code(code)

    def _take_linked_site(self, address: str) -> None:
        self._linked_site = read_site(address)

    def _take_site(self, typed: str) -> None:
        self.progress.set(SITE, typed.strip() and read_site(typed))
        self._linked_site = ""

    def _set(self, work: Work) -> None:
        self._chosen_work = work
        if self._phase == "on":
            self.teaching.set_work(work)

    def _start(self, name: str) -> None:
        self.teaching.start(self._work, name)
        self._turn_to(self._link)

    def _carry_on(self) -> None:
        self.teaching.carry_on_here()
        self._turn_to(self._link)

    def _ask_to_end(self, asking: bool) -> None:
        self._is_ending = asking

    def _end(self) -> None:
        self.teaching.end()
        self._is_ending = False
