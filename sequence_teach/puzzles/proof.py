"""A solved position, and the facts about it that themes and difficulties are made of."""

from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from ..analysis.force import Search
from ..analysis.lines import finishing_spaces, fours
from ..analysis.odds import cards_for, next_seat, threat
from ..analysis.solver import best, worth
from ..coach.opinion import Grade, opinion
from ..engine.board import Line
from ..engine.cards import JACKS
from ..engine.notation import Move, read_move
from ..engine.view import View
from ..wording.moves import new_sequences


def graded(view: View, *grades: Grade) -> tuple[str, ...]:
    """The coach's own move, and then the others that it gives one of those grades."""
    judged = opinion(view)
    others = (move for move in judged.gaps if judged.grade(move) in grades)
    return tuple(map(str, dict.fromkeys((judged.best, *others))))


class Proof:
    """What each legal move is worth for a goal, and so which moves are right."""

    def __init__(self, view: View, goal: str, turns: int, stored: tuple[str, ...] = ()) -> None:
        self.view, self.goal, self.turns = view, goal, turns
        search = Search()
        if goal == "best":  # judged, not proved
            judged = opinion(view)
            self.values = {move: Fraction(judged.top - judged.loss(move)) for move in judged.gaps}
            self.answers = tuple(map(read_move, stored or graded(view, "good")))
        else:
            self.values = worth(view, goal, turns, search)
            self.answers = best(self.values)
        self.looked_at = search.looked_at

    @cached_property
    def move(self) -> Move:
        """The answer to teach: with a plain card, if one will do."""
        if self.goal == "best":
            return self.answers[0]
        return min(self.answers, key=lambda move: move.card in JACKS)

    def answered_by(self, move: Move) -> "Proof":
        """The same proof, with another of its answers as the one to teach."""
        other = copy(self)
        vars(other).pop("after", None)
        vars(other).pop("lines", None)
        other.move = move
        return other

    @cached_property
    def after(self) -> View:
        return self.view.after(self.move)

    @property
    def needs_jack(self) -> bool:
        return self.move.card in JACKS

    @property
    def removes(self) -> bool:
        return self.view.state.is_removal(self.move)

    @cached_property
    def side(self) -> int:
        """The side whose lines the puzzle is about."""
        view = self.view
        return threat(view, next_seat(view)).side if self.goal == "defend" else view.state.side

    @cached_property
    def lines(self) -> list[Line]:
        """The fives that the answer makes, prepares or stops."""
        before, after = self.view.state, self.after.state
        old, new = fours(before, self.side), fours(after, self.side)
        if self.goal == "defend":
            return [line for line in old if line not in new]
        made = new_sequences(before, after)
        return made if self.goal == "score" else made + [line for line in new if line not in old]

    @cached_property
    def needs_counting(self) -> bool:
        """Would someone who ignored the discards think a wrong move as good, or better?"""
        view = self.view
        forgetful = View(replace(view.state, discards=()), view.seat, view.hand, view.hand_sizes)
        guesses = best(worth(forgetful, self.goal, self.turns))
        return not guesses or not set(guesses) <= set(self.answers)

    @cached_property
    def speaks_for_itself(self) -> bool:
        """Whether the goal needn't be stated: the coach likes the answer, and no wrong move."""
        if self.goal in ("best", "force"):  # a forced win has its own rules, which must be stated
            return self.goal == "best"
        judged = opinion(self.view)
        wrong = {judged.grade(move) for move in self.values if move not in self.answers}
        return judged.grade(self.move) == "good" and "good" not in wrong

    @property
    def keeps_a_card(self) -> bool:
        after = self.after
        return bool(cards_for(after.state, finishing_spaces(after.state, self.side), after.hand))
