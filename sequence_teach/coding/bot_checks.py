"""Whether a learner's bot has its step's habit, and beats our bot of the step before."""

from collections.abc import Callable
from contextlib import suppress

from ..bots.faults import BotError
from ..bots.records import MatchRecord
from ..bots.written_bots import MatchResult, Written, match
from ..drawing.scene import Mark, scene_of
from ..engine.notation import Move
from ..engine.view import View
from . import solutions
from .habits import trials
from .league import LEAGUE_GAMES, LEAGUE_RIVAL, LEAGUE_SEED
from .verdict import Defeat, Verdict
from .watched_bot import WatchedBot

# Each step's rival, and enough games to show the gain that the step should bring.
STEPS: dict[str, tuple[Written, int]] = {
    "finisher": (solutions.my_bot, 100),
    "builder": (solutions.finisher, 300),
    "blocker": (solutions.builder, 400),
    "thrifty": (solutions.blocker, 1000),
}
_DEALS_TO_FIND_A_LOSS = 10


def check_bot(name: str, written: Written) -> tuple[Verdict, MatchResult | None]:
    bot = WatchedBot(written)
    try:
        if name == "league":
            return _league(bot)
        lapse = _lapse(name, bot)
        return _step(name, bot) if lapse is None else (lapse, None)
    except BotError as fault:
        rows = ("Its legal moves", fault.legal_moves), *bot.last.printed_rows
        return Verdict("wrong", fault.said, rows, scene_of(fault.view, fault.view.hand)), None


def _lapse(name: str, bot: WatchedBot) -> Verdict | None:
    """The first set position that it gets wrong."""
    for view, is_right, lesson, space, is_slip in trials(name):
        move = bot(view)
        if not is_right(move):
            scene = scene_of(view, view.hand).pointing_at([space] if space else [], Mark.ANSWER)
            scene = scene.pointing_at([move.space] if move.space else [], Mark.WRONG)
            said = f"Here {bot.name} is blue, and it played {move}. {lesson}"
            rows = bot.last.printed_rows  # before it plays again
            if lost := _loss_to(getattr(solutions, name), bot, is_slip):
                return Defeat("wrong", said, rows, scene, record=lost)
            return Verdict("wrong", said, rows, scene)
    return None


def _loss_to(
    rival: Written, bot: WatchedBot, is_slip: Callable[[View, Move], bool]
) -> MatchRecord | None:
    """If it can, one that opens on a move with the fault in question."""
    first = None
    with suppress(BotError):  # one fault at a time is enough to mend
        for seed in range(_DEALS_TO_FIND_A_LOSS):
            for lost in match(bot, _ours(rival), 2, seed).losses:
                first = first or lost
                if number := _first_slip(lost, is_slip):
                    lost.opens_at = number
                    return lost
    return first


def _first_slip(record: MatchRecord, is_slip: Callable[[View, Move], bool]) -> int:
    """The number of the player's first move with that fault, or 0."""
    turns = enumerate(zip(record.positions, record.moves, strict=False), 1)
    own = ((number, at, move) for number, (at, move) in turns if at.turn == record.seat)
    return next((number for number, at, move in own if is_slip(at.view(), move)), 0)


def _ours(rival: Written) -> Written:
    """Under a name that tells it from the learner's own bot of that step."""

    def play(view: View) -> Move | str:
        return rival(view)

    play.__name__ = "the first bot" if rival is solutions.my_bot else f"our {rival.__name__}"
    return play


def _step(name: str, bot: WatchedBot) -> tuple[Verdict, MatchResult]:
    rival, games = STEPS[name]
    result = match(bot, _ours(rival), games)
    rows = bot.all_printed_rows()
    if result.verdict == "stronger":
        return Verdict("right", f"It helped, by more than luck would. {result}", rows), result
    said = f"That isn't a clear gain yet. {result}"
    if result.losses:
        return Defeat("wrong", said, rows, record=result.losses[0]), result
    return Verdict("wrong", said, rows), result


def _league(bot: WatchedBot) -> tuple[Verdict, MatchResult]:
    result = match(bot, LEAGUE_RIVAL, LEAGUE_GAMES, LEAGUE_SEED)
    said = f"Your league score is {result.won}. {result}"
    return Verdict("right", said, bot.all_printed_rows()), result
