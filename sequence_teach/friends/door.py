"""The first screen: a name, and which relay will be used. Nothing is sent until it is agreed to."""

from collections.abc import Callable

from ..classroom.addresses import LONGEST_ADDRESS
from ..engine.errors import SequenceError
from ..engine.words import is_legible
from ..exercises.chapters import CHAPTERS, REVIEW
from ..language import _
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
from .messages import LONGEST_NAME, Reason
from .wording import PARTINGS, Parting

_TABLE_NAME = Setting("table name", str, "")


class Door:
    invitation: Invitation | None = None
    note = Note()
    # Why they have no seat, which is then all that is shown.
    refusal: Reason | None = None
    bad_link = ""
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
        self.note, self.refusal, self.bad_link = Note(), None, "" if self.invitation else link

    def turn_away(self, refusal: Reason | None) -> None:
        self.refusal, self.bad_link = refusal, ""

    def _parting(self) -> Parting | None:
        if self.refusal:
            return PARTINGS[self.refusal].translated()
        try:
            if self.bad_link:
                read_invitation(self.bad_link)
        except SequenceError as error:
            return Parting(_("That link won't open"), str(error))
        return None

    def screen(self) -> LobbyScreen:
        review = Link(_("Review"), REVIEW.link) if self.offers_review else None
        on_one_device = Link(_("Play the computer, or share one device"), CHAPTERS["play"].link)
        if parting := self._parting():
            own = Button("own", _("Start my own table"), lambda: self.turn_away(None))
            return LobbyScreen(
                heading=Heading(parting.title),
                note=Note(),
                buttons=(own,),
                words=(parting.words,),
                elsewhere=on_one_device,
                onward=review,
            )
        name = Entry(
            "name", self._take_name, _("Your name"), self._name, LONGEST_NAME, as_typed=True
        )
        relay = self._about_the_relay()
        if self.invitation:
            return LobbyScreen(
                heading=Heading(_("You're invited to a game")),
                note=self.note,
                buttons=(
                    Button("decline", _("No thanks"), lambda: self.take_link("")),
                    Button("agree", _("Agree and join"), self._agree, primary=True),
                ),
                entries=(name,),
                words=(_("Type a name that your friends will know. You need no account."), relay),
            )
        return LobbyScreen(
            heading=Heading(_("Play with friends")),
            note=self.note,
            buttons=(Button("agree", _("Agree and get a link"), self._agree, primary=True),),
            entries=(name,),
            words=(_("Send a link, and everyone plays on their own phone or computer."), relay),
            fold=_("Paste a link, or change the relay"),
            folded_entries=(
                Entry("link", self.take_link, _("A friend's link"), "", 4 * LONGEST_ADDRESS, True),
                Entry(
                    "relay",
                    self._take_relay,
                    _("Relay (an ntfy server)"),
                    self.relay,
                    LONGEST_RELAY,
                ),
            ),
            elsewhere=on_one_device,
            onward=review,
        )

    def _about_the_relay(self) -> str:
        relay = relay_name(self.relay)
        if self.relay == PUBLIC_RELAY:
            # Translators: {relay} is a server, such as "ntfy.sh".
            route = _("Your moves will travel through {relay}, a free public relay.", relay=relay)
        else:
            # Translators: {relay} is a server, such as "ntfy.sh".
            route = _("Your moves will travel through {relay}, a relay.", relay=relay)
        # Translators: "it" is the relay.
        privacy = _(
            "It can see your network address, "
            "but names and cards are encrypted so that it can't read them."
        )
        return f"{route} {privacy}"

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
            self.note = Note(_("Correct the relay's address first, or leave it empty."), "wrong")
        elif not is_legible(name):
            self.note = Note(_("Type your name first."), "wrong")
        else:
            self.progress.set(_TABLE_NAME, name)
            self._on_agree(name)
