"""What a browser can ask of a board or a page."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from ..engine.board import Space
from ..engine.cards import Card
from ..progress.converter import strict_converter
from ..progress.exchange import Describe, Inventory, Wanted


@dataclass(frozen=True)
class Ready:
    """The pane has just been put on a screen."""

    learner: str | None = None  # whose tab it is, if the browser knows; "" for nobody's
    zone: str = ""  # the browser's time zone
    # Another pane of the page has said whose tab it is, and that may have changed since.
    is_late: bool = False
    language: str = ""  # of the page, or else the last that was chosen on this device
    preferred: tuple[str, ...] = ()  # the browser's own languages
    kind: Literal["ready"] = "ready"


@dataclass(frozen=True)
class Become:
    """Another notebook in the same tab has changed its learner."""

    learner: str | None
    kind: Literal["become"] = "become"


@dataclass(frozen=True)
class Wake:
    """The pane is back in view, and other tabs may have saved meanwhile."""

    kind: Literal["wake"] = "wake"


@dataclass(frozen=True)
class Dismiss:
    """The learner has read the warning."""

    kind: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True)
class Continue:
    """The learner has claimed earlier work in the browser."""

    saved_work: str
    kind: Literal["continue"] = "continue"


@dataclass(frozen=True)
class NotMe:
    """The learner has turned down the browser's earlier work."""

    kind: Literal["not me"] = "not me"


@dataclass(frozen=True)
class Identify:
    """The answer to "Is this you?"."""

    is_me: bool
    kind: Literal["identify"] = "identify"


@dataclass(frozen=True)
class Press:
    action: str  # a button's, or "name=text" for a menu or a box
    kind: Literal["press"] = "press"


@dataclass(frozen=True)
class Heard:
    """Word from a live class or a relay, which the browser has fetched."""

    news: object
    kind: Literal["heard"] = "heard"


@dataclass(frozen=True)
class Click:
    space: Space
    kind: Literal["click"] = "click"


@dataclass(frozen=True)
class Pick:
    place: int  # in the hand
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Drop:
    """A card has been dragged to a space."""

    place: int
    card: Card
    space: Space
    kind: Literal["drop"] = "drop"


@dataclass(frozen=True)
class Tick:
    """The pause or the countdown that a screen asked for is over."""

    number: int
    kind: Literal["tick"] = "tick"


@dataclass(frozen=True)
class Upload:
    key: str  # of the box in which the files were chosen
    names: list[str]
    contents: list[bytes]
    kind: Literal["upload"] = "upload"


@dataclass(frozen=True)
class Oversized:
    """A file that is too large to be worth sending."""

    name: str
    size: int
    kind: Literal["oversized"] = "oversized"


@dataclass(frozen=True)
class Fetch:
    """A request for the file behind a page's save button."""

    key: str
    kind: Literal["fetch"] = "fetch"


@dataclass(frozen=True)
class MailWanted:
    """The page lacks these lines of what it should send to a live class."""

    tags: list[str]
    kind: Literal["mail"] = "mail"


@dataclass(frozen=True)
class WordsWanted:
    """The browser's own words are not in the learner's language."""

    kind: Literal["words"] = "words"


# Each of these is answered with a new screen.
Action = (
    Ready | Become | Wake | Dismiss | Continue | NotMe | Identify | Wanted | Press | Heard
    | Click | Pick | Drop | Tick | Upload | Oversized | Fetch
)  # fmt: skip
# Nobody waits for these.
Aside = Inventory | Describe | MailWanted | WordsWanted
Request = Action | Aside

_BY_KIND = {request.kind: request for request in get_args(Request)}
_CONVERTER = strict_converter()


def read_request(message: dict[str, Any]) -> Request:
    request: Request = _CONVERTER.structure(message, _BY_KIND[message["kind"]])
    return request
