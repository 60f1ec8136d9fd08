"""Every saved game, how the learner is doing against each opponent, and what to try next."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from ..bots import STRATEGIES
from ..coach.principles import Principle
from ..drawing.svg import face_svg
from ..engine.errors import SequenceError
from ..engine.table import Side, side_name
from ..exercises.chapters import CHAPTERS
from ..games.game import DISTANT, WRITTEN
from ..games.opponents import opponent_name
from ..games.saved import TO_MOVE_UP, SavedGame, next_rung, outcomes, saved_games
from ..language import _, capitalised, pgettext
from ..progress.progress import Progress
from ..progress.under_review import put_under_review
from ..ui.controls import Button, Control
from ..ui.page import Page, render
from ..wording.house_rules import table_name
from .choice import chosen
from .habits import commonest_habit
from .judging import Review

MOST_JUDGED = 60  # the latest games, so that the page stays quick however many there are
_AT_A_TIME = 6


class Judged(NamedTuple):
    mistakes: int
    slips: dict[Principle, int]  # how many of each, the costliest first


class Row(NamedTuple):
    game: SavedGame
    result: str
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
                review = Review(game.record(), game.humans[0], game.forgot, game.stood_in)
                slips = {missed: len(turns) for missed, turns in review.slips.items()}
                self._judged[game.event.id] = Judged(len(review.mistakes), slips)

    def _review(self, game: SavedGame) -> None:
        game.record()  # says so if it is damaged
        put_under_review(self.progress, game.id)

    def html(self) -> str:
        games = saved_games(self.progress.me)
        rows = [
            Row(one, _result(one), _against(one), self._judged.get(one.event.id)) for one in games
        ]
        judged = [row for row in rows if row.judged][-MOST_JUDGED:]
        return render(
            "my-games",
            rows=rows[::-1],
            results={name: Counter(results) for name, results in outcomes(games).items()},
            faces={name: Markup(face_svg(name, Side.GREEN)) for name in STRATEGIES},
            names={name: opponent_name(name) for name in STRATEGIES},
            rung=next_rung(games),
            to_move_up=TO_MOVE_UP,
            judged=judged,
            tallest=max([4, *(row.judged.mistakes for row in judged if row.judged)]),
            habit=commonest_habit([row.judged.slips for row in judged if row.judged]),
            waiting=len(self._waiting(games)),
            on_show=chosen(self.progress.me).game,
            chapters=CHAPTERS,
        )

    def _waiting(self, games: list[SavedGame]) -> list[SavedGame]:
        whole = [game for game in games if game.outcome and game.counts]
        return [game for game in whole[-MOST_JUDGED:] if game.event.id not in self._judged]


def _result(game: SavedGame) -> str:
    if game.outcome:
        return {
            "won": pgettext("a game's result", "Won"),
            "lost": pgettext("a game's result", "Lost"),
            "drawn": pgettext("a game's result", "Drawn"),
        }[game.outcome]
    if game.event.is_played_out:
        return _("The computer finished it")
    if game.winner:
        return capitalised(_("{side} has won", side=side_name(game.winner)))
    return _("A draw") if game.is_over else pgettext("a game's result", "Unfinished")


def _against(game: SavedGame) -> str:
    table = game.table
    if table is None:
        return _("A damaged game")
    if game.is_set_out:
        return _("A practice game")
    if game.event.is_retake:
        return _("Another go at an ending")
    if WRITTEN in game.seats:
        return _("Against your own bot")
    if game.opponent:
        who = _("Against {name}", name=opponent_name(game.opponent))
    elif len(game.humans) > 1 or DISTANT in game.seats:
        who = _("Against friends") if game.humans else _("Between friends")
    else:
        who = _("Against computers") if game.humans else _("Between computers")
    return f"{who}, {table_name(table.players, table.sides)}" if table.players > 2 else who
