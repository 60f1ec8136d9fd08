"""The chance of winning as a line through the game.

Every point is from the View of the seat under review. Each player's chance depends on their own
hidden cards, so a line that took each mover's in turn would zigzag with no move to blame.
"""

from collections.abc import Callable

from ..bots.match import result
from ..ui.controls import Button, Handler
from ..ui.screen import Graph, GraphDot, Plotted
from .choice import Choice
from .judging import Review, Turn

_EVEN = 0.1  # either side of an even chance, where the coach gives no figures
_LABELS = {
    "doubtful": "Move {number}, a small slip",
    "mistake": "Move {number}, a mistake",
    "blunder": "Move {number}, a blunder",
}


def graph_of(choice: Choice, go_to: Callable[[int], Handler], current: int | None = None) -> Graph:
    """A step for each turn, and one for the end. `go_to` gives the handler for a move's number."""
    review, steps = choice.review, []
    chance = even = 1 / review.table.sides
    for turn, percent in zip(review.every_turn, _percents(review), strict=True):
        chance = chance if percent is None else percent / 100
        button = Button(f"go {turn.number}", _label(turn), go_to(turn.number))
        standing = "" if percent is None else _standing(review, turn, percent)
        steps.append(Plotted(button, chance, standing, _dot(turn, review.seat)))
    end = Button(f"go {review.end_number}", "The end", go_to(review.end_number))
    title = "Your chance to win" if choice.mine else f"{choice.player}'s chance to win"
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
    return _LABELS.get(turn.grade, "Move {number}").format(number=turn.number)


def _standing(review: Review, turn: Turn, percent: int) -> str:
    if review.in_figures:
        fell = turn.seat == review.seat and turn.is_slip
        return f"{turn.opinion.percents(turn.move)[0]}% → {percent}%" if fell else f"{percent}%"
    lead = percent / 100 - 1 / review.table.sides
    return "high" if lead > _EVEN else "low" if lead < -_EVEN else "about even"
