"""A game in three sentences: what decided it, the best move, and the habit to work on."""

from typing import NamedTuple

from ..engine.cards import JACKS
from ..engine.table import SIDES
from ..engine.words import counted, spelled
from ..exercises.chapters import CHAPTERS, ROUTE, Chapter
from ..wording.moves import card_name
from .choice import Choice
from .judging import Turn

_TELLING = 0.1  # a smaller share of the result is no reason for it
_TIMES = {1: "once", 2: "twice"}


class Story(NamedTuple):
    decided: str
    best_move: str
    habit: str
    lesson: Chapter

    @property
    def link(self) -> str:
        return f"See lesson {self.lesson.title}" if self.lesson in ROUTE else self.lesson.title


def story_of(choice: Choice) -> Story:
    return Story(_what_decided(choice), _best_move(choice), *_habit(choice))


def times(count: int) -> str:
    return _TIMES.get(count, f"{spelled(count)} times")


def _name(choice: Choice, side: int) -> str:
    review = choice.review
    if choice.mine and side == review.side:
        return "your side" if review.table.players > review.table.sides else "you"
    return SIDES[side]


def _player(choice: Choice) -> str:
    return "you" if choice.mine else choice.player.lower()


def _what_decided(choice: Choice) -> str:
    """Of luck and slips, whichever did most to bring the result about."""
    review, account = choice.review, choice.review.account
    if not review.end.is_over:
        return "This game stops before its end, so nothing has decided it yet."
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
    who = _player(choice) if worst.position.turn == review.seat else _name(choice, worst.side)
    slip = f"{who} {worst.habit.slip}"
    if worst.is_mistake:
        return f"The game turned on move {worst.number}, when {slip}."
    return f"Small slips added up, and the biggest came on move {worst.number}, when {slip}."


def _best_move(choice: Choice) -> str:
    whose = "Your" if choice.mine else f"{choice.player}'s"
    turn = choice.review.best_move
    if turn is None or turn.done_well is None:
        return f"{whose} best move is hard to pick, since none stood out this time."
    did = f"{_player(choice)} {turn.done_well.done_well}"
    return f"{whose} best move was move {turn.number}, when {did}."


def _habit(choice: Choice) -> tuple[str, Chapter]:
    turns: list[Turn] = next(iter(choice.review.slips.values()), [])
    if not turns:
        return "The coach found no habit to mend, so try some harder positions.", CHAPTERS[
            "puzzles"
        ]
    habit = turns[0].habit
    advice = habit.advice_under(choice.review.table.rules)
    return f"The habit to work on, which came up {times(len(turns))}, is to {advice}.", habit.lesson
