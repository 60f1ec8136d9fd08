"""Whether a learner's bot is measurably better than our bot of the step before."""

import io
from contextlib import redirect_stdout

from ..bots.faults import BotError, NoMoveError
from ..bots.written_bots import MatchResult, Written, match
from ..drawing.scene import scene_of
from . import solutions
from .functions import not_yet
from .league import LEAGUE_GAMES, LEAGUE_RIVAL, LEAGUE_SEED
from .verdict import Verdict

# Each step's rival, and enough games to show the gain that the step should bring.
STEPS: dict[str, tuple[Written, int]] = {
    "builder": (solutions.my_bot, 100),
    "blocker": (solutions.builder, 400),
    "thrifty": (solutions.blocker, 1000),
}


def check_bot(name: str, bot: Written) -> tuple[Verdict, MatchResult | None]:
    try:
        with redirect_stdout(io.StringIO()):  # or a print would fill the page
            return _league(bot) if name == "league" else _step(name, bot)
    except BotError as fault:
        if isinstance(fault, NoMoveError) and not fault.view.last_move:
            return not_yet(name), None
        moves = ("Its legal moves", fault.legal_moves)
        return Verdict("wrong", fault.said, (moves,), scene_of(fault.view, fault.view.hand)), None


def _step(name: str, bot: Written) -> tuple[Verdict, MatchResult]:
    rival, games = STEPS[name]
    result = match(bot, rival, games)
    if result.verdict == "stronger":
        return Verdict("right", f"It helped, by more than luck would. {result}"), result
    return Verdict("wrong", f"That isn't a clear gain yet. {result}"), result


def _league(bot: Written) -> tuple[Verdict, MatchResult]:
    result = match(bot, LEAGUE_RIVAL, LEAGUE_GAMES, LEAGUE_SEED)
    return Verdict("right", f"Your league score is {result.won}. {result}"), result
