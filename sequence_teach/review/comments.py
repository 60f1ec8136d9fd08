"""What the review says and draws at one move: the move that was played, or the better one."""

from dataclasses import replace
from typing import NamedTuple

from ..analysis.lines import fours
from ..coach.advice import Advice
from ..coach.threats import one_for_each_gap
from ..coach.words.voice import Telling
from ..drawing.scene import Mark, Scene
from ..engine.board import LINES
from ..engine.cards import pretty
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.table import SIDES
from ..ui.screen import Note, Tone
from ..wording.moves import action
from .choice import Choice
from .judging import Turn

_GRADES = {"doubtful": "A small slip.", "mistake": "A mistake.", "blunder": "A blunder."}


class Comment(NamedTuple):
    move: Move
    headline: str
    note: Note
    scene: Scene
    spoken: str  # with coordinates, for a screen reader


def on_the_move(choice: Choice, turn: Turn) -> Comment:
    """A good move gets no label, so that nothing comes before the coach's word of a threat."""
    advice, player = turn.advice, choice.mover(turn)
    if turn.is_slip and (first := choice.review.repeated_by(turn)):
        again = f"This misses the same idea as move {first.number}. {turn.principle.words}"
        advice = replace(advice, said=_warning(turn) + again)
    elif turn.is_slip:  # without the figures, which the graph has
        advice = replace(advice, said=advice.reason.told(Telling.MISSED))
    headline = f"{_headline(player, turn)} {_GRADES.get(turn.grade, '')}".strip()
    tone: Tone = "wrong" if turn.is_mistake else "hint" if turn.threats_left else "coach"
    note = Note(_addressed(choice, turn, advice), tone)
    spoken = f"{player} {action(turn.position.state, turn.move)}. {advice.said.coordinates}"
    return Comment(turn.move, headline, note, advice.scene(), spoken.strip())


def on_the_better_move(choice: Choice, turn: Turn) -> Comment:
    view, better = turn.opinion.view, turn.better
    marks = {better.space: Mark.ANSWER} if better.space else {}
    advice = replace(turn.advice, said=turn.advice.reason.told(Telling.MOVE), marks=marks)
    card = pretty(better.card or "")
    if better.space is None:
        headline = f"Move {turn.number}: Swapping the {card} was better."
    else:
        headline = f"Move {turn.number}: The {card} here was better."
    note = Note(_addressed(choice, turn, advice), "coach")
    spoken = f"The coach would have {action(view.state, better)}. {advice.said.coordinates}"
    return Comment(better, headline, note, advice.scene(), spoken.strip())


def _headline(player: str, turn: Turn) -> str:
    """The board shows where the card went."""
    number, card = turn.number, turn.move.card
    if card is None:
        return f"Move {number}: {player} passed."
    if turn.move.space is None:
        return f"Move {number}: {player} swapped the {pretty(card)}."
    return f"Move {number}: {player} played the {pretty(card)}."


def _addressed(choice: Choice, turn: Turn, advice: Advice) -> str:
    """The coach says "you" to whoever is moving, who may not be the reader."""
    if choice.review.is_stand_in(turn):
        return f"To the computer: “{advice.text}”"
    if turn.seat == choice.review.seat:
        return advice.text
    return f"To {choice.name_of(turn.seat)}: “{advice.text}”"


def _warning(turn: Turn) -> Said:
    """However brief a comment is, it doesn't pass over a threat to win."""
    if not turn.threats_left:
        return Said()
    rival, spaces = next(iter(turn.threats_left.items()))
    after = turn.opinion.view.after(turn.move).state
    lines = [line for line in fours(after, rival) if not {*spaces}.isdisjoint(LINES[line])]
    return Said(
        f"{SIDES[rival].title()} wins with one more chip.",
        threats=[*one_for_each_gap(after, lines), *spaces],
    )
