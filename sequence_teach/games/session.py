"""A board for whole games. It saves every move, and picks up where it left off."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..engine.board import Space
from ..engine.errors import SequenceError
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..language import N_, _, ngettext
from ..progress.events import Played
from ..progress.history import new_id
from ..progress.progress import Progress
from ..progress.under_review import UNDER_REVIEW, put_under_review
from ..ui.controls import Button, Menu, read_on_button
from ..ui.screen import Note, Screen
from ..ui.session import Session
from ..ui.surround import BARE, Surround
from .game import DISTANT, HUMAN, WRITTEN, Game
from .lobby import Aids, Lobby, saved_games_menu, with_friends
from .opponents import opponent_name
from .pace import PACES, pace_menu
from .play import Around, Play
from .saved import DAMAGED, SavedGame, rung_earned, saved_games, snapshot
from .tables import TABLES, GameTable

_OLD_RULES = N_("You started this game with other rules. A new game will use your family's.")
_LEFT_A_GAME = N_("Here's a new game. To go back to the one you were playing, tap Old game.")


def _welcome_back(moves: int, has_others: bool) -> str:
    said = ngettext(
        "Here's the game that you left after one move.",
        "Here's the game that you left after {spelled} moves.",
        moves,
    )
    more = _("Tap Old game again for another.")
    return f"{said} {more}" if has_others else said


class GameSession(Session):
    showing: Lobby | Play
    play: Play | None  # the latest, which is kept while the lobby is on show

    def __init__(
        self, name: str, progress: Progress, seed: int | None = None, table: GameTable | None = None
    ) -> None:
        """With a `seed`, the deals and the computer's choices are the same every time."""
        super().__init__(name, progress)
        self.table = TABLES[name] if table is None else table
        self.seed = seed
        self.pace = "normal"
        self._deals = 0
        self._passed: list[str] = []  # the games that Old game has left or opened, in order
        self._resume()

    def refresh(self) -> None:
        untouched = isinstance(self.showing, Lobby) or not self.showing.game.log
        # Not `learner_changed`: for a new language, the game and the lobby reword themselves.
        is_another = self.progress.me is not self._learner
        if is_another or (untouched and self._preset != self.progress.me.preset):
            self._resume()
        elif self.play and (later := self._saved_elsewhere()):
            self._catch_up_with(later)

    @property
    def stage(self) -> object:
        return self.showing

    def click(self, space: Space) -> None:
        self._in_game(lambda play: play.click(space))

    def pick(self, place: int) -> None:
        self._in_game(lambda play: play.pick(place))

    def tick(self) -> None:
        self._in_game(lambda play: play.tick())

    def press(self, action: str) -> None:
        if isinstance(self.showing, Lobby):
            self.showing.problem = ""
        super().press(action)
        self._save()

    def screen(self, surround: Surround = BARE) -> Screen:
        if isinstance(self.showing, Lobby):
            return self._lobby_screen(self.showing)
        is_over, earned = self.showing.game.position.is_over, self._rung_earned()
        # Leaving a game is seldom wanted until it ends, but a lesson's game has no drawer.
        may_leave = not (is_over or self.table.lesson) and (self.table.deal or self.table.lobby)
        around = Around(
            pace=self._pace_menu(),
            exits=self.exits(is_over, surround),
            options=(Button("new", _("New game"), self._leave_game),) if may_leave else (),
            old_game=self._old_game_button(),
            # Translators: {name} is a computer opponent, such as "Steady".
            remark=_("You're ready to take on {name}!", name=opponent_name(earned))
            if earned
            else "",
            elsewhere=with_friends() if self.table.lobby is Lobby else None,
        )
        return self.showing.screen(around, surround)

    def exits(self, is_over: bool, surround: Surround) -> tuple[Button, ...]:
        """The buttons that leave a game. A surround's way on takes the place of Next."""
        exits = []
        if self.table.lobby and is_over:
            # Translators: a short button that goes to the choice of players and rules.
            exits.append(Button("new", _("Set up"), self._leave_game))
            exits += self._rematches()
        elif is_over or self.table.lesson:
            exits.append(
                Button("new", _("Play again") if is_over else _("New game"), self._leave_game)
            )
        if self.table.has_next and not surround.way_on:
            exits.append(
                replace(read_on_button(), label=_("Next") if is_over else _("Skip"), primary=False)
            )
        if is_over:
            exits[-1] = replace(exits[-1], primary=True)
        return tuple(exits)

    def _rematches(self) -> list[Button]:
        again = Button("rematch", _("Play again"), self._rematch)
        if earned := self._rung_earned():
            move_up = partial(self._rematch, earned)
            return [
                # Translators: "Play again", where there is room for only one word.
                replace(again, label=_("Again")),
                # Translators: a short button, to play against a computer opponent such as "Steady".
                Button("move up", _("Play {name}", name=opponent_name(earned)), move_up),
            ]
        return [again]

    def _rung_earned(self) -> str | None:
        """Only where playing is the point. A lesson has its next step to offer."""
        if self.table.lobby and not self.table.has_next and self._saved and self._saved.result:
            return rung_earned(saved_games(self.progress.me), self._game_id)
        return None

    def _rematch(self, opponent: str = "") -> None:
        """A new deal at the same table, perhaps with another opponent in the computer's seats."""
        if not (self.play and self._lobby):
            return
        game, end = self.play.game, self.play.game.position
        seats = [who if who == HUMAN else opponent or who for who in game.seats]
        if opponent:
            self._lobby.choose_opponent(opponent)
        start = Position.deal(end.players, end.sides, end.rules, self._next_seed())
        self.start(start, seats, game.aids)

    def _pace_menu(self) -> Menu:
        return pace_menu(self.pace, partial(setattr, self, "pace"))

    def start(self, position: Position, seats: Sequence[str], aids: bool = True) -> None:
        self._sit_down(Game(position, seats, aids, self.seed), new_id())
        self._deals += 1

    def _sit_down(self, game: Game, game_id: str) -> Play:
        self.showing = self.play = self._play_of(game)
        self._save_as(game_id)
        return self.showing

    def _play_of(self, game: Game) -> Play:
        return Play(game, self.progress, self.table)

    def _save_as(self, game_id: str, is_retake: bool = False) -> None:
        self._game_id, self._sitting, self._is_retake = game_id, new_id()[:8], is_retake
        self._follows: dict[str, int] = {}
        self._snapshot: Played | None = None  # of the game when it was last saved or opened
        self._saved: Played | None = None  # the same, as it is in the log

    def _leave_game(self) -> None:
        self._save()  # even with no move made, so that the next deal is another
        was_under_way = self._saved and self._saved.moves and not self._saved.result
        self._passed = []
        self._new_game()
        if was_under_way and self.table.deal and self.play:
            self.play.tell(lambda: _(_LEFT_A_GAME))

    def _old_games(self) -> list[SavedGame]:
        """This table's other unfinished games: the latest first, and those just passed last."""
        games = reversed(saved_games(self.progress.me)) if self.table.deal else ()
        left = (game for game in games if game.event.table == self.name and not game.is_over)
        others = (game for game in left if game.event.game != self._game_id)
        turns = {game_id: turn for turn, game_id in enumerate(self._passed)}
        return sorted(others, key=lambda game: turns.get(game.event.game, -1))

    def _old_game_button(self) -> Button | None:
        """The way back to a game that was left unfinished, where there is no lobby to list it."""
        old = self._old_games()
        return (
            Button("old game", _("← Old game"), partial(self._return_to, old[0])) if old else None
        )

    def _return_to(self, old: SavedGame) -> None:
        self._passed += self._game_id, old.event.game  # or a damaged one would stay first
        if self._reopen(old) and self.play:
            self._snapshot = None  # so that it is saved, and is the one that a reload opens
            self.play.tell(partial(_welcome_back, len(self.play.game.log), bool(self._old_games())))
        elif self.play:
            self.play.tell(lambda: _(DAMAGED))

    def _new_game(self) -> None:
        if self.table.deal:
            self.start(self.table.deal(self.progress.me, self._next_seed()), [HUMAN, "beginner"])
        elif self._lobby:
            self._lobby.enter(self.progress.me)
            self.showing = self._lobby

    def _next_seed(self) -> int | None:
        return None if self.seed is None else self.seed + self._deals

    def _resume(self) -> None:
        self.remember_learner()
        self._preset: str = self.progress.me.preset
        self._lobby: Lobby | None = self.table.lobby(self.progress.me) if self.table.lobby else None
        self.play = None
        games = self.progress.me.games
        last = next((name for name in reversed(games) if games[name].table == self.name), "")
        if last:
            self._set_lobby_as_for(SavedGame(last, games[last]))
        if not (last and not games[last].result and self._reopen(SavedGame(last, games[last]))):
            self._new_game()
        elif self.table.deal and self.play and not self._has_the_familys_rules(self.play.game):
            if self.play.game.log:
                self.play.tell(lambda: _(_OLD_RULES))
            else:
                self._new_game()

    def _set_lobby_as_for(self, last: SavedGame) -> None:
        """A lesson's lobby starts afresh. An opponent that has just been earned takes over."""
        if not self._lobby or self.table.has_next:
            return
        with suppress(SequenceError):
            self._lobby.set_as_for(last)
        self.pace = last.event.pace if last.event.pace in PACES else "normal"
        if earned := rung_earned(saved_games(self.progress.me), last.id):
            self._lobby.choose_opponent(earned)

    def _has_the_familys_rules(self, game: Game) -> bool:
        ours, theirs = game.position.rules, PRESETS[self._preset]
        return (ours.wild_jacks, ours.dead_cards) == (theirs.wild_jacks, theirs.dead_cards)

    def _reopen(self, saved: SavedGame) -> bool:
        """Says whether it could be opened."""
        try:
            record = saved.record()
            seats = [HUMAN if who == DISTANT else who for who in saved.seats]
            game = Game(record.positions[0], seats, saved.event.aids, self.seed)
        except SequenceError:
            return False
        self.pace = saved.event.pace if saved.event.pace in PACES else "normal"
        event = saved.event
        self._sit_down(game, event.game).replay(record.moves, saved.forgot, event.undrawn)
        self._snapshot = snapshot(game, event.game, self.name, self.pace)
        self._saved, self._follows, self._is_retake = event, event.lineage, event.is_retake
        self._offer_for_review()
        return True

    def _saved_elsewhere(self) -> Played | None:
        """This game as another board has carried it on, if one has."""
        saves, ours = self.progress.me.saves_of(self._game_id), self._saved
        return next((one for one in reversed(saves) if ours and one.replaces(ours)), None)

    def _catch_up_with(self, later: Played) -> None:
        lobby = self.showing if isinstance(self.showing, Lobby) else None
        if self._reopen(SavedGame(later.game, later)) and self.play:
            self.play.note = Note(
                _("This game has gone on somewhere else. Here's where it got to."), "hint"
            )
            self.showing = lobby or self.play

    def _in_game(self, act: Callable[[Play], None]) -> None:
        if isinstance(self.showing, Play):
            act(self.showing)
            self._save()

    def _save(self) -> None:
        if not isinstance(self.showing, Play):
            return
        now = snapshot(self.showing.game, self._game_id, self.name, self.pace)
        if now == self._snapshot:
            return
        if self._saved and self._saved.result and now.moves != self._saved.moves:
            self._save_as(new_id(), is_retake=True)  # the finished game keeps its result
        self._snapshot = now = replace(now, game=self._game_id)
        self._saved = self.save(
            replace(now, is_retake=self._is_retake, sitting=self._sitting, follows=self._follows)
        )
        self._offer_for_review()

    def _offer_for_review(self) -> None:
        """So that the Review link, which can carry nothing, opens the game that is on show."""
        me = self.progress.me
        if self._saved and self._saved.result and not self.table.lesson:
            name = next((n for n, one in me.games.items() if one is self._saved), self._game_id)
            if me.setting(UNDER_REVIEW).game != name:
                put_under_review(self.progress, name)

    def _lobby_screen(self, lobby: Lobby) -> Screen:
        def deal() -> None:
            self.start(lobby.deal(self._next_seed()), lobby.seats(), lobby.aids is Aids.ON)

        def go_back() -> None:
            self.showing = self.play or lobby

        def reopen(game_id: str) -> None:
            if not self._reopen(SavedGame(game_id, self.progress.me.games[game_id])):
                lobby.problem = DAMAGED

        buttons = [Button("deal", _("Deal the cards"), deal, primary=True)]
        if self.play and not self.play.game.position.is_over:
            buttons.insert(0, Button("back", _("Back to my game"), go_back))
        elif self.table.has_next:
            buttons.insert(0, replace(read_on_button(), label=_("Skip"), primary=False))
        games = [game for game in saved_games(self.progress.me) if WRITTEN not in game.seats]
        saved = [saved_games_menu(games, reopen)] if games else []
        return lobby.screen(buttons, self._pace_menu(), saved)
