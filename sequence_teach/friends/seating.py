"""Who sits where at a friends' table. Each function returns the next dealer."""

import re
from dataclasses import replace
from itertools import count

from ..engine.table import SIDES_FOR
from ..together.dealer import Dealer
from ..together.messages import Seat

MOST_PLAYERS = max(SIDES_FOR)
_TURNS_TEXT_ROUND = re.compile("[\u202a-\u202e\u2066-\u2069]")


def with_guest(dealer: Dealer, device: str, name: str) -> Dealer | None:
    """The table grows if it has no empty seat, and last of all the computer gives one up."""
    seats = dealer.seats
    if not any(seat.is_empty for seat in seats) and len(seats) < MOST_PLAYERS:
        dealer = resized(dealer, min(players for players in SIDES_FOR if players > len(seats)))
    free = [number for number, seat in enumerate(dealer.seats) if not seat.name]
    if not free:
        return None
    place = min(free, key=lambda number: not dealer.seats[number].is_empty)
    return with_seat(dealer, place, Seat(free_name(dealer, name), device))


def free_name(dealer: Dealer, name: str) -> str:
    """Numbered, if it could be taken for someone else at the table."""
    name = _TURNS_TEXT_ROUND.sub("", name)
    taken = {"you", *(seat.name.casefold() for seat in dealer.seats)}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(one for one in names if one.casefold() not in taken)


def with_seat(dealer: Dealer, place: int, seat: Seat) -> Dealer:
    return dealer.changed(seats=(*dealer.seats[:place], seat, *dealer.seats[place + 1 :]))


def swapped(dealer: Dealer, one: int, other: int) -> Dealer:
    return with_seat(with_seat(dealer, one, dealer.seats[other]), other, dealer.seats[one])


def resized(dealer: Dealer, players: int) -> Dealer:
    """Empty seats are the first to go, and then the computer's."""
    seats = [*dealer.seats, *[Seat()] * (players - len(dealer.seats))]
    while len(seats) > players:
        spare = (number for number, seat in enumerate(seats) if not seat.name)
        del seats[max(spare, key=lambda number: (seats[number].is_empty, number))]
    sides = dealer.sides if dealer.sides in SIDES_FOR[players] else SIDES_FOR[players][0]
    return dealer.changed(seats=tuple(seats), sides=sides)


def without(dealer: Dealer, device: str) -> Dealer:
    """In a game, the computer finishes it for them."""
    place = next(number for number, seat in enumerate(dealer.seats) if seat.device == device)
    if not dealer.game:
        return vacated(dealer, place)
    dealer = dealer.stand_in(device)
    return with_seat(dealer, place, Seat(dealer.seats[place].name, bot=dealer.seats[place].bot))


def vacated(dealer: Dealer, place: int) -> Dealer:
    """A table that was full shrinks, as it grew."""
    was_full, taken = not any(seat.is_empty for seat in dealer.seats), len(dealer.seats) - 1
    dealer = with_seat(dealer, place, Seat())
    return resized(dealer, taken) if was_full and taken in SIDES_FOR else dealer


def cleared(dealer: Dealer) -> Dealer:
    """As before a deal. The seat of someone who has gone is empty again."""
    seats = (
        replace(seat, bot="") if seat.device else Seat() if seat.name else seat
        for seat in dealer.seats
    )
    return dealer.undealt().changed(seats=tuple(seats))


def dealt_again(dealer: Dealer, seed: int | None) -> Dealer:
    """Everyone moves up a seat, so that the first move goes round."""
    dealer = cleared(dealer)
    return dealer.changed(seats=(*dealer.seats[1:], dealer.seats[0])).deal(seed)
