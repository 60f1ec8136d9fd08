"""Questions that a referee gets: is that allowed, what does it make, and whose turn is it?"""

from collections.abc import Mapping

from ...engine.board import CARD_AT, CORNERS, LINES, Space
from ...engine.cards import JACKS, Card, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import Side, side_name
from ...engine.view import View
from ...language import N_, _, capitalised, ngettext, pgettext
from ...wording.house_rules import DEAD_CARDS
from ...wording.jacks import how_to_tell_jacks
from ...wording.moves import new_sequences, standing
from ...wording.ruling import ruling
from .base import Words, require, side_number
from .questions import NO, YES, YES_OR_NO, Question, numbers

# Labels, by token.
_FAULTS: dict[str, Words] = {
    # Translators: an answer to "What is wrong with this move?" It is a card.
    "It isn't dead": N_("It isn't dead"),
    # Translators: an answer to "What is wrong with this move?"
    "No swap left": N_("No swap left"),
    # Translators: an answer to "What is wrong with this move?" It is a space.
    "It's a corner": N_("It's a corner"),
    # Translators: an answer to "What is wrong with this move?" It is a space.
    "It's covered": N_("It's covered"),
    # Translators: an answer to "What is wrong with this move?" There is no chip to remove.
    "No chip": N_("No chip"),
    # Translators: an answer to "What is wrong with this move?"
    "Our own chip": N_("Our own chip"),
    # Translators: an answer to "What is wrong with this move?" The chip is in a sequence.
    "Locked": lambda: pgettext("what is wrong with a move", "Locked"),
    # Translators: an answer to "What is wrong with this move?"
    "Wrong card": N_("Wrong card"),
    # Translators: an answer to "What is wrong with this move?"
    "Nothing": lambda: pgettext("what is wrong with a move", "Nothing"),
}
_WHOSE_TURN = {"Still my turn": N_("Still my turn"), "My turn is over": N_("My turn is over")}


def legal_form(view: View, move: Move) -> Move:
    """The legal move with this card and space, which also names any five that it must choose."""
    ways = [m for m in view.legal_moves() if (m.card, m.space) == (move.card, move.space)]
    require(ways, _("It needs a position in which '{move}' is legal.", move=move))
    return move if move in ways else ways[0]


def allowed(view: View, move: Move) -> Question:
    """May the learner make the move?"""
    legal, reason = ruling(view, move)
    return _about_a_move(view, move, YES_OR_NO, YES if legal else NO, reason)


def fault(view: View, move: Move) -> Question:
    """What is wrong with the move?"""
    legal, reason = ruling(view, move)
    faults = _possible_faults(view.state, move) | {"Nothing": legal}
    may_play = move.card in view.hand and not view.is_over
    require(may_play, _("It needs a card that the learner holds and may play."))
    right = "Nothing" if legal else next(token for token, holds in faults.items() if holds)
    labels = {token: _FAULTS[token] for token in faults}
    return _about_a_move(view, move, labels, right, reason)


def _about_a_move(
    view: View, move: Move, labels: Mapping[str, Words], right: str, why: Said
) -> Question:
    hints, noted = _hints(view, move), _space_of(move)

    def reason() -> str:
        if move.space and why.named:
            return _why_not_there(view.state, move.card or "", move.space)
        return ruling(view, move)[1].text

    if not (move.space and why.named):
        return Question(view, labels, right, reason, hints, why.named, noted=noted)
    # The task's space is "the marked space", so the card's own spaces get pale chips instead.
    ghosts = dict.fromkeys(filter(view.state.is_open, why.named), view.state.side)
    return Question(view, labels, right, reason, hints, ghosts=ghosts, noted=noted)


def _why_not_there(state: State, card: Card, space: Space) -> str:
    name = pretty(card)
    if CARD_AT[space] != card:
        shown = pretty(CARD_AT[space])
        # Translators: {shown} is a card too.
        return _("That space shows {shown}, so your {card} can't go there.", shown=shown, card=name)
    if state.is_dead(card):
        return _("That space is covered, and so is the other {card}. It's a dead card.", card=name)
    side = side_name(state.owner(space))
    return _(
        "That space already has a {side} chip, but the other {card} is open.", side=side, card=name
    )


def _possible_faults(state: State, move: Move) -> dict[str, bool]:
    """The tokens that suit this kind of move. If it is illegal, the first true one says why."""
    card, space = move.card or "", move.space
    if space is None:
        return {"It isn't dead": not state.is_dead(card), "No swap left": True}
    covered = state.is_covered(space)
    if card in state.table.wild_jacks:
        return {"It's a corner": space in CORNERS, "It's covered": covered}
    if card in JACKS:
        ours = covered and state.owner(space) == state.side
        return {"No chip": not covered, "Our own chip": ours, "Locked": state.is_locked(space)}
    return {"Wrong card": CARD_AT.get(space) != card, "It's covered": covered}


def _hints(view: View, move: Move) -> tuple[Words, Words]:
    if move.card is None:
        return N_("Try each of your cards in turn."), N_("You pass only with no play and no swap.")
    if move.space is None:
        return N_("Are both of the card's spaces covered?"), lambda: DEAD_CARDS[
            view.rules.dead_cards
        ]
    if move.card in view.state.table.wild_jacks:
        needs = N_("A wild jack needs an open space that shows a card.")
        return lambda: how_to_tell_jacks(view.rules)[0], needs
    if move.card in JACKS:
        return N_("Whose chip is it?"), N_("Is the chip locked in a sequence?")
    return (
        N_("Is the card in your hand, and does the space show that very card?"),
        N_("The space must also be open, with no chip on it."),
    )


def makes(view: View, play: Move) -> Question:
    """How many new sequences does the move make?"""
    require(view.state.is_placement(play), _("It needs a move that puts a chip down."))
    move = legal_form(view, play)
    after = view.after(move).state
    made = new_sequences(view.state, after)

    def reason() -> Said:
        if not made:
            return standing(after, view.state.side, move.space or "")
        # Translators: "it" is the move.
        count = ngettext("It makes one sequence.", "It makes {spelled} sequences.", len(made))
        said = Said(count, made)
        if move.lines:
            said += _("You choose which five, but any other five there would overlap it too much.")
        elif len(made) > 1:
            # Translators: "they" are sequences.
            said += _("They share only one space, so each counts.")
        return said

    hints = (
        N_("Look along the row, the column and both diagonals through the marked space."),
        N_("Two sequences may share one space, and no more."),
    )
    labels, right = numbers(range(4)), str(len(made))
    lines = [one for one in reason().named if one in LINES]  # only one space is "the marked space"
    return Question(view, labels, right, lambda: reason().text, hints, lines, noted=_space_of(move))


def count(view: View, side: Side) -> Question:
    """How many sequences has the side?"""
    lines = view.state.sequences[side_number(view, side)]

    def reason() -> str:
        name = capitalised(side_name(side))
        has = ngettext(
            "{side} has one sequence.", "{side} has {spelled} sequences.", len(lines), side=name
        )
        said = Said(has if lines else _("{side} has no sequences.", side=name))
        return (said + _("Two fives count only if they share at most one space.")).text

    hints = (
        N_("Find one five first. A corner counts."),
        N_("A second may use just one space of the first."),
    )
    return Question(
        view, numbers(range(4)), str(len(lines)), reason, hints, lines, giveaways=view.sequences
    )


def whose_turn(view: View, move: Move) -> Question:
    """After the move, is it still the learner's turn?"""
    still = view.after(legal_form(view, move)).turn == view.turn
    right = "Still my turn" if still else "My turn is over"

    def reason() -> str:
        if move.space:
            return _("You have played your one card for this turn, so all that is left is to draw.")
        return DEAD_CARDS[view.rules.dead_cards]

    hints = (
        N_("You play one card a turn."),
        N_("Swapping a dead card is not the same as playing one."),
    )
    return Question(view, _WHOSE_TURN, right, reason, hints, noted=_space_of(move))


def _space_of(move: Move) -> list[Space]:
    return [move.space] if move.space else []
