"""The desk's tab for rounds of games between the pupils."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from ...drawing.scene import scene_of
from ...drawing.svg import chip_svg, reusing_svg, thumbnail_svg
from ...engine.table import Side
from ...language import N_, Labels, _, pgettext
from ...together.messages import Seat
from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from ..live.dealing import Dealing
from ..live.match import Match
from ..live.teaching import Teaching
from ..live.tournament import results_html
from .desk_tabs import Tab

_LENGTHS = Labels({1: N_("Short: one sequence"), 2: N_("Full: two sequences")})


class _Player(NamedTuple):
    name: str
    chip: Markup
    status: str
    tone: str  # "turn", "away", "done" or nothing
    bench: str  # the action that gives their seat to the computer, if there is one
    is_away: bool


class GamesTab(Tab):
    name = "Games"

    def __init__(self, teaching: Teaching, dealing: Dealing) -> None:
        super().__init__(teaching)
        self._dealing = dealing
        self._chosen_length = 0
        self._projected = 0, 0  # a round, and a place in it
        self._asking_about = 0  # the round that would cut games short

    @property
    def has_a_board(self) -> bool:
        return self._on_show is not None

    def opened(self) -> None:
        self._projected, self._asking_about = (0, 0), 0

    @property
    def can_play(self) -> bool:
        return not self.teaching.plan.notice.round and bool(self._dealing.present())

    def play(self) -> None:
        """It carries on with games that were stopped, rather than cut them short."""
        if self._unfinished:
            self._dealing.carry_on()
        else:
            self._begin(self._round + 1)

    def controls(self) -> list[Control]:
        """Actions have the round's number, so that a second press doesn't begin another."""
        dealing, number = self._dealing, self._round
        controls: list[Control] = [
            self._length_menu(),
            self.names_box(),
            Button(f"next round {number}", on_press=self._ask_or_begin),
            Button(f"cut short {number}", on_press=partial(self._begin, number + 1)),
            Button("all games", on_press=self.opened),
            Button("stop games", on_press=partial(self.teaching.tell, round=0)),
            Button("seat them", on_press=self._seat_the_waiting, enabled=bool(number)),
        ]
        for board, match in dealing.matches.items():
            controls.append(Button(f"project {board}", on_press=partial(self._project, board)))
            for seat in match.dealer.devices if _can_bench(match) else ():
                bench = partial(dealing.bench, seat)
                controls.append(Button(f"bench {number} {seat}", on_press=bench))
        return controls

    def html(self) -> str:
        dealing, plan = self._dealing, self.teaching.plan
        rows = self.named(self.teaching.report.pupils())
        names = {one.learner: row.name for row in rows for one in row.hand_ins}
        if match := self._on_show:
            board = reusing_svg(scene_of(match.dealer.position), _("The game, with no hands"))
            players = self._players(match, names)
            return render("desk-game", board=Markup(board), players=players, round=self._round)
        games = [
            (board, Markup(thumbnail_svg(scene_of(one.dealer.position))), self._players(one, names))
            for board, one in dealing.matches.items()
        ]
        return render(
            "desk-games",
            round=self._round,
            is_playing=bool(plan.notice.round),
            is_asking=self._asking_about == self._round + 1 and self._unfinished,
            games=games,
            finished=sum(bool(game.result) for games in plan.rounds[-1:] for game in games),
            is_unfinished=self._unfinished,
            is_held=bool(plan.notice.paused or plan.notice.question),
            under_way=dealing.under_way,
            present=len(dealing.present()),
            waiting=[names[seat] for seat in dealing.waiting()],
            can_play=self.can_play,
            length=self._length_menu(),
            hidden=self.hides_names,
            results=results_html(plan.rounds, rows),
        )

    def _players(self, match: Match, names: dict[str, str]) -> list[_Player]:
        position, players = match.dealer.position, []
        can_bench = _can_bench(match)
        for number, seat in enumerate(match.dealer.seats):
            side = position.side_of(number)
            if position.is_over and not (seat.name and seat.bot):
                status = _result(position.winner, side)
            elif position.winner == side:
                status = pgettext("beside a pupil's name", "replaced, and the computer won"), "away"
            else:
                status = _status(seat, is_their_turn=number == position.turn)
            name = names.get(seat.device, _("Computer"))  # which also has a removed pupil's seat
            bench = f"bench {self._round} {seat.device}" if can_bench else ""
            players.append(_Player(name, Markup(chip_svg(side)), *status, bench, seat.is_away))
        return players

    @property
    def _round(self) -> int:
        return len(self.teaching.plan.rounds)

    @property
    def _unfinished(self) -> bool:
        return any(match.dealer.is_playing for match in self._dealing.matches.values())

    @property
    def _on_show(self) -> Match | None:
        number, board = self._projected
        return self._dealing.matches.get(board) if number == self._round else None

    @property
    def _length_now(self) -> int:
        return next((match.sequences for match in self._dealing.matches.values()), 1)

    def _length_menu(self) -> Menu:
        chosen = self._chosen_length or self._length_now
        return menu(
            "game length", pgettext("of a game", "Length"), _LENGTHS, chosen, self._set_length
        )

    def _set_length(self, sequences: int) -> None:
        self._chosen_length = sequences

    def _project(self, board: int) -> None:
        self._projected = self._round, board

    def _seat_the_waiting(self) -> None:
        self._dealing.seat_the_waiting(self._length_now)

    def _ask_or_begin(self) -> None:
        if self._unfinished:
            self._asking_about = self._round + 1
        else:
            self._begin(self._round + 1)

    def _begin(self, number: int) -> None:
        self._dealing.begin_round(number, self._chosen_length or self._length_now)


def _can_bench(match: Match) -> bool:
    """Not if that would leave nobody at the table, since the game would end at once."""
    return match.dealer.is_playing and all(seat.is_person for seat in match.dealer.seats)


def _result(winner: Side | None, side: Side) -> tuple[str, str]:
    if winner is None:
        # Translators: their game ended with no winner.
        return pgettext("beside a pupil's name", "draw"), ""
    return (pgettext("beside a pupil's name", "won"), "done") if winner == side else ("", "")


def _status(seat: Seat, is_their_turn: bool) -> tuple[str, str]:
    if seat.bot:
        return (pgettext("beside a pupil's name", "replaced"), "away") if seat.name else ("", "")
    if seat.is_away:
        return (
            pgettext("beside a pupil's name", "to play, away")
            if is_their_turn
            else pgettext("beside a pupil's name", "away")
        ), "away"
    # Translators: it is their turn.
    return (pgettext("beside a pupil's name", "to play"), "turn") if is_their_turn else ("", "")
