"""Matches for a bot that someone has written: any function from a View to a move."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from functools import cache, partial
from math import ceil
from typing import Any

from ..analysis.lines import chip_counts
from ..engine.arguments import is_whole, wrong_argument
from ..engine.board import BIT, CARD_AT, LINE_MASK, LINE_ORDER, LINES_THROUGH, spaces_in
from ..engine.cards import Card
from ..engine.errors import SequenceError
from ..engine.fields import read_seed
from ..engine.notation import Move, read_move, read_spaces
from ..engine.position import Position
from ..engine.table import SIDES
from ..engine.view import View
from ..engine.words import quoted, unknown
from ..language import ENGLISH, listing
from . import STRATEGIES, Bot
from .faults import BotError, IllegalBotMoveError, raised
from .match import Chooser, Entrant, Score, play_game, result, seated
from .printout import Printout
from .progress_bar import ProgressBar
from .records import MatchLog, Records

Written = Callable[[View], Move | str]

MOST_GAMES = 100_000
_SIDE_NAMES = [str(side) for side in SIDES]


def gaps(view: View, space: str, side: str) -> list[tuple[Card, ...]]:
    """For each five through `space` that `side` could still make, the cards of its open spaces."""
    if not isinstance(view, View):
        raise SequenceError(f"gaps needs the view first, not {quoted(view)}.")
    if space is None:
        raise SequenceError("gaps needs a space, and a swap or a pass has none: check move.space.")
    if not (isinstance(space, str) and space in BIT):
        spaces = read_spaces(space)
        if len(spaces) != 1:
            raise SequenceError(f"gaps needs one space, such as 'd6', not {quoted(space)}.")
        space = spaces[0]
    state = view.state
    names = _SIDE_NAMES[: state.table.sides]
    if not isinstance(side, str) or side not in names:
        raise SequenceError(unknown(side, "side", names))
    counts, open_spaces = chip_counts(state, names.index(side)), state.open_spaces
    return [
        _cards_in(LINE_MASK[line] & open_spaces)
        for line in LINES_THROUGH[space]
        if counts[LINE_ORDER[line]] < 5
    ]


@cache
def _cards_in(mask: int) -> tuple[Card, ...]:
    return tuple(CARD_AT[space] for space in spaces_in(mask))


@dataclass(frozen=True)
class MatchResult:
    """The result of `sq.match`. In `share`, a draw is shared between the sides."""

    rival: str
    games: int
    won: int
    drawn: int
    share: float
    interval: tuple[float, float]  # 95%
    verdict: str  # "stronger", "weaker" or "too close to call"
    records: Records = field(compare=False)
    losses: Records = field(compare=False)

    def __repr__(self) -> str:
        low, high = self.interval
        drawn = f" and drew {self.drawn}" if self.drawn else ""
        return (
            f"Against {self.rival}: won {self.won} of {self.games}{drawn}, {self.share:.0%} "
            f"(likely {low:.0%} to {high:.0%}): {self.verdict}."
        )


def match(
    player: Written | str, rival: Written | str, games: int = 200, seed: int = 0, **table: Any
) -> MatchResult:
    """Play each deal from every side. `table` is `players`, `sides` and `rules`, as for a deal."""
    if not is_whole(games) or not 1 <= int(games) <= MOST_GAMES:
        raise wrong_argument("games", f"a whole number from 1 to {MOST_GAMES:,}", games)
    for name in table.keys() - {"players", "sides", "rules"}:
        raise SequenceError(
            unknown(name, "setting", ("games", "seed", "players", "sides", "rules"))
        )
    ours, theirs, score = _entrant(player), _entrant(rival), Score()
    # Seeds that are next to each other must not share their deals.
    first_seed = read_seed(seed) % 10**9 * MOST_GAMES
    start = Position.deal(seed=first_seed, **table)
    log = MatchLog(_name(player), _name(rival), start, first_seed)
    whole_deals = ceil(int(games) / start.sides) * start.sides
    with ProgressBar(f"Games against {_name(rival)}", whole_deals) as bar, _printing_above(bar):
        while score.games < games:
            score.add([_play_next(log, ours, theirs, bar) for _ in range(start.sides)])
    (low, high), even = score.interval, score.deals / score.games
    verdict = "stronger" if low > even else "weaker" if high < even else "too close to call"
    figures = score.games, score.won, score.drawn, score.share, (low, high)
    return MatchResult(_name(rival), *figures, verdict, log.every_game(), log.losses())


def _play_next(log: MatchLog, ours: Entrant, theirs: Entrant, bar: ProgressBar) -> float:
    start, side, seed = log.next_game()
    positions = [*play_game(start, seated(start, side, ours, theirs, seed))]
    log.add(positions)
    bar.step()
    return result(positions[-1].state, side)


@contextmanager
def _printing_above(bar: ProgressBar) -> Iterator[None]:
    """The last lines are shown even after an error, since they are what led to it."""
    printout: Any = Printout(bar.print)
    try:
        with redirect_stdout(printout), redirect_stderr(printout):
            yield
    finally:
        printout.finish()


def ladder(player: Written | str, games: int = 200, seed: int = 0) -> None:
    """Print a match against each opponent in turn, until one proves stronger."""
    for rung in STRATEGIES:
        outcome = match(player, rung, games, seed)
        print(outcome, flush=True)
        if outcome.verdict == "weaker":
            return


class _Checked:
    """A written bot whose errors and illegal moves are reported with the position."""

    def __init__(self, written: Written) -> None:
        self._written = written

    def choose(self, view: View) -> Move:
        name = _name(self._written)
        try:
            answer = self._written(view)
        except BotError:
            raise
        except (Exception, SystemExit) as error:
            raise BotError(raised(name, error), view) from None
        return legal_move(name, answer, view)


def legal_move(name: str, answer: object, view: View) -> Move:
    """The move that a bot of that name returned. Anything else raises a BotError."""
    if not isinstance(answer, Move | str):
        said = f"{name} returned {quoted(answer)}, which is not a move."
        if answer is None:
            said += " Does every path through it end with return?"
        elif isinstance(answer, tuple | list) and any(isinstance(item, Move) for item in answer):
            said += " Return just the one move that it has chosen."
        raise BotError(said, view)
    try:
        move = answer if isinstance(answer, Move) else read_move(answer)
        view.after(move)
    except SequenceError as error:
        said = f"{name} played {quoted(str(answer))}, which is not legal. {error}"
        raise IllegalBotMoveError(said, view) from None
    return move


def _name(player: object) -> str:
    if isinstance(player, Bot):
        return player.name
    return player if isinstance(player, str) else getattr(player, "__name__", "Your bot")


def _entrant(player: object) -> Entrant:
    if isinstance(player, str | Bot):
        return partial(Bot, Bot(_name(player)).name)
    if not callable(player):
        raise SequenceError(
            f"{quoted(player)} is not a bot. Give a function, without brackets after its name, "
            f"or one of {listing(STRATEGIES, 'or', ENGLISH)}."
        )
    checked: Chooser = _Checked(player)
    return lambda _seed: checked
