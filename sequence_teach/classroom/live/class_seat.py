"""A pupil's board while the class plays each other."""

from contextlib import suppress
from dataclasses import replace

from ...drawing.scene import Scene
from ...drawing.svg import thumbnail_svg
from ...engine.errors import SequenceError
from ...language import N_, _
from ...progress.progress import Progress
from ...together.distant_game import DistantGame
from ...together.messages import Intent, Sight, from_text, to_text
from ...together.seat import SeatSession, keep_finished
from ...together.seat_play import Extras
from ...ui.controls import Button
from ...ui.screen import Banner, Note, Screen
from ...ui.surround import Surround, poster
from ...ui.wrapper import Wrapper
from .membership import membership, update
from .plan import SeatNotice

TABLE = "class"  # under which the games are saved
_CUT_OFF = N_("The class is out of reach. Your game will carry on when it is back.")
_REPLACED = N_("The computer is playing for you.")
_HELD_UP = N_("The computer will step in if they aren't back soon.")
_MORE_TO_COME = N_("If there is another round, we'll fetch you.")
_TOO_LATE = N_(
    "This round began without you. Your teacher can give you a game, or you'll be in the next."
)


class ClassSeat(Wrapper):
    def __init__(self, progress: Progress) -> None:
        super().__init__(TABLE, progress)
        self.is_wanted = False  # rather than the pupil's work
        self._round, self._is_cut_off = 0, False
        self._seat = SeatSession(TABLE, progress, self._send)
        self._past: set[str] = set()  # the sights of other rounds that have been looked at

    @property
    def showing(self) -> SeatSession:
        return self._seat

    def follow(self, notice: SeatNotice | None) -> None:
        """With no notice the game stays, since a network is often back within the minute."""
        self._is_cut_off = notice is None
        if notice is None:
            return
        if notice.round != self._round:
            self._round, self.is_wanted = notice.round, bool(notice.round)
            self._seat = SeatSession(TABLE, self.progress, self._send)
        is_new = not self._seat.play
        for number, text in notice.sights.items():
            if number != str(notice.round):
                self._keep(text)
        if sight := from_text(notice.sights.get(str(notice.round), ""), Sight):
            self.refresh()
            self._seat.see(sight)
            if play := self._seat.play:
                self.is_wanted |= is_new or not play.game.is_finished

    def refresh(self) -> None:
        """The latest move may have been made before a reload, or in another tab."""
        member, seat = membership(self.progress.me), self._seat
        intent = from_text(member.move, Intent) if member else None
        if intent and intent.count > seat.intent.count:
            seat.intent = intent
            if seat.sight:
                seat.see(seat.sight)

    def screen(self) -> Screen:
        surround = Surround(banner=Banner("", _("Round {n}", n=self._round)))
        to_work = Button("to work", _("Back to my work"), self._step_out)
        if not self._seat.play:
            headline, button = _("The games have begun"), replace(to_work, primary=True)
            return poster(surround, thumbnail_svg(Scene()), headline, Note(_(_TOO_LATE)), button)
        if self._seat.play.game.is_finished:
            return self._seat.screen(surround, Extras(exits=(to_work,), remark=_(_MORE_TO_COME)))
        if self._is_cut_off:
            return self._seat.screen(surround, Extras(exits=(to_work,), trouble=_(_CUT_OFF)))
        game = self._seat.play.game
        if game.public.seats[game.humans[0]].bot:
            back = Button("back", _("Let me play"), self._speak_up, primary=True)
            return self._seat.screen(surround, Extras(exits=(back,), trouble=_(_REPLACED)))
        is_held_up = any(seat.is_person and seat.is_away for seat in game.public.seats)
        return self._seat.screen(surround, Extras(remark=_(_HELD_UP) if is_held_up else ""))

    def _keep(self, text: str) -> None:
        """The game may have ended while the pupil was cut off."""
        if text not in self._past and (sight := from_text(text, Sight)):
            self._past.add(text)
            with suppress(SequenceError):
                keep_finished(self.progress, DistantGame.latest(sight), TABLE)

    def _step_out(self) -> None:
        self.is_wanted = False

    def _speak_up(self) -> None:
        """Anything new from the pupil gives them their seat back."""
        self._send(replace(self._seat.intent, count=self._seat.intent.count + 1))

    def _send(self, intent: Intent) -> None:
        update(self.progress, move=to_text(intent))
