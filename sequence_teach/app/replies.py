"""What the application tells a browser. It all travels as JSON, but for `Paint`."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from typing import Any, Literal

from ..classroom.live.messages import Mail
from ..drawing.scene import Mark, Scene
from ..engine.board import Line, Space
from ..engine.cards import Card
from ..engine.said import Said
from ..engine.table import Side
from ..progress.exchange import Comparison, Covers, Update
from ..progress.saved_work import SavedFile
from ..ui.post import Post
from ..ui.screen import Screen
from .words import Words


@dataclass(frozen=True)
class Who:
    """The learner at a pane."""

    id: str  # nothing until they have saved something
    aliases: list[str]  # every id of theirs; someone who was merged has several
    name: str
    people: int  # on this computer
    deleted_classes: int
    label: str  # their name, if there are others to tell them from
    is_unknown: bool  # so that earlier work is offered
    question: str  # "Is this you?", or nothing
    file: SavedFile


@dataclass(frozen=True)
class Status:
    """What comes with every screen."""

    reply: int  # how many actions have been answered
    number: int  # of this screen
    who: Who
    language: str
    warning: str
    can_dismiss: bool
    mail: Mail | None  # for a live class


@dataclass(frozen=True)
class PicturedCard:
    card: Card
    name: str
    picture: str


@dataclass(frozen=True)
class OnSpace:
    chip: Side | None
    locked: bool
    mark: Mark | None
    words: str  # the same, for a screen reader


@dataclass(frozen=True)
class Tabletop:
    """What the browser needs of a scene besides its picture: for motion, lights and speech."""

    cards: list[PicturedCard]  # the hand
    spaces: dict[Space, OnSpace]  # those that show more than their card
    sequences: dict[Line, tuple[Space, ...]]
    lit_chips: dict[Space, str]  # a picture of each chip that a card would light
    last: Space | None
    played: PicturedCard | None
    turns: int
    won: bool


@dataclass(frozen=True)
class ShownBoard:
    status: Status
    screen: Screen
    tabletop: Tabletop
    name: str
    in_use: bool  # it is the board that the learner used last
    hears: bool  # it wants a live class's notices
    post: Post | None
    setup: int  # how often it has been set out afresh, which shows no motion
    tick: int  # the number of the next tick
    kind: Literal["board"] = "board"


@dataclass(frozen=True)
class File:
    name: str
    content: str
    is_base64: bool = False
    kind: Literal["file"] = "file"


@dataclass(frozen=True)
class ShownPage:
    status: Status
    html: str
    remark: str
    files: dict[str, File]  # by the key of each one's button
    kind: Literal["page"] = "page"


@dataclass(frozen=True)
class FullerMail:
    """The mail again, with the lines that the page asked for."""

    mail: Mail | None
    kind: Literal["mail"] = "mail"


@dataclass(frozen=True)
class Paint:
    """A board's picture, which each host paints in its own way."""

    scene: Scene
    afresh: bool  # nothing is left of the last one


Shown = ShownBoard | ShownPage
Reply = Shown | File | FullerMail | Update | Comparison | Covers | Words
Send = Callable[[Reply | Paint], object]


def is_sent(field: str, kind: object) -> bool:
    """Handlers stay in Python. So does whatever is painted."""
    return not field.startswith("on_") and kind is not Scene and kind is not Said


def as_json(value: Any) -> Any:
    """Like dataclasses.asdict, without what isn't sent, and without its slow deep copies."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, tuple | list):
        return [as_json(item) for item in value]
    if isinstance(value, dict):
        return {name: as_json(item) for name, item in value.items()}
    if is_dataclass(value):
        fields = vars(value).items()
        return {name: as_json(item) for name, item in fields if is_sent(name, type(item))}
    return value
