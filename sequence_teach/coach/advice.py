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
from ..language import N_, Labels, _, percent
from ..wording.moves import in_words
from .facts import Scores
from .opinion import Grade, Opinion, opinion
from .principles import Principle
from .reasoning import reason_for
from .reasons import MOST_WORDS, Reason
from .stakes import News
from .words.voice import Telling

# What the sentences round a reason take from its words, which are counted in English.
_VERDICT_WORDS, _COST_WORDS, _SEQUENCE_WORDS = 2, 7, 7

_MARKS: dict[Grade, Mark] = {
    "good": Mark.RIGHT,
    "doubtful": Mark.NOTED,
    "mistake": Mark.WRONG,
    "blunder": Mark.WRONG,
}
_GRADES = Labels[Grade](
    {
        "doubtful": N_("Grade: doubtful."),
        "mistake": N_("Grade: mistake."),
        "blunder": N_("Grade: blunder."),
    }
)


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
        return f"<Advice{grade}: {self} {_coachs_move(self.move)}>"

    def _repr_html_(self) -> str:
        words = escape(self.text)
        if self.grade and self.grade != "good":
            better = escape(_coachs_move(in_words(self.view.state, self.move)), quote=False)
            words = f"<strong>{escape(_GRADES[self.grade])}</strong> {words} {better}"
        words = f'<figcaption style="max-width:480px">{words}</figcaption>'
        return f'<figure style="margin:0">{scene_svg(self.scene(), str(self))}{words}</figure>'


def _coachs_move(move: Move | str) -> str:
    # Translators: {move} is such as "7♥ on d6".
    return _("The coach's move is {move}.", move=move)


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
        cost = _cost(judged, played) if judged.in_figures else ""
        why = reason.told(Telling.MISSED, MOST_WORDS - (_COST_WORDS if cost else 0))
        said = Said(named=[played.space] if played.space else []) + why + cost
    return Advice(judged.best, grade, chance, reason, said, _marked(played, _MARKS[grade]))


def _cost(judged: Opinion, played: Move) -> str:
    before, after = (percent(whole / 100) for whole in judged.percents(played))
    # Translators: the chance of winning. The blanks are such as "60%" and "45%".
    return _("Your chance falls from {before} to {after}.", before=before, after=after)


def _praise(judged: Opinion, played: Move) -> tuple[Reason, Said]:
    """A good move with another idea than the coach's isn't held up as an example."""
    view, best = judged.view, reason_for(judged.view, judged.best, judged.good_moves)
    verdict, more, words = Said(_("Good move.")), Said(), MOST_WORDS - _VERDICT_WORDS
    if played == judged.best:
        return best, verdict + best.told(Telling.PLAYED, words)
    reason = reason_for(view, played, judged.good_moves, is_best=False)
    if isinstance(best.deed, Scores) and not isinstance(reason.deed, Scores):
        more = Said(_("The purple space would make a sequence."), [judged.best.space or ""])
        words -= _SEQUENCE_WORDS
    if more.text or reason.principle is not best.principle:
        verdict, reason = Said(_("That's fine.")), replace(reason, says_principle=False)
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
