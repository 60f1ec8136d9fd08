"""Questions about the table: seats, hands, and the rules of manners that no engine enforces."""

from ...engine.errors import ImpossiblePositionError
from ...engine.notation import Move
from ...engine.table import SIDES, Side, read_table
from ...engine.view import View
from ...engine.words import counted, listing, spelled
from .base import require, side_number
from .questions import NO, YES, YES_OR_NO, Question, numbers
from .referee import legal_form


def hand_size(view: View) -> Question:
    """How many cards is each player dealt?"""
    size, for_two = view.state.table.hand_size, view.rules.hand_sizes[2]
    reason = f"With {view.players} players, each gets {counted(size, 'card')}."
    hints = "The more players, the fewer cards each.", f"Two players get {spelled(for_two)} each."
    return Question(view, numbers(range(3, 8)), str(size), reason, hints)


def to_win(view: View) -> Question:
    """How many sequences does the learner's side need in all?"""
    target = view.state.table.to_win[view.state.side]
    sequences = counted(target, "sequence")
    if view.players == 5:
        reason = f"In the game for five, {view.side} needs {sequences}."
        hints = "The two sides have different targets.", "Yours is the usual one for two sides."
    else:
        reason = f"With {spelled(view.sides)} sides, each needs {sequences}."
        hints = "Count sides, not players.", "When a game is harder for a side, it needs fewer."
    return Question(view, numbers(range(1, 5)), str(target), reason, hints)


def seat(view: View, number: int) -> Question:
    """Which side does this seat play for, counting from 1?"""
    require(number <= view.players, f"a table with a seat {number}")
    sides = [view.side_of(seat) for seat in range(number)]
    labels = {side.title(): side.title() for side in SIDES}
    reason = f"Round the table the colours go {listing(sides, 'and then')}."
    hints = "The sides take turns, seat by seat.", "Say the colours in order as you count."
    return Question(view, labels, sides[-1].title(), reason, hints)


def turns_a_round(view: View, side: Side) -> Question:
    """How many turns does the side get each time play goes round the table?"""
    sides = [view.side_of(seat) for seat in range(view.players)]
    turns = view.state.table.side_of.count(side_number(view, side))
    reason = f"A round goes {', '.join(sides)}: {spelled(turns)} for {side}."
    hints = "Every player gets one turn in a round.", "Count the players on that side."
    return Question(view, numbers(range(1, 5)), str(turns), reason, hints)


def can_play(view: View, people: int) -> Question:
    """Can so many people play, each with a hand of their own?"""
    try:
        right, reason = YES, f"{people} players make {spelled(read_table(people).sides)} sides."
    except ImpossiblePositionError as error:
        right, reason = NO, str(error)
    hints = "There are always two sides or three.", "The sides have to be the same size."
    return Question(view, YES_OR_NO, right, reason, hints)


def forgot(view: View, noticed_in_time: bool) -> Question:
    """How many cards does a player hold after forgetting to draw?"""
    size = view.state.table.hand_size
    if noticed_in_time:
        held, reason = size, "You may still draw until the next player has moved and drawn."
    else:
        held, reason = size - 1, "Once the next player has moved and drawn, you stay a card short."
    hints = "There is a short time to put it right.", "It ends when the next player has drawn."
    return Question(view, numbers([size - 2, size - 1, size]), str(held), reason, hints)


def talk(view: View) -> Question:
    """How many cards does the learner's side give up for coaching?"""
    partners = view.state.table.side_of.count(view.state.side)
    reason = f"Each player on the side gives up a card: {spelled(partners)} in all."
    hints = "The whole side pays, not only the talker.", "How many players are on your side?"
    return Question(view, numbers(range(4)), str(partners), reason, hints)


def empty_pile(view: View, move: Move) -> Question:
    """What happens when the move's card must be replaced, and the draw pile is empty?"""
    in_other_hands = sum(view.hand_sizes) - len(view.hand)
    require(len(view.unseen) == in_other_hands, "an empty draw pile")
    discards = view.after(legal_form(view, move)).discards
    labels = {"Game over": "Game over", "No more draws": "No more draws", "Reshuffle": "Reshuffle"}
    reason = f"The {len(discards)} discards are shuffled into a new pile, and you draw."
    hints = "A game goes on until someone wins.", "Where have all the played cards gone?"
    return Question(view, labels, "Reshuffle", reason, hints)
