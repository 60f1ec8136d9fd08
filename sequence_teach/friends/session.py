"""The board for playing with friends: the door, then the room, then the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..classroom.addresses import LONGEST_ADDRESS, read_site
from ..classroom.pages.assigning import SITE
from ..engine.board import Space
from ..engine.errors import SequenceError
from ..engine.rules import PRESETS
from ..progress.converter import strict_converter
from ..progress.progress import Progress
from ..together.messages import Intent
from ..together.seat import SeatSession
from ..together.seat_play import Extras
from ..ui.controls import PLAY_HERE, Button, Entry
from ..ui.post import Channel, Post, RelayNews, Trouble
from ..ui.screen import Heading, LobbyScreen, Note, Screen
from ..ui.session import Session
from . import seating
from .door import Door
from .hosting import Hosting
from .invitation import MARK, link_to
from .kept import FriendsTable, KeptTable
from .room import Room, guests_screen
from .visiting import Visiting
from .wording import REFUSALS, trouble_in_words

_CONVERTER = strict_converter()


class _Question(NamedTuple):
    """Asked before something that can't be undone."""

    title: str
    words: str
    yes: str
    on_yes: Callable[[], object]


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
        self._question: _Question | None = None
        self._note = Note()

    @property
    def table(self) -> FriendsTable | None:
        return self._kept.get()

    @property
    def stage(self) -> object:
        table, invitation = self.table, self._door.invitation
        place = table and table.invitation.secret
        return place, invitation, self._question, self._is_dealt and self._seat.stage

    @property
    def post(self) -> Post:
        table = self.table
        channel = table.channel() if table else self._farewell
        return Post(self._news.id, self._door.invitation is not None, channel)

    def refresh(self) -> None:
        if self.learner_changed:
            self.remember_learner()
            self._start_afresh()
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
            self._door.take_link(self._news.link)
        table = self.table
        if not table or self._news.secret != table.invitation.secret:
            return
        for opened in self._news.opened:
            table = table.hear(opened)
            if table.sight and table.sight.public.seed:  # it is kept, even if another follows it
                self._seat.see(table.sight)
        if isinstance(table, Visiting) and table.refusal:
            self._go_to_door(Note(REFUSALS[table.refusal], "hint"))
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
        if self._trouble == "other tab":
            words = (self._trouble_words,)
            return _asking("Open in another tab", words, PLAY_HERE)
        if question := self._question:
            stay = Button("stay", "Go back", partial(self._ask, None))
            yes = Button("yes", question.yes, question.on_yes, primary=True)
            return _asking(question.title, (question.words,), stay, yes)
        if self._door.invitation:
            stay = Button("stay", "Stay here", partial(self._door.take_link, ""))
            go = Button("yes", "Leave it", self._leave, primary=True)
            words = (f"To join the new one, leave this one first. {_cost_of_leaving(table)}",)
            return _asking("You're already at a table", words, stay, go)
        if self._is_dealt:
            return self._seat.screen(extras=self._extras(table))
        note = Note(self._trouble_words, "hint") if self._trouble else self._note
        if isinstance(table, Visiting):
            return guests_screen(table, note, self._leave_button(table))
        link = link_to(table.invitation, self.progress, self._news.home, self._news.folder)
        deal = Button("deal", "Deal the cards", partial(self._deal, table), primary=True)
        room = Room(table, self._rearrange)
        return room.screen(link, note, deal, self._leave_button(table), self._site_entry())

    @property
    def _is_dealt(self) -> bool:
        sight = self.table and self.table.sight
        return bool(sight and sight.public.game and self._seat.play)

    @property
    def _is_at_board(self) -> bool:
        is_asking = self._question or self._door.invitation or self._trouble == "other tab"
        return self._is_dealt and not is_asking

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
            self._note = Note("The old link no longer works, so send this new one.", "hint")
        self._kept.set(table)

    def _site_entry(self) -> tuple[Entry, ...]:
        def take(typed: str) -> None:
            try:
                self.progress.set(SITE, typed.strip() and read_site(typed))
            except SequenceError as error:
                self._note = Note(str(error), "wrong")

        site = self.progress.me.setting(SITE)
        entry = Entry("site", take, "The site's address, for the link", site, LONGEST_ADDRESS)
        return () if self.progress.host.in_browser else (entry,)

    def _deal(self, table: Hosting) -> None:
        seed = None if self._seed is None else self._seed + self._deals
        self._deals += 1
        dealer = table.dealer
        dealt = seating.dealt_again(dealer, seed) if dealer.game else dealer.deal(seed)
        self._kept.set(table.with_dealer(dealt))

    def _extras(self, table: FriendsTable) -> Extras:
        leave, trouble = self._leave_button(table), self._trouble_words
        if isinstance(table, Hosting):
            removals = (self._remove_button(table, device) for device in table.guests)
            return Extras(self._inviters_exits(table), (*removals, leave), trouble)
        assert self._seat.play
        if self._seat.play.game.is_finished:
            remark = "" if table.is_dealer_away else f"{table.inviter} can deal again."
            return Extras((replace(leave, label="Leave"),), (), trouble, remark)
        if table.has_stand_in:
            ask = partial(self._kept.set, table.asking_again())
            back = Button("take back", "Take my seat back", ask, primary=True)
            return Extras((back,), (leave,), trouble or "The computer is playing for you.")
        remark = "Their device deals, so the game may have to wait." if table.is_dealer_away else ""
        return Extras((), (leave,), trouble, remark)

    def _inviters_exits(self, table: Hosting) -> tuple[Button, ...]:
        assert self._seat.play
        dealer = table.dealer
        if self._seat.play.game.is_finished:
            if self._trouble:  # the guests have yet to be sent the end of this game
                return ()
            set_up = partial(self._kept.set, table.with_dealer(seating.cleared(dealer)))
            again = Button("rematch", "Play again", partial(self._deal, table), primary=True)
            return Button("new", "Set up", set_up), *([again] if table.guests else [])
        moving = dealer.seats[dealer.position.turn]
        if not (dealer.is_playing and moving.is_away):
            return ()

        def stand_in() -> None:
            self._kept.set(table.with_dealer(dealer.stand_in(moving.device)))

        return (Button("stand in", "Computer plays", stand_in),)

    def _remove_button(self, table: Hosting, device: str) -> Button:
        def remove() -> None:
            if isinstance(now := self.table, Hosting):
                self._kept.set(now.remove(device))
            self._question = None

        name = next(seat.name for seat in table.dealer.seats if seat.device == device)
        words = "The computer takes their seat, and the table's link stops working."
        question = _Question(f"Remove {name}?", words, "Remove", remove)
        return Button(f"remove {name}", f"Remove {name}", partial(self._ask, question))

    def _leave_button(self, table: FriendsTable) -> Button:
        label = "Close table" if isinstance(table, Hosting) else "Leave table"
        question = _Question(
            f"{label.replace(' ', ' the ')}?", _cost_of_leaving(table), label, self._leave
        )
        is_costly = table.guests if isinstance(table, Hosting) else _is_playing(table)
        return Button("leave", label, partial(self._ask, question) if is_costly else self._leave)

    def _ask(self, question: _Question | None) -> None:
        self._question = question

    def _leave(self) -> None:
        self._farewell = self.table.farewell() if self.table else None
        self._go_to_door(Note())

    def _go_to_door(self, note: Note) -> None:
        play = self._seat.play
        self._door.note, self._door.offers_review = note, bool(play and play.game.is_finished)
        self._kept.set(None)
        self._start_afresh()


def _asking(title: str, words: tuple[str, ...], *buttons: Button) -> Screen:
    return LobbyScreen(heading=Heading(title), note=Note(), buttons=buttons, words=words)


def _is_playing(table: FriendsTable) -> bool:
    return bool(table.sight and table.sight.public.game and not table.sight.public.seed)


def _cost_of_leaving(table: FriendsTable) -> str:
    if isinstance(table, Visiting):
        return "The computer will finish the game for you." if _is_playing(table) else ""
    ending = "That ends this game" if _is_playing(table) else "That closes it"
    return f"{ending} for everyone, and the link stops working."
