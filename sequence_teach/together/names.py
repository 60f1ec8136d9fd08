"""Who is in a seat, in the reader's language. What people typed is left as it is."""

import re

from ..games.opponents import opponent_name
from ..language import _
from .messages import Seat

GUEST = "Guest"  # stored and sent for someone who has yet to type a name, perhaps with a number
_UNNAMED = re.compile(f"{GUEST}(?=( [0-9]+)?$)")


def shown_name(name: str) -> str:
    # Translators: the name of a player who hasn't given one. A number may follow it.
    return _("Guest") + name.removeprefix(GUEST) if _UNNAMED.match(name) else name


def describe(seat: Seat) -> str:
    name = shown_name(seat.name)
    if seat.is_empty:
        return _("Waiting for a friend…")
    if seat.is_computer:
        # Translators: {name} is a computer opponent, such as "Steady".
        return _("Computer: {name}", name=opponent_name(seat.bot))
    if seat.bot:
        # Translators: in a list of players. The computer is playing in that person's place.
        return _("The computer, for {name}", name=name)
    # Translators: in a list of players. That person's device isn't answering.
    return _("{name} (away)", name=name) if seat.is_away else name


def as_you(name: str) -> str:
    # Translators: marks the reader in a list of players.
    return _("{name} (you)", name=name)
