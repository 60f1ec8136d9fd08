"""A game in a few sentences: who won, what decided it, and the moves that mattered."""

from typing import NamedTuple

from ..coach.opinion import Grade
from ..coach.principles import Principle
from ..engine.cards import JACKS
from ..engine.table import SIDES
from ..engine.words import counted, listing, spelled
from ..games.game import seat_names
from ..wording.moves import card_name
from .choice import Choice
from .slips import Slip, slip_in

_TELLING = 0.1  # a smaller share of the result is no reason for it
_MOST_LISTED = 3  # repeats of a slip


class Moment(NamedTuple):
    number: int
    grade: Grade
    principle: Principle
    words: str


class Story(NamedTuple):
    result: str
    decided: str
    to_work_on: list[Moment]  # each principle once, the costliest first
    best_move: Moment | None
    threat: str  # of one to win that was let stand, by a move that the coach doesn't fault


def story_of(choice: Choice) -> Story:
    faults = _faults(choice)
    return Story(_result(choice), what_decided(choice), faults, _best_move(choice), _threat(choice))


def _result(choice: Choice) -> str:
    end = choice.review.end
    if choice.is_played_out:
        return "The computer finished it."
    if end.state.winner is not None:
        return f"{_name(choice, end.state.winner).capitalize()} won."
    return "It was a draw." if end.is_over else "Nobody has won yet."


def _name(choice: Choice, side: int) -> str:
    review = choice.review
    if choice.mine and side == review.side:
        return "your side" if review.table.players > review.table.sides else "you"
    return SIDES[side]


def what_decided(choice: Choice) -> str:
    """Of luck and slips, whichever did most to bring the result about."""
    review, account = choice.review, choice.review.account
    if not review.end.is_over:
        return "This game stops before its end."
    if choice.is_played_out:
        return "You didn't play to the end, so this isn't among your wins or losses."
    if (winner := review.end.state.winner) is None:
        return "The sides blocked each other until nobody could win."
    won = winner == review.side
    luck, slips = (account.luck, account.their_play) if won else (-account.luck, -account.our_play)
    if max(luck, slips) < _TELLING:
        first = _name(choice, winner)
        return f"Neither the cards nor any big slip settled it, and {first} got there first."
    return _luck(choice, winner) if luck > slips else _slips(choice, won)


def _luck(choice: Choice, winner: int) -> str:
    review, side_of = choice.review, choice.review.table.side_of
    jacks = [0] * review.table.sides
    for draw in review.draws:
        jacks[side_of[draw.seat]] += sum(card in JACKS for card in draw.cards)
    losers = [side for side in range(review.table.sides) if side != winner]
    loser = review.side if review.side in losers else max(losers, key=jacks.__getitem__)
    lucky, unlucky = _name(choice, winner), _name(choice, loser)
    if jacks[winner] >= jacks[loser] + 2:
        few = spelled(jacks[loser]) if jacks[loser] else "none"
        many = counted(jacks[winner], "jack")
        return f"The cards decided it: {lucky} drew {many}, and {unlucky} drew {few}."
    draw = max(
        (one for one in review.draws if side_of[one.seat] == winner), key=lambda one: one.luck
    )
    if not draw.number:
        return f"The cards decided it: {lucky} had the better deal."
    card = card_name(review.end.state, draw.cards[0])
    card = card if draw.cards[0] in JACKS else f"the {card}"
    return f"The cards decided it, above all when {lucky} drew {card} after move {draw.number}."


def _slips(choice: Choice, won: bool) -> str:
    review = choice.review
    turns = [turn for turn in review.every_turn if (turn.side != review.side) == won]
    worst = max(turns, key=lambda turn: turn.loss)
    number, name = worst.number, seat_names(review.end)[worst.seat]
    if review.is_stand_in(worst):
        name = "the computer"
    elif choice.mine and worst.seat == review.seat:
        if worst.is_mistake:
            return f"The game turned on your mistake on move {number}."
        return f"Small slips added up, and your biggest came on move {number}."
    if worst.is_mistake:
        return f"The game turned on {name}'s mistake on move {number}."
    return f"Small slips added up, and the biggest was {name}'s on move {number}."


def _faults(choice: Choice) -> list[Moment]:
    """Two principles can be missed by one kind of slip, which is still named only once."""
    review, told, moments = choice.review, set[Slip](), []
    for turn in review.key_moves:
        slip = slip_in(turn)
        words = "" if slip in told else slip.in_words(choice.player, review.table.rules)
        told.add(slip)
        others = [one.number for one in review.slips[turn.principle] if one is not turn]
        words = f"{words} {_also_on(others)}".strip()
        moments.append(Moment(turn.number, turn.grade, turn.principle, words))
    return moments


def _also_on(numbers: list[int]) -> str:
    if len(numbers) > _MOST_LISTED:
        return f"See also {spelled(len(numbers))} other moves."
    if len(numbers) > 1:
        return f"See also moves {listing(numbers)}."
    return f"See also move {numbers[0]}." if numbers else ""


def _best_move(choice: Choice) -> Moment | None:
    turn = choice.review.best_move
    words = "This was your best move." if choice.mine else f"This was {choice.player}'s best move."
    return Moment(turn.number, turn.grade, turn.principle, words) if turn else None


def _threat(choice: Choice) -> str:
    """So that a loss is never told as faultless play, with no word of what was left open."""
    review = choice.review
    if not review.turns or (last := review.turns[-1]).is_slip:
        return ""
    if (winner := review.end.state.winner) is None or winner not in last.threats_left:
        return ""
    return (
        f"Move {last.number} left {SIDES[winner]} one chip from winning, "
        "but the coach saw nothing clearly better."
    )
