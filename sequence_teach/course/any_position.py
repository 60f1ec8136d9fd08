"""The board of "Settle a dispute": the editor, the coach, or a game from the editor's position."""

from secrets import randbits

from ..progress.events import Place
from ..progress.progress import Progress
from ..puzzles.asking import Asking
from ..puzzles.other_hands import dealt_from, view_at_the_table
from ..puzzles.play_out import PlayOut
from ..ui.controls import Button
from ..ui.screen import Screen
from ..ui.surround import Surround
from ..ui.wrapper import Wrapper
from .reference_editor import ReferenceEditor

TOPIC = "reference"
GAME = f"{TOPIC}/game"


class FromHere(PlayOut):
    def exits(self, is_over: bool, surround: Surround) -> tuple[Button, ...]:
        return (Button("edit", "Edit board", self._on_leave, primary=is_over),)


class AnyPosition(Wrapper):
    def __init__(self, progress: Progress) -> None:
        super().__init__("", progress)
        self.editor = ReferenceEditor(progress, self._ask, self._play)
        self._resume()

    @property
    def showing(self) -> ReferenceEditor | Asking | PlayOut:
        return self._showing

    def refresh(self) -> None:
        if self.showing.learner_changed:
            self._resume()
        elif isinstance(self.showing, Asking):
            self.editor.refresh()
            if self.editor.position != self.showing.position:  # by another tab, or the page's menus
                self._edit()
        else:
            self.showing.refresh()

    def press(self, action: str) -> None:
        self.showing.press(action)

    def screen(self) -> Screen:
        return self.showing.screen()

    def _show(self, session: ReferenceEditor | Asking | PlayOut) -> None:
        self._showing, self.name = session, session.name

    def _resume(self) -> None:
        self.editor.refresh()
        self._show(FromHere.left_off(GAME, self.progress, self._leave_game) or self.editor)

    def _edit(self) -> None:
        self.editor.refresh()
        self._show(self.editor)

    def _ask(self) -> None:
        self.editor.put_card_down()
        self._show(Asking(self.editor.position, self.progress, self._edit, self._play))

    def _play(self) -> None:
        self.editor.put_card_down()
        start = dealt_from(view_at_the_table(self.editor.position), randbits(30))
        self._show(FromHere.begin(GAME, self.progress, start, self._leave_game))

    def _leave_game(self) -> None:
        self.save(Place(TOPIC, ""))  # or a reload would open the game again
        self._edit()
