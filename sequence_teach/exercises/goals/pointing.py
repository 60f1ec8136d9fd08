"""Goals that are met by pointing at every right space."""

from abc import abstractmethod
from collections.abc import Iterable

from ...analysis.lines import finishing_spaces
from ...engine import refusals
from ...engine.board import BIT, CARD_AT, CORNERS, LINES, SPACES, SPIRAL, Space
from ...engine.cards import JACKS, SUIT_NAMES, Card, pretty, suit_of
from ...engine.notation import Move, read_cards, read_spaces
from ...engine.table import SIDES
from ...engine.words import listing, spelled
from ...wording.moves import best_line
from ...wording.ruling import ruling
from .base import Goal


def shows(space: Space) -> str:
    return f"{space} shows {pretty(CARD_AT[space])}" if space in CARD_AT else f"{space} is a corner"


class PointGoal(Goal):
    @abstractmethod
    def idea(self) -> str:
        """The first hint."""

    def options(self) -> Iterable[str]:
        return SPACES

    def hints(self) -> tuple[str, str]:
        rows = list(dict.fromkeys(space[1:] for space in self.answers))
        return self.idea(), f"Look along row{'s' * (len(rows) > 1)} {listing(rows)}."

    def solution(self) -> str:
        return f"Click {listing(self.answers)}."

    def not_open(self, space: Space) -> str:
        """Why no chip can go on `space`, or nothing if one can."""
        if space in CORNERS:
            return refusals.on_corner(space)
        if BIT[space] & self.state.covered:
            return f"{refusals.already_covered(self.state, space)}, so it is not open."
        return ""


class Named(PointGoal):
    """The spaces that `about` names."""

    def is_right(self, answer: str) -> bool:
        return answer in read_spaces(self.about)

    def explain(self, answer: str, right: bool) -> str:
        where = f"column {answer[0]}, row {answer[1:]}"
        if right:
            return f"That is {answer}: {where}."
        return f"That is {answer} ({where}), not {listing(self.answers, 'or')}."

    def idea(self) -> str:
        return (
            "Find the letter along the top and the number down the side, and see where they meet."
        )


class Corners(PointGoal):
    def is_right(self, answer: str) -> bool:
        return answer in CORNERS

    def explain(self, answer: str, right: bool) -> str:
        return f"{answer} is free." if right else f"{shows(answer)}. A free space shows no card."

    def idea(self) -> str:
        return "The free spaces have a star in place of a card."


class Find(PointGoal):
    """The open spaces that show the cards in `about`, or else those in the hand."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return read_cards(self.about) or self.view.hand

    def is_right(self, answer: str) -> bool:
        return CARD_AT.get(answer) in self.cards and not self.not_open(answer)

    def explain(self, answer: str, right: bool) -> str:
        if right:
            return f"{shows(answer)}."
        if answer in CORNERS or CARD_AT[answer] in self.cards:
            return self.not_open(answer)
        return f"{shows(answer)}, not {listing(map(pretty, self.cards), 'or')}."

    def idea(self) -> str:
        card = CARD_AT[self.answers[0]]
        index = SPIRAL.index(self.answers[0])
        beside = [
            pretty(CARD_AT[s]) for s in SPIRAL[max(index - 1, 0) : index + 2] if CARD_AT[s] != card
        ]
        return (
            f"Find a run of {SUIT_NAMES[suit_of(card)]} and follow it. "
            f"{pretty(card)} is next to {listing(beside)}."
        )


class Onward(PointGoal):
    """The space where the spiral goes next, after the one in `about`."""

    def trail(self) -> tuple[Space, ...]:
        return SPIRAL[: SPIRAL.index(read_spaces(self.about)[0]) + 1]

    def noted(self) -> Iterable[Space]:
        return self.trail()[-1:]

    def is_right(self, answer: str) -> bool:
        return answer == SPIRAL[len(self.trail())]

    def explain(self, answer: str, right: bool) -> str:
        here, wanted = self.trail()[-1], CARD_AT[self.answers[0]]
        if right:
            return f"After {pretty(CARD_AT[here])} comes {pretty(wanted)}, on {answer}."
        if CARD_AT.get(answer) == wanted:
            return f"That is the right card, but the other one. The path goes on next to {here}."
        return f"{shows(answer)}. The card after {pretty(CARD_AT[here])} is {pretty(wanted)}."

    def idea(self) -> str:
        return "The path goes straight on until it has to turn, and then it turns right."


class Finish(PointGoal):
    """The open spaces where the side in `about` would complete a sequence."""

    def is_right(self, answer: str) -> bool:
        return answer in finishing_spaces(self.state, self.side_asked_about())

    def explain(self, answer: str, right: bool) -> str:
        if reason := self.not_open(answer):
            return reason
        side = self.side_asked_about()
        line, chips = best_line(self.state, side, answer)
        start = f"A {SIDES[side]} chip on {answer} would"
        if right:
            return f"{start} complete {line}."
        if not chips:
            return f"{start} have no others to help it towards five."
        return f"{start} make only {spelled(chips + 1)} of the five spaces {line}."

    def idea(self) -> str:
        return (
            "Check rows, columns and both diagonals. A gap in the middle counts, as does a corner."
        )


class Removable(PointGoal):
    """The chips that the learner's one-eyed jack could take."""

    def is_right(self, answer: str) -> bool:
        return bool(BIT[answer] & self.state.removable())

    def explain(self, answer: str, right: bool) -> str:
        jack = next(
            c for c in self.view.hand if c in JACKS and c not in self.state.table.wild_jacks
        )
        return ruling(self.view, Move(jack, answer))[1]

    def idea(self) -> str:
        return "Look for the other side's chips that have no padlock."


class Shared(PointGoal):
    """The spaces that two sequences share."""

    def _lines(self, space: Space) -> list[str]:
        return [line for line in self.view.sequences if space in LINES[line]]

    def is_right(self, answer: str) -> bool:
        return len(self._lines(answer)) > 1

    def explain(self, answer: str, right: bool) -> str:
        lines = self._lines(answer)
        if right:
            return f"{answer} is in both {listing(lines)}."
        return f"{answer} is in {f'{lines[0]} only' if lines else 'no sequence at all'}."

    def idea(self) -> str:
        return "Follow the gold lines to where they meet."
