"""A whole game through the coach's eyes: each move's cost, the principles missed, and the luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..analysis.lines import finishing_spaces, opponents
from ..coach.advice import Advice, advise
from ..coach.calibration import is_calibrated
from ..coach.effect import Effect
from ..coach.opinion import CLOSE, Grade, Opinion, opinion
from ..coach.principles import Principle
from ..engine.board import Space
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.turn import replaced
from ..games.real_table import without_forgotten
from ..language import language
from .luck import Draw, draws_in

MOST_KEY_MOVES = 3


@dataclass(frozen=True)
class Turn:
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
    def is_slip(self) -> bool:
        return self.grade != "good"

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")

    @property
    def seat(self) -> int:
        return self.position.turn

    @property
    def side(self) -> int:
        return self.position.state.side

    @property
    def better(self) -> Move:
        return self.opinion.better_than(self.move)

    @property
    def advice(self) -> Advice:
        if language() not in self._advice:
            self._advice[language()] = advise(self.opinion.view, self.move)
        return self._advice[language()]

    @cached_property
    def _advice(self) -> dict[str, Advice]:
        """By language, since one review is kept for every reader."""
        return {}

    @cached_property
    def principle(self) -> Principle:
        """The one that a good move keeps, or that a slip misses."""
        return self.advice.principle

    @cached_property
    def threats_left(self) -> dict[int, list[Space]]:
        """Where one chip would win after the move, for each rival that has such a space."""
        after = self.opinion.view.after(self.move).state
        found: dict[int, list[Space]] = {}
        for rival in () if after.is_over else opponents(self.position.state):
            for space, sequences in finishing_spaces(after, rival).items():
                if sequences >= after.needs(rival):
                    found.setdefault(rival, []).append(space)
        return found

    @property
    def lead(self) -> float:
        """How much better the move is than the best on any other space."""
        gaps = self.opinion.gaps
        others = (gap for move, gap in gaps.items() if move.space not in (self.move.space, None))
        return min(others, default=0) - gaps[self.move]


class Account(NamedTuple):
    """What moved one side's chance of winning, in the course of a game."""

    our_play: float
    their_play: float
    luck: float


class Review:
    def __init__(
        self,
        record: GameRecord,
        seat: int = 0,
        forgot: Sequence[int] = (),
        stood_in: Sequence[int] = (),
    ) -> None:
        """The moves after which a person `forgot` to draw, and where the computer `stood_in`."""
        self.record, self.seat, self._forgot = record, seat, forgot
        self._stood_in = stood_in
        self.end = record.positions[-1]
        self.end_number = len(record.moves) + 1  # stands for the end, where a move's number would
        self.table = self.end.state.table
        self.side = self.table.side_of[seat]
        self.in_figures = is_calibrated(self.table)

    @cached_property
    def turns(self) -> list[Turn]:
        """Those of the seat under review, less any that the computer played for it."""
        return [turn for turn in self._own_turns if not self.is_stand_in(turn)]

    @cached_property
    def _own_turns(self) -> list[Turn]:
        return self._turns_of(self.seat)

    def is_stand_in(self, turn: Turn) -> bool:
        return turn.number - 1 in self._stood_in

    @cached_property
    def every_turn(self) -> list[Turn]:
        others = (seat for seat in range(self.table.players) if seat != self.seat)
        turns = [*self._own_turns, *(turn for seat in others for turn in self._turns_of(seat))]
        return sorted(turns, key=lambda turn: turn.number)

    @property
    def mistakes(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.is_mistake]

    @cached_property
    def slips(self) -> dict[Principle, list[Turn]]:
        """The moves that were not good, by the principle missed. The costliest comes first."""
        found: dict[Principle, list[Turn]] = {}
        for turn in self.turns:
            if turn.is_slip:
                found.setdefault(turn.principle, []).append(turn)
        return dict(sorted(found.items(), key=lambda one: -sum(turn.loss for turn in one[1])))

    @property
    def key_moves(self) -> list[Turn]:
        """The first mistake for each principle. The costliest has a move even with no mistake."""
        first = [max(turns, key=lambda turn: turn.is_mistake) for turns in self.slips.values()]
        return [*first[:1], *(turn for turn in first[1:] if turn.is_mistake)][:MOST_KEY_MOVES]

    def repeated_by(self, slip: Turn) -> Turn | None:
        """That player's first slip on the same principle. A mistake repeats only a mistake."""
        for turn in self.every_turn:
            is_as_bad = turn.is_mistake if slip.is_mistake else turn.is_slip
            is_earlier = turn.seat == slip.seat and turn.number < slip.number
            if is_earlier and is_as_bad and turn.principle is slip.principle:
                return turn
        return None

    @cached_property
    def best_move(self) -> Turn | None:
        """The good move that was furthest ahead of any other, and left nobody about to win."""

        def merit(turn: Turn) -> tuple[bool, float]:
            obvious = bool(Effect(turn.opinion.view, turn.move).made)  # anyone would finish a line
            return not obvious and turn.lead > CLOSE, turn.lead

        good = (turn for turn in self.turns if not turn.is_slip and not turn.threats_left)
        return max((turn for turn in good if turn.lead > 0), key=merit, default=None)

    @cached_property
    def draws(self) -> list[Draw]:
        return draws_in(self.record)

    @cached_property
    def account(self) -> Account:
        """Each player is judged on their own cards."""
        ours = sum(turn.loss for turn in self.every_turn if turn.side == self.side)
        theirs = sum(turn.loss for turn in self.every_turn if turn.side != self.side)
        share = -1 / (self.table.sides - 1)  # what we get of another side's gain
        luck = sum(
            draw.luck * (1 if self.table.side_of[draw.seat] == self.side else share)
            for draw in self.draws
        )
        return Account(-ours, -theirs * share, luck)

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
