"""What a session shows, and the few things that a learner can do to it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..drawing.scene import Scene
from ..engine.board import Space
from ..engine.table import Side
from ..progress.store import Progress

Tone = Literal["plain", "right", "wrong", "hint", "rule", "coach"]


@dataclass(frozen=True)
class Note:
    text: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Button:
    action: str
    label: str
    primary: bool = False
    enabled: bool = True
    side: Side | None = None  # makes it a choice of chip, which `primary` says is the chosen one


READ_ON = Button("read on", "Read on", primary=True)  # the browser scrolls past the board


@dataclass(frozen=True)
class Dot:
    state: Literal["to do", "solved", "shown"]
    current: bool


@dataclass(frozen=True)
class Badge:
    """A chip with a few words beside it."""

    side: Side
    text: str
    active: bool = False


@dataclass(frozen=True)
class Menu:
    name: str
    label: str
    options: tuple[
        tuple[str, str], ...
    ]  # each a value and its label; pairs keep their order in JSON
    value: str
    side: Side | None = None

    def offers(self, action: str) -> bool:
        return any(action == f"{self.name}={value}" for value, _ in self.options)


def menu(name: str, label: str, options: Mapping[Any, str], value: object) -> Menu:
    return Menu(name, label, tuple((str(key), text) for key, text in options.items()), str(value))


@dataclass(frozen=True)
class Entry:
    """A box to type in. It reports "name=text"."""

    name: str
    label: str
    value: str
    longest: int


@dataclass(frozen=True)
class Tab:
    title: str
    rows: tuple[Badge | str, ...] = ()
    gone: dict[str, int] | None = None  # for each card, how many copies have been played


@dataclass(frozen=True)
class Plotted:
    """One move on a graph of winning chances."""

    before: float
    after: float
    flag: str  # what to call a move that is marked on the graph, or nothing
    current: bool


@dataclass(frozen=True)
class Graph:
    steps: tuple[Plotted, ...]  # a click on one reports "go" and its index
    even: float
    labels: tuple[str, str, str]  # for the top, the even line and the bottom
    summary: str  # for a screen reader


@dataclass(frozen=True)
class Screen:
    kind: Literal["lesson", "puzzle", "game", "review", "menus", "editor", "notice"]  # the layout
    scene: Scene
    title: str
    task: str
    note: Note
    buttons: tuple[Button, ...]
    choices: tuple[Button, ...] = ()  # answers to the task, shown by the hand
    picked: tuple[int, ...] = ()  # places in the hand
    pointed: tuple[int, ...] = ()  # cards that "show me" points at
    hand_label: str = ""
    dots: tuple[Dot, ...] = ()
    badges: tuple[Badge, ...] = ()
    menus: tuple[Menu, ...] = ()
    entries: tuple[Entry, ...] = ()
    tabs: tuple[Tab, ...] = ()
    status: str = ""  # a few words beside the title
    banner: tuple[str, str] | None = None  # a name and a count, large enough to read in passing
    stars: int = 0
    link: tuple[str, str] | None = None  # label, notebook
    onward: tuple[str, str] | None = None  # the same, as a button
    graph: Graph | None = None
    cheer: str = ""  # flashed over the board
    curtain: str = ""  # stands where the hand would
    download: tuple[str, str, str] | None = None  # label, file name, text
    pause: float | None = None  # seconds until `tick` is due


class Session(ABC):
    """Anything that the board widget can show. An action that no longer applies is ignored."""

    name: str
    progress: Progress
    opened_for: tuple[str, str]  # the learner's id, and their table's rules

    @property
    def learner_now(self) -> tuple[str, str]:
        return self.progress.me.id, self.progress.me.preset

    def save(self, kind: str, **fields: Any) -> None:
        self.progress.save(kind, **fields)
        # The first save may find that another notebook has already started this learner's log.
        self.opened_for = self.progress.me.id, self.opened_for[1]

    @abstractmethod
    def refresh(self) -> None:
        """Another board may have changed who is learning, or their table's rules."""

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def click(self, space: Space) -> None: ...

    @abstractmethod
    def pick(self, place: int) -> None:
        """A click on a card in the hand."""

    @abstractmethod
    def press(self, action: str) -> None:
        """A click on a button, or "name=value" from a menu."""

    @abstractmethod
    def tick(self) -> None:
        """The pause that the screen asked for has passed."""
