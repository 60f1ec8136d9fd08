"""A game with the coach at hand: hints when asked, and a tutor that stops a blunder."""

from dataclasses import replace

from ..coach import advice
from ..coach.opinion import opinion
from ..drawing.scene import Mark
from ..engine.board import Space
from ..engine.notation import Move
from ..ui.screen import Button, Note, Screen
from .game import Game

TUTOR_SAYS = {
    True: "The tutor is on. It will stop you before a blunder, and let smaller slips go.",
    False: "The tutor is off.",
}


class Coached(Game):
    hints = 0  # asked for on this turn
    held: Move | None = None  # a blunder, waiting for "play it anyway"

    def click(self, space: Space) -> None:
        self.held = None
        super().click(space)

    def pick(self, place: int) -> None:
        self.held = None
        super().pick(place)

    def press(self, action: str) -> None:
        if action == "hint":
            self._hint()
        elif action not in ("think again", "play anyway"):
            super().press(action)
        elif self.held and action == "play anyway":
            self.play(self.held)
        elif self.held:
            self.held, self.note = None, Note("Take your time. Press Hint if you would like one.")

    def make(self, move: Move) -> None:
        judged = opinion(self._view()) if self.tutor else None
        if judged is None or judged.grade(move) != "blunder":
            self.play(move)
            return
        hints = self.hints
        self._begin_turn()
        self.held, self.hints = move, hints
        self.note = Note(advice.objection(judged, move), "coach")

    def screen(self) -> Screen:
        screen = super().screen()
        if self.position.is_over or not self.humans:
            return screen
        hint = Button("hint", "Hint 2" if self.hints else "Hint", enabled=self.choosing)
        tutor = Button("tutor", f"Tutor: {'on' if self.tutor else 'off'}")
        screen = replace(screen, buttons=(hint, tutor, *screen.buttons))
        if self.held:
            return replace(
                self._pointing(screen, self.held, Mark.WRONG),
                task=f"Wait! Is {advice.named(opinion(self._view()), self.held)} wise?",
                choices=(
                    Button("think again", "Think again", primary=True),
                    Button("play anyway", "Play it anyway"),
                ),
            )
        if self.hints == 2 and self.choosing and not self.picker.ways:
            return self._pointing(screen, opinion(self._view()).best, Mark.ANSWER)
        return screen

    def _pointing(self, screen: Screen, move: Move, mark: Mark) -> Screen:
        marks = {**screen.scene.marks, **({move.space: mark} if move.space else {})}
        pointed = (self._view().hand.index(move.card),) if move.card else ()
        return replace(screen, scene=replace(screen.scene, marks=marks), pointed=pointed)

    def _begin_turn(self) -> None:
        super()._begin_turn()
        self.hints, self.held = 0, None

    def _hint(self) -> None:
        if self._may_act():
            hints = min(self.hints + 1, 2)
            self._begin_turn()
            say = advice.recommendation if hints == 2 else advice.idea
            self.hints, self.note = hints, Note(say(opinion(self._view())), "coach")
