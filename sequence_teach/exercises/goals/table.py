"""Questions about the table: seats, hands, and the rules of manners that no engine enforces."""

from collections.abc import Iterable
from functools import partial

from ...engine.errors import ImpossiblePositionError
from ...engine.notation import Move
from ...engine.table import SIDES, SIDES_FOR, Side, read_table, side_name
from ...engine.view import View
from ...language import N_, _, capitalised, ngettext, spelled
from .base import require, side_number
from .questions import NO, YES, YES_OR_NO, Question, numbers
from .referee import legal_form

# Labels, by token.
_AT_AN_EMPTY_PILE = {
    "Game over": N_("Game over"),
    # Translators: an answer to what happens when the draw pile is empty: nobody draws any more.
    "No more draws": N_("No more draws"),
    # Translators: an answer to what happens when the draw pile is empty.
    "Reshuffle": N_("Reshuffle"),
}


def hand_size(view: View) -> Question:
    """How many cards is each player dealt?"""
    size, for_two = view.state.table.hand_size, view.rules.hand_sizes[2]

    def reason() -> str:
        return ngettext(
            "With {players} players, each gets one card.",
            "With {players} players, each gets {spelled} cards.",
            size,
            players=view.players,
        )

    hints = (
        N_("The more players, the fewer cards each."),
        # Translators: it counts cards.
        lambda: ngettext("Two players get one each.", "Two players get {spelled} each.", for_two),
    )
    return Question(view, numbers(range(3, 8)), str(size), reason, hints)


def to_win(view: View) -> Question:
    """How many sequences does the learner's side need in all?"""
    target = view.state.table.to_win[view.state.side]

    def reason() -> str:
        if view.players == 5:
            return ngettext(
                "In the game for five, {side} needs one sequence.",
                "In the game for five, {side} needs {spelled} sequences.",
                target,
                side=side_name(view.side),
            )
        # Translators: {sides} is "two" or "three".
        return ngettext(
            "With {sides} sides, each needs one sequence.",
            "With {sides} sides, each needs {spelled} sequences.",
            target,
            sides=spelled(view.sides),
        )

    if view.players == 5:
        hints = (
            N_("The two sides have different targets."),
            N_("Yours is the usual one for two sides."),
        )
    else:
        hints = (
            N_("Count sides, not players."),
            N_("When a game is harder for a side, it needs fewer."),
        )
    return Question(view, numbers(range(1, 5)), str(target), reason, hints)


def seat(view: View, number: int) -> Question:
    """Which side does this seat play for, counting from 1?"""
    require(number <= view.players, _("It needs a table with a seat {n}.", n=number))
    sides = [view.side_of(seat) for seat in range(number)]
    labels = {side.title(): partial(_label, side) for side in SIDES}

    def reason() -> str:
        last = side_name(sides[-1])
        if number == 1:
            return _("Round the table the colours go {side}.", side=last)
        # Translators: {sides} is such as "blue, green, blue".
        return _(
            "Round the table the colours go {sides} and then {side}.",
            sides=_in_turn(sides[:-1]),
            side=last,
        )

    hints = N_("The sides take turns, seat by seat."), N_("Say the colours in order as you count.")
    return Question(view, labels, sides[-1].title(), reason, hints)


def _label(side: Side) -> str:
    return capitalised(side_name(side))


def _in_turn(sides: Iterable[Side]) -> str:
    """An order of play is counted off, so it has no "and" as a list would."""
    return ", ".join(map(side_name, sides))


def turns_a_round(view: View, side: Side) -> Question:
    """How many turns does the side get each time play goes round the table?"""
    sides = [view.side_of(seat) for seat in range(view.players)]
    turns = view.state.table.side_of.count(side_number(view, side))

    def reason() -> str:
        # Translators: it counts turns. {sides} is such as "blue, green, blue, green".
        return ngettext(
            "A round goes {sides}: one for {side}.",
            "A round goes {sides}: {spelled} for {side}.",
            turns,
            sides=_in_turn(sides),
            side=side_name(side),
        )

    hints = N_("Every player gets one turn in a round."), N_("Count the players on that side.")
    return Question(view, numbers(range(1, 5)), str(turns), reason, hints)


def can_play(view: View, people: int) -> Question:
    """Can so many people play, each with a hand of their own?"""

    def reason() -> str:
        try:
            sides = spelled(read_table(people).sides)
        except ImpossiblePositionError as error:
            return str(error)
        # Translators: {players} is 2 or more, and {sides} is "two" or "three".
        return _("{players} players make {sides} sides.", players=people, sides=sides)

    hints = N_("There are always two sides or three."), N_("The sides have to be the same size.")
    return Question(view, YES_OR_NO, YES if people in SIDES_FOR else NO, reason, hints)


def forgot(view: View, noticed_in_time: bool) -> Question:
    """How many cards does a player hold after forgetting to draw?"""
    size = view.state.table.hand_size
    if noticed_in_time:
        held, reason = size, N_("You may still draw until the next player has moved and drawn.")
    else:
        held, reason = (
            size - 1,
            N_("Once the next player has moved and drawn, you stay a card short."),
        )
    hints = (
        # Translators: "it" is that a player forgot to draw.
        N_("There is a short time to put it right."),
        # Translators: "it" is the time in which a player who forgot to draw may still do so.
        N_("It ends when the next player has drawn."),
    )
    return Question(view, numbers([size - 2, size - 1, size]), str(held), reason, hints)


def talk(view: View) -> Question:
    """How many cards does the learner's side give up for coaching?"""
    partners = view.state.table.side_of.count(view.state.side)

    def reason() -> str:
        return ngettext(
            "Each player on the side gives up a card: one in all.",
            "Each player on the side gives up a card: {spelled} in all.",
            partners,
        )

    hints = (
        N_("The whole side pays, not only the talker."),
        N_("How many players are on your side?"),
    )
    return Question(view, numbers(range(4)), str(partners), reason, hints)


def empty_pile(view: View, move: Move) -> Question:
    """What happens when the move's card must be replaced, and the draw pile is empty?"""
    in_other_hands = sum(view.hand_sizes) - len(view.hand)
    require(len(view.unseen) == in_other_hands, _("It needs an empty draw pile."))
    discards = view.after(legal_form(view, move)).discards

    def reason() -> str:
        return ngettext(
            "The {n} discard is shuffled into a new pile, and you draw.",
            "The {n} discards are shuffled into a new pile, and you draw.",
            len(discards),
        )

    hints = N_("A game goes on until someone wins."), N_("Where have all the played cards gone?")
    return Question(view, _AT_AN_EMPTY_PILE, "Reshuffle", reason, hints)
