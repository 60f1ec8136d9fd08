"""The one reader of a lesson's step, ours or a teacher's: a TOML table of words or an exercise."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from ..engine.board import SPACES, Line, Space
from ..engine.cards import JACKS, pretty
from ..engine.errors import NotationError, SequenceError
from ..engine.fields import FIELDS
from ..engine.notation import Move, read_move
from ..engine.position import Position
from ..engine.view import View
from ..engine.words import nearest, printable, quoted, unknown
from .chapters import CHAPTERS
from .exercise import HELP, Exercise, Reading, Step
from .goals import GOALS, read_about
from .goals.about import as_typed, spaces_and_lines
from .live_words import Live, changed

Table = dict[str, Any]
Value = TypeVar("Value")

PUZZLE_GOALS = ("score", "defend", "outs", "force", "best")  # these can state their own task
LONGEST = {
    "id": 40, "title": 60, "text": 1000, "assigned_text": 1000, "hint": 1000, "moral": 1000,
    "words": 4000,
}  # fmt: skip
MOST_FIELDS = 40  # Each unknown one is slow, being compared with every known one.
MOST_LATER = 4  # tasks under `then`

_OF_A_TASK = ("goal", "text", "about", "turns", "answers", "fair", "point", "hint")
_OF_AN_EXERCISE = (
    *("id", "title", *_OF_A_TASK, "moral", "help", "review", "assigned_text", "then"),
    *("cards_seen", "optional", "puzzle", *FIELDS),
)
_OF_WORDS = ("id", "title", "words", "point", "optional", *FIELDS)
KNOWN = (*_OF_AN_EXERCISE, "words")
_NUMBERS = ("turns", "players", "sides", "turn", "swapped", "passes", "turns_played", "seed")


class FaultsError(NotationError):
    def __init__(self, causes: Mapping[str, str]) -> None:
        self.causes = causes  # by field
        super().__init__("\n".join(f"{field}: {cause}" for field, cause in causes.items()))


def tidied(table: Mapping[str, Any]) -> Table:
    """The table with its forgivable slips put right, such as capitals or a quoted number."""
    fields = {key.lower(): value for key, value in table.items()}
    for key, value in fields.items():
        if isinstance(value, dict):  # the switches of `rules`
            lowered = {k.lower(): v.lower() if isinstance(v, str) else v for k, v in value.items()}
            fields[key] = lowered
        elif not isinstance(value, str):
            continue
        elif key in _NUMBERS and re.fullmatch(r"\s*[0-9]{1,18}\s*", value):
            fields[key] = int(value)
        elif key in ("goal", "help", "review"):
            fields[key] = value.strip().lower()
        elif key in ("hands", "answers", "fair"):
            fields[key] = [value]
    if "text" in fields and fields.keys() <= {"id", "title", "text", "optional"}:
        fields["words"] = fields.pop("text")
    return fields


def id_in(table: Mapping[str, Any]) -> str:
    name = tidied(table).get("id")
    return printable(str(name)).strip() if isinstance(name, str | int) else ""


def is_puzzle(table: Table) -> bool:
    """Whether its goal is stated for it, after any text of its own."""
    goal = table.get("goal")
    is_simple = goal in PUZZLE_GOALS and "then" not in table
    is_simple &= goal == "force" or not table.get("about")
    return is_simple and (table.get("puzzle") is True or not table.get("text"))


def read_step(table: Mapping[str, Any]) -> Exercise | Reading:
    """It names every field that can't be read, and solves nothing."""
    if len(table) > MOST_FIELDS:
        raise FaultsError({"id": f"It has {len(table):,} fields, far more than any step needs."})
    is_words = "words" in tidied(table)
    fields = _Fields(table, _OF_WORDS if is_words else _OF_AN_EXERCISE)
    step = _reading(fields) if is_words else _exercise(fields)
    if fields.causes or step is None:
        raise FaultsError(fields.causes)
    return step


class _Fields:
    """A table's values, and the cause of each field that is wrong."""

    def __init__(self, table: Mapping[str, Any], known: tuple[str, ...]) -> None:
        self.values = tidied(table)
        self.causes: dict[str, str] = {}
        self._misspelt: set[str | None] = set()
        for key in table:
            if key != key.lower() and key.lower() in table:
                self.causes[key[:40]] = f"It is given twice, as {key} and {key.lower()}."
        for key in [key for key in self.values if key not in known]:
            if known is _OF_WORDS and key in _OF_AN_EXERCISE:
                self.causes[key] = "A step of words can't have it. Give an exercise text instead."
            else:
                self.causes[key[:40]] = unknown(key, "field", (*known, "words"))
                self._misspelt.add(nearest(key, known))
            del self.values[key]

    def fault(self, key: str, cause: str) -> None:
        if key in self.values or key not in self._misspelt:  # or it is the same fault again
            self.causes.setdefault(key, cause)

    def read(self, key: str, reader: Callable[[Any], Value], default: Value) -> Value:
        try:
            return reader(self.values[key]) if key in self.values else default
        except SequenceError as error:
            self.fault(key, str(error))
            return default

    def text(self, key: str) -> str:
        return self.read(key, lambda written: read_words(written, LONGEST[key]), "")

    def flag(self, key: str) -> bool:
        return self.read(key, read_flag, False)

    def one_of(self, key: str, kind: str, known: Iterable[str], default: str) -> str:
        value = self.values.get(key, default)
        if value == default or value in [*known]:
            return str(value)
        self.fault(key, unknown(value, kind, known))
        return default


def read_words(written: object, longest: int) -> str:
    """As it was typed, but for the blanks that name a jack, such as {JS}."""
    if not isinstance(written, str):
        raise NotationError(f"{quoted(written)} should be text, in quotes.")
    if len(written) > longest and not isinstance(written, Live):  # a translation may be longer
        raise NotationError(f"It has {len(written):,} characters, and the limit is {longest:,}.")
    return changed(written, _with_jacks)


def _with_jacks(text: str) -> str:
    for jack in JACKS:
        text = text.replace(f"{{{jack}}}", pretty(jack))
    return text


def read_flag(written: object) -> bool:
    if not isinstance(written, bool):
        raise NotationError(f"It should be true or false, with no quotes, not {quoted(written)}.")
    return written


def _reading(fields: _Fields) -> Reading:
    text = fields.text("words").strip()
    if not text:
        fields.fault("words", "There are no words. Write some, or take this step out.")
    fields.flag("optional")
    has_board = fields.values.keys() & {"point", *FIELDS}
    position = _position(fields, needs_hand=False) if has_board else None
    return Reading(fields.text("title"), text, position, fields.read("point", _point, ()))


def _exercise(fields: _Fields) -> Exercise | None:
    values = fields.values
    name = fields.read("id", lambda _: read_words(id_in(values), LONGEST["id"]), "")
    kind = GOALS.get(goal_name(values))
    position = _position(fields, needs_hand=bool(kind and kind.is_a_move))
    first = _task(fields, position.view() if position else None, needs_text=not is_puzzle(values))
    later: tuple[Step, ...] = fields.read("then", _later_tasks, ())
    steps = first, *later
    if any(step.goal == "force" for step in steps[:-1]):
        fields.fault("then", "A force goes on until the game is won, so nothing can follow it.")
    if position and first.goal == "force" and position.players != 2:
        fields.fault("players", f"A force is for two players, not {position.players}.")
    fields.flag("optional")
    review = fields.one_of("review", "topic", CHAPTERS, "")
    counts_cards = any(GOALS[step.goal].counts_cards for step in steps if step.goal in GOALS)
    words = {key: fields.text(key) for key in ("title", "moral", "assigned_text")}
    support = fields.one_of("help", "kind of help", HELP, "lights")
    cards_seen = fields.flag("cards_seen") | fields.flag("puzzle") | counts_cards
    if position is None:
        return None
    return Exercise(
        name,
        position,
        steps,
        help=support,
        moral=words["moral"],
        review=review,
        cards_seen=cards_seen,
        strict=bool(review),
        assigned_text=words["assigned_text"],
        title=words["title"],
    )


def goal_name(values: Table) -> str:
    goal = values.get("goal", "chosen" if "answers" in values else "")
    return goal if isinstance(goal, str) else ""


def _task(fields: _Fields, view: View | None, needs_text: bool = True) -> Step:
    """A later task has no `view`, since its position depends on the moves before it."""
    values, goal = fields.values, goal_name(fields.values)
    about = None
    answers: tuple[Move, ...] = fields.read("answers", lambda moves: _moves(moves, view), ())
    if "goal" in values and goal not in GOALS:
        fields.fault("goal", _no_such_goal(values["goal"]))
    elif not goal:
        cause = 'It is missing. Write a goal, such as goal = "score", or else answers = ["4H f5"].'
        fields.fault("goal", cause)
    else:
        values.setdefault("about", "")
        about = fields.read("about", lambda written: read_about(goal, written), None)
        about = fields.read("turns", lambda turns: _turns(goal, turns), None) or about
        if answers and goal not in ("best", "chosen"):
            cause = f"The goal '{goal}' works out its own answers. To use yours, take the goal out."
            fields.fault("answers", cause)
        if "answers" not in values and (goal == "chosen" or (goal == "best" and not view)):
            fields.fault("answers", 'It is missing. List the right moves: answers = ["4H f5"].')
    text = fields.text("text")
    if needs_text and goal in GOALS and not text.strip():
        fields.fault("text", "The task is missing. Tell the learner what to do.")
    return Step(
        goal,
        text,
        about,
        answers,
        point=fields.read("point", _point, ()),
        fair=fields.read("fair", lambda moves: _moves(moves, view), ()),
        hint=fields.text("hint"),
    )


def _no_such_goal(name: object) -> str:
    """Only a close match is offered, since "win" is no misspelling of the question "to-win"."""
    close = get_close_matches(str(name)[:50], GOALS, n=1, cutoff=0.75)
    usual = (
        "The usual ones are score (make a sequence), block, defend, fork, force (a sure win) and "
        "best (the coach's choice). The editor's menu has them all."
    )
    advice = f"Did you mean '{close[0]}'? {usual}" if close else usual
    return f"There is no goal called {quoted(name)}. {advice}"


def _later_tasks(tables: object) -> tuple[Step, ...]:
    if not isinstance(tables, list) or not all(isinstance(one, dict) for one in tables):
        raise NotationError('It should be a list, such as [{ goal = "score", text = "Now win." }].')
    if len(tables) > MOST_LATER or any(len(one) > MOST_FIELDS for one in tables):
        raise NotationError(f"It can have up to {MOST_LATER} tasks, each with a few fields.")
    tasks = []
    for number, table in enumerate(tables, 2):
        fields = _Fields(table, _OF_A_TASK)
        tasks.append(task := _task(fields, None))
        if task.goal == "force" and task.about == 3:
            fields.fault("goal", "Only an exercise's first task can be a force of three turns.")
        for field, cause in fields.causes.items():
            raise NotationError(f"In task {number}, {field}: {cause}")
    return tuple(tasks)


def _turns(goal: str, turns: object) -> int | None:
    if goal != "force":
        if turns != 1:
            raise NotationError(f"Only a force takes more than one turn, and this one is {goal}.")
        return None
    if not isinstance(turns, int) or turns not in (2, 3):
        raise NotationError(
            f"It must be 2 or 3, not {quoted(turns)}: three turns is the search's limit."
        )
    return turns


def _point(written: object) -> tuple[Space | Line, ...]:
    return spaces_and_lines(as_typed(written))


def _moves(written: object, view: View | None) -> tuple[Move, ...]:
    if not (isinstance(written, list) and written and all(isinstance(m, str) for m in written)):
        raise NotationError('It should be a list of moves, such as ["9D h5", "3S c1"].')
    moves: list[Move] = []
    for text in dict.fromkeys(written):
        try:
            moves += moves_meant(text, view) if view else [read_move(text)]
        except SequenceError as error:
            raise NotationError(f"{quoted(text)} can't be an answer. {error}") from None
    return tuple(dict.fromkeys(moves))


def moves_meant(text: str, view: View) -> list[Move]:
    """A space alone stands for every move there, and a move for every five that it could lock."""
    if (space := text.strip().lower()) in SPACES:
        if found := [move for move in view.legal_moves() if move.space == space]:
            return found
        raise NotationError("No card in the hand can be played there.")
    asked = read_move(text)
    found = [move for move in view.legal_moves() if Move(move.card, move.space) == asked]
    return found or [view.after(asked).last_move or asked]


def _position(fields: _Fields, needs_hand: bool) -> Position | None:
    given = {key: value for key, value in fields.values.items() if key in FIELDS}
    turn = given.get("turn", 0)
    if "hands" not in given and not needs_hand and turn in range(12):
        given["hands"] = [""] * (int(turn) + 1)
    left = dict(given)
    while True:
        try:
            position = Position.setup(**left)
            break
        except SequenceError as error:
            unreadable = isinstance(error, NotationError)
            # With a field dropped, a contradiction may be of our own making.
            if unreadable or left == given:
                fields.fault(error.field, " ".join([str(error), *_advice(error, left)]))
            if not unreadable or left.pop(error.field, None) is None:
                return None
    if left != given:
        return None
    is_named = len(given.get("hands", ())) > position.turn
    if not is_named or (needs_hand and not position.view().hand):
        cause = f'It is missing for seat {position.turn}, who moves. Write hands = ["4H 2S"].'
        fields.fault("hands", cause)
        return None
    return position


def _advice(error: SequenceError, given: Table) -> Iterator[str]:
    value = given.get(error.field)
    hands = value if error.field == "hands" and isinstance(value, list) else []
    if "?" in str(value):
        yield "Saving as ANSI turns a suit into ?."
    elif len(hands) > 2 and all(len(str(hand).split()) == 1 for hand in hands):
        yield 'Put the cards of one hand inside one pair of quotes: ["9D 3S KC"].'
    elif error.field == "turn":
        yield "It is the seat to move. Did you mean 'turns'?"
