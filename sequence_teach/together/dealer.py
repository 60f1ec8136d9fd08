"""The dealer, who alone knows the deal. It never changes: each method returns the next one."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from ..bots import Bot
from ..engine.errors import SequenceError
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.rules import Rules, write_rules
from ..engine.table import read_table
from ..progress.history import new_id
from .messages import Intent, Public, Seat, Sight, split_moves

STAND_IN = "casual"
# A player could find an ordinary deal's seed from their own hand, by trying them all.
_SEED_BITS = 63


@dataclass(frozen=True)
class Dealer:
    """Its fields are stored."""

    seats: tuple[Seat, ...]
    sides: int
    rules: Any  # as `write_rules` gives them
    version: int = 1
    game: str = ""
    seed: str = ""
    moves: str = ""
    by_computer: tuple[int, ...] = ()  # the indexes of the moves that it made
    counts: dict[str, int] = field(default_factory=dict)  # of each device's latest intent

    @classmethod
    def of(cls, rules: Rules, seats: Iterable[Seat], sides: int | None = None) -> "Dealer":
        seats = tuple(seats)
        return cls(seats, read_table(len(seats), sides, rules).sides, write_rules(rules))

    @cached_property
    def record(self) -> GameRecord:
        """Only once the cards are dealt."""
        start = Position.deal(len(self.seats), self.sides, self.rules, int(self.seed))
        return GameRecord(start, split_moves(self.moves))

    @property
    def position(self) -> Position:
        return self.record.positions[-1]

    @property
    def is_playing(self) -> bool:
        return bool(self.game) and not self.position.is_over

    @property
    def devices(self) -> list[str]:
        return [*dict.fromkeys(seat.device for seat in self.seats if seat.device)]

    @property
    def public(self) -> Public:
        seats = tuple(replace(seat, device="") for seat in self.seats)
        public = Public(self.version, seats, self.sides, self.rules, self.game, self.moves)
        if self.is_playing:
            return replace(public, by_computer=self.by_computer[-len(seats) :])
        return replace(public, seed=self.seed, by_computer=self.by_computer)

    def sight(self, device: str) -> Sight:
        own = (number for number, seat in enumerate(self.seats) if device and seat.device == device)
        return Sight(self.public, tuple((number, self._cards_of(number)) for number in own))

    def changed(self, **changes: Any) -> "Dealer":
        """With a new version, if anything is different."""
        after = replace(self, **changes)
        return self if after == self else replace(after, version=self.version + 1)

    def deal(self, seed: int | None = None) -> "Dealer":
        """A new game. The computer takes any empty seat."""
        seats = tuple(Seat(bot=STAND_IN) if seat.is_empty else seat for seat in self.seats)
        seed = secrets.randbits(_SEED_BITS) if seed is None else seed
        dealt = self.undealt().changed(seats=seats, game=new_id(), seed=str(seed))
        return dealt._with_replies()

    def undealt(self) -> "Dealer":
        return self.changed(game="", seed="", moves="", by_computer=())

    def hear(self, device: str, intent: Intent) -> "Dealer":
        """A move counts only if it is the next one, is that device's to make, and is legal."""
        if device not in self.devices:
            return self
        dealer = self
        if intent.wants_hints is not None and intent.count > self.counts.get(device, 0):
            dealer = replace(self, counts=self.counts | {device: intent.count})
            dealer = dealer._change_seats(device, wants_hints=intent.wants_hints)
        is_next = (intent.game, intent.number) == (self.game, len(split_moves(self.moves)))
        if not (is_next and self.is_playing and self.seats[self.position.turn].device == device):
            return dealer
        try:
            after = self.position.play(intent.move)
        except SequenceError:
            return dealer
        return dealer._with_replies(after)

    def with_away(self, devices: Collection[str]) -> "Dealer":
        seats = (replace(seat, is_away=seat.device in devices) for seat in self.seats)
        return self.changed(seats=tuple(seats))

    def stand_in(self, device: str) -> "Dealer":
        """The computer plays that device's seats until they are taken back."""
        return self._change_seats(device, bot=STAND_IN)._with_replies()

    def take_back(self, device: str) -> "Dealer":
        return self._change_seats(device, bot="")

    def _change_seats(self, device: str, **changes: Any) -> "Dealer":
        seats = (replace(s, **changes) if device and s.device == device else s for s in self.seats)
        return self.changed(seats=tuple(seats))

    def _with_replies(self, after: Position | None = None) -> "Dealer":
        """With the move that led to `after`, and all that the computer then plays.

        They go out in one message, and each device shows them at its own pace. They depend only on
        the game, so two windows of one dealer can't disagree.
        """
        if not self.game:
            return self
        moves = [*split_moves(self.moves), *([str(after.last_move)] if after else [])]
        position, first = after or self.position, len(moves)
        while not position.is_over and (bot := self.seats[position.turn].bot):
            computer = Bot(bot, int(self.seed) + len(moves) + 1)
            position = position.play(computer.choose(position.view()))
            moves.append(str(position.last_move))
        by_computer = *self.by_computer, *range(first, len(moves))
        return self.changed(moves=",".join(moves), by_computer=by_computer)

    def _cards_of(self, seat: int) -> str:
        if not self.game:
            return ""
        positions = self.record.positions
        drawn = (
            after.hands[seat][-1]
            for before, after in pairwise(positions)
            if before.turn == seat and after.last_move and after.last_move.card
        )
        return " ".join([*positions[0].hands[seat], *drawn])
