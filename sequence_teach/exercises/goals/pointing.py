"""Goals that are met by pointing at every right space."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ...analysis.lines import finishing_spaces
from ...engine import refusals
from ...engine.board import CARD_AT, CORNERS, LINES, SPACES, SPIRAL, XY, Space, spaces_in
from ...engine.cards import JACKS, SUIT_NAMES, Card, pretty, suit_of
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import Side
from ...engine.view import View
from ...engine.words import listing, spelled
from ...wording.moves import best_line
from ...wording.ruling import ruling
from .base import Goal, Verdict, require, side_number


@dataclass
class PointGoal(Goal[Space]):
    right: Collection[Space]
    explain: Callable[[Space], Said]  # why a space is right or wrong
    idea: str  # the first hint
    counts: Mapping[Space, int] = field(default_factory=dict)  # to write on a clicked space

    def candidates(self) -> Iterable[Space]:
        return SPACES

    def is_right(self, answer: Space) -> bool:
        return answer in self.right

    def judge(self, answer: Space) -> Verdict:
        counts = {answer: self.counts[answer]} if answer in self.counts else {}
        return Verdict(self.is_right(answer), self.explain(answer), counts=counts)

    def hints(self) -> tuple[Said, Said]:
        """The second marks the row of the first answer."""
        row = XY[self.right_answers[0]][1]
        along = [space for space in SPACES if XY[space][1] == row]
        return Said(self.idea), Said("Look along this row.", along)

    def solution(self) -> Said:
        spaces = "space" if len(self.right_answers) == 1 else "spaces"
        return Said(f"Tap the {spaces} with the orange ring.", self.right_answers)

    def read(self, stored: str) -> Space:
        return stored


def why_not_open(state: State, space: Space) -> Said:
    if space in CORNERS:
        return refusals.on_corner(space).aloud
    return refusals.covered(state, space, ", so it isn't open.").aloud


def _shows(space: Space) -> str:
    return f"That's the {pretty(CARD_AT[space])}" if space in CARD_AT else "That's a corner"


def named(view: View, spaces: tuple[Space, ...]) -> PointGoal:
    """The spaces with these names."""
    right = [space for space in SPACES if space in spaces]

    def explain(space: Space) -> Said:
        where = f"column {space[0]}, row {space[1:]}"
        if space in right:
            return Said(f"That's {space}: {where}.")
        return Said(f"That's {space} ({where}), not {listing(right, 'or')}.")

    idea = "Find the letter along the top and the number down the side, and see where they meet."
    return PointGoal(view, right, explain, idea)


def corners(view: View) -> PointGoal:
    """The four free spaces."""

    def explain(space: Space) -> Said:
        if space in CORNERS:
            return Said("That corner is free.")
        return Said(f"{_shows(space)}. A free space has no card on it.")

    return PointGoal(view, CORNERS, explain, "The free spaces have a star in place of a card.")


def find(view: View, cards: tuple[Card, ...] = ()) -> PointGoal:
    """The open spaces that show these cards, or else those in the hand."""
    wanted = cards or view.hand
    right = [space for space in spaces_in(view.state.open_spaces) if CARD_AT[space] in wanted]
    require(right, "a card that has an open space")

    def explain(space: Space) -> Said:
        if space in right:
            return Said(f"{_shows(space)}.")
        if space in CORNERS or CARD_AT[space] in wanted:
            return why_not_open(view.state, space)
        return Said(f"{_shows(space)}. You're looking for {listing(map(pretty, wanted), 'or')}.")

    card, index = CARD_AT[right[0]], SPIRAL.index(right[0])
    beside = [pretty(CARD_AT[s]) for s in SPIRAL[max(index - 1, 0) : index + 2] if s != right[0]]
    idea = (
        f"Find a run of {SUIT_NAMES[suit_of(card)]} and follow it. "
        f"{pretty(card)} is next to {listing(beside)}."
    )
    return PointGoal(view, right, explain, idea)


def onward(view: View, here: Space) -> PointGoal:
    """The space that comes after `here` on the spiral."""
    trail = SPIRAL[: SPIRAL.index(here) + 1]
    right = SPIRAL[len(trail)]
    last, wanted = pretty(CARD_AT[here]), pretty(CARD_AT[right])

    def explain(space: Space) -> Said:
        if space == right:
            return Said(f"After the {last} comes the {wanted}.")
        if CARD_AT.get(space) == CARD_AT[right]:
            return Said("That's the right card, but the other one. Look next to the marked space.")
        return Said(f"{_shows(space)}. The card after the {last} is the {wanted}.")

    idea = "The path goes straight on until it has to turn, and then it turns right."
    return PointGoal(view, [right], explain, idea, noted=[here], trail=trail)


def finish(view: View, side: Side) -> PointGoal:
    """The open spaces where the side would complete a sequence."""
    state, number = view.state, side_number(view, side)
    right = finishing_spaces(state, number)

    def explain(space: Space) -> Said:
        if not state.is_open(space):
            return why_not_open(state, space)
        line, chips = best_line(state, number, space)
        chip = f"A {side} chip there"
        if not (line and chips):
            return Said(f"{chip} would have no others to help it towards five.")
        if space in right:
            return Said(f"{chip} would finish this line.", [line])
        return Said(f"{chip} would make only {spelled(chips + 1)} in this line.", [line])

    idea = "Check rows, columns and both diagonals. A gap in the middle counts, as does a corner."
    return PointGoal(view, right, explain, idea)


def removable(view: View) -> PointGoal:
    """The chips that the learner's one-eyed jack could take."""
    state = view.state
    jacks = [card for card in view.hand if card in JACKS and card not in state.table.wild_jacks]
    require(jacks and not view.is_over, "a one-eyed jack in the hand, and a turn to play it")

    def explain(space: Space) -> Said:
        return ruling(view, Move(jacks[0], space))[1]

    idea = "Look for the other side's chips that have no padlock."
    return PointGoal(view, [space for space in SPACES if state.is_removable(space)], explain, idea)


def shared(view: View) -> PointGoal:
    """The spaces that two sequences share."""
    through = {space: [line for line in view.sequences if space in LINES[line]] for space in SPACES}
    right = [space for space, lines in through.items() if len(lines) > 1]

    def explain(space: Space) -> Said:
        if space in right:
            return Said("That space is in both these sequences.", through[space])
        if through[space]:
            return Said("That space is in just this one sequence.", through[space])
        return Said("That space isn't in any sequence.")

    return PointGoal(view, right, explain, "Follow the gold lines to where they meet.")
