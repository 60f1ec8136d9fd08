"""A saved wrong answer, in words and on the board."""

from ..engine.cards import pretty
from ..engine.notation import Move
from ..exercises.attempt import Attempt
from ..exercises.goals.moves import MoveGoal
from ..exercises.tasks import IllegalTry, MoveTask
from ..language import _
from ..ui.screen import Note
from ..wording.moves import in_words


def show_mistake(attempt: Attempt, stored: str) -> tuple[str, str]:
    """Make the mistake again. Returns what it was, and what the board says of it."""
    goal = attempt.task.goal
    if stored in goal.options():
        attempt.give(stored)
        answer = goal.read(stored)
        if isinstance(goal, MoveGoal):
            attempt.task.note = Note.of(goal.explain_to_anyone(answer))
        return goal.label(answer), attempt.note.text
    tried = IllegalTry.read(stored) if isinstance(attempt.task, MoveTask) else None
    if tried is None:
        # Translators: It follows "The commonest mistake:".
        return _("an answer that the board doesn't offer"), ""
    card, space = tried
    if card in goal.view.hand:
        attempt.pick(goal.view.hand.index(card))
    if space:
        attempt.click(space)
    else:
        attempt.choose(Move(card))
    why = attempt.note.text if attempt.note.tone == "wrong" else _("That is not a legal move.")
    if card and space:
        return in_words(goal.state, Move(card, space)), why
    if card:
        # Translators: It follows "The commonest mistake:".
        return _("swapping {card}", card=pretty(card)), why
    # Translators: It follows "The commonest mistake:". {space} is such as "d6".
    return _("a tap on {space}", space=space), why
