"""The values in a step's table that name goals, turns, spaces or moves, and their faults."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from ..engine.board import SPACES, Line, Space
from ..engine.errors import NotationError, SequenceError
from ..engine.notation import Move, read_move
from ..engine.view import View
from ..engine.words import quoted
from ..language import _
from .goals import GOALS
from .goals.about import as_typed, spaces_and_lines


def no_such_goal(name: object) -> str:
    """Only a close match is offered, since "win" is no misspelling of the question "to-win"."""
    close = get_close_matches(str(name)[:50], GOALS, n=1, cutoff=0.75)
    # Translators: keep score, block, defend, fork, force and best, which are what a file says.
    usual = _(
        "The usual ones are score (make a sequence), block, defend, fork, force (a sure win) and "
        "best (the coach's choice). The editor's menu has them all."
    )
    guesses = [_("Did you mean '{name}'?", name=goal) for goal in close]
    return " ".join([_("There is no goal called {name}.", name=quoted(name)), *guesses, usual])


def read_turns(goal: str, turns: object) -> int | None:
    if goal != "force":
        if turns != 1:
            # Translators: {goal} is a goal's name in the file, such as "score".
            raise NotationError(
                _("Only a force takes more than one turn, and this one is {goal}.", goal=goal)
            )
        return None
    if not isinstance(turns, int) or turns not in (2, 3):
        raise NotationError(
            _(
                "It must be 2 or 3, not {value}: three turns is the search's limit.",
                value=quoted(turns),
            )
        )
    return turns


def read_point(written: object) -> tuple[Space | Line, ...]:
    return spaces_and_lines(as_typed(written))


def read_moves(written: object, view: View | None) -> tuple[Move, ...]:
    if not (isinstance(written, list) and written and all(isinstance(m, str) for m in written)):
        example = '["9D h5", "3S c1"]'
        raise NotationError(_("It should be a list of moves, such as {example}.", example=example))
    moves: list[Move] = []
    for text in dict.fromkeys(written):
        try:
            moves += moves_meant(text, view) if view else [read_move(text)]
        except SequenceError as error:
            cannot = _("{move} can't be an answer.", move=quoted(text))
            raise NotationError(f"{cannot} {error}") from None
    return tuple(dict.fromkeys(moves))


def moves_meant(text: str, view: View) -> list[Move]:
    """A space alone stands for every move there, and a move for every five that it could lock."""
    if (space := text.strip().lower()) in SPACES:
        if found := [move for move in view.legal_moves() if move.space == space]:
            return found
        raise NotationError(_("No card in the hand can be played there."))
    asked = read_move(text)
    found = [move for move in view.legal_moves() if Move(move.card, move.space) == asked]
    return found or [view.after(asked).last_move or asked]


def advice_on_position(error: SequenceError, given: Mapping[str, object]) -> Iterator[str]:
    value = given.get(error.field)
    hands = value if error.field == "hands" and isinstance(value, list) else []
    if "?" in str(value):
        yield _("Saving as ANSI turns a suit into ?.")
    elif len(hands) > 2 and all(len(str(hand).split()) == 1 for hand in hands):
        example = '["9D 3S KC"]'
        yield _("Put the cards of one hand inside one pair of quotes: {example}.", example=example)
    elif error.field == "turn":
        # Translators: "It" is the field 'turn'. Keep 'turns', which is the name of another.
        yield _("It is the seat to move. Did you mean 'turns'?")
