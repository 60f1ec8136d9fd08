"""What a board and its browser tell each other about a relay. The browser does the encrypting."""

from dataclasses import dataclass, field
from typing import Literal

Trouble = Literal["", "unreachable", "busy", "used up", "refused", "other tab", "insecure"]


@dataclass(frozen=True)
class KeyPair:
    public: str  # it is also the device's id
    private: str


@dataclass(frozen=True)
class Parcel:
    number: int  # it is sent when this changes
    shared: str  # for every device that has a box
    boxes: dict[str, str]  # by the one device that can read each


@dataclass(frozen=True)
class Channel:
    """One table's place on a relay, and what this device has to say there."""

    relay: str
    secret: str
    keys: KeyPair
    dealer: str
    latest: Parcel | None = None  # repeated whenever the others need a sign of life
    refusals: Parcel | None = None
    beat: int = 0  # seconds of its own silence before such a sign, or 0 for never
    patience: dict[str, int] = field(default_factory=dict)  # seconds before each counts as away
    is_last: bool = False  # once this is sent, there is nothing to listen for


@dataclass(frozen=True)
class Post:
    """To the browser, with every screen."""

    heard: str  # the id of the latest news
    needs_link: bool  # the page's link has still to be answered
    channel: Channel | None  # nothing until someone has agreed to a relay


@dataclass(frozen=True)
class Opened:
    """A parcel that the browser has found to be really from its sender, and for this device."""

    sender: str
    shared: str
    box: str


@dataclass(frozen=True)
class RelayNews:
    """From the browser."""

    id: str
    link: str = ""  # what follows the # of the page's address
    home: str = ""  # the server's address, and the notebooks' folder on it
    folder: str = ""
    spare: KeyPair | None = None  # new, for the next table
    secret: str = ""  # of the channel that the rest is about
    trouble: Trouble = ""
    opened: list[Opened] = field(default_factory=list)
    away: list[str] | None = None  # nothing until it has caught up
