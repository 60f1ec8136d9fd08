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
from ..engine.state import State
from ..engine.table import side_name
from ..language import N_, Labels, _, capitalised
from ..ui.screen import Note, Tone
from ..wording.deeds import YOU
from ..wording.moves import report
from .choice import Choice
from .judging import Turn

_GRADES = Labels(
    {"doubtful": N_("A small slip."), "mistake": N_("A mistake."), "blunder": N_("A blunder.")}
)
# Each pair is said to the reader, and said of another player.
# Translators: in this and its like, {n} is a move's number in the game.
_PASSED = N_("Move {n}: You passed."), N_("Move {n}: {name} passed.")
_SWAPPED = N_("Move {n}: You swapped the {card}."), N_("Move {n}: {name} swapped the {card}.")
_PLAYED = N_("Move {n}: You played the {card}."), N_("Move {n}: {name} played the {card}.")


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
        again = _("This misses the same idea as move {n}.", n=first.number)
        advice = replace(advice, said=_warning(turn) + again + turn.principle.words)
    elif turn.is_slip:  # without the figures, which the graph has
        advice = replace(advice, said=advice.reason.told(Telling.MISSED))
    headline = f"{_headline(player, turn)} {_GRADES.get(turn.grade, '')}".strip()
    tone: Tone = "wrong" if turn.is_mistake else "hint" if turn.threats_left else "coach"
    note = Note(_addressed(choice, turn, advice), tone)
    state = turn.position.state  # as before and after alike, since the coach tells what came of it
    spoken = f"{report(player, state, state, turn.move)} {advice.said.coordinates}"
    return Comment(turn.move, headline, note, advice.scene(), spoken.strip())


def on_the_better_move(choice: Choice, turn: Turn) -> Comment:
    view, better = turn.opinion.view, turn.better
    marks = {better.space: Mark.ANSWER} if better.space else {}
    advice = replace(turn.advice, said=turn.advice.reason.told(Telling.MOVE), marks=marks)
    card = pretty(better.card or "")
    if better.space is None:
        headline = _("Move {n}: Swapping the {card} was better.", n=turn.number, card=card)
    else:
        headline = _("Move {n}: The {card} here was better.", n=turn.number, card=card)
    note = Note(_addressed(choice, turn, advice), "coach")
    spoken = f"{_would_have(view.state, better)} {advice.said.coordinates}"
    return Comment(better, headline, note, advice.scene(), spoken.strip())


def _would_have(state: State, move: Move) -> str:
    if move.card is None:
        return _("The coach would have passed.")
    blanks = {"card": pretty(move.card), "space": move.space}
    if move.space is None:
        return _("The coach would have swapped the dead {card}.", **blanks)
    if not state.is_removal(move):
        return _("The coach would have played {card} on {space}.", **blanks)
    blanks["side"] = side_name(state.owner(move.space))
    return _("The coach would have removed the {side} chip on {space} with {card}.", **blanks)


def _headline(player: str, turn: Turn) -> str:
    """The board shows where the card went."""
    card = turn.move.card
    pair = _PASSED if card is None else _SWAPPED if turn.move.space is None else _PLAYED
    return _(pair[player != YOU], n=turn.number, name=player, card=pretty(card) if card else "")


def _addressed(choice: Choice, turn: Turn, advice: Advice) -> str:
    """The coach says "you" to whoever is moving, who may not be the reader."""
    if choice.review.is_stand_in(turn):
        # Translators: {advice} is what the coach says to that player, in whole sentences.
        return _("To the computer: “{advice}”", advice=advice.text)
    if turn.seat == choice.review.seat:
        return advice.text
    # Translators: {advice} is what the coach says to that player, in whole sentences.
    return _("To {name}: “{advice}”", name=choice.name_of(turn.seat), advice=advice.text)


def _warning(turn: Turn) -> Said:
    """However brief a comment is, it doesn't pass over a threat to win."""
    if not turn.threats_left:
        return Said()
    rival, spaces = next(iter(turn.threats_left.items()))
    after = turn.opinion.view.after(turn.move).state
    lines = [line for line in fours(after, rival) if not {*spaces}.isdisjoint(LINES[line])]
    return Said(
        capitalised(_("{side} wins with one more chip.", side=side_name(rival))),
        threats=[*one_for_each_gap(after, lines), *spaces],
    )
