"""What the guide says in a lesson's game. Each tip is true of the learner's View, or is None."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from ..analysis.lines import fours, possible_fives
from ..coach.threats import one_for_each_gap, their_fours
from ..coach.words.voice import in_red
from ..engine.board import CARD_AT, CORNERS, LINES, LINES_THROUGH, SPACES_OF, Line, Space
from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.said import Said
from ..engine.table import SIDES
from ..engine.view import View
from ..engine.words import spelled
from ..wording.jacks import what_a_jack_does
from ..wording.moves import gaps_in, has_corner

BLUE, GREEN = 0, 1

_SWAPPING = {
    "swap-one": "Pick it and tap Swap. Then you still get to play.",
    "swap-all": "Pick it and tap Swap. Then you still get to play.",
    "lose-turn": "You can pick it and tap Swap, but that is your whole turn.",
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
    return Tip("You are blue. The card that you pick lights up its spaces.")


def line_to_fill(view: View) -> Tip | None:
    lines = (line for line in possible_fives(view.state, BLUE) if not has_corner(line))
    if line := _most_promising(view, lines):
        chips = spelled(5 - len(gaps_in(view.state, line)))
        return Tip(f"Try to fill this line. You have {chips} chips in it already.", (line,))
    return None


def covered_space(view: View) -> Tip | None:
    for card, taken, free in _twins(view):
        if view.state.is_covered(taken) and view.state.is_open(free):
            text = f"One {pretty(card)} space is taken, so yours can only go on the other."
            return Tip(text, (taken, free), card)
    return None


def boxed_in_space(view: View) -> Tip | None:
    def has_room(space: Space) -> bool:
        return bool(possible_fives(view.state, BLUE, LINES_THROUGH[space]))

    for card, boxed, other in _twins(view):
        both_open = view.state.is_open(boxed) and view.state.is_open(other)
        if both_open and has_room(other) and not has_room(boxed):
            text = (
                f"Green has boxed in this {pretty(card)}, so you can't make five there. "
                "Pick the card to see its other space."
            )
            return Tip(text, (boxed,), card)
    return None


def free_corner(view: View) -> Tip | None:
    if line := _most_promising(view, filter(has_corner, possible_fives(view.state, BLUE))):
        return Tip(
            "A corner counts as a free chip, so this line takes only four of yours.", (line,)
        )
    return None


def block(view: View) -> Tip | None:
    if fours(view.state, BLUE) and any(view.after(move).winner for move in view.legal_moves()):
        return None  # winning comes first
    for line in fours(view.state, GREEN):
        (gap,) = gaps_in(view.state, line)
        if (card := CARD_AT[gap]) in view.hand:
            text = (
                f"Green needs just one more chip in this line. Block it with your {pretty(card)}!"
            )
            return Tip(text, (line, gap), card)
    return None


def two_eyed_jack(view: View) -> Tip | None:
    for card in view.hand:
        if card in view.state.table.wild_jacks:
            use = "It can go on any open space. Try saving it to finish a line."
            return Tip(f"{what_a_jack_does(view.rules, card)} {use}", card=card)
    return None


def one_eyed_jack(view: View) -> Tip | None:
    for card in view.hand:
        if card in JACKS and card not in view.state.table.wild_jacks:
            text = what_a_jack_does(view.rules, card)
            if lines := fours(view.state, GREEN):
                return Tip(f"{text} Try one in this line!", (lines[0],), card)
            return Tip(text, card=card)
    return None


def dead_card(view: View) -> Tip | None:
    for card in filter(view.state.is_dead, view.hand):
        swapping = _SWAPPING[view.rules.dead_cards]
        text = f"Your {pretty(card)} is dead: both its spaces are covered. {swapping}"
        return Tip(text, SPACES_OF[card], card)
    return None


def shared_chip(view: View) -> Tip | None:
    made = {space for line in view.state.sequences[BLUE] for space in LINES[line]} - {*CORNERS}
    crossing = (line for line in possible_fives(view.state, BLUE) if made & {*LINES[line]})
    if line := _most_promising(view, crossing):
        text = "Your second sequence can share one chip with your first. Try this line!"
        return Tip(text, (line, *made.intersection(LINES[line])))
    return None


def hint_for(view: View, move: Move) -> Tip:
    """The coach's move, in fewer and easier words than a whole game's hint has."""
    tip, after = _try_this(view, move), view.after(move)
    left = {} if after.winner else their_fours(view, after)
    rival, lines = next(iter((left or their_fours(view, view)).items()), (GREEN, []))
    gaps = [gap for line in lines for gap in gaps_in(view.state, line)]
    lines = one_for_each_gap(view.state, lines, move.space)
    warning = f" {SIDES[rival].title()} is one chip short in {in_red(lines)}." if left else ""
    return tip._replace(text=tip.text + warning, threats=(*lines, *gaps))


def _try_this(view: View, move: Move) -> Tip:
    state, card, space = view.state, move.card, move.space
    if card is None:
        return Tip("You can't play any of your cards, so tap Pass.")
    if space is None:
        cost = "" if state.is_free_swap(move) else " That's your whole turn, but it's worth it."
        return Tip(f"Your {pretty(card)} is dead. Pick it and tap Swap.{cost}", card=card)
    if state.is_removal(move):
        return Tip(f"Try taking this chip off with your {pretty(card)}.", (space,), card)
    text, through = f"Try your {pretty(card)} here.", LINES_THROUGH[space]
    ours, theirs = (possible_fives(state, side, through) for side in (BLUE, GREEN))
    for lines, reason in (
        ([line for line in ours if ours[line] == 4], "It finishes this line!"),
        ([line for line in theirs if theirs[line] == 4], "It stops green finishing this line."),
        (list(ours), "It helps you fill this line."),
    ):
        if line := _most_promising(view, lines):
            corner = " The corner is a free chip." if has_corner(line) else ""
            return Tip(f"{text} {reason}{corner}", (space, line), card)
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
