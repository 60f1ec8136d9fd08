"""Everything that a board shows at one moment."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ..drawing.scene import Scene
from ..engine.board import Space
from ..engine.said import Said
from ..engine.table import Side
from .controls import Button, Control, Entry, Menu

Tone = Literal["plain", "right", "wrong", "hint", "rule", "coach"]
DotState = Literal["to do", "solved", "shown", "missed"]


@dataclass(frozen=True)
class Note:
    text: str = ""
    tone: Tone = "plain"
    pointing: Said = field(default_factory=Said)  # what its words point at, without the words

    @classmethod
    def of(cls, said: Said, tone: Tone = "plain") -> "Note":
        return cls(said.text, tone, Said() + replace(said, text=""))

    @property
    def said(self) -> Said:
        return Said(self.text) + self.pointing


@dataclass(frozen=True)
class Dot:
    """One exercise of a lesson, which can be jumped to."""

    button: Button
    state: DotState
    current: bool


@dataclass(frozen=True)
class Badge:
    """A chip with a few words beside it."""

    side: Side
    text: str
    active: bool = False
    face: str = ""  # our own SVG, shown in place of the chip


@dataclass(frozen=True)
class Tab:
    title: str
    rows: tuple[Badge | str, ...] = ()
    gone: dict[str, int] | None = None  # for each card, how many copies have been played


@dataclass(frozen=True)
class Plotted:
    """One move on a graph of winning chances."""

    button: Button
    before: float
    after: float
    flag: str  # what to call a move that is marked on the graph, or nothing
    current: bool


@dataclass(frozen=True)
class Graph:
    steps: tuple[Plotted, ...]
    even: float
    labels: tuple[str, str, str]  # for the top, the even line and the bottom
    summary: str  # for a screen reader


@dataclass(frozen=True)
class Screen:
    # The layout.
    kind: Literal[
        "lesson", "puzzle", "game", "lesson game", "review", "menus", "editor", "notice", "reading"
    ]
    scene: Scene
    title: str
    task: str
    note: Note
    buttons: tuple[Button, ...]
    choices: tuple[Button, ...] = ()  # answers to the task, shown by the hand
    room_for_choices: bool = True  # keep their row even while it is empty, so that nothing jumps
    picked: tuple[int, ...] = ()  # places in the hand
    pointed: tuple[int, ...] = ()  # cards that "show me" points at
    hand_label: str = ""
    targets: tuple[tuple[Space, ...], ...] = ()  # for each card, the spaces that it would light
    pointing: str = ""  # what the words point at, with coordinates, for a screen reader
    modes: tuple[Button, ...] = ()  # a row of tabs above everything; the primary one is open
    dots: tuple[Dot, ...] = ()
    badges: tuple[Badge, ...] = ()
    menus: tuple[Menu, ...] = ()
    entries: tuple[Entry, ...] = ()
    tabs: tuple[Tab, ...] = ()
    status: str = ""  # a few words beside the title
    banner: tuple[str, str] | None = None  # a name and a count, large enough to read in passing
    aside: Button | None = None  # a small button beside the title
    reading: str = ""  # our own HTML, in place of the board
    stars: int = 0
    link: tuple[str, str] | None = None  # label, notebook
    onward: tuple[str, str] | None = None  # the same, as a button
    graph: Graph | None = None
    cheer: str = ""  # flashed over the board
    curtain: str = ""  # stands where the hand would
    download: tuple[str, str, str] | None = None  # label, file name, text
    pause: float | None = None  # seconds until `tick` is due
    clock: float | None = None  # seconds left on a countdown, at whose end `tick` is also called

    def controls(self) -> list[Control]:
        jumps = [dot.button for dot in self.dots]
        jumps += [step.button for step in self.graph.steps] if self.graph else []
        jumps += [self.aside] if self.aside else []
        return [*self.modes, *self.buttons, *self.choices, *self.menus, *self.entries, *jumps]


def notice(text: str, *buttons: Button) -> Screen:
    """A screen with only a few words on it."""
    return Screen("notice", Scene(), "", "", Note(text), buttons)
