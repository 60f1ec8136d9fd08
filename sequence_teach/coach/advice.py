"""The coach's advice on a turn: what hints, the tutor, reviews and `sq.advise` all show."""

from dataclasses import dataclass, field
from html import escape

from ..bots import check_own_turn
from ..drawing.scene import Mark, Scene, scene_of
from ..drawing.svg import scene_svg
from ..engine.board import LINES, SPACES, Space
from ..engine.cards import pretty
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from ..wording.moves import in_words
from .contrast import topic_missed
from .effect import Effect, Topic
from .faults import fault_in
from .opinion import Grade, Opinion, opinion
from .praise import idea_for, instruction_for, praise_for
from .principles import Principle
from .reasons import main_topic

_MARKS: dict[Grade, Mark] = {
    "good": Mark.RIGHT,
    "doubtful": Mark.NOTED,
    "mistake": Mark.WRONG,
    "blunder": Mark.WRONG,
}
_PRINCIPLES: dict[Topic | None, Principle] = {
    Topic.WIN: Principle.WIN,
    Topic.SWAP: Principle.SWAP,
    Topic.SCORE: Principle.SCORE,
    Topic.DEFEND: Principle.STOP,
    Topic.KEEP_JACK: Principle.SAVE_JACK,
    Topic.KEEP_CARD: Principle.HAND,
    Topic.CLEAR: Principle.CLEAR,
    Topic.BUILD: Principle.FULLEST,
    Topic.BLOCK: Principle.SPOIL,
    Topic.ROOM: Principle.TWICE,
}


@dataclass(frozen=True, repr=False)
class Advice:
    """What the coach says, from `sq.advise`. In a notebook it shows as a picture."""

    move: Move  # the coach's own
    grade: Grade | None  # of the move that was asked about
    view: View
    said: Said
    marks: dict[Space, Mark] = field(default_factory=dict)
    asked: Move | None = None

    @property
    def principle(self) -> Principle:
        """The one that the move keeps or, if the move isn't good, the one that it misses."""
        move = self.asked or self.move
        played, better = Effect(self.view, move), opinion(self.view).better_than(move)
        good = self.grade in (None, "good")
        topic = main_topic(played) if good else topic_missed(played, Effect(self.view, better))
        return _PRINCIPLES.get(topic, Principle.ROOM)

    @property
    def chance(self) -> float | None:
        """Of winning, after the move. None at a table where the coach gives no figures."""
        judged = opinion(self.view)
        return judged.percents(self.asked or self.move)[1] / 100 if judged.in_figures else None

    @property
    def text(self) -> str:
        return self.said.text

    @property
    def spaces(self) -> tuple[Space, ...]:
        """Every space that the drawing marks, in reading order. A line counts as its five."""
        scene = self.scene()
        on_lines = {space for line in scene.lines for space in LINES[line]}
        return tuple(filter({*scene.marks, *scene.ghosts, *on_lines}.__contains__, SPACES))

    def scene(self) -> Scene:
        return self.drawn_on(scene_of(self.view, self.view.hand))

    def drawn_on(self, scene: Scene) -> Scene:
        for space, mark in self.marks.items():
            scene = scene.pointing_at([space], mark)
        return scene.showing(self.said)

    def __str__(self) -> str:
        return str(self.said)

    def __repr__(self) -> str:
        grade = f" ({self.grade})" if self.grade else ""
        return f"<Advice{grade}: {self} The coach's move is {self.move}.>"

    def _repr_html_(self) -> str:
        words = escape(self.text)
        if self.grade not in (None, "good"):
            better = escape(in_words(self.view.state, self.move))
            words = f"<strong>Grade: {self.grade}.</strong> {words} The coach's move is {better}."
        words = f'<figcaption style="max-width:480px">{words}</figcaption>'
        return f'<figure style="margin:0">{scene_svg(self.scene(), str(self))}{words}</figure>'


def advise(view: View, move: Move | str | None = None) -> Advice:
    """What the coach would play and why or, given a move, what it makes of that one."""
    check_own_turn(view, "The coach")
    judged = opinion(view)
    if move is None:
        best = Effect(view, judged.best)
        said = instruction_for(best) + praise_for(best)
        return Advice(judged.best, None, view, said, _marked(judged.best, Mark.ANSWER))
    played = Effect(view, view.after(move).last_move or judged.best)  # as legal_moves() spells it
    grade = judged.grade(played.move)
    marks = _marked(played.move, _MARKS[grade])
    return Advice(judged.best, grade, view, _comment(judged, played), marks, played.move)


def first_hint(view: View) -> Advice:
    """The idea alone."""
    best = opinion(view).best
    return Advice(best, None, view, idea_for(Effect(view, best)))


def _marked(move: Move, mark: Mark) -> dict[Space, Mark]:
    return {move.space: mark} if move.space else {}


def why_worse(judged: Opinion, played: Effect) -> Said:
    """What is wrong with a move that isn't good, without the figures."""
    better = judged.better_than(played.move)
    said = fault_in(played, Effect(judged.view, better))
    if better != judged.best:
        said += f"And swap your dead {pretty(judged.best.card or '')} first."
    return said


def _comment(judged: Opinion, played: Effect) -> Said:
    move = played.move
    if judged.grade(move) == "good":
        opening = "That's the coach's move too." if move == judged.best else "That's a good move."
        return Said(opening) + praise_for(played)
    said = why_worse(judged, played)
    if not judged.in_figures:
        return said
    before, after = judged.percents(move)
    fall = "1 point" if before - after == 1 else f"{before - after} points"
    return said + f"Your chance to win falls {fall}, from {before}% to {after}%."
