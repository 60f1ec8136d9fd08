"""The coach's advice on a turn: what hints, the tutor, reviews and `sq.advise` all show."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from html import escape

from ..bots import check_own_turn
from ..drawing.scene import Mark, Scene, scene_of
from ..drawing.svg import scene_svg
from ..engine.board import LINES, SPACES, Space
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from ..wording.moves import in_words
from .facts import Scores
from .opinion import Grade, Opinion, opinion
from .principles import Principle
from .reasoning import reason_for
from .reasons import MOST_WORDS, Reason
from .stakes import News
from .words.voice import Telling

_MARKS: dict[Grade, Mark] = {
    "good": Mark.RIGHT,
    "doubtful": Mark.NOTED,
    "mistake": Mark.WRONG,
    "blunder": Mark.WRONG,
}


@dataclass(frozen=True, repr=False)
class Advice:
    """What the coach says, from `sq.advise`. In a notebook it shows as a picture."""

    move: Move  # the coach's own
    grade: Grade | None  # of the move that was asked about
    chance: float | None  # of winning after that move, at a table where the coach gives figures
    reason: Reason
    said: Said
    marks: dict[Space, Mark] = field(default_factory=dict)

    @property
    def view(self) -> View:
        return self.reason.view

    @property
    def principle(self) -> Principle:
        """The one that the move keeps or, if the move isn't good, the one that it misses."""
        return self.reason.principle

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
    if move is None:
        return hint(view, Telling.MOVE)
    judged = opinion(view)
    played = view.after(move).last_move or judged.best  # as legal_moves() spells it
    grade, chance = judged.grade(played), _chance(judged, played)
    if grade == "good":
        reason, said = _praise(judged, played)
    else:
        reason = reason_for(view, judged.better_than(played), judged.good_moves, against=played)
        cost = "Your chance falls from {}% to {}%.".format(*judged.percents(played))
        cost = cost if judged.in_figures else ""
        why = reason.told(Telling.MISSED, MOST_WORDS - len(cost.split()))
        said = Said(named=[played.space] if played.space else []) + why + cost
    return Advice(judged.best, grade, chance, reason, said, _marked(played, _MARKS[grade]))


def _praise(judged: Opinion, played: Move) -> tuple[Reason, Said]:
    """A good move with another idea than the coach's isn't held up as an example."""
    view, best = judged.view, reason_for(judged.view, judged.best, judged.good_moves)
    if played == judged.best:
        return best, Said("Good move.") + best.told(Telling.PLAYED, MOST_WORDS - 2)
    reason = reason_for(view, played, judged.good_moves, is_best=False)
    verdict, more = Said("Good move."), Said()
    if isinstance(best.deed, Scores) and not isinstance(reason.deed, Scores):
        more = Said("The purple space would make a sequence.", [judged.best.space or ""])
    if more.text or reason.principle is not best.principle:
        verdict, reason = Said("That's fine."), replace(reason, says_principle=False)
    words = MOST_WORDS - len((verdict + more).text.split())
    return reason, verdict + reason.told(Telling.PLAYED, words) + more


def first_hint(view: View) -> Advice:
    """The idea alone."""
    return hint(view, Telling.IDEA)


def hint(view: View, telling: Telling, told: Collection[News] | None = None) -> Advice:
    """`told` has the fours that earlier hints in this game have mentioned."""
    judged = opinion(view)
    best = judged.best
    reason = reason_for(view, best, judged.good_moves, told=told)
    if telling is Telling.IDEA:
        return Advice(best, None, _chance(judged, best), reason, reason.told(telling))
    said = Said(named=[best.space] if best.space else []) + reason.told(telling)
    return Advice(best, None, _chance(judged, best), reason, said, _marked(best, Mark.ANSWER))


def _chance(judged: Opinion, move: Move) -> float | None:
    return judged.percents(move)[1] / 100 if judged.in_figures else None


def _marked(move: Move, mark: Mark) -> dict[Space, Mark]:
    return {move.space: mark} if move.space else {}
