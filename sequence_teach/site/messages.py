"""What the site's page is given by the build, and what it trades with the Python in its worker."""

from dataclasses import dataclass
from typing import Literal

from ..app.layout import Layout
from ..app.replies import Reply, Shown
from ..progress.exchange import Update

Kind = Literal["board", "page"]


@dataclass(frozen=True)
class Gzipped:
    path: str
    size: int  # in bytes


@dataclass(frozen=True)
class Contents:
    """One version of the site. Every page has a copy, and each path has a hash of its file."""

    notebooks: list[str]
    # How the paths of each one's files begin. They end in ".words.json", or ".NOTEBOOK.json".
    languages: dict[str, str]
    default_language: str  # if there is one
    scripts: dict[str, str]
    downloads: dict[str, Gzipped]  # Python, and the parts that it fetches later
    parts: dict[str, str]  # the download that has each of those modules
    empty_board: str
    layout: Layout
    repository: str
    commit: str


@dataclass(frozen=True)
class Preview:
    """A pane's first screen for a newcomer, which is shown while Python loads."""

    shown: Shown
    picture: str


@dataclass(frozen=True)
class SiteCell:
    tags: list[str]
    words: str = ""  # a markdown cell, as HTML
    source: str = ""  # a code cell, which makes one pane
    pane: Kind | None = None
    preview: Preview | None = None


@dataclass(frozen=True)
class SitePage:
    title: str
    in_steps: bool
    cells: list[SiteCell]


@dataclass(frozen=True)
class Call:
    """It opens a pane if it has a cell's `source`, else passes on a `request`, else closes it."""

    pane: int
    source: str
    request: object
    lines: list[str]  # those in the browser's store that Python has yet to see


@dataclass(frozen=True)
class Picture:
    svg: str  # to lay over the empty board
    kind: Literal["picture"] = "picture"


@dataclass(frozen=True)
class Delivery:
    pane: int
    reply: Reply | Picture


@dataclass(frozen=True)
class Answer:
    updates: list[Update]  # to store, in this order, before anything is shown
    deliveries: list[Delivery]
    failed: bool
