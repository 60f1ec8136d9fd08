"""The puzzles that a learner has written, as a list and as a file to pass on."""

from ..progress.learner import Learner
from ..ui.page import Page, render
from .files import write_puzzles


def titles(learner: Learner) -> tuple[str, ...]:
    return tuple(str(table.get("title") or name) for name, table in learner.puzzles.items())


def puzzle_file(learner: Learner) -> tuple[str, str]:
    """Its name and its text."""
    return "my-puzzles.toml", write_puzzles(learner.puzzles.values())


class MyPuzzles(Page):
    def html(self) -> str:
        return render("my-puzzles", titles=titles(self.progress.me))

    def download(self, key: str = "") -> tuple[str, str]:
        return puzzle_file(self.progress.me)
