"""The inviter's side of a table. It never changes: each method returns the next one."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..engine.rules import Rules
from ..engine.words import is_legible
from ..progress.progress import one_line
from ..together.dealer import Dealer
from ..together.messages import Intent, Seat, Sight, from_text, to_text
from ..ui.post import Channel, KeyPair, Opened, Parcel
from . import seating
from .invitation import Invitation
from .messages import (
    BEAT,
    GRACE,
    LONGEST_NAME,
    SLOW_BEAT,
    Announcement,
    Cards,
    Reason,
    Refusal,
    Request,
)

# Each refusal is a message, so without a limit anyone with a link could use up the relay's.
_MOST_REFUSALS = 20
_MOST_DEVICES = 60

Value = TypeVar("Value")


@dataclass(frozen=True)
class Hosting:
    """Its fields are stored."""

    invitation: Invitation
    keys: KeyPair
    dealer: Dealer
    asked: dict[str, int] = field(default_factory=dict)  # the count of each device's last request
    refused: dict[str, Reason] = field(default_factory=dict)
    knocking: dict[str, str] = field(default_factory=dict)  # latecomers' names, by device

    @classmethod
    def new(cls, relay: str, keys: KeyPair, name: str, rules: Rules) -> "Hosting":
        dealer = Dealer.of(rules, [Seat(), Seat()])
        dealer = seating.with_seat(dealer, 0, Seat(seating.free_name(dealer, name), keys.public))
        return cls(Invitation.new(relay, keys.public), keys, dealer)

    @property
    def guests(self) -> list[str]:
        return [device for device in self.dealer.devices if device != self.keys.public]

    @property
    def sight(self) -> Sight:
        return self.dealer.sight(self.keys.public)

    def name_of(self, device: str) -> str:
        return next(seat.name for seat in self.dealer.seats if seat.device == device)

    def with_dealer(self, dealer: Dealer) -> "Hosting":
        return replace(self, dealer=dealer)

    def with_intent(self, intent: Intent) -> "Hosting":
        return self.with_dealer(self.dealer.hear(self.keys.public, intent))

    def with_away(self, devices: Collection[str]) -> "Hosting":
        dealer = self.dealer.with_away(devices)
        has_anyone_to_tell = len(self.guests) > 1
        version = dealer.version if has_anyone_to_tell else self.dealer.version
        return self.with_dealer(replace(dealer, version=version))

    def hear(self, opened: Opened) -> "Hosting":
        device, request = opened.sender, from_text(opened.box, Request)
        if request and request.is_leaving and device in self.knocking:
            return self.turn_away(device)
        if not request or device in self.refused or device == self.keys.public:
            return self
        table = self
        if request.count > self.asked.get(device, 0):
            table = self._answer(device, request)
        return table.with_dealer(table.dealer.hear(device, request.intent))

    def remove(self, device: str) -> "Hosting":
        """The link changes too, or they could come straight back under another name."""
        dealer, invitation = seating.without(self.dealer, device), self.invitation.with_new_ticket()
        refused = self.refused | {device: Reason.REMOVED}
        return replace(self, invitation=invitation, dealer=dealer, refused=refused)

    def let_in(self, device: str, place: int) -> "Hosting":
        """A latecomer takes over that seat, as someone does who has changed phones."""
        ousted = self.dealer.seats[place].device
        dealer = seating.with_seat(self.dealer, place, Seat())
        seat = Seat(seating.free_name(dealer, self.knocking[device]), device)
        table = self._admit(device, seating.with_seat(dealer, place, seat))
        return replace(table, refused=table.refused | {ousted: Reason.REMOVED}) if ousted else table

    def turn_away(self, device: str) -> "Hosting":
        refused = self.refused | {device: Reason.DECLINED}
        return replace(self, refused=refused, knocking=_without(self.knocking, device))

    def set_up(self) -> "Hosting":
        """As before a deal, with a seat for each latecomer."""
        table = self.with_dealer(seating.cleared(self.dealer))
        for device, name in self.knocking.items():
            seated = seating.with_guest(table.dealer, device, name)
            table = table._admit(device, seated) if seated else table.turn_away(device)
        return table

    def _admit(self, device: str, dealer: Dealer) -> "Hosting":
        refused, knocking = _without(self.refused, device), _without(self.knocking, device)
        return replace(self, dealer=dealer, refused=refused, knocking=knocking)

    def channel(self) -> Channel:
        dealer, me = self.dealer, self.keys.public
        inviters = tuple(seat for seat, _ in self.sight.cards)
        boxes = {guest: to_text(Cards(dealer.sight(guest).cards)) for guest in self.guests}
        latest = Parcel(dealer.version, to_text(Announcement(dealer.public, inviters)), boxes)
        moving = dealer.seats[dealer.position.turn].device if dealer.is_playing else ""
        return replace(
            self._refusing(self.refused),
            latest=latest if boxes else None,
            beat=BEAT if moving == me else SLOW_BEAT if moving else 0,
            patience={moving: BEAT + GRACE} if moving in boxes else {},
        )

    def farewell(self) -> Channel:
        closed = dict.fromkeys([*self.knocking, *self.guests], Reason.CLOSED)
        return replace(self._refusing(self.refused | closed), is_last=True)

    def _refusing(self, reasons: dict[str, Reason]) -> Channel:
        latest = [*reasons.items()][-seating.MOST_PLAYERS :]
        boxes = {device: to_text(Refusal(reason)) for device, reason in latest}
        refusals = Parcel(zlib.crc32(str(boxes).encode()), "", boxes) if boxes else None
        invitation = self.invitation
        return Channel(
            invitation.relay, invitation.secret, self.keys, invitation.dealer, refusals=refusals
        )

    def _answer(self, device: str, request: Request) -> "Hosting":
        if device in self.guests:
            leave, dealer = request.is_leaving, self.dealer
            after = seating.without(dealer, device) if leave else dealer.take_back(device)
            return replace(self, dealer=after, asked=self.asked | {device: request.count})
        name = one_line(request.name)
        if len(self.asked) >= _MOST_DEVICES or not is_legible(name) or len(name) > LONGEST_NAME:
            return self
        if request.is_leaving:  # so that their request to join does nothing if it comes late
            return replace(self, asked=self.asked | {device: request.count})
        if request.ticket != self.invitation.ticket:
            return self._refuse(device, Reason.OLD_LINK)
        if self.dealer.game:
            knocking = replace(self, knocking=self.knocking | {device: name})
            return knocking._refuse(device, Reason.STARTED) if self._can_refuse else self
        if seated := seating.with_guest(self.dealer, device, name):
            return replace(self, dealer=seated, asked=self.asked | {device: request.count})
        return self._refuse(device, Reason.FULL)

    @property
    def _can_refuse(self) -> bool:
        return len(self.refused) < _MOST_REFUSALS

    def _refuse(self, device: str, reason: Reason) -> "Hosting":
        if not self._can_refuse:
            return self
        return replace(self, refused=self.refused | {device: reason})


def _without(by_device: dict[str, Value], device: str) -> dict[str, Value]:
    return {other: value for other, value in by_device.items() if other != device}
