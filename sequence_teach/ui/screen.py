"""Everything that a board shows at one moment: a type for each kind of screen, and their parts.

A screen is built once, by the session that it shows. Its `kind` names its layout.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from ..drawing.scene import Scene
from ..engine.board import Space
from ..engine.said import Said
from ..engine.table import Side
from .controls import Button, Control, Entry, Menu

Tone = Literal["plain", "right", "wrong", "hint", "rule", "coach"]
DotState = Literal["to do", "solved", "shown", "missed"]
GraphDot = Literal["", "slip", "mistake", "another's mistake"]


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
class Download:
    label: str
    file_name: str
    text: str


@dataclass(frozen=True)
class Link:
    label: str
    notebook: str


@dataclass(frozen=True)
class Tab:
    """One page of a board's drawer, which a phone opens only on request."""

    title: str
    rows: tuple[Badge | str, ...] = ()
    gone: dict[str, int] | None = None  # for each card, how many copies have been played
    menus: tuple[Menu, ...] = ()
    entries: tuple[Entry, ...] = ()
    buttons: tuple[Button, ...] = ()
    download: Download | None = None
    link: Link | None = None  # shown as a button


def _controls_in(tabs: tuple[Tab, ...]) -> list[Control]:
    controls: list[Control] = []
    for tab in tabs:
        controls += (*tab.menus, *tab.entries, *tab.buttons)
    return controls


@dataclass(frozen=True)
class Face:
    """An opponent to choose. The button's label is its name, and the primary one is chosen."""

    button: Button
    picture: str  # our own SVG
    words: str  # two or three, on how well it plays


@dataclass(frozen=True)
class SeatRow:
    """Who has a seat. It is a menu for whoever can change that."""

    who: Menu | Badge
    button: Button | None = None


@dataclass(frozen=True)
class Sharing:
    """A link to send to friends."""

    link: str
    picture: str  # its QR code, as our own SVG


@dataclass(frozen=True)
class Plotted:
    """One move on a graph of winning chances. Its button's label names the move."""

    button: Button
    chance: float  # after the move
    standing: str  # the same, in words
    dot: GraphDot


@dataclass(frozen=True)
class Graph:
    title: str
    steps: tuple[Plotted, ...]
    even: float
    current: int | None = None  # the step on show


@dataclass(frozen=True)
class Banner:
    """Whose board it is and how far they have got, large enough to read in passing."""

    name: str
    status: str


@dataclass(frozen=True)
class Heading:
    """The row above the task."""

    title: str = ""
    status: str = ""  # a few words beside the title
    dots: tuple[Dot, ...] = ()
    badges: tuple[Badge, ...] = ()
    banner: Banner | None = None
    aside: Button | None = None  # a small button beside the title
    streak: int = 0  # right answers in a row
    trend: tuple[int, ...] = ()  # the latest ratings, drawn as a small line in the status
    status_link: str = ""  # where a tap on the status leads

    def controls(self) -> list[Control]:
        return [*(dot.button for dot in self.dots), *([self.aside] if self.aside else [])]


@dataclass(frozen=True)
class Hand:
    """How the scene's cards are shown."""

    label: str = ""
    picked: tuple[int, ...] = ()  # places in the hand
    pointed: tuple[int, ...] = ()  # cards that "show me" points at
    targets: tuple[tuple[Space, ...], ...] = ()  # for each card, the spaces that it would light
    curtain: str = ""  # stands where the cards would
    sort: Button | None = None  # beside the cards; it is primary while they are sorted


@dataclass(frozen=True, kw_only=True)
class ExerciseScreen:
    """A question on the board. A "puzzle" has the cards seen as well, and "cards" has no board."""

    kind: Literal["lesson", "puzzle", "cards"]
    scene: Scene
    heading: Heading
    task: str
    note: Note
    buttons: tuple[Button, ...]
    hand: Hand = Hand()
    pointing: str = ""  # what the words point at, with coordinates, for a screen reader
    choices: tuple[Button, ...] = ()  # answers to the task, shown by the hand
    room_for_choices: bool = False  # keep their row even while it is empty, so that nothing jumps
    modes: tuple[Button, ...] = ()  # a row of tabs above everything; the primary one is open
    menus: tuple[Menu, ...] = ()
    entries: tuple[Entry, ...] = ()
    tabs: tuple[Tab, ...] = ()
    stars: int = 0
    link: Link | None = None  # at the end of the note
    cheer: str = ""  # flashed over the board
    pause: float | None = None  # seconds until `tick` is due
    clock: float | None = None  # seconds left on a countdown, at whose end `tick` is also called

    def controls(self) -> list[Control]:
        above = [*self.modes, *self.heading.controls()]
        below = [*self.buttons, *self.choices, *_controls_in(self.tabs)]
        return [*above, *self.menus, *self.entries, *below]


@dataclass(frozen=True, kw_only=True)
class GameScreen:
    kind: Literal["game", "lesson game"]
    scene: Scene
    heading: Heading
    task: str
    note: Note
    buttons: tuple[Button, ...]
    hand: Hand
    pointing: str
    choices: tuple[Button, ...]
    tabs: tuple[Tab, ...]
    cheer: str
    pause: float | None
    is_waiting: bool  # for another device
    onward: Link | None  # shown as a button

    def controls(self) -> list[Control]:
        sort = [self.hand.sort] if self.hand.sort else []
        below = [*self.buttons, *self.choices, *_controls_in(self.tabs)]
        return [*self.heading.controls(), *sort, *below]


@dataclass(frozen=True, kw_only=True)
class ReviewScreen:
    kind: Literal["review"] = "review"
    scene: Scene
    heading: Heading
    task: str
    note: Note
    buttons: tuple[Button, ...]
    hand: Hand
    pointing: str
    graph: Graph

    def controls(self) -> list[Control]:
        return [*self.buttons, *(step.button for step in self.graph.steps)]


@dataclass(frozen=True, kw_only=True)
class EditorScreen:
    kind: Literal["editor"] = "editor"
    scene: Scene
    note: Note
    hand: Hand
    choices: tuple[Button, ...]
    menus: tuple[Menu, ...]
    tabs: tuple[Tab, ...]
    buttons: tuple[Button, ...] = ()
    download: Download | None = None

    def controls(self) -> list[Control]:
        return [*self.buttons, *self.choices, *self.menus, *_controls_in(self.tabs)]


class _Boardless:
    """A screen that hides the board. These are not fields, so they are never sent."""

    scene = Scene()
    hand = Hand()


@dataclass(frozen=True, kw_only=True)
class LobbyScreen(_Boardless):
    kind: Literal["menus"] = "menus"
    heading: Heading
    note: Note
    buttons: tuple[Button, ...]
    words: tuple[str, ...] = ()  # paragraphs, above everything
    entries: tuple[Entry, ...] = ()
    sharing: Sharing | None = None
    seats: tuple[SeatRow, ...] = ()
    menus: tuple[Menu, ...] = ()
    folded_entries: tuple[Entry, ...] = ()  # with the menus
    faces: tuple[Face, ...] = ()
    saying: str = ""  # of the face that is chosen
    fold: str = ""  # if there is one, the menus and the note fold away under this label
    elsewhere: Link | None = None  # under the menus
    onward: Link | None = None  # shown as a button

    def controls(self) -> list[Control]:
        in_rows = (part for row in self.seats for part in (row.who, row.button))
        of_seats = (part for part in in_rows if isinstance(part, Menu | Button))
        faces = (face.button for face in self.faces)
        return [*self.buttons, *self.menus, *self.entries, *self.folded_entries, *of_seats, *faces]


@dataclass(frozen=True, kw_only=True)
class ReadingScreen(_Boardless):
    """A lesson's words, or else a task with a link to the page where it is done."""

    kind: Literal["reading"] = "reading"
    heading: Heading
    buttons: tuple[Button, ...]
    reading: str = ""  # our own HTML
    task: str = ""
    onward: Link | None = None
    note = Note()  # not a field either

    def controls(self) -> list[Control]:
        return [*self.buttons]


@dataclass(frozen=True, kw_only=True)
class PosterScreen(_Boardless):
    """A picture and a few words in the board's place, such as before a Rush and after it."""

    kind: Literal["poster"] = "poster"
    picture: str  # our own SVG
    task: str  # the headline
    note: Note
    buttons: tuple[Button, ...]
    heading: Heading = Heading()
    modes: tuple[Button, ...] = ()
    entries: tuple[Entry, ...] = ()

    def controls(self) -> list[Control]:
        return [*self.modes, *self.entries, *self.buttons]


@dataclass(frozen=True, kw_only=True)
class NoticeScreen(_Boardless):
    kind: Literal["notice"] = "notice"
    note: Note
    buttons: tuple[Button, ...]

    def controls(self) -> list[Control]:
        return [*self.buttons]


Screen = (
    ExerciseScreen
    | GameScreen
    | ReviewScreen
    | EditorScreen
    | LobbyScreen
    | ReadingScreen
    | PosterScreen
    | NoticeScreen
)
