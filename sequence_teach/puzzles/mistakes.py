"""The moves that the coach flags in a learner's own games, as puzzles."""

from collections import Counter
from typing import NamedTuple

from ..coach.principles import Principle
from ..engine.errors import SequenceError
from ..exercises.live_words import Live
from ..games.opponents import opponent_name
from ..games.saved import SavedGame, saved_games
from ..language import _
from ..progress.learner import Learner
from ..review.judging import Review, Turn
from ..review.retries import MISTAKE_PREFIX, mistake_id
from .puzzle import Puzzle

RECENT = 10  # games. An older game's mistake is kept only if it has been tried
LATEST = 5  # games, whose mistakes say what to practise. Fewer, since the first puzzle waits


class _Mistake(NamedTuple):
    puzzle: Puzzle
    missed: Principle


_JUDGED: dict[tuple[str, str], dict[str, _Mistake]] = {}  # by the ids of a game and its last save


def to_repeat(learner: Learner) -> dict[str, SavedGame]:
    """The id of each, with its game."""
    games = _own_games(learner)
    recent = {name: game for game in [*games.values()][-RECENT:] for name in _mistakes_in(game)}
    tried = (name for name in learner.tries if name.startswith(MISTAKE_PREFIX))
    return {name: games[_game_of(name)] for name in tried if _game_of(name) in games} | recent


def named(learner: Learner, name: str) -> Puzzle | None:
    """None if it is no mistake's id, or its game has since gone another way."""
    game = _own_games(learner).get(_game_of(name)) if name.startswith(MISTAKE_PREFIX) else None
    mistake = _mistakes_in(game).get(name) if game else None
    return mistake.puzzle if mistake else None


def principles_missed(learner: Learner) -> Counter[Principle]:
    games = [*_own_games(learner).values()][-LATEST:]
    return Counter(one.missed for game in games for one in _mistakes_in(game).values())


def _game_of(name: str) -> str:
    return name.removeprefix(MISTAKE_PREFIX).rpartition(":")[0]


def _own_games(learner: Learner) -> dict[str, SavedGame]:
    """Whole, finished games in which the learner was the only person, oldest first."""
    return {game.id: game for game in saved_games(learner) if game.outcome and game.counts}


def _mistakes_in(game: SavedGame) -> dict[str, _Mistake]:
    key = game.id, game.event.id
    if key not in _JUDGED:
        _JUDGED[key] = {one.puzzle.id: one for one in _judge(game)}
    return _JUDGED[key]


def _judge(game: SavedGame) -> list[_Mistake]:
    try:
        turns = Review(game.record(), game.humans[0], game.forgot, game.stood_in).turns
    except SequenceError:  # a damaged game, which My games reports
        return []
    return [_Mistake(_as_puzzle(game, turn), turn.principle) for turn in turns if turn.is_mistake]


def _as_puzzle(game: SavedGame, turn: Turn) -> Puzzle:
    return Puzzle(
        mistake_id(game.id, turn),
        "best",
        1,
        turn.position.to_dict(),
        # Translators: {when} is such as "2 Jan 14:05".
        title=Live(lambda: _("Your game · {when}", when=game.when)),
        text=Live(lambda: _slipped_against(game.opponent)),
        is_ours=True,
    )


def _slipped_against(rung: str | None) -> str:
    if rung:
        # Translators: {name} is a computer player's, such as "Steady".
        return _("You slipped here against {name}.", name=opponent_name(rung))
    return _("You slipped here.")
