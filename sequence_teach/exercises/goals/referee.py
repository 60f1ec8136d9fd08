"""Questions that a referee gets: is that allowed, what does it make, and whose turn is it?"""

from ...engine.board import CARD_AT, CORNERS, LINES, Space
from ...engine.cards import JACKS, Card, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import SIDES, Side
from ...engine.view import View
from ...engine.words import counted
from ...wording.house_rules import DEAD_CARDS
from ...wording.jacks import how_to_tell_jacks
from ...wording.moves import new_sequences, standing
from ...wording.ruling import ruling
from .base import require, side_number
from .questions import NO, YES, YES_OR_NO, Question, numbers

# Labels, by token.
_FAULTS = {
    "It isn't dead": "It isn't dead",
    "No swap left": "No swap left",
    "It's a corner": "It's a corner",
    "It's covered": "It's covered",
    "No chip": "No chip",
    "Our own chip": "Our own chip",
    "Locked": "Locked",
    "Wrong card": "Wrong card",
    "Nothing": "Nothing",
}


def legal_form(view: View, move: Move) -> Move:
    """The legal move with this card and space, which also names any five that it must choose."""
    ways = [m for m in view.legal_moves() if (m.card, m.space) == (move.card, move.space)]
    require(ways, f"a position in which '{move}' is legal")
    return move if move in ways else ways[0]


def allowed(view: View, move: Move) -> Question:
    """May the learner make the move?"""
    legal, reason = ruling(view, move)
    return _about_a_move(view, move, YES_OR_NO, YES if legal else NO, reason)


def fault(view: View, move: Move) -> Question:
    """What is wrong with the move?"""
    legal, reason = ruling(view, move)
    faults = _possible_faults(view.state, move) | {"Nothing": legal}
    require(
        move.card in view.hand and not view.is_over, "a card that the learner holds and may play"
    )
    right = "Nothing" if legal else next(token for token, holds in faults.items() if holds)
    labels = {token: _FAULTS[token] for token in faults}
    return _about_a_move(view, move, labels, right, reason)


def _about_a_move(
    view: View, move: Move, labels: dict[str, str], right: str, why: Said
) -> Question:
    hints, noted = _hints(view, move), _space_of(move)
    if not (move.space and why.named):
        return Question(view, labels, right, why.text, hints, why.named, noted=noted)
    # The task's space is "the marked space", so the card's own spaces get pale chips instead.
    ghosts = dict.fromkeys(filter(view.state.is_open, why.named), view.state.side)
    reason = _why_not_there(view.state, move.card or "", move.space)
    return Question(view, labels, right, reason, hints, ghosts=ghosts, noted=noted)


def _why_not_there(state: State, card: Card, space: Space) -> str:
    name = pretty(card)
    if CARD_AT[space] != card:
        return f"That space shows {pretty(CARD_AT[space])}, so your {name} can't go there."
    if state.is_dead(card):
        return f"That space is covered, and so is the other {name}. It's a dead card."
    chip = SIDES[state.owner(space)]
    return f"That space already has a {chip} chip, but the other {name} is open."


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


def _hints(view: View, move: Move) -> tuple[str, str]:
    if move.card is None:
        return "Try each of your cards in turn.", "You pass only with no play and no swap."
    if move.space is None:
        return "Are both of the card's spaces covered?", DEAD_CARDS[view.rules.dead_cards]
    if move.card in view.state.table.wild_jacks:
        look, _ = how_to_tell_jacks(view.rules)
        return look, "A wild jack needs an open space that shows a card."
    if move.card in JACKS:
        return "Whose chip is it?", "Is the chip locked in a sequence?"
    return (
        "Is the card in your hand, and does the space show that very card?",
        "The space must also be open, with no chip on it.",
    )


def makes(view: View, play: Move) -> Question:
    """How many new sequences does the move make?"""
    require(view.state.is_placement(play), "a move that puts a chip down")
    move = legal_form(view, play)
    after = view.after(move).state
    made = new_sequences(view.state, after)
    reason = Said(f"It makes {counted(len(made), 'sequence')}.", made)
    if not made:
        reason = standing(after, view.state.side, move.space or "")
    elif move.lines:
        reason += "You choose which five, but any other five there would overlap it too much."
    elif len(made) > 1:
        reason += "They share only one space, so each counts."
    hints = (
        "Look along the row, the column and both diagonals through the marked space.",
        "Two sequences may share one space, and no more.",
    )
    labels, right = numbers(range(4)), str(len(made))
    lines = [line for line in reason.named if line in LINES]  # only one space is "the marked space"
    return Question(view, labels, right, reason.text, hints, lines, noted=_space_of(move))


def count(view: View, side: Side) -> Question:
    """How many sequences has the side?"""
    lines = view.state.sequences[side_number(view, side)]
    reason = (
        f"{side.title()} has {counted(len(lines), 'sequence')}. "
        "Two fives count only if they share at most one space."
    )
    hints = "Find one five first. A corner counts.", "A second may use just one space of the first."
    return Question(
        view, numbers(range(4)), str(len(lines)), reason, hints, lines, giveaways=view.sequences
    )


def whose_turn(view: View, move: Move) -> Question:
    """After the move, is it still the learner's turn?"""
    labels = {"Still my turn": "Still my turn", "My turn is over": "My turn is over"}
    still = view.after(legal_form(view, move)).turn == view.turn
    right = "Still my turn" if still else "My turn is over"
    reason = DEAD_CARDS[view.rules.dead_cards]
    if move.space:
        reason = "You have played your one card for this turn, so all that is left is to draw."
    hints = "You play one card a turn.", "Swapping a dead card is not the same as playing one."
    return Question(view, labels, right, reason, hints, noted=_space_of(move))


def _space_of(move: Move) -> list[Space]:
    return [move.space] if move.space else []
