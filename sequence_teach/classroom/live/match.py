"""One game between two of the class, as the teacher keeps it, and when the computer steps in."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ...engine.errors import SequenceError
from ...engine.rules import Rules
from ...progress.events import Dealt
from ...progress.learner import Learner
from ...together.dealer import Dealer
from ...together.messages import Intent, Seat, from_text, to_text
from .grid import Seen
from .tournament import Pairing

_WAS_AWAY = "away"  # in place of a benched pupil's last word, so that coming back is enough


@dataclass(frozen=True)
class Match:
    dealer: Dealer
    # Those whom the teacher gave the computer, each with the last thing that they had sent.
    benched: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, pairing: Pairing, names: Mapping[str, str], sequences: int) -> "Match":
        seats = (Seat(names.get(one, ""), one) for one in (pairing.first, pairing.second))
        return cls(Dealer.of(Rules(sequences_to_win=sequences), seats).deal())

    @property
    def sequences(self) -> int:
        """That it takes to win."""
        return self.dealer.position.state.table.to_win[0]

    @property
    def is_under_way(self) -> bool:
        return self.dealer.is_playing and bool(self.dealer.moves)

    def following(
        self, seen: Mapping[str, Seen], gone: Collection[str], removed: Collection[str]
    ) -> "Match":
        """With the moves that have come, and the computer in the seats of those who have gone."""
        if not self.dealer.is_playing:
            return self
        dealer, benched = self.dealer, {**self.benched}
        pupils = {one: seen.get(one, Seen()) for one in dealer.devices}
        away = {one for one in pupils if one in removed or pupils[one].presence == "away"}
        for one, pupil in pupils.items():
            if one in away:
                benched |= {one: _WAS_AWAY} if one in benched else {}
            elif benched.get(one) != pupil.last_move:
                benched.pop(one, None)
                dealer = dealer.take_back(one)
            for text in () if one in removed else pupil.moves:
                dealer = dealer.hear(one, from_text(text, Intent) or Intent())
        dealer = dealer.with_away(away)
        # With nobody waiting, the computer would only finish the game behind their backs.
        is_awaited = any(seat.is_person and not seat.is_away for seat in dealer.seats)
        for one in sorted(away):
            if dealer.is_playing and (one in removed or (one in gone and is_awaited)):
                dealer = dealer.stand_in(one)
        return Match(dealer, benched)

    def benching(self, seat: str, seen: Seen) -> "Match":
        """The computer plays for them until there is a new sign of them."""
        if not self.dealer.is_playing:
            return self
        return Match(self.dealer.stand_in(seat), self.benched | {seat: seen.last_move})

    def played_out(self) -> "Match":
        """By the computer, for both sides, so that the pupils have a record to review."""
        dealer = self.dealer
        for one in dealer.devices:
            dealer = dealer.stand_in(one)
        return replace(self, dealer=dealer)

    def cut_short(self, pairing: Pairing) -> Pairing:
        """It is a draw, for whoever is there."""
        pupils = (seat for seat in self.dealer.seats if seat.device)
        absent = tuple(seat.device for seat in pupils if seat.bot or seat.is_away)
        return replace(pairing, result="draw", stood_in=absent)

    def scored(self, pairing: Pairing) -> Pairing:
        position = self.dealer.position
        if pairing.result or not position.is_over:
            return pairing
        stood_in = tuple(seat.device for seat in self.dealer.seats if seat.device and seat.bot)
        if position.winner is None:
            return replace(pairing, result="draw", stood_in=stood_in)
        has_first_won = position.winner == position.side_of(0)
        return replace(pairing, result="first" if has_first_won else "second", stood_in=stood_in)

    def as_event(self, lesson: str, round_number: int, board: int) -> Dealt:
        return Dealt(lesson, round_number, board, json.loads(to_text(self.dealer)), self.benched)


def matches_in(teacher: Learner, lesson: str, round_number: int) -> dict[int, Match]:
    """By their places in the round. A damaged one is left out."""
    return {
        board: Match(dealer, event.benched)
        for (number, board), event in sorted(teacher.dealt.get(lesson, {}).items())
        if number == round_number and (dealer := _dealer_in(json.dumps(event.dealer)))
    }


def sights_since(
    teacher: Learner, lesson: str, since: int
) -> tuple[dict[str, dict[str, str]], int]:
    """By seat and round, of the games saved after that order, and the order of the latest."""
    sights: dict[str, dict[str, str]] = {}
    events = teacher.dealt.get(lesson, {}).values()
    for event in events:
        if event.order > since and (dealer := _dealer_in(json.dumps(event.dealer))):
            for seat in dealer.devices:
                sights.setdefault(seat, {})[str(event.round)] = to_text(dealer.sight(seat))
    return sights, max((event.order for event in events), default=0)


@lru_cache(maxsize=128)
def _dealer_in(text: str) -> Dealer | None:
    """Each move redraws the whole round, so no other game is replayed for it."""
    with suppress(SequenceError, ValueError):
        if (dealer := from_text(text, Dealer)) and dealer.position:
            return dealer
    return None
