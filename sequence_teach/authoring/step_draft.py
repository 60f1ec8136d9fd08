"""Between a step's table and an editor's draft. What the editor can't show is kept as it came."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..engine.board import CARD_AT
from ..engine.errors import SequenceError
from ..engine.fields import FIELDS
from ..engine.position import Position
from ..engine.words import nearest
from ..exercises.course_sets import with_borrowed
from ..exercises.goals.about import as_typed
from ..exercises.step_table import KNOWN, Table, goal_name, tidied
from ..language import ENGLISH, speaking
from ..puzzles.draft import WORDS, Choices, Draft, Words, choices_for
from ..puzzles.proof import graded
from .goal_names import GOAL_NAMES

_TYPED = ("hint", "moral", "about", "point", "assigned_text", "help", "review")
_WORDS = ("title", "text", "hint", "moral")
_COLOURS = ("blue", "green", "red")
_OF_WORDS = ("point", "optional")
_PLAIN = Position.setup(hands=[""]).to_dict()


def draft_of(step: Table) -> Draft:
    """A field that can't be read is left out, so that a faulty step can be mended."""
    step = tidied(_as_own(step))
    for key in step.keys() - {*KNOWN}:
        if isinstance(step[key], str) and (meant := nearest(key, _WORDS)):
            step.setdefault(meant, step[key])  # so that words under a misspelt name aren't lost
    given = {key: value for key, value in step.items() if key in FIELDS}
    position = _readable({"hands": [""]} | given)
    more: Table = {key: as_typed(step[key]) for key in _TYPED if key in step}
    more |= {key: True for key in ("puzzle", "cards_seen", "optional") if step.get(key) is True}
    for key in "answers", "fair":
        if isinstance(step.get(key), list):
            more[key] = [*map(str, step[key])]
    if isinstance(step.get("then"), list):
        more["then"] = [tidied(task) for task in step["then"] if isinstance(task, dict)]
    goal = _goal_of(step)
    if goal[0] == "force":
        more.pop("about", None)
    text = as_typed(step.get("words", step.get("text", "")))
    words = Words(as_typed(step.get("title", "")), text, more, given)
    return Draft(position, replace(choices_for(position), goal=goal), words)


def _as_own(step: Table) -> Table:
    """A borrowed step's words are copied in English, since a draft is saved and fingerprinted."""
    if "borrow" in step:
        with suppress(SequenceError), speaking(ENGLISH):
            return dict(json.loads(json.dumps(with_borrowed(step))))
    return step


def _goal_of(step: Table) -> tuple[str, int]:
    if "words" in step:
        return WORDS, 1
    goal = goal_name(step)
    turns = str(step.get("turns", step.get("about", 2))) if goal == "force" else "1"
    named = goal, int(turns) if turns in ("1", "3") else 2
    return named if named in GOAL_NAMES else Choices().goal


def _readable(fields: Table) -> Position:
    try:
        return Position.setup(**fields)
    except SequenceError as error:
        if error.field in _COLOURS:  # keep the chips that can be read
            typed = re.findall(r"\w+", as_typed(fields[error.field]).lower())
            chips = " ".join(space for space in typed if space in CARD_AT)
            if chips != fields[error.field]:
                return _readable(fields | {error.field: chips})
        at_fault = {error.field} if error.field in fields else fields.keys()
        return _readable({key: value for key, value in fields.items() if key not in at_fault})


def board_of(position: Position, chosen: Choices) -> Table:
    """An editor's position as fields, less those that go without saying."""
    fields, size = position.to_dict(), position.state.table.hand_size
    # The other seats get real hands, since the odds depend on how many cards they hold.
    unseen = iter(position.view().unseen)
    earlier = [" ".join(islice(unseen, size)) for _ in range(position.turn)]
    named = "players", "sides", "rules", *_COLOURS, "sequences", "turn"
    board = {name: fields[name] for name in named if fields[name] != _PLAIN[name]}
    board |= {"sides": position.sides} if "players" in board else {}
    board["hands"] = [*earlier, fields["hands"][position.turn]]
    return board | ({"discards": fields["discards"]} if chosen.gone or chosen.by_jacks else {})


def table_of(position: Position, chosen: Choices, words: Words) -> Table:
    (goal, turns), board = chosen.goal, board_of(position, chosen)
    is_as_given = board == words.shown and _is_possible(words.given)
    fields = words.given if is_as_given else _with_what_is_hidden(board, words)
    if goal == WORDS:
        own: Table = {"title": words.title, "words": words.text}
        own |= {key: words.more[key] for key in _OF_WORDS if key in words.more}
        has_board = position.chips or position.view().hand or own.get("point")
        return _filled(own) | {"words": words.text} | (fields if has_board else {})
    own = {"title": words.title, "text": words.text, "goal": goal, **words.more}
    if goal == "force" and turns != 2:
        own["about"] = str(turns)
    if goal == "best" and not (is_as_given and own.get("answers")):
        can_move = position.view().hand and not position.is_over and _is_possible(fields)
        own["answers"] = [*graded(Position.setup(**fields).view(), "good")] if can_move else []
    elif goal not in ("best", "chosen"):
        own["answers"] = []
    return _filled(own) | fields


def _filled(fields: Table) -> Table:
    return {key: value for key, value in fields.items() if value}


def _with_what_is_hidden(board: Table, words: Words) -> Table:
    """The draw pile and the other hands of the step that was opened, while they still fit."""
    given, shown = words.given, words.shown
    kept: Table = {key: given[key] for key in ("draw_pile", "swapped", "seed") if key in given}
    if "last_move" in given and all(board.get(key) == shown.get(key) for key in _COLOURS):
        kept["last_move"] = given["last_move"]
    if isinstance(hands := given.get("hands"), list) and board.get("turn") == shown.get("turn"):
        kept["hands"] = [*board["hands"], *hands[len(board["hands"]) :]]
    return board | kept if _is_possible(board | kept) else board


def _is_possible(fields: Table) -> bool:
    try:
        Position.setup(**fields)
    except SequenceError:
        return False
    return True
