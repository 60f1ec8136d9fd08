"""The games in a learner's progress, and what they add up to."""

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Literal

from ..bots import STRATEGIES
from ..engine.errors import SequenceError
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.table import SIDES, Side, Table, read_table, side_name
from ..language import N_, _, capitalised, dated
from ..progress import clock
from ..progress.events import Played
from ..progress.learner import Learner
from .game import HUMAN, Game

Outcome = Literal["won", "lost", "drawn"]

FIRST_RUNG = "beginner"
TO_MOVE_UP = 3, 5  # so many wins, in the last so many games against a rung


DAMAGED = N_("That saved game is damaged, so we can't open it.")

# How a result is stored. They look like sentences, but are tokens, and must never be reworded.
_WON = {Side.BLUE: "Blue has won.", Side.GREEN: "Green has won.", Side.RED: "Red has won."}
_DRAWN = "A draw."


def snapshot(game: Game, game_id: str, table: str, pace: str) -> Played:
    first, end = game.positions[0], game.position
    start = first.to_dict()
    # The position editor can set out a hand on an empty board.
    if first.chips or first != Position.deal(
        first.players, first.sides, first.rules, start["seed"]
    ):
        deal = {name: value for name, value in start.items() if value is not None}
    else:
        deal = {name: start[name] for name in ("players", "sides", "rules", "seed")}
    return Played(
        game=game_id,
        table=table,
        deal=deal,
        seats=game.seats,
        aids=game.aids,
        pace=pace,
        moves=",".join(map(str, game.moves)),
        forgot=list(game.draws.forgot),
        undrawn=game.draws.undrawn is not None,
        result=_WON[end.winner] if end.winner else _DRAWN if end.is_over else "",
    )


class SavedGame:
    def __init__(self, game_id: str, event: Played) -> None:
        self.id, self.event = game_id, event
        self.is_over = bool(event.result)
        # By a lesson or a puzzle. Its `table` won't tell, as a game can be carried on at another.
        self.is_set_out = "hands" in event.deal
        # For the ladder and the coach's figures, which a second go at an ending would pad.
        self.counts = not (self.is_set_out or event.is_retake or event.is_played_out)
        self.winner = next((side for side, token in _WON.items() if token == event.result), None)
        self.seats = [str(who) for who in event.seats]
        self.humans = [seat for seat, who in enumerate(self.seats) if who == HUMAN]
        self.forgot = tuple(index for index in event.forgot if isinstance(index, int))
        self.stood_in = tuple(event.stood_in)

    @property
    def result_in_words(self) -> str:
        if self.event.is_played_out:
            # Translators: "it" is a saved game.
            return _("The computer finished it.")
        if self.winner:
            return _("{side} has won.", side=capitalised(side_name(self.winner)))
        return _("A draw.") if self.is_over else ""

    @property
    def when(self) -> str:
        try:
            moment = clock.local(datetime.fromisoformat(self.event.time))
        except ValueError:
            return ""
        return f"{dated(moment, 'MMMd')} {dated(moment, 'Hm')}"

    @cached_property
    def table(self) -> Table | None:
        """None if the game is damaged."""
        deal = self.event.deal
        try:
            table = read_table(deal.get("players"), deal.get("sides"), deal.get("rules"))
        except SequenceError:
            return None
        return table if table.players == len(self.seats) else None

    def record(self) -> GameRecord:
        try:
            start = (Position.setup if self.is_set_out else Position.deal)(**self.event.deal)
            if self.table:
                return GameRecord(start, filter(None, self.event.moves.split(",")))
        except (SequenceError, TypeError):
            pass
        raise SequenceError(_(DAMAGED))

    @property
    def opponent(self) -> str | None:
        """The rung that one person played against, if every rival was the same."""
        if not self.table or len(self.humans) != 1:
            return None
        side_of = self.table.side_of
        ours = side_of[self.humans[0]]
        rivals = {who for seat, who in enumerate(self.seats) if side_of[seat] != ours}
        return rivals.pop() if len(rivals) == 1 and rivals <= {*STRATEGIES} else None

    @property
    def outcome(self) -> Outcome | None:
        """For the one person who played, if they played to the end."""
        if not (self.table and self.is_over and len(self.humans) == 1) or self.event.is_played_out:
            return None
        ours = SIDES[self.table.side_of[self.humans[0]]]
        return "won" if self.winner == ours else "lost" if self.winner else "drawn"


def saved_games(learner: Learner) -> list[SavedGame]:
    """Oldest first, leaving out deals on which nobody moved."""
    return [SavedGame(name, event) for name, event in learner.games.items() if event.moves]


def outcomes(games: Iterable[SavedGame]) -> dict[str, list[Outcome]]:
    found: dict[str, list[Outcome]] = {name: [] for name in STRATEGIES}
    for game in games:
        if game.opponent and game.outcome and game.counts:
            found[game.opponent].append(game.outcome)
    return found


def rung_earned(games: list[SavedGame], game_id: str) -> str | None:
    """The opponent one above that game's, if the learner won it and is ready to move up."""
    rungs = list(STRATEGIES)
    for game in games:
        if game.id == game_id and game.opponent and game.counts and game.outcome == "won":
            above = rungs.index(game.opponent) + 1
            return rungs[above] if above <= rungs.index(next_rung(games)) else None
    return None


def next_rung(games: Iterable[SavedGame]) -> str:
    """One above the highest rung that the learner is beating."""
    (wins, last), rungs, rung = TO_MOVE_UP, list(STRATEGIES), FIRST_RUNG
    for place, results in enumerate(outcomes(games).values()):
        if results[-last:].count("won") >= wins:
            rung = rungs[min(place + 1, len(rungs) - 1)]
    return rung
