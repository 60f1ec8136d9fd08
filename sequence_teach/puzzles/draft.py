"""What is on an editor's board, as text. It is saved with each change, so a reload keeps it."""

import json
from dataclasses import asdict, dataclass
from typing import Any

import cattrs

from ..engine.cards import CARDS, Card
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..engine.table import SIDES_FOR, Side

GOALS = {
    ("score", 1): "Make a sequence",
    ("defend", 1): "Defend",
    ("outs", 1): "Best chance next turn",
    ("force", 2): "Win in two turns",
    ("force", 3): "Win in three turns",
    ("best", 1): "The coach's choice",
}
LONGEST_TRAIL = 20


@dataclass(frozen=True)
class Choices:
    """What the editor's menus say."""

    preset: str | None = None  # None follows the learner's own table
    table: tuple[int, int] = 2, 2  # players and sides
    length: int = 0  # sequences to win; 0 for the usual number
    breakable: bool = False
    mover: Side = Side.BLUE
    goal: tuple[str, int] = "score", 1  # of a puzzle, with its turns
    gone: tuple[Card, ...] = ()  # marked as played, besides the cards under the chips


@dataclass(frozen=True)
class Words:
    title: str = ""
    text: str = ""


@dataclass(frozen=True)
class Draft:
    position: Position
    chosen: Choices = Choices()
    words: Words | None = Words()  # None in a step to undo that leaves the words as they are


def write_draft(draft: Draft) -> str:
    position = draft.position.to_dict() | {"draw_pile": None}
    return json.dumps([position, asdict(draft.chosen), draft.words and asdict(draft.words)])


def read_draft(text: str) -> Draft:
    """An empty board if there is none, or it is damaged."""
    try:
        position, chosen, words = json.loads(text)
        words = None if words is None else cattrs.structure(words, Words)
        return Draft(Position.setup(**position), _choices(chosen), words)
    except (ValueError, TypeError, RecursionError, cattrs.BaseValidationError):
        return Draft(Position.setup(hands=["", ""], discards=""))


def write_trail(earlier: list[Draft]) -> str:
    """The latest steps to undo, oldest first. They are kept only while one swept the board."""
    steps = earlier[-LONGEST_TRAIL:]
    return "\n".join(map(write_draft, steps)) if any(step.words for step in steps) else ""


def read_trail(trail: str) -> list[Draft]:
    return [*map(read_draft, trail.splitlines()[-LONGEST_TRAIL:])]


def _choices(fields: Any) -> Choices:
    chosen = cattrs.structure(fields, Choices)
    players, sides = chosen.table
    on_the_menus = (
        chosen.preset in (None, *PRESETS)
        and sides in SIDES_FOR.get(players, ())
        and chosen.length in range(5)
        and chosen.goal in GOALS
        and {*chosen.gone} <= {*CARDS}
    )
    return chosen if on_the_menus else Choices()
