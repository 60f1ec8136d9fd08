"""The chance of winning as a line through the game.

Every point is from the View of the seat under review. Each player's chance depends on their own
hidden cards, so a line that took each mover's in turn would zigzag with no move to blame.
"""

from collections.abc import Callable

from ..bots.match import result
from ..language import N_, _, percent, pgettext
from ..ui.controls import Button, Handler
from ..ui.screen import Graph, GraphDot, Plotted
from .choice import Choice
from .judging import Review, Turn

_EVEN = 0.1  # either side of an even chance, where the coach gives no figures
_LABELS = {
    # Translators: in this and its like, {n} is a move's number in the game.
    "good": N_("Move {n}"),
    "doubtful": N_("Move {n}, a small slip"),
    "mistake": N_("Move {n}, a mistake"),
    "blunder": N_("Move {n}, a blunder"),
}


def graph_of(choice: Choice, go_to: Callable[[int], Handler], current: int | None = None) -> Graph:
    """A step for each turn, and one for the end. `go_to` gives the handler for a move's number."""
    review, steps = choice.review, []
    chance = even = 1 / review.table.sides
    for turn, points in zip(review.every_turn, _percents(review), strict=True):
        chance = chance if points is None else points / 100
        button = Button(f"go {turn.number}", _label(turn), go_to(turn.number))
        standing = "" if points is None else _standing(review, turn, points)
        steps.append(Plotted(button, chance, standing, _dot(turn, review.seat)))
    end = Button(f"go {review.end_number}", _("The end"), go_to(review.end_number))
    title = (
        _("Your chance to win") if choice.mine else _("{name}'s chance to win", name=choice.player)
    )
    return Graph(title, (*steps, Plotted(end, chance, "", "")), even, current)


def _percents(review: Review) -> list[int | None]:
    """After each turn. The coach can judge only just before the seat's own move, and just after."""
    turns, found = review.every_turn, list[int | None]()
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        if following is None and review.end.is_over:
            found.append(round(100 * result(review.end.state, review.side)))
        elif turn.seat == review.seat:
            found.append(turn.opinion.percents(turn.move)[1])
        elif following and following.seat == review.seat:
            found.append(following.opinion.percents(following.move)[0])
        else:
            found.append(None)
    return found


def _dot(turn: Turn, seat: int) -> GraphDot:
    if turn.seat != seat:
        return "another's mistake" if turn.is_mistake else ""
    return "mistake" if turn.is_mistake else "slip" if turn.is_slip else ""


def _label(turn: Turn) -> str:
    return _(_LABELS[turn.grade], n=turn.number)


def _standing(review: Review, turn: Turn, points: int) -> str:
    if review.in_figures:
        fell = turn.seat == review.seat and turn.is_slip
        shown = (turn.opinion.percents(turn.move)[0], points) if fell else (points,)
        return " → ".join(percent(one / 100) for one in shown)
    lead = points / 100 - 1 / review.table.sides
    if abs(lead) <= _EVEN:
        return pgettext("a chance to win", "about even")
    return pgettext("a chance to win", "high") if lead > 0 else pgettext("a chance to win", "low")
