"""The board of one device at a table. Whoever holds it carries its messages."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..engine.board import Space
from ..engine.errors import SequenceError
from ..engine.notation import Move, read_move
from ..games.saved import snapshot
from ..progress import clock
from ..progress.progress import Progress
from ..progress.under_review import put_under_review
from ..ui.screen import GameScreen
from ..ui.session import Session
from ..ui.surround import BARE, Surround
from .distant_game import DistantGame
from .messages import Intent, Sight, split_moves
from .seat_play import Extras, SeatPlay

NO_EXTRAS = Extras()


class SeatSession(Session):
    """It has a screen once it has seen a game. `on_intent` is given whatever it has to send."""

    sight: Sight | None = None
    play: SeatPlay | None = None

    def __init__(
        self, name: str, progress: Progress, on_intent: Callable[[Intent], object]
    ) -> None:
        super().__init__(name, progress)
        self.intent = Intent()  # the latest. Set it to one that was sent before a reload
        self._on_intent = on_intent

    @property
    def stage(self) -> object:
        return self.play

    def see(self, sight: Sight) -> None:
        """One that makes no sense is dropped, and so is an earlier one of the same game."""
        public, known = sight.public, self.sight and self.sight.public
        if known and known.game == public.game and public.version < known.version:
            return
        if sight != self.sight or self._has_unshown_intent:
            try:
                self._follow(sight)
            except SequenceError:
                return
            self.sight = sight

    def refresh(self) -> None:
        """Whoever holds it makes another for another learner."""

    def click(self, space: Space) -> None:
        if self.play:
            self.play.click(space)

    def pick(self, place: int) -> None:
        if self.play:
            self.play.pick(place)

    def tick(self) -> None:
        if self.play:
            self.play.tick()

    def screen(self, surround: Surround = BARE, extras: Extras = NO_EXTRAS) -> GameScreen:
        assert self.play
        return self.play.screen_with(extras, surround, self.intent.wants_hints)

    def vote_on_hints(self, wanted: bool) -> None:
        self._send(wants_hints=wanted)

    @property
    def _has_unshown_intent(self) -> bool:
        """As when another tab has made the move."""
        game = self.play and self.play.game
        return bool(game and not game.is_sending and self._unanswered(game))

    def _unanswered(self, game: DistantGame) -> str:
        intent, public = self.intent, game.public
        is_next = (intent.game, intent.number) == (public.game, len(split_moves(public.moves)))
        return intent.move if is_next else ""

    def _follow(self, sight: Sight) -> None:
        whole, game = DistantGame.latest(sight), DistantGame(sight)
        keep_finished(self.progress, whole, self.name)
        play = self.play if self.play and self.play.game.public.game == sight.public.game else None
        # Only the computer's latest moves are worth waiting for.
        players = [whole.public.seats[before.turn] for before in whole.positions[:-1]]
        by_people = max((n for n, seat in enumerate(players, 1) if seat.is_person), default=0)
        is_far_behind = len(players) - by_people > 2 * len(whole.seats)
        shown = max(by_people, len(play.game.log)) if play else len(players)
        game.show_until(len(players) if is_far_behind else shown)
        if move := self._unanswered(game):
            game.show_all()
            game.play(read_move(move))
            game.is_sending = True
        if play:
            play.follow(game)
        else:
            last = self.play
            self.play = SeatPlay(game, self.progress, self._move, self.vote_on_hints)
            if last:
                last.game.show_all()
                self.play.follow_on_from(last.game)

    def _move(self, move: Move) -> None:
        assert self.sight
        public = self.sight.public
        self._send(game=public.game, number=len(split_moves(public.moves)), move=str(move))

    def _send(self, **changes: Any) -> None:
        _, count = clock.stamp(after=self.intent.count)
        self.intent = replace(self.intent, count=count, **changes)
        if self.sight:
            self.see(self.sight)
        self._on_intent(self.intent)


def keep_finished(progress: Progress, game: DistantGame, table: str) -> None:
    """Save a game that is over, once, and make it the one that Review opens."""
    name = game.public.game
    if game.is_finished and name not in progress.me.games:
        own = {n for n, before in enumerate(game.positions[:-1]) if before.turn in game.humans}
        stood_in = [index for index in game.public.by_computer if index in own]
        is_played_out = all(game.public.seats[seat].bot for seat in game.humans)
        played = snapshot(game, name, table, "normal")
        progress.save(replace(played, stood_in=stood_in, is_played_out=is_played_out))
        put_under_review(progress, name)
