"""The first screen: a name, and which relay will be used. Nothing is sent until it is agreed to."""

from collections.abc import Callable

from ..classroom.addresses import LONGEST_ADDRESS
from ..engine.errors import SequenceError
from ..engine.words import is_legible
from ..exercises.chapters import CHAPTERS, REVIEW
from ..progress.progress import Progress, one_line
from ..progress.settings import Setting
from ..ui.controls import Button, Entry
from ..ui.screen import Heading, Link, LobbyScreen, Note
from .invitation import (
    LONGEST_RELAY,
    PUBLIC_RELAY,
    RELAY,
    Invitation,
    read_invitation,
    read_relay,
    relay_name,
)
from .messages import LONGEST_NAME
from .wording import Parting

_TABLE_NAME = Setting("table name", str, "")
_ON_ONE_DEVICE = Link("Play the computer, or share one device", CHAPTERS["play"].link)


class Door:
    invitation: Invitation | None = None
    note = Note()
    parting: Parting | None = None  # why they have no seat, which is then all that is shown
    offers_review = False

    def __init__(self, progress: Progress, on_agree: Callable[[str], object]) -> None:
        """`on_agree` is given the name."""
        self.progress, self._on_agree = progress, on_agree
        self._typed: str | None = None
        self._is_relay_wrong = False

    @property
    def relay(self) -> str:
        return self.invitation.relay if self.invitation else self.progress.me.setting(RELAY)

    def take_link(self, link: str) -> None:
        try:
            self.invitation, self.note = read_invitation(link) if link.strip() else None, Note()
        except SequenceError as error:
            self.invitation, self.note = None, Note(str(error), "wrong")

    def open_link(self, link: str) -> None:
        """The page has been opened at it."""
        self.take_link(link)
        self.parting = None if self.invitation else Parting("That link won't open", self.note.text)
        self.note = Note()

    def screen(self) -> LobbyScreen:
        review = Link("Review", REVIEW.link) if self.offers_review else None
        if self.parting:
            own = Button("own", "Start my own table", lambda: setattr(self, "parting", None))
            return LobbyScreen(
                heading=Heading(self.parting.title),
                note=Note(),
                buttons=(own,),
                words=(self.parting.words,),
                elsewhere=_ON_ONE_DEVICE,
                onward=review,
            )
        name = Entry("name", self._take_name, "Your name", self._name, LONGEST_NAME, as_typed=True)
        kind = "a free public relay" if self.relay == PUBLIC_RELAY else "a relay"
        relay = (
            f"Your moves will travel through {relay_name(self.relay)}, {kind}. It can see your "
            "network address, but names and cards are encrypted so that it can't read them."
        )
        if self.invitation:
            return LobbyScreen(
                heading=Heading("You're invited to a game"),
                note=self.note,
                buttons=(
                    Button("decline", "No thanks", lambda: self.take_link("")),
                    Button("agree", "Agree and join", self._agree, primary=True),
                ),
                entries=(name,),
                words=("Type a name that your friends will know. You need no account.", relay),
            )
        return LobbyScreen(
            heading=Heading("Play with friends"),
            note=self.note,
            buttons=(Button("agree", "Agree and get a link", self._agree, primary=True),),
            entries=(name,),
            words=("Send a link, and everyone plays on their own phone or computer.", relay),
            fold="Paste a link, or change the relay",
            folded_entries=(
                Entry("link", self.take_link, "A friend's link", "", 4 * LONGEST_ADDRESS, True),
                Entry(
                    "relay", self._take_relay, "Relay (an ntfy server)", self.relay, LONGEST_RELAY
                ),
            ),
            elsewhere=_ON_ONE_DEVICE,
            onward=review,
        )

    @property
    def _name(self) -> str:
        me = self.progress.me
        known = me.setting(_TABLE_NAME) or me.name
        return (known if self._typed is None else self._typed)[:LONGEST_NAME]

    def _take_name(self, typed: str) -> None:
        self._typed = typed

    def _take_relay(self, typed: str) -> None:
        try:
            self.progress.set(RELAY, read_relay(typed))
        except SequenceError as error:
            self.note, self._is_relay_wrong = Note(str(error), "wrong"), True
        else:
            self.note, self._is_relay_wrong = Note(), False

    def _agree(self) -> None:
        name = one_line(self._name)[:LONGEST_NAME]
        if self._is_relay_wrong and not self.invitation:
            self.note = Note("Correct the relay's address first, or leave it empty.", "wrong")
        elif not is_legible(name):
            self.note = Note("Type your name first.", "wrong")
        else:
            self.progress.set(_TABLE_NAME, name)
            self._on_agree(name)
