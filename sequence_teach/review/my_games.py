"""Every saved game, how the learner is doing against each opponent, and what to try next."""

from collections import Counter
from contextlib import suppress
from functools import partial
from statistics import mean
from typing import NamedTuple

from markupsafe import Markup

from ..bots import STRATEGIES
from ..coach.calibration import is_calibrated
from ..drawing.svg import face_svg
from ..engine.errors import SequenceError
from ..engine.table import Side
from ..exercises.chapters import CHAPTERS
from ..games.saved import TO_MOVE_UP, SavedGame, next_rung, outcomes, saved_games
from ..progress.progress import Progress
from ..progress.under_review import put_under_review
from ..ui.controls import Button, Control
from ..ui.page import Page, render
from ..wording.house_rules import table_name
from .choice import chosen
from .habits import Habit, commonest_habit
from .judging import Review

MOST_JUDGED = 60  # the latest games, so that the page stays quick however many there are
_AT_A_TIME = 6


class Judged(NamedTuple):
    lost: int  # points of winning chance
    slips: dict[Habit, int]  # how many of each, the costliest first


class Row(NamedTuple):
    game: SavedGame
    against: str
    judged: Judged | None


class MyGames(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._judged: dict[str, Judged | None] = {}  # by the id of the game's latest event

    def controls(self) -> list[Control]:
        finished = (game for game in saved_games(self.progress.me) if game.is_over)
        reviews = (
            Button(f"review {one.id}", on_press=partial(self._review, one)) for one in finished
        )
        return [Button("more", on_press=self._judge_some), *reviews]

    def _judge_some(self) -> None:
        for game in self._waiting(saved_games(self.progress.me))[-_AT_A_TIME:]:
            self._judged[game.event.id] = None
            with suppress(SequenceError):
                review = Review(game.record(), game.humans[0], game.forgot)
                slips = {habit: len(turns) for habit, turns in review.slips.items()}
                self._judged[game.event.id] = Judged(round(100 * review.lost), slips)

    def _review(self, game: SavedGame) -> None:
        game.record()  # says so if it is damaged
        put_under_review(self.progress, game.id)

    def html(self) -> str:
        games = saved_games(self.progress.me)
        rows = [Row(game, _against(game), self._judged.get(game.event.id)) for game in games]
        judged = [row for row in rows if row.judged][-MOST_JUDGED:]
        losses = [row.judged.lost for row in judged if row.judged]
        half = min(len(losses) // 2, 10)
        return render(
            "my-games",
            rows=rows[::-1],
            results={name: Counter(results) for name, results in outcomes(games).items()},
            faces={name: Markup(face_svg(name, Side.GREEN)) for name in STRATEGIES},
            rung=next_rung(games),
            to_move_up=TO_MOVE_UP,
            judged=judged,
            tallest=max([20, *losses]),
            trend=(half, round(mean(losses[-2 * half : -half])), round(mean(losses[-half:])))
            if half >= 3
            else None,
            habit=commonest_habit([row.judged.slips for row in judged if row.judged]),
            rules=self.rules,
            waiting=len(self._waiting(games)),
            on_show=chosen(self.progress.me).game,
            tables={topic: chapter.link for topic, chapter in CHAPTERS.items()},
        )

    def _waiting(self, games: list[SavedGame]) -> list[SavedGame]:
        whole = (game for game in games if game.outcome and game.counts)
        fit = [game for game in whole if game.table and is_calibrated(game.table)]
        return [game for game in fit[-MOST_JUDGED:] if game.event.id not in self._judged]


def _against(game: SavedGame) -> str:
    table = game.table
    if table is None:
        return "A damaged game"
    if game.is_set_out:
        return "A practice game"
    if game.event.is_retake:
        return "Another go at an ending"
    who = game.opponent or ("friends" if len(game.humans) > 1 else "computers")
    seats = f", {table_name(table.players, table.sides)}" if table.players > 2 else ""
    return f"{'Against' if game.humans else 'Between'} {who}{seats}"
