"""What the guide says in a lesson's game. Each tip is true of the learner's View, or is None."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from ..analysis.lines import fours, possible_fives
from ..coach.threats import one_for_each_gap, their_fours
from ..engine.board import CARD_AT, CORNERS, LINES, LINES_THROUGH, SPACES_OF, Line, Space
from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.said import Said
from ..engine.table import side_name
from ..engine.view import View
from ..language import N_, _, capitalised, ngettext
from ..wording.jacks import what_a_jack_does
from ..wording.moves import Direction, direction, gaps_in, has_corner

BLUE, GREEN = 0, 1

_SHORT_IN = {
    # Translators: "red" is how the board marks a threat, and not a side.
    Direction.ROW: N_("{side} is one chip short in the red row."),
    Direction.COLUMN: N_("{side} is one chip short in the red column."),
    Direction.DIAGONAL: N_("{side} is one chip short in the red diagonal."),
}


class Tip(NamedTuple):
    text: str
    named: tuple[Space | Line, ...] = ()
    card: Card | None = None  # the one in the hand that it speaks of
    threats: Collection[Space | Line] = ()

    @property
    def said(self) -> Said:
        return Said(self.text, self.named, self.threats)


Tipster = Callable[[View], Tip | None]


def tip_now(
    tipsters: Iterable[Tipster], positions: Sequence[Position], seat: int = BLUE
) -> Tip | None:
    """A seat's tip for the last position. Each is given once, and only one at a time.

    It is worked out from the whole game, so that Undo and a reload need to remember nothing.
    """
    waiting, tip = list(tipsters), None
    for position in positions:
        tip = None
        if position.turn == seat and not position.is_over:
            for tipster in waiting:
                if tip := tipster(position.view()):
                    waiting.remove(tipster)
                    break
    return tip


def how_to_play(view: View) -> Tip | None:
    return Tip(_("You are blue. The card that you pick lights up its spaces."))


def line_to_fill(view: View) -> Tip | None:
    lines = (line for line in possible_fives(view.state, BLUE) if not has_corner(line))
    if line := _most_promising(view, lines):
        text = ngettext(
            "Try to fill this line. You have one chip in it already.",
            "Try to fill this line. You have {spelled} chips in it already.",
            5 - len(gaps_in(view.state, line)),
        )
        return Tip(text, (line,))
    return None


def covered_space(view: View) -> Tip | None:
    for card, taken, free in _twins(view):
        if view.state.is_covered(taken) and view.state.is_open(free):
            text = _(
                "One {card} space is taken, so yours can only go on the other.", card=pretty(card)
            )
            return Tip(text, (taken, free), card)
    return None


def boxed_in_space(view: View) -> Tip | None:
    def has_room(space: Space) -> bool:
        return bool(possible_fives(view.state, BLUE, LINES_THROUGH[space]))

    for card, boxed, other in _twins(view):
        both_open = view.state.is_open(boxed) and view.state.is_open(other)
        if both_open and has_room(other) and not has_room(boxed):
            text = _(
                "Green has boxed in this {card}, so you can't make five there. "
                "Pick the card to see its other space.",
                card=pretty(card),
            )
            return Tip(text, (boxed,), card)
    return None


def free_corner(view: View) -> Tip | None:
    if line := _most_promising(view, filter(has_corner, possible_fives(view.state, BLUE))):
        return Tip(
            _("A corner counts as a free chip, so this line takes only four of yours."), (line,)
        )
    return None


def block(view: View) -> Tip | None:
    if fours(view.state, BLUE) and any(view.after(move).winner for move in view.legal_moves()):
        return None  # winning comes first
    for line in fours(view.state, GREEN):
        (gap,) = gaps_in(view.state, line)
        if (card := CARD_AT[gap]) in view.hand:
            text = _(
                "Green needs just one more chip in this line. Block it with your {card}!",
                card=pretty(card),
            )
            return Tip(text, (line, gap), card)
    return None


def two_eyed_jack(view: View) -> Tip | None:
    for card in view.hand:
        if card in view.state.table.wild_jacks:
            # Translators: "it" is a wild jack.
            use = _("It can go on any open space. Try saving it to finish a line.")
            return Tip(f"{what_a_jack_does(view.rules, card)} {use}", card=card)
    return None


def one_eyed_jack(view: View) -> Tip | None:
    for card in view.hand:
        if card in JACKS and card not in view.state.table.wild_jacks:
            text = what_a_jack_does(view.rules, card)
            if lines := fours(view.state, GREEN):
                # Translators: "one" is a chip to take off.
                where = _("Try one in this line!")
                return Tip(f"{text} {where}", (lines[0],), card)
            return Tip(text, card=card)
    return None


def dead_card(view: View) -> Tip | None:
    for card in filter(view.state.is_dead, view.hand):
        dead = _("Your {card} is dead: both its spaces are covered.", card=pretty(card))
        if view.rules.dead_cards == "lose-turn":
            # Translators: "it" is a dead card.
            swapping = _("You can pick it and tap Swap, but that is your whole turn.")
        else:
            # Translators: "it" is a dead card.
            swapping = _("Pick it and tap Swap. Then you still get to play.")
        return Tip(f"{dead} {swapping}", SPACES_OF[card], card)
    return None


def shared_chip(view: View) -> Tip | None:
    made = {space for line in view.state.sequences[BLUE] for space in LINES[line]} - {*CORNERS}
    crossing = (line for line in possible_fives(view.state, BLUE) if made & {*LINES[line]})
    if line := _most_promising(view, crossing):
        text = _("Your second sequence can share one chip with your first. Try this line!")
        return Tip(text, (line, *made.intersection(LINES[line])))
    return None


def hint_for(view: View, move: Move) -> Tip:
    """The coach's move, in fewer and easier words than a whole game's hint has."""
    tip, after = _try_this(view, move), view.after(move)
    left = {} if after.winner else their_fours(view, after)
    rival, lines = next(iter((left or their_fours(view, view)).items()), (GREEN, []))
    gaps = [gap for line in lines for gap in gaps_in(view.state, line)]
    lines = one_for_each_gap(view.state, lines, move.space)
    text = f"{tip.text} {_warning(rival, lines)}" if left else tip.text
    return tip._replace(text=text, threats=(*lines, *gaps))


def _warning(rival: int, lines: Sequence[Line]) -> str:
    side = capitalised(side_name(rival))
    if lines[1:]:
        # Translators: "red" is how the board marks a threat, and not a side.
        return _("{side} is one chip short in the red lines.", side=side)
    return _(_SHORT_IN[direction(lines[0])], side=side)


def _try_this(view: View, move: Move) -> Tip:
    state, card, space = view.state, move.card, move.space
    if card is None:
        return Tip(_("You can't play any of your cards, so tap Pass."))
    if space is None:
        swap = _("Your {card} is dead. Pick it and tap Swap.", card=pretty(card))
        cost = "" if state.is_free_swap(move) else _("That's your whole turn, but it's worth it.")
        return Tip(f"{swap} {cost}".strip(), card=card)
    if state.is_removal(move):
        text = _("Try taking this chip off with your {card}.", card=pretty(card))
        return Tip(text, (space,), card)
    text, through = _("Try your {card} here.", card=pretty(card)), LINES_THROUGH[space]
    ours, theirs = (possible_fives(state, side, through) for side in (BLUE, GREEN))
    for lines, reason in (
        # Translators: "it" is the move that a hint has just suggested.
        ([line for line in ours if ours[line] == 4], _("It finishes this line!")),
        # Translators: "it" is the move that a hint has just suggested.
        ([line for line in theirs if theirs[line] == 4], _("It stops green finishing this line.")),
        # Translators: "it" is the move that a hint has just suggested.
        (list(ours), _("It helps you fill this line.")),
    ):
        if line := _most_promising(view, lines):
            corner = _("The corner is a free chip.") if has_corner(line) else ""
            return Tip(f"{text} {reason} {corner}".strip(), (space, line), card)
    return Tip(text, (space,), card)


def _twins(view: View) -> list[tuple[Card, Space, Space]]:
    """Each plain card in the hand with its two spaces, both ways round."""
    plain = (card for card in view.hand if card not in JACKS)
    return [(card, SPACES_OF[card][n], SPACES_OF[card][1 - n]) for card in plain for n in (0, 1)]


def _most_promising(view: View, lines: Iterable[Line]) -> Line | None:
    """Of the lines with two spaces filled or more, the one that the hand can best finish."""

    def still_needed(line: Line) -> tuple[int, int]:
        gaps = gaps_in(view.state, line)
        return len(gaps) + sum(CARD_AT[gap] not in view.hand for gap in gaps), len(gaps)

    started = (line for line in lines if len(gaps_in(view.state, line)) <= 3)
    return min(started, key=still_needed, default=None)
