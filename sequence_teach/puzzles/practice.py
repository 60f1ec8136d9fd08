"""The puzzles board: a tab for each way to practise, and the game that a puzzle can turn into."""

from functools import partial

from ..engine.notation import read_move
from ..exercises.session import ExerciseSession
from ..language import N_, Labels
from ..progress.events import Place
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..ui.controls import Button
from ..ui.screen import Screen
from ..ui.surround import Surround
from ..ui.wrapper import Wrapper
from .play_out import PlayOut
from .rush import Rush
from .sources import THEME, Find, source_for

# By the name that is saved. `sq.practice` takes each of the first five, to show it alone.
TABS = Labels(
    {
        # Translators: a narrow tab, of the puzzles that change the learner's rating.
        "rated": N_("Rated"),
        "daily": N_("Today"),
        "theme": N_("Themes"),
        # Translators: a narrow tab, of the missed puzzles that come back to be tried again.
        "misses": N_("Repeats"),
        # Translators: the name of a game against the clock, on a narrow tab.
        "rush": N_("Rush"),
        # Translators: a narrow tab, for finding a puzzle by its number.
        "p2": N_("Find"),
    }
)
LAST_TAB = Setting("puzzle tab", str, "rated", lambda tab: tab in TABS)


class Practice(Wrapper):
    """With "all" it has every tab. With anything else it shows that alone."""

    game: PlayOut | None

    def __init__(self, which: object, progress: Progress, rating_link: str = "") -> None:
        super().__init__("", progress)
        self._which, self._rating_link = which, rating_link
        self._has_tabs = isinstance(which, str) and which == "all"
        self._opened: dict[str, ExerciseSession | Rush] = {}
        self._resume()

    @property
    def showing(self) -> ExerciseSession | Rush | PlayOut:
        return self.game or self._opened[self.tab]

    def refresh(self) -> None:
        if self.showing.learner_changed:
            self._resume()
        elif self._has_tabs:
            self._follow_theme()
        self.showing.refresh()
        self.name = self.showing.name

    def press(self, action: str) -> None:
        if self.game:
            self.game.press(action)  # which also saves the game
        else:
            super().press(action)

    def screen(self) -> Screen:
        if self.game:
            return self.game.screen()
        tabs = tuple(
            Button(f"mode {name}", label, partial(self._turn_to, name), primary=name == self.tab)
            for name, label in TABS.items()
        )
        modes = tabs if self._has_tabs else ()
        return self.showing.screen(Surround(modes, status_link=self._rating_link))

    def _resume(self) -> None:
        self._theme_chosen = self.progress.me.last_choice(THEME)
        self._open(self.progress.me.setting(LAST_TAB) if self._has_tabs else "rated")
        self.game = PlayOut.left_off(self._game_name, self.progress, self._leave_game)

    def _follow_theme(self) -> None:
        """The progress page sends the learner here, by saving this tab and then a theme."""
        me, before = self.progress.me, self._theme_chosen
        self._theme_chosen = me.last_choice(THEME)
        if self._theme_chosen != before and me.setting(LAST_TAB) == "theme":
            self.game = None
            self._open("theme")

    def _turn_to(self, tab: str) -> None:
        self.save(LAST_TAB.set_to(tab))
        self._open(tab)

    def _open(self, tab: str) -> None:
        self.tab = tab
        if tab not in self._opened:
            self._opened[tab] = self._session_for(tab if self._has_tabs else self._which)

    def _session_for(self, which: object) -> ExerciseSession | Rush:
        if isinstance(which, str) and which == "rush":
            return Rush(self.progress)
        is_find = self._has_tabs and which == "p2"
        source = Find(self.progress) if is_find else source_for(which, self.progress)
        source.on_play_out = self._play_out
        source.on_more = partial(self._turn_to, "rated") if self._has_tabs else None
        return ExerciseSession(source)

    @property
    def _game_name(self) -> str:
        return f"{self._opened[self.tab].name}/game"

    def _play_out(self, solved: ExerciseSession) -> None:
        view, answer = solved.attempt.exercise.position.view(), read_move(solved.attempt.answers[0])
        self.game = PlayOut.after(view, answer, self._game_name, self.progress, self._leave_game)

    def _leave_game(self) -> None:
        self.game, puzzles = None, self._opened[self.tab]
        self.save(Place(puzzles.name, self.progress.me.places.get(puzzles.name, "")))
