"""A table that hosts one game at a time, saves every move, and picks up where it left off."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..engine.board import Space
from ..engine.errors import SequenceError
from ..engine.face_up import status
from ..engine.fields import read_seed
from ..engine.notation import read_move
from ..engine.position import Position
from ..engine.rules import PRESETS, Rules
from ..exercises.chapters import REVIEW
from ..progress.log import Event
from ..progress.store import Progress, new_id
from ..progress.under_review import choose, chosen_id
from ..ui.screen import Button, Note, Screen, Session
from .coached import TUTOR_SAYS, Coached
from .game import HUMAN, Game
from .guided import Guided
from .real_table import RealTable

PACES = {"slow": 2.5, "normal": 1.3, "fast": 0.3}  # seconds for a computer's move


class Host(Session):
    game_class = Coached

    def __init__(
        self, name: str, progress: Progress | None = None, seed: int | None = None
    ) -> None:
        """With a `seed`, the deals and the computer's choices are the same every time."""
        self.name = name
        self.progress = progress or Progress()
        self.seed = None if seed is None else read_seed(seed)
        self.pace = "normal"
        self._deals = 0
        self._resume()

    @abstractmethod
    def new_game(self) -> None:
        """What "New game" does, and what there is to see when no game is under way."""

    def refresh(self) -> None:
        learner, preset = self.opened_for
        untouched = self.game is None or not self.game.log
        if learner != self.progress.me.id or (untouched and preset != self.progress.me.preset):
            self._resume()

    def click(self, space: Space) -> None:
        self._in_game(lambda game: game.click(space))

    def pick(self, place: int) -> None:
        self._in_game(lambda game: game.pick(place))

    def tick(self) -> None:
        self._in_game(lambda game: game.tick())

    def press(self, action: str) -> None:
        if action == "new":
            self.new_game()
            self._save()
        elif action == "tutor" and self.game:
            self.save("setting", name="tutor", value="off" if self.tutor else "on")
            self.game.press("think again")
            self.game.note = Note(TUTOR_SAYS[self.tutor])
        else:
            self._in_game(lambda game: game.press(action))

    @property
    def tutor(self) -> bool:
        return self.progress.me.settings.get("tutor") == "on"

    def game_screen(self, game: Game) -> Screen:
        game.tutor, over = self.tutor, game.position.is_over
        screen, new = game.screen(), Button("new", "New game", primary=over)
        onward = ("Review", REVIEW.link) if over else None
        return replace(screen, buttons=(*screen.buttons, new), onward=onward)

    def offer_for_review(self) -> None:
        """So that the Review link, which can carry nothing, opens the game that is on show."""
        over = self.game and self.game.position.is_over
        if over and chosen_id(self.progress.me) != self._game_id:
            choose(self.progress, self._game_id)

    def deal(self, start: Position, seats: list[str], aids: bool = True) -> None:
        self.game: Game | None = self._game_from(start, seats, aids)
        self._game_id = new_id()
        self._deals += 1
        self._saved: Event | None = None

    def take_seed(self) -> int | None:
        """The seed of the next deal."""
        return None if self.seed is None else self.seed + self._deals

    def reopen(self, saved: Event) -> bool:
        try:
            self.pace = saved["pace"] if saved["pace"] in PACES else "normal"
            start = Position.deal(**saved["deal"])
            if len(saved["seats"]) != start.players:
                return False
            game = self._game_from(start, saved["seats"], saved["aids"])
            game.replay(map(read_move, filter(None, saved["moves"].split(","))), saved["forgot"])
        except (SequenceError, TypeError):
            return False
        self.game, self._game_id = game, saved["game"]
        self._saved = self._snapshot(game)
        return True

    def _game_from(self, start: Position, seats: list[str], aids: bool) -> Game:
        kind = self.game_class if aids else RealTable
        return kind(start, seats, PACES[self.pace], self.seed)

    def _resume(self) -> None:
        me = self.progress.me
        self.opened_for = self.learner_now
        self.game = None
        here = [saved for saved in me.games.values() if saved["table"] == self.name]
        if not (here and not here[-1]["result"] and self.reopen(here[-1])):
            self.new_game()

    def _in_game(self, act: Callable[[Game], None]) -> None:
        if self.game:
            self.game.tutor = self.tutor
            act(self.game)
            self._save()

    def _save(self) -> None:
        if self.game and (now := self._snapshot(self.game)) != self._saved:
            self._saved = now
            self.save("game", **now)
            self.offer_for_review()

    def _snapshot(self, game: Game) -> dict[str, Any]:
        """The whole game so far, so that no damaged line or second tab can break the others."""
        start = game.positions[0].to_dict()
        return {
            "game": self._game_id,
            "table": self.name,
            "deal": {name: start[name] for name in ("players", "sides", "rules", "seed")},
            "seats": game.seats,
            "aids": game.aids,
            "pace": self.pace,
            "moves": ",".join(str(position.last_move) for position in game.positions[1:]),
            "forgot": list(game.forgot),
            "result": status(game.position) if game.position.is_over else "",
        }


class QuickGame(Host):
    """One sequence wins, against `beginner`, under the learner's own table's rules."""

    def new_game(self) -> None:
        rules = replace(PRESETS[self.progress.me.preset], sequences_to_win=1)
        self.deal(Position.deal(rules=rules, seed=self.take_seed()), [HUMAN, "beginner"])

    def screen(self) -> Screen:
        assert self.game
        return self.game_screen(self.game)


class FirstGame(QuickGame):
    game_class = Guided
    # The learner starts with no jack, and soon draws one of each kind under every preset.
    FIRST_DEAL = 40794

    def new_game(self) -> None:
        me = self.progress.me
        again = any(saved["table"] == self.name for saved in me.games.values())
        rules = Rules(wild_jacks=PRESETS[me.preset].wild_jacks)
        seed = self.take_seed() if again else self.FIRST_DEAL
        self.deal(Position.deal(rules=rules, seed=seed), [HUMAN, "beginner"])
