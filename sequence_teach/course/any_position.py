"""The board of "Settle a dispute": the editor, the coach, or a game from the editor's position."""

from secrets import randbits

from ..engine.position import Position
from ..engine.words import fingerprint
from ..language import _
from ..progress.events import Place
from ..progress.progress import Progress
from ..puzzles.asking import Asking
from ..puzzles.other_hands import dealt_from, view_at_the_table
from ..puzzles.play_out import PlayOut
from ..ui.controls import Button
from ..ui.screen import Screen
from ..ui.surround import Surround
from ..ui.wrapper import Wrapper
from .reference_editor import AskingEditor, ReferenceEditor


class FromHere(PlayOut):
    def exits(self, is_over: bool, surround: Surround) -> tuple[Button, ...]:
        return (Button("edit", _("Edit board"), self._on_leave, primary=is_over),)


class AnyPosition(Wrapper):
    def __init__(self, progress: Progress, given: Position | None = None) -> None:
        """Each position that is given has a board of its own, so a notebook can have several."""
        super().__init__("", progress)
        self._given, self.editor = given, self._editor_for(given)
        self._topic = self.editor.name if given else "reference"
        self._game = f"{self._topic}/game"
        self._resume()

    @property
    def showing(self) -> AskingEditor | Asking | PlayOut:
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

    def _editor_for(self, given: Position | None) -> AskingEditor:
        if given is None:
            return ReferenceEditor(self.progress, self._ask, self._play)
        name = f"own/editor {fingerprint(given.to_dict())}"
        return AskingEditor(self.progress, name, self._ask, self._play)

    def _show(self, session: AskingEditor | Asking | PlayOut) -> None:
        self._showing, self.name = session, session.name

    def _resume(self) -> None:
        self.editor.refresh()
        if self._given:
            self.editor.open(self._given)
        self._show(FromHere.left_off(self._game, self.progress, self._leave_game) or self.editor)

    def _edit(self) -> None:
        self.editor.refresh()
        self._show(self.editor)

    def _ask(self) -> None:
        self.editor.put_card_down()
        self._show(Asking(self.editor.position, self.progress, self._edit, self._play))

    def _play(self) -> None:
        self.editor.put_card_down()
        start = dealt_from(view_at_the_table(self.editor.position), randbits(30))
        self._show(FromHere.begin(self._game, self.progress, start, self._leave_game))

    def _leave_game(self) -> None:
        self.save(Place(self._topic, ""))  # or a reload would open the game again
        self._edit()
