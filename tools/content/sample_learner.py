"""Made-up progress, for the pictures of pages that would be empty without any."""

from pathlib import Path

from sequence_teach.bots import Bot
from sequence_teach.engine.position import Position
from sequence_teach.exercises.course_sets import main_route
from sequence_teach.games.game import HUMAN, Game
from sequence_teach.games.saved import snapshot
from sequence_teach.progress.events import Place, Tried
from sequence_teach.progress.history import History
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles import bank

_MISSES = 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0  # at each puzzle


def write_sample_learner(folder: Path) -> None:
    """Someone in the middle of lesson 4 and of a game, who has done some puzzles."""
    progress = Progress(History(LogFile(folder)))
    for name in *main_route("board"), *main_route("turn"), *main_route("sequences"):
        _solve(progress, name)
    first, second, third, *_ = main_route("jacks")
    _solve(progress, first)
    _solve(progress, second)
    progress.save(Place("jacks/remove", third))
    puzzles = [puzzle for puzzle in bank.puzzles() if puzzle.difficulty in (2, 3)]
    for puzzle, misses in zip(puzzles[::23], _MISSES, strict=False):
        _solve(progress, puzzle.id, misses)
    _play(progress, seed=3, most_moves=34)


def _solve(progress: Progress, name: str, misses: int = 0) -> None:
    progress.save(Tried(name, answers=[], solved=True, misses=misses, hints=0, shown=False))


def _play(progress: Progress, seed: int, most_moves: int) -> None:
    game = Game(Position.deal(seed=seed), [HUMAN, "steady"], True, seed)
    player = Bot("steady", seed)
    while len(game.moves) < most_moves:
        game.play(player.choose(game.position.view()))
    progress.save(snapshot(game, f"sample-{seed}", "play", "normal"))
