"""A guest's side of a table. It never changes: each method returns the next one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ..engine.errors import SequenceError
from ..together.distant_game import DistantGame
from ..together.messages import Intent, Sight, from_text, split_moves, to_text
from ..ui.post import Channel, KeyPair, Opened, Parcel
from .invitation import Invitation
from .messages import BEAT, GRACE, SLOW_BEAT, Announcement, Cards, Reason, Refusal, Request


@dataclass(frozen=True)
class Visiting:
    """Its fields are stored."""

    invitation: Invitation
    keys: KeyPair
    request: Request
    seen: Sight | None = None  # nothing until they have a seat
    inviters: tuple[int, ...] = ()
    is_dealer_away: bool = False
    refusal: Reason | None = None

    @classmethod
    def new(cls, invitation: Invitation, keys: KeyPair, name: str) -> "Visiting":
        return cls(invitation, keys, Request(1, name, invitation.ticket))

    @property
    def sight(self) -> Sight | None:
        """With what only this device can know: that it is here, and whether the dealer is."""
        if not self.seen:
            return None
        public, away = self.seen.public, dict.fromkeys(self.inviters, self.is_dealer_away)
        away |= {number: False for number, _ in self.seen.cards}
        seats = (replace(s, is_away=away.get(n, s.is_away)) for n, s in enumerate(public.seats))
        return replace(self.seen, public=replace(public, seats=tuple(seats)))

    @property
    def inviter(self) -> str:
        return self.seen.public.seats[self.inviters[0]].name if self.seen else ""

    @property
    def has_stand_in(self) -> bool:
        return bool(self.seen and self.seen.public.seats[self.seen.cards[0][0]].bot)

    def with_intent(self, intent: Intent) -> "Visiting":
        return replace(self, request=replace(self.request, intent=intent))

    def with_away(self, devices: Collection[str]) -> "Visiting":
        return replace(self, is_dealer_away=self.invitation.dealer in devices)

    def asking_again(self, is_leaving: bool = False) -> "Visiting":
        request = replace(self.request, count=self.request.count + 1, is_leaving=is_leaving)
        return replace(self, request=request)

    def hear(self, opened: Opened) -> "Visiting":
        if opened.sender != self.invitation.dealer:
            return self
        if not opened.shared:
            refusal = from_text(opened.box, Refusal)
            is_news = refusal and not (self.seen and refusal.reason is Reason.STARTED)
            return replace(self, refusal=refusal.reason) if refusal and is_news else self
        said, cards = from_text(opened.shared, Announcement), from_text(opened.box, Cards)
        if not (said and cards) or (self.seen and said.public.version <= self.seen.public.version):
            return self
        sight = Sight(said.public, cards.seats)
        if not _makes_sense(sight, said.inviters):
            return self
        return replace(self, seen=sight, inviters=said.inviters)

    def channel(self) -> Channel:
        invitation, request = self.invitation, self.request
        number = request.count + request.intent.count
        latest = Parcel(number, "", {invitation.dealer: to_text(request)})
        beat, patience = self._waiting()
        place = invitation.relay, invitation.secret, self.keys, invitation.dealer
        awaited = {invitation.dealer: patience} if patience else {}
        return Channel(*place, latest, beat=beat, patience=awaited)

    def farewell(self) -> Channel:
        return replace(self.asking_again(is_leaving=True).channel(), is_last=True)

    def _waiting(self) -> tuple[int, int]:
        """How long this device may be silent, and how long the dealer may be."""
        if not self.seen:
            return (0, 0) if self.refusal else (SLOW_BEAT, GRACE)
        public, intent = self.seen.public, self.request.intent
        if not public.is_playing:
            return 0, 0
        if (intent.game, intent.number) == (public.game, len(split_moves(public.moves))):
            return BEAT, GRACE
        game = DistantGame.latest(self.seen)
        turn = game.position.turn
        dealers_beat = BEAT if turn in self.inviters else SLOW_BEAT
        return BEAT if turn in game.humans else 0, dealers_beat + GRACE


def _makes_sense(sight: Sight, inviters: tuple[int, ...]) -> bool:
    try:
        DistantGame.latest(sight)
    except SequenceError:
        return False
    return bool(inviters) and {*inviters} <= {*range(len(sight.public.seats))}
