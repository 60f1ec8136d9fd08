"""The kinds of test that the lab can run. Each plays one deal, and returns our side's results."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from ..bots import Bot
from ..bots.family import CardPlayer
from ..bots.habits import Habit, Player
from ..bots.match import Entrant, one_game, paired, play_game, result
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.turn import replaced


class Setting(NamedTuple):
    """The settings that a learner may change. The stored results use these defaults."""

    rules: str = "official"
    strength: float = 1


Trial = Callable[[int, Setting], list[float]]


def _entrant(player: type[Habit | CardPlayer] | str, strength: float = 1) -> Entrant:
    if isinstance(player, str):
        return partial(Bot, player)
    return partial(Player, player, strength=strength) if issubclass(player, Habit) else player


@dataclass(frozen=True)
class Duel:
    """Two players, or two teams, who take each seat in turn."""

    ours: type[Habit | CardPlayer] | str
    theirs: type[Habit] | str = "steady"
    players: int = 2

    def __call__(self, seed: int, setting: Setting) -> list[float]:
        ours, theirs = (_entrant(one, setting.strength) for one in (self.ours, self.theirs))
        return paired(seed, ours, theirs, players=self.players, rules=setting.rules)


@dataclass(frozen=True)
class FirstSeat:
    """The result of the side that starts, with the same bot in every seat."""

    player: str = "steady"
    players: int = 2
    to_win: tuple[int, int] | None = None  # for blue and for green, in place of the usual

    def __call__(self, seed: int, setting: Setting) -> list[float]:
        start = Position.deal(self.players, rules=setting.rules, seed=seed)
        start = _with_targets(start, self.to_win, seed) if self.to_win else start
        player = _entrant(self.player)
        return [one_game(start, start.state.side, player, player, seed)]


@dataclass(frozen=True)
class FiveByTurns:
    """Five players whose sides alternate, each taking its own seats in turn. Both need two."""

    pair_holds: int = 5  # cards each

    def __call__(self, seed: int, setting: Setting) -> list[float]:
        start = _with_targets(Position.deal(5, rules=setting.rules, seed=seed), (2, 2), seed)
        hands, pile, more = list(start.hands), start.draw_pile, self.pair_holds - 5
        for seat in 1, 3:
            hands[seat], pile = hands[seat] + pile[:more], pile[more:]
        start, steady = Position(start.state, tuple(hands), pile, seed), Bot("steady", seed)
        next_seats = cycle((1, 2, 3, 4, 1, 0, 3, 2, 1, 4, 3, 0))

        def play_by_turns(position: Position, move: Move) -> Position:
            after = position.play(move)
            if after.turn == position.turn:  # a free swap
                return after
            state = replace(after.state, turn=next(next_seats))
            return Position(state, after.hands, after.draw_pile, seed)

        *_, end = play_game(start, [steady, steady], play_by_turns)
        return [result(end.state, start.state.side)]


def _with_targets(start: Position, to_win: tuple[int, int], seed: int) -> Position:
    """The position with a target of sequences for each side, which no Rules can express."""
    state = replace(start.state, table=replace(start.state.table, to_win=to_win))
    return Position(state, start.hands, start.draw_pile, seed)


@dataclass(frozen=True)
class ExtraJack:
    """Each seat in turn has a plain card changed for the deepest such jack in the draw pile."""

    wild: bool

    def __call__(self, seed: int, setting: Setting) -> list[float]:
        start, steady = Position.deal(rules=setting.rules, seed=seed), _entrant("steady")
        return [one_game(self._with_jack(start, s, seed), s, steady, steady, seed) for s in (0, 1)]

    def _with_jack(self, start: Position, seat: int, seed: int) -> Position:
        hand, pile, wild = start.hands[seat], start.draw_pile, start.state.table.wild_jacks
        jacks = [i for i, card in enumerate(pile) if card in JACKS and (card in wild) == self.wild]
        plain = [i for i, card in enumerate(hand) if card not in JACKS]
        if not (jacks and plain):
            return start
        hands = replaced(start.hands, seat, replaced(hand, plain[0], pile[jacks[-1]]))
        return Position(start.state, hands, replaced(pile, jacks[-1], hand[plain[0]]), seed)
