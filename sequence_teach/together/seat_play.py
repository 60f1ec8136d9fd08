"""The clicks and the screen of a game whose moves go by way of a dealer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..engine.notation import Move
from ..engine.table import side_name
from ..games.guide import Stop
from ..games.help import help_tab
from ..games.pace import pace_menu
from ..games.play import Around, Phase, Play, Prompt
from ..games.tables import GameTable
from ..language import _, listing, ngettext
from ..progress.progress import Progress
from ..ui.controls import Button, Menu, menu
from ..ui.screen import Badge, GameScreen, Note, Tab
from ..ui.surround import Surround
from .distant_game import DistantGame
from .messages import Public
from .names import as_you, describe, shown_name


class Extras(NamedTuple):
    """What the family's table or the class adds to the screen."""

    exits: tuple[Button, ...] = ()  # under the board
    seating: tuple[Button, ...] = ()  # in the drawer, under the players
    trouble: str = ""  # with the messages. It takes the place of the news
    remark: str = ""  # follows the news


class SeatPlay(Play):
    game: DistantGame

    def __init__(
        self,
        game: DistantGame,
        progress: Progress,
        on_move: Callable[[Move], object],
        on_vote: Callable[[bool], object],
    ) -> None:
        super().__init__(game, progress, GameTable())
        self._on_move, self._on_vote = on_move, on_vote
        self._pace, self._extras, self._vote = "normal", Extras(), False

    def follow(self, game: DistantGame) -> None:
        """Take the same game, as it now is. Unless it has moved on, a picked card stays picked."""
        old, self.game = self.game, game
        if old.position.state.turns_played == game.position.state.turns_played:
            game.looking = old.looking
        if (old.view(), old.choosing, old.hints) != (game.view(), game.choosing, game.hints):
            self._begin_turn()
        if game.hints != old.hints:
            said = (
                _("Everyone has agreed, so hints are on.")
                if game.hints
                else _("Hints are off again.")
            )
            self.note = Note(said, "hint")
        elif newly_keen := [name for name in _keen(game) if name not in _keen(old)]:
            said = ngettext(
                "{names} would like to play with hints.",
                "{names} would like to play with hints.",
                len(newly_keen),
                names=_names(newly_keen),
            )
            self.note = Note(said, "hint")

    def follow_on_from(self, last: DistantGame) -> None:
        """The next deal may come before someone has seen how the last game ended."""
        game, result = self.game, _last_result(last)
        # Translators: "this one" is the new game.
        side = _(
            "You are {side} in this one.", side=side_name(game.position.side_of(game.humans[0]))
        )
        if last.is_finished:
            self._announce(f"{result} {side}" if game.only_human is not None else result)

    def tick(self) -> None:
        if self.phase is Phase.COMPUTER_THINKING:
            self.game.show_next()
            self._begin_turn()

    def screen_with(self, extras: Extras, surround: Surround, vote: bool | None) -> GameScreen:
        """`vote` is this device's own on hints, which the dealer may not have heard yet."""
        game, self._extras = self.game, extras
        self._vote = game.public.seats[game.humans[0]].wants_hints if vote is None else vote
        pace = pace_menu(self._pace, partial(setattr, self, "_pace"))
        return self.screen(Around(pace, extras.exits, (), None, ""), surround)

    def _play(self, move: Move) -> None:
        self._on_move(move)

    def _may_act(self) -> bool:
        return not self.game.is_sending and super()._may_act()

    def _headline(self) -> str:
        game = self.game
        seat = game.public.seats[game.position.turn]
        if game.is_sending and self._extras.trouble:
            return _("Your move is waiting to be sent.")
        if game.is_sending and game.position.turn == game.positions[-2].turn:
            return _("Waiting for your new card…")
        if game.is_waiting and seat.is_away and seat.is_person and not game.position.is_over:
            return _("It's {name}'s turn, but they are away.", name=shown_name(seat.name))
        return super()._headline()

    def _prompt(self, phase: Phase, stop: Stop | None, remark: str) -> Prompt:
        prompt = super()._prompt(phase, stop, remark)
        if self._extras.trouble:
            return prompt._replace(note=Note(self._extras.trouble, "hint"))
        if self.picker.card or prompt.note.tone not in ("plain", "rule", "hint"):
            return prompt
        said = filter(None, [prompt.note.text, self._absences(), self._extras.remark])
        return prompt._replace(note=replace(prompt.note, text=" ".join(said)))

    def _absences(self) -> str:
        game = self.game
        others = [seat for n, seat in enumerate(game.public.seats) if n not in game.humans]
        moving = game.public.seats[game.position.turn]  # the headline says so if they are away
        away = [s.name for s in others if s.is_person and s.is_away and s is not moving]
        replaced = [seat.name for seat in others if seat.name and seat.bot]
        sentences = []
        if away:
            sentences.append(
                ngettext("{names} is away.", "{names} are away.", len(away), names=_names(away))
            )
        if replaced and not game.position.is_over:
            sentences.append(_("The computer is playing for {names}.", names=_names(replaced)))
        return " ".join(sentences)

    def _tools(self) -> tuple[Button, ...]:
        if self.game.position.is_over:
            return ()
        if _keen(self.game) and not self._vote:
            return (Button("allow hints", _("Allow hints"), partial(self._on_vote, True)),)
        return (self._hint_button(),) if self.coach else ()

    def _undo_at_end(self) -> tuple[Button, ...]:
        return ()

    def _tabs(self, around: Around) -> tuple[Tab, ...]:
        game = self.game
        rows = tuple(map(self._players_row, range(len(game.seats))))
        vote = () if game.is_finished else (hints_menu(game.public, self._vote, self._on_vote),)
        players = Tab(_("Players"), rows, menus=vote, buttons=self._extras.seating)
        # A phone has room for five.
        spare = Tab(_("Options")), help_tab(game) if game.is_finished else None
        return players, *(tab for tab in super()._tabs(around) if tab not in spare)

    def _players_row(self, number: int) -> Badge:
        game, seat = self.game, self.game.public.seats[number]
        words = describe(seat)
        if seat.is_computer and len(game.bots) > 1:
            words = f"{game.name_of(number)} ({words})"
        if number == game.only_human:
            words = as_you(words)
        if number == game.position.turn and not game.position.is_over:
            # Translators: marks whose turn it is in a list of players. {name} may be "Ana (you)".
            words = _("{name}, to play", name=words)
        return Badge(game.position.side_of(number), words)


def _keen(game: DistantGame) -> list[str]:
    """The people on other devices who have voted for hints."""
    others = (seat for number, seat in enumerate(game.public.seats) if number not in game.humans)
    return [seat.name for seat in others if seat.is_person and seat.wants_hints]


def _names(names: list[str]) -> str:
    return listing(map(shown_name, names))


def _last_result(last: DistantGame) -> str:
    if not (winner := last.position.winner):
        return _("The last game was a draw.")
    if last.has_stand_in_for(winner):
        return _("The computer won the last game.")
    if last.only_human is not None and last.named_seat(winner) == last.only_human:
        return _("You won the last game.")
    # Translators: {name} is a person or a side, such as "Ana" or "Green".
    return _("{name} won the last game.", name=last.side_label(winner))


def hints_menu(public: Public, vote: bool, on_vote: Callable[[bool], object]) -> Menu:
    keen = [seat.name for seat in public.seats if seat.is_person and seat.wants_hints]
    help = _("Hints stay off unless everyone chooses them.")
    if public.has_hints:
        help = _("Everyone has agreed, so hints are on.")
    elif keen:
        # Translators: {names} is whoever has chosen hints.
        so_far = ngettext(
            "So far, that's {names}.", "So far, that's {names}.", len(keen), names=_names(keen)
        )
        help = f"{help} {so_far}"
    return menu(
        "hints",
        _("Hints"),
        {False: _("No hints"), True: _("Allow hints")},
        vote,
        on_vote,
        help=help,
    )
