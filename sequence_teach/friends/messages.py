"""What a guest and the inviter's device say, round the table's own messages."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from ..together.messages import Intent, Public

LONGEST_NAME = 20

# Seconds. Every message counts against the relay's limits, so only a device that is being waited
# for gives signs of life. The dealer is always needed, so it gives slower ones all through a game.
BEAT, SLOW_BEAT = 30, 90
GRACE = 10  # for a sign of life or an answer to arrive


@dataclass(frozen=True)
class Request:
    """From a guest. A new count asks for a seat, or for it back from the computer, or leaves it."""

    count: int
    name: str
    ticket: str
    is_leaving: bool = False
    intent: Intent = field(default_factory=Intent)


@dataclass(frozen=True)
class Announcement:
    """To all the guests. Each has its own cards in its box."""

    public: Public
    inviters: tuple[int, ...]  # the seats on the dealer's device


@dataclass(frozen=True)
class Cards:
    seats: tuple[tuple[int, str], ...]  # as in a Sight


class Reason(StrEnum):
    FULL = auto()
    STARTED = auto()  # the inviter may still let them in
    DECLINED = auto()
    OLD_LINK = auto()
    REMOVED = auto()
    CLOSED = auto()


@dataclass(frozen=True)
class Refusal:
    """Any but STARTED is the last word to that device, which has new keys if it asks again."""

    reason: Reason
