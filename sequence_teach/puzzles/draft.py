"""What is on an editor's board. It is saved with each change, so a reload keeps it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.board import CARD_AT, Space
from ..engine.cards import CARDS, Card, deck_without
from ..engine.position import Position
from ..engine.rules import PRESETS, read_rules, write_rules
from ..engine.table import SIDES_FOR, Side
from ..exercises.goals import GOALS
from ..progress.settings import Setting

WORDS = "words"  # in place of a goal, for a step that has no task
LONGEST_TRAIL = 20


@dataclass(frozen=True)
class Choices:
    """What the editor's menus say."""

    preset: str | None = None  # None follows the learner's own table
    table: tuple[int, int] = 2, 2  # players and sides
    length: int = 0  # sequences to win; 0 for the usual number
    breakable: bool = False
    mover: Side = Side.BLUE
    goal: tuple[str, int] = "score", 1  # of a step, with its turns
    gone: tuple[Card, ...] = ()  # marked as played, besides the cards under the chips
    by_jacks: tuple[Space, ...] = ()  # chips whose own card hasn't gone
    switches: dict[str, Any] | None = None  # of a position that came with rules of its own


@dataclass(frozen=True)
class Words:
    """All of a lesson's step that isn't on its board."""

    title: str = ""
    text: str = ""
    more: dict[str, Any] = field(default_factory=dict)  # its other fields, as in a file
    given: dict[str, Any] = field(default_factory=dict)  # its position's, when it was opened
    shown: dict[str, Any] = field(default_factory=dict)  # the same, as the board first had them
    replaces: str = ""  # the id of the event that saved it
    kept: str = ""  # a fingerprint of the step, as it was opened or last saved
    opening: str = ""  # new each time that a step is opened


@dataclass(frozen=True)
class Draft:
    position: Position
    chosen: Choices = Choices()
    words: Words | None = Words()  # None in a step to undo that leaves the words as they are


@dataclass(frozen=True)
class SavedDraft:
    """A draft with its position as fields, which are quicker to read and compare."""

    position: dict[str, Any]
    chosen: Choices
    words: Words | None


Trail = tuple[SavedDraft, ...]  # the latest steps to undo, oldest first
_EMPTY = SavedDraft({"hands": ["", ""], "discards": ""}, Choices(), Words())


def choices_for(position: Position) -> Choices:
    """Those with which an editor shows a position that it was given."""
    gone, by_jacks = Counter(position.discards), []
    for space in position.chips:
        if gone[CARD_AT[space]]:
            gone[CARD_AT[space]] -= 1
        else:
            by_jacks.append(space)
    rules = position.rules
    written = write_rules(replace(rules, sequences_to_win=None, breakable=False))
    return Choices(
        preset=written if isinstance(written, str) else None,
        table=(position.players, position.sides),
        length=rules.sequences_to_win or 0,
        breakable=rules.breakable,
        mover=position.side_of(position.turn),
        gone=tuple(gone.elements()),
        by_jacks=tuple(by_jacks),
        switches=None if isinstance(written, str) else written,
    )


def cards_gone(position: Position, chosen: Choices) -> list[Card]:
    """Each chip's own card and those marked as gone, as far as the two decks allow."""
    left, gone = list(deck_without(position.view().hand)), []
    under_chips = (CARD_AT[space] for space in position.chips if space not in chosen.by_jacks)
    for card in (*chosen.gone, *under_chips):
        if card in left:
            left.remove(card)
            gone.append(card)
    return gone


def draft_setting(editor: str) -> Setting[SavedDraft]:
    return Setting(f"draft {editor}", SavedDraft, _EMPTY)


def trail_setting(editor: str) -> Setting[Trail]:
    return Setting(f"trail {editor}", Trail, (), lambda trail: len(trail) <= LONGEST_TRAIL)


def as_saved(draft: Draft) -> SavedDraft:
    return SavedDraft(draft.position.to_dict() | {"draw_pile": None}, draft.chosen, draft.words)


def opened(saved: SavedDraft) -> Draft:
    """An empty board if its position is damaged."""
    try:
        read_rules(saved.chosen.switches or {})
        return Draft(Position.setup(**saved.position), _offered(saved.chosen), saved.words)
    except (ValueError, TypeError, RecursionError):
        return opened(_EMPTY)


def trail_of(earlier: list[Draft]) -> Trail:
    """The steps are kept only while one of them swept the board."""
    steps = earlier[-LONGEST_TRAIL:]
    return tuple(map(as_saved, steps)) if any(step.words for step in steps) else ()


def _offered(chosen: Choices) -> Choices:
    players, sides = chosen.table
    on_the_menus = (
        chosen.preset in (None, *PRESETS)
        and sides in SIDES_FOR.get(players, ())
        and chosen.length in range(5)
        and chosen.goal[0] in (WORDS, *GOALS)
        and chosen.goal[1] in (1, 2, 3)
        and {*chosen.gone} <= {*CARDS}
    )
    return chosen if on_the_menus else Choices()
