"""A whole game through the coach's eyes: each move's cost, and how much was left to luck."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..bots.match import result
from ..coach.opinion import Grade, Opinion, is_calibrated, opinion
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.turn import replaced
from ..games.real_table import without_forgotten

MOST_KEY_MOVES = 5


class Turn(NamedTuple):
    number: int  # in the game's list of moves, from 1
    position: Position
    move: Move
    opinion: Opinion

    @property
    def loss(self) -> float:
        return self.opinion.loss(self.move)

    @property
    def grade(self) -> Grade:
        return self.opinion.grade(self.move)

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")

    @property
    def after(self) -> float:
        return self.opinion.chances[self.move]


class Account(NamedTuple):
    """From an even chance to the result. The first four add up to the last."""

    even: float
    our_play: float
    their_play: float
    luck: float
    end: float


class Review:
    def __init__(self, record: GameRecord, seat: int = 0, forgot: Sequence[int] = ()) -> None:
        """`forgot` is the moves after which a person forgot to draw."""
        self.record, self.seat, self._forgot = record, seat, forgot
        self.end = record.positions[-1]
        self.table = self.end.state.table
        self.side = self.table.side_of[seat]
        self.in_figures = is_calibrated(self.table)

    @cached_property
    def turns(self) -> list[Turn]:
        return self._turns_of(self.seat)

    @property
    def lost(self) -> float:
        return sum(turn.loss for turn in self.turns)

    @property
    def key_moves(self) -> list[Turn]:
        """The worst mistakes, in the order that they were played."""
        worst = sorted((t for t in self.turns if t.is_mistake), key=lambda turn: -turn.loss)
        return sorted(worst[:MOST_KEY_MOVES], key=lambda turn: turn.number)

    @property
    def last_chance(self) -> float:
        if self.end.is_over:
            return result(self.end.state, self.side)
        return self.turns[-1].after if self.turns else 1 / self.table.sides

    @property
    def swings(self) -> list[float]:
        """What changed between each of this seat's moves and its next: a draw, and the replies."""
        following = [turn.opinion.top for turn in self.turns[1:]] + [self.last_chance]
        return [then - turn.after for turn, then in zip(self.turns, following, strict=False)]

    @cached_property
    def account(self) -> Account:
        """Each player is judged on their own cards. Luck is what their play doesn't explain."""
        sides, ours, theirs = self.table.sides, 0.0, 0.0
        for seat, side in enumerate(self.table.side_of):
            lost = self.lost if seat == self.seat else sum(t.loss for t in self._turns_of(seat))
            if side == self.side:
                ours -= lost
            else:
                theirs += lost / (sides - 1)
        even, end = 1 / sides, self.last_chance
        return Account(even, ours, theirs, end - even - ours - theirs, end)

    def _turns_of(self, seat: int) -> list[Turn]:
        positions, turns = self.record.positions, []
        for index, (position, move) in enumerate(zip(positions, self.record.moves, strict=False)):
            if position.turn == seat and not position.state.is_free_swap(move):
                seen = self._as_seen(index, move)
                turns.append(Turn(index + 1, seen, move, opinion(seen.view())))
        return turns

    def _as_seen(self, index: int, move: Move) -> Position:
        """Without any card that the player forgot to draw."""
        positions = self.record.positions[: index + 1]
        whole, forgot = positions[-1], [lost for lost in self._forgot if lost in range(index)]
        if not forgot:
            return whole
        hands = replaced(whole.hands, whole.turn, without_forgotten(positions, whole.turn, forgot))
        short = Position(whole.state, hands, whole.draw_pile, seed=0)
        return short if move in short.legal_moves() else whole
