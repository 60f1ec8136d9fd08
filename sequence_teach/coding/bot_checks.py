"""Whether a learner's bot has its step's habit, and beats our bot of the step before."""

from ..bots.faults import BotError
from ..bots.written_bots import MatchResult, Written, legal_move, match
from ..drawing.scene import Mark, scene_of
from ..engine.notation import Move
from ..engine.view import View
from . import solutions
from .habits import trials
from .league import LEAGUE_GAMES, LEAGUE_RIVAL, LEAGUE_SEED
from .running import Outcome, run
from .verdict import Verdict

# Each step's rival, and enough games to show the gain that the step should bring.
STEPS: dict[str, tuple[Written, int]] = {
    "builder": (solutions.my_bot, 100),
    "blocker": (solutions.builder, 400),
    "thrifty": (solutions.blocker, 1000),
}


class _WatchedBot:
    """The learner's bot, with a limit on each move. It keeps what the last one printed."""

    def __init__(self, bot: Written) -> None:
        self._bot, self.name = bot, getattr(bot, "__name__", "Your bot")
        self.last = Outcome(None, "", "")

    def __call__(self, view: View) -> Move:
        self.last = run(self.name, self._bot, [view])
        if self.last.fault:
            raise BotError(self.last.fault, view)
        return legal_move(self.name, self.last.got, view)


def check_bot(name: str, written: Written) -> tuple[Verdict, MatchResult | None]:
    bot = _WatchedBot(written)
    try:
        if name == "league":
            return _league(bot)
        lapse = _lapse(name, bot)
        return _step(name, bot) if lapse is None else (lapse, None)
    except BotError as fault:
        rows = ("Its legal moves", fault.legal_moves), *bot.last.printed_rows
        return Verdict("wrong", fault.said, rows, scene_of(fault.view, fault.view.hand)), None


def _lapse(name: str, bot: _WatchedBot) -> Verdict | None:
    """The first set position that it gets wrong."""
    for view, is_right, lesson, space in trials(name):
        move = bot(view)
        if not is_right(move):
            scene = scene_of(view, view.hand).pointing_at([space] if space else [], Mark.ANSWER)
            scene = scene.pointing_at([move.space] if move.space else [], Mark.WRONG)
            said = f"Here {bot.name} is blue, and it played {move}. {lesson}"
            return Verdict("wrong", said, bot.last.printed_rows, scene)
    return None


def _step(name: str, bot: Written) -> tuple[Verdict, MatchResult]:
    rival, games = STEPS[name]
    result = match(bot, rival, games)
    if result.verdict == "stronger":
        return Verdict("right", f"It helped, by more than luck would. {result}"), result
    return Verdict("wrong", f"That isn't a clear gain yet. {result}"), result


def _league(bot: Written) -> tuple[Verdict, MatchResult]:
    result = match(bot, LEAGUE_RIVAL, LEAGUE_GAMES, LEAGUE_SEED)
    return Verdict("right", f"Your league score is {result.won}. {result}"), result
