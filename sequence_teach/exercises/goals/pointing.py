"""Goals that are met by pointing at every right space."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ...analysis.lines import finishing_spaces
from ...engine import refusals
from ...engine.board import CARD_AT, CORNERS, LINES, SPACES, SPIRAL, XY, Space, spaces_in
from ...engine.cards import JACKS, Card, pretty, suit_of
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import Side, side_name
from ...engine.view import View
from ...language import N_, _, listing, ngettext, spelled
from ...wording.moves import best_line
from ...wording.ruling import ruling
from .base import Goal, Verdict, Words, require, side_number, worded

_FOLLOW_THE_SUIT = {
    # Translators: a run is cards of one suit, which lie in order on the board.
    "S": N_("Find a run of spades and follow it."),
    "H": N_("Find a run of hearts and follow it."),
    "D": N_("Find a run of diamonds and follow it."),
    "C": N_("Find a run of clubs and follow it."),
}


@dataclass
class PointGoal(Goal[Space]):
    right: Collection[Space]
    explain: Callable[[Space], Said]  # why a space is right or wrong
    idea: Words  # the first hint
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
        return Said(worded(self.idea)), Said(_("Look along this row."), along)

    def solution(self) -> Said:
        said = ngettext(
            "Tap the space with the orange ring.",
            "Tap the spaces with the orange ring.",
            len(self.right_answers),
        )
        return Said(said, self.right_answers)

    def read(self, stored: str) -> Space:
        return stored


def why_not_open(state: State, space: Space) -> Said:
    if space in CORNERS:
        return refusals.on_corner(space).aloud
    side = side_name(state.owner(space))
    return Said(_("That space already has a {side} chip, so it isn't open.", side=side))


def _shows(space: Space) -> Said:
    if space in CORNERS:
        return Said(_("That's a corner."))
    return Said(_("That's the {card}.", card=pretty(CARD_AT[space])))


def named(view: View, spaces: tuple[Space, ...]) -> PointGoal:
    """The spaces with these names."""
    right = [space for space in SPACES if space in spaces]

    def explain(space: Space) -> Said:
        said = N_("That's {space} (column {column}, row {row}), not {spaces}.")
        if space in right:
            said = N_("That's {space}: column {column}, row {row}.")
        wanted = listing(right, "or")
        return Said(_(said, space=space, column=space[0], row=space[1:], spaces=wanted))

    idea = N_(
        "Find the letter along the top and the number down the side, and see where they meet."
    )
    return PointGoal(view, right, explain, idea)


def corners(view: View) -> PointGoal:
    """The four free spaces."""

    def explain(space: Space) -> Said:
        if space in CORNERS:
            return Said(_("That corner is free."))
        return _shows(space) + _("A free space has no card on it.")

    return PointGoal(view, CORNERS, explain, N_("The free spaces have a star in place of a card."))


def find(view: View, cards: tuple[Card, ...] = ()) -> PointGoal:
    """The open spaces that show these cards, or else those in the hand."""
    wanted = cards or view.hand
    right = [space for space in spaces_in(view.state.open_spaces) if CARD_AT[space] in wanted]
    require(right, _("It needs a card that has an open space."))

    def explain(space: Space) -> Said:
        if space in right:
            return _shows(space)
        if space in CORNERS or CARD_AT[space] in wanted:
            return why_not_open(view.state, space)
        names = listing(map(pretty, wanted), "or")
        return _shows(space) + _("You're looking for {cards}.", cards=names)

    card, index = CARD_AT[right[0]], SPIRAL.index(right[0])
    beside = [pretty(CARD_AT[s]) for s in SPIRAL[max(index - 1, 0) : index + 2] if s != right[0]]

    def idea() -> str:
        next_to = _("{card} is next to {cards}.", card=pretty(card), cards=listing(beside))
        return f"{_(_FOLLOW_THE_SUIT[suit_of(card)])} {next_to}"

    return PointGoal(view, right, explain, idea)


def onward(view: View, here: Space) -> PointGoal:
    """The space that comes after `here` on the spiral."""
    trail = SPIRAL[: SPIRAL.index(here) + 1]
    right = SPIRAL[len(trail)]
    last, wanted = pretty(CARD_AT[here]), pretty(CARD_AT[right])

    def explain(space: Space) -> Said:
        if space == right:
            # Translators: {last} is a card too.
            return Said(_("After the {last} comes the {card}.", last=last, card=wanted))
        if CARD_AT.get(space) == CARD_AT[right]:
            return Said(
                _("That's the right card, but the other one. Look next to the marked space.")
            )
        # Translators: {last} is a card too.
        comes = _("The card after the {last} is the {card}.", last=last, card=wanted)
        return _shows(space) + comes

    idea = N_("The path goes straight on until it has to turn, and then it turns right.")
    return PointGoal(view, [right], explain, idea, noted=[here], trail=trail)


def finish(view: View, side: Side) -> PointGoal:
    """The open spaces where the side would complete a sequence."""
    state, number = view.state, side_number(view, side)
    right = finishing_spaces(state, number)

    def explain(space: Space) -> Said:
        if not state.is_open(space):
            return why_not_open(state, space)
        line, chips = best_line(state, number, space)
        name = side_name(side)
        if not (line and chips):
            return Said(
                _("A {side} chip there would have no others to help it towards five.", side=name)
            )
        if space in right:
            return Said(_("A {side} chip there would finish this line.", side=name), [line])
        # Translators: {spelled} is "two", "three" or "four".
        only = N_("A {side} chip there would make only {spelled} in this line.")
        return Said(_(only, side=name, spelled=spelled(chips + 1)), [line])

    idea = N_(
        "Check rows, columns and both diagonals. A gap in the middle counts, as does a corner."
    )
    return PointGoal(view, right, explain, idea)


def removable(view: View) -> PointGoal:
    """The chips that the learner's one-eyed jack could take."""
    state = view.state
    jacks = [card for card in view.hand if card in JACKS and card not in state.table.wild_jacks]
    need = _("It needs a one-eyed jack in the hand, and a turn to play it.")
    require(jacks and not view.is_over, need)

    def explain(space: Space) -> Said:
        return ruling(view, Move(jacks[0], space))[1]

    idea = N_("Look for the other side's chips that have no padlock.")
    return PointGoal(view, [space for space in SPACES if state.is_removable(space)], explain, idea)


def shared(view: View) -> PointGoal:
    """The spaces that two sequences share."""
    through = {space: [line for line in view.sequences if space in LINES[line]] for space in SPACES}
    right = [space for space, lines in through.items() if len(lines) > 1]

    def explain(space: Space) -> Said:
        if space in right:
            return Said(_("That space is in both these sequences."), through[space])
        if through[space]:
            return Said(_("That space is in just this one sequence."), through[space])
        return Said(_("That space isn't in any sequence."))

    return PointGoal(view, right, explain, N_("Follow the gold lines to where they meet."))
