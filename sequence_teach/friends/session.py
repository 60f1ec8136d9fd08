"""The board for playing with friends: the door, then the room, then the game."""

from dataclasses import replace
from functools import partial

from ..classroom.addresses import LONGEST_ADDRESS, read_site
from ..classroom.pages.assigning import SITE
from ..engine.board import Space
from ..engine.errors import SequenceError
from ..engine.rules import PRESETS
from ..language import _
from ..progress.converter import strict_converter
from ..progress.progress import Progress
from ..together.messages import Intent
from ..together.seat import SeatSession
from ..together.seat_play import Extras
from ..ui.controls import Button, Entry, play_here_button
from ..ui.post import Channel, Post, RelayNews, Trouble
from ..ui.screen import LobbyScreen, Note, Screen
from ..ui.session import Session
from . import extras, questions, seating
from .door import Door
from .hosting import Hosting
from .invitation import MARK, link_to
from .kept import FriendsTable, KeptTable
from .messages import Reason
from .room import Room, guests_screen, link_screen
from .visiting import Visiting
from .wording import PARTINGS, trouble_in_words

_CONVERTER = strict_converter()


class FriendsSession(Session):
    def __init__(self, progress: Progress, seed: int | None = None) -> None:
        """With a `seed`, the deals are the same every time."""
        super().__init__("friends", progress)
        self._seed, self._deals = seed, 0
        self._kept = KeptTable(progress)
        self._news = RelayNews("")
        self._farewell: Channel | None = None  # to the table that has just been left
        self._door = Door(progress, self._agree)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._seat = SeatSession(self.name, self.progress, self._take_intent)
        self._is_leaving = False
        self._question: questions.Question | None = None
        self._note = Note()

    @property
    def table(self) -> FriendsTable | None:
        return self._kept.get()

    @property
    def stage(self) -> object:
        table, invitation = self.table, self._door.invitation
        place = table and table.invitation.secret
        asked = self._is_leaving, self._question, self._door.refusal, self._door.bad_link
        return place, invitation, asked, self._is_dealt and self._seat.stage

    @property
    def post(self) -> Post:
        table = self.table
        channel = table.channel() if table else self._farewell
        return Post(self._news.id, self._door.invitation is not None, channel)

    def refresh(self) -> None:
        if self.learner_changed:
            self.remember_learner()
            self._start_afresh()
            self._door.note = Note()  # it may be in another language
        table, invitation = self.table, self._door.invitation
        if table and invitation and invitation.secret == table.invitation.secret:
            self._door.invitation = None  # it is the link to this very table
        if isinstance(table, Visiting):
            self._seat.intent = table.request.intent
        if table and table.sight and table.sight.public.game:
            self._seat.see(table.sight)

    def hear(self, news: object) -> None:
        before, self._news = self._news, _CONVERTER.structure(news, RelayNews)
        if self._news.link != before.link and MARK in self._news.link:
            self._door.open_link(self._news.link)
        table = self.table
        if not table or self._news.secret != table.invitation.secret:
            return
        for opened in self._news.opened:
            table = table.hear(opened)
            if table.sight and table.sight.public.seed:  # it is kept, even if another follows it
                self._seat.see(table.sight)
        if isinstance(table, Visiting) and table.refusal in PARTINGS:
            self._go_to_door(table.refusal)
        else:
            self._kept.set(table if self._news.away is None else table.with_away(self._news.away))

    def click(self, space: Space) -> None:
        if self._is_at_board:
            self._seat.click(space)

    def pick(self, place: int) -> None:
        if self._is_at_board:
            self._seat.pick(place)

    def tick(self) -> None:
        self._seat.tick()

    def press(self, action: str) -> None:
        self._note = Note()
        super().press(action)
        self.remember_learner()  # the first save may find that they have already started a log

    def screen(self) -> Screen:
        table = self.table
        if table is None:
            return self._door.screen()
        if question := self._question_screen(table):
            return question
        if self._is_dealt:
            return self._seat.screen(extras=self._extras(table))
        note = Note(self._trouble_words, "hint") if self._trouble else self._note
        if isinstance(table, Visiting):
            return guests_screen(table, note, self._leave_button(table))
        deal = Button("deal", _("Deal the cards"), partial(self._deal, table), primary=True)
        room, link = Room(table, self._rearrange), self._link(table)
        return room.screen(link, note, deal, self._leave_button(table), self._site_entry())

    def _question_screen(self, table: FriendsTable) -> Screen | None:
        back = Button("stay", _("Go back"), self._stop_asking)
        if self._trouble == "other tab":
            # Translators: a title: the table is open in another tab. It is not a command.
            title = _("Open in another tab")
            return questions.asking(title, self._trouble_words, play_here_button())
        if self._door.invitation:
            return questions.changing_tables(table, partial(self._door.take_link, ""), self._leave)
        if self._is_leaving:
            return questions.leaving(table, back, self._leave)
        if self._question and isinstance(table, Hosting):
            return self._question(table, back, self._keep_answer)
        return None

    def _link(self, table: Hosting) -> str:
        return link_to(table.invitation, self.progress, self._news.home, self._news.folder)

    def _link_screen(self, table: Hosting, back: Button, _keep: questions.Keep) -> LobbyScreen:
        return link_screen(self._link(table), back)

    @property
    def _is_dealt(self) -> bool:
        sight = self.table and self.table.sight
        return bool(sight and sight.public.game and self._seat.play)

    @property
    def _is_at_board(self) -> bool:
        return bool(self._is_dealt and self.table and not self._question_screen(self.table))

    @property
    def _trouble(self) -> Trouble:
        table = self.table
        return self._news.trouble if table and table.invitation.secret == self._news.secret else ""

    @property
    def _trouble_words(self) -> str:
        return trouble_in_words(self._trouble, self.table.invitation.relay) if self.table else ""

    def _agree(self, name: str) -> None:
        door, keys = self._door, self._news.spare
        if keys is None:
            door.note = Note(trouble_in_words("insecure", ""), "wrong")
            return
        self._news = replace(self._news, spare=None)
        rules = PRESETS[self.progress.me.preset]
        if door.invitation:
            self._kept.set(Visiting.new(door.invitation, keys, name))
        else:
            self._kept.set(Hosting.new(door.relay, keys, name, rules))
        self._door, self._farewell = Door(self.progress, self._agree), None

    def _take_intent(self, intent: Intent) -> None:
        if table := self.table:
            self._kept.set(table.with_intent(intent))

    def _rearrange(self, table: Hosting) -> None:
        if self.table and table.invitation != self.table.invitation:
            self._note = Note(_("The old link no longer works, so send this new one."), "hint")
        self._kept.set(table)

    def _site_entry(self) -> tuple[Entry, ...]:
        def take(typed: str) -> None:
            try:
                self.progress.set(SITE, typed.strip() and read_site(typed))
            except SequenceError as error:
                self._note = Note(str(error), "wrong")

        site = self.progress.me.setting(SITE)
        entry = Entry("site", take, _("The course's website, if it has one"), site, LONGEST_ADDRESS)
        return () if self.progress.host.in_browser else (entry,)

    def _deal(self, table: Hosting) -> None:
        seed = None if self._seed is None else self._seed + self._deals
        self._deals += 1
        dealer = table.dealer
        dealt = seating.dealt_again(dealer, seed) if dealer.game else dealer.deal(seed)
        self._kept.set(table.with_dealer(dealt))

    def _extras(self, table: FriendsTable) -> Extras:
        leave = self._leave_button(table)
        is_finished = bool(self._seat.play and self._seat.play.game.is_finished)
        if isinstance(table, Visiting):
            added = extras.for_guest(table, is_finished, leave, self._kept.set)
        else:
            # In trouble, the guests may have yet to be sent the end of this game.
            at_end = self._next_games(table) if is_finished and not self._trouble else ()
            link = Button("show link", _("Show the link"), partial(self._ask, self._link_screen))
            added = extras.for_inviter(table, at_end, (link, leave), self._kept.set, self._ask)
        if self._trouble == "busy":  # it soon passes, so the last move is still told
            return added._replace(remark=self._trouble_words)
        return added._replace(trouble=self._trouble_words)

    def _next_games(self, table: Hosting) -> tuple[Button, ...]:
        set_up = Button("new", _("Set up"), lambda: self._kept.set(table.set_up()))
        again = Button("rematch", _("Play again"), partial(self._deal, table), primary=True)
        return (set_up, again) if table.guests else (set_up,)

    def _leave_button(self, table: FriendsTable) -> Button:
        label = _("Close table") if isinstance(table, Hosting) else _("Leave table")
        ask = partial(setattr, self, "_is_leaving", True)
        return Button(
            "leave table", label, ask if questions.cost_of_leaving(table) else self._leave
        )

    def _ask(self, question: questions.Question) -> None:
        self._question = question

    def _stop_asking(self) -> None:
        self._is_leaving, self._question = False, None

    def _keep_answer(self, table: Hosting) -> None:
        self._kept.set(table)
        self._stop_asking()

    def _leave(self) -> None:
        self._farewell = self.table.farewell() if self.table else None
        self._go_to_door(None)

    def _go_to_door(self, refusal: Reason | None) -> None:
        play = self._seat.play
        self._door.turn_away(refusal)
        self._door.offers_review = bool(play and play.game.is_finished)
        self._kept.set(None)
        self._start_afresh()
