"""What a picture shows, in the game's words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal

from ..engine.board import CARD_AT, LINES, Line, Space
from ..engine.cards import JACKS, Card, spoken
from ..engine.face_up import FaceUp
from ..engine.said import Said
from ..engine.state import State
from ..engine.table import SIDES, Side, side_name
from ..language import _, ngettext, pgettext


class Mark(StrEnum):
    """A highlight on a space."""

    LIT = auto()
    NOTED = auto()
    ANSWER = auto()
    RIGHT = auto()
    WRONG = auto()
    THREAT = auto()
    VOTE = auto()


def _spoken(mark: Mark) -> str:
    return {
        # Translators: a screen reader says this of a space that is lit up as a possible move.
        Mark.LIT: pgettext("a space", "lit"),
        Mark.NOTED: pgettext("a space", "marked"),
        Mark.ANSWER: pgettext("a space", "the answer"),
        # Translators: a screen reader says this of a space that was a correct answer.
        Mark.RIGHT: pgettext("a space", "right"),
        Mark.WRONG: pgettext("a space", "wrong"),
        Mark.THREAT: pgettext("a space", "a threat"),
        Mark.VOTE: pgettext("a space", "your vote"),
    }[mark]


@dataclass(frozen=True)
class HandCard:
    card: Card
    role: Literal["plain", "wild", "remove", "dead"] = "plain"
    labelled: bool = True  # a jack says what it does; its eyes always show

    def __str__(self) -> str:
        eyes, label = {
            "plain": ("", ""),
            # Translators: a screen reader says these after a card: "jack of clubs, two eyes, wild".
            "wild": (_("two eyes"), pgettext("a card", "wild")),
            # Translators: a screen reader says these after a jack that takes a chip off.
            "remove": (_("one eye"), pgettext("a card", "remove")),
            "dead": ("", pgettext("a card", "dead")),
        }[self.role]
        return ", ".join(filter(None, [spoken(self.card), eyes, label if self.labelled else ""]))


@dataclass(frozen=True)
class Scene:
    chips: Mapping[Space, Side] = field(default_factory=dict)
    sequences: Mapping[Line, Side] = field(default_factory=dict)
    last: Space | None = None  # where a chip was just placed or, if it is open, removed
    marks: Mapping[Space, Mark] = field(default_factory=dict)
    trail: tuple[Space, ...] = ()  # arrows lead from each of these to the next
    hand: tuple[HandCard, ...] = ()
    counts: Mapping[Space, int] = field(default_factory=dict)  # how many fives lie through each
    votes: Mapping[Space, int] = field(default_factory=dict)  # of a class
    lines: Mapping[Line, Mark] = field(default_factory=dict)  # fives that the words speak of
    ghosts: Mapping[Space, Side] = field(default_factory=dict)  # chips that a held card could place
    # From these the browser works out what to set in motion.
    played: HandCard | None = None  # the card that made the last move
    turns: int = 0
    won: bool = False

    @property
    def locked(self) -> set[Space]:
        return {space for line in self.sequences for space in LINES[line] if space in self.chips}

    def pointing_at(self, named: Iterable[Space | Line], mark: Mark = Mark.NOTED) -> "Scene":
        """With these spaces and lines marked too, unless they are already."""
        marks = dict.fromkeys(named, mark)
        lines = {name: mark for name in marks if name in LINES}
        spaces = {name: mark for name in marks if name not in LINES}
        return replace(self, marks={**spaces, **self.marks}, lines={**lines, **self.lines})

    def showing(self, said: Said) -> "Scene":
        """With all that the words point at."""
        ghosts = {s: SIDES[side] for s, side in said.ghosts.items() if s not in self.chips}
        scene = self.pointing_at(said.threats, Mark.THREAT).pointing_at(said.named)
        return replace(scene, ghosts={**ghosts, **self.ghosts})

    def describe(self) -> dict[Space, str]:
        """Each space that shows more than its card, in words."""
        locked = self.locked
        words: dict[Space, list[str]] = {}
        for space, side in self.chips.items():
            if space in locked:
                # Translators: a screen reader says this of a space whose chip is in a sequence.
                words[space] = [_("locked {side} chip", side=side_name(side))]
            else:
                words[space] = [_("{side} chip", side=side_name(side))]
        if self.last:
            what = _("last move") if self.last in self.chips else _("chip just removed")
            words.setdefault(self.last, []).append(what)
        for space, mark in self.marks.items():
            words.setdefault(space, []).append(_spoken(mark))
        for space in self.ghosts:
            words.setdefault(space, []).append(_("you hold this card"))
        for space, count in self.counts.items():
            # Translators: a screen reader says this of a space that {n} lines of five go through.
            words.setdefault(space, []).append(ngettext("on {n} line", "on {n} lines", count))
        for space, count in self.votes.items():
            words.setdefault(space, []).append(ngettext("one vote", "{spelled} votes", count))
        return {space: ", ".join(parts) for space, parts in words.items()}


def space_name(space: Space) -> str:
    shows = spoken(CARD_AT[space]) if space in CARD_AT else _("free corner")
    return f"{space}, {shows}"


def hand_cards(state: State, hand: tuple[Card, ...], aids: bool = True) -> tuple[HandCard, ...]:
    def shown(card: Card) -> HandCard:
        if card in JACKS:
            return HandCard(card, "wild" if card in state.table.wild_jacks else "remove", aids)
        return HandCard(card, "dead" if aids and state.is_dead(card) else "plain")

    return tuple(map(shown, hand))


def scene_of(seen: FaceUp, hand: tuple[Card, ...] = (), aids: bool = True) -> Scene:
    state, move = seen.state, seen.last_move
    return Scene(
        seen.chips,
        seen.sequences,
        move.space if move else None,
        hand=hand_cards(state, hand, aids),
        played=hand_cards(state, (move.card,), aids=False)[0] if move and move.card else None,
        turns=state.turns_played,
        won=seen.winner is not None,
    )
