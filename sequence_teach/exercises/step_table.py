"""The one reader of a lesson's step, ours or a teacher's: a TOML table of words or an exercise."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from ..engine.cards import JACKS, pretty
from ..engine.errors import NotationError, SequenceError
from ..engine.fields import FIELDS
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.view import View
from ..engine.words import advice_on, nearest, printable, quoted
from ..language import N_, _, ngettext, number
from .chapters import CHAPTERS
from .exercise import HELP, Exercise, Reading, Step
from .goals import GOALS, read_about
from .live_words import Live, changed
from .step_values import advice_on_position, no_such_goal, read_moves, read_point, read_turns
from .step_values import moves_meant as moves_meant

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
_SOME_ANSWERS = 'answers = ["4H f5"]'
_NO_FIELD = N_("There is no field called {name}.")
_NO_TOPIC = N_("There is no topic called {name}.")
_NO_HELP = N_("There is no kind of help called {name}.")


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
        cause = ngettext(
            "It has {n} field, far more than any step needs.",
            "It has {n} fields, far more than any step needs.",
            len(table),
        )
        raise FaultsError({"id": cause})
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
                # Translators: "It" is a field of a lesson's file, written as both Goal and goal.
                cause = _(
                    "It is given twice, as {first} and {second}.", first=key, second=key.lower()
                )
                self.causes[key[:40]] = cause
        for key in [key for key in self.values if key not in known]:
            if known is _OF_WORDS and key in _OF_AN_EXERCISE:
                # Translators: "it" is a field. Keep "text", which is the name of another.
                cause = _("A step of words can't have it. Give an exercise text instead.")
                self.causes[key] = cause
            else:
                self.causes[key[:40]] = _unknown(_NO_FIELD, key, (*known, "words"))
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

    def one_of(self, key: str, no_such: str, known: Iterable[str], default: str) -> str:
        value = self.values.get(key, default)
        if value == default or value in [*known]:
            return str(value)
        self.fault(key, _unknown(no_such, value, known))
        return default


def _unknown(no_such: str, name: object, known: Iterable[str]) -> str:
    return f"{_(no_such, name=quoted(name))} {advice_on(name, known)}"


def read_words(written: object, longest: int) -> str:
    """As it was typed, but for the blanks that name a jack, such as {JS}."""
    if not isinstance(written, str):
        raise NotationError(_("{value} should be text, in quotes.", value=quoted(written)))
    if len(written) > longest and not isinstance(written, Live):  # a translation may be longer
        raise NotationError(
            ngettext(
                "It has {n} character, and the limit is {limit}.",
                "It has {n} characters, and the limit is {limit}.",
                len(written),
                limit=number(longest),
            )
        )
    return changed(written, _with_jacks)


def _with_jacks(text: str) -> str:
    for jack in JACKS:
        text = text.replace(f"{{{jack}}}", pretty(jack))
    return text


def read_flag(written: object) -> bool:
    if not isinstance(written, bool):
        # Translators: keep "true" and "false", which are what the file must say.
        cause = _("It should be true or false, with no quotes, not {value}.", value=quoted(written))
        raise NotationError(cause)
    return written


def _reading(fields: _Fields) -> Reading:
    text = fields.text("words").strip()
    if not text:
        fields.fault("words", _("There are no words. Write some, or take this step out."))
    fields.flag("optional")
    has_board = fields.values.keys() & {"point", *FIELDS}
    position = _position(fields, needs_hand=False) if has_board else None
    return Reading(fields.text("title"), text, position, fields.read("point", read_point, ()))


def _exercise(fields: _Fields) -> Exercise | None:
    values = fields.values
    name = fields.read("id", lambda _written: read_words(id_in(values), LONGEST["id"]), "")
    kind = GOALS.get(goal_name(values))
    position = _position(fields, needs_hand=bool(kind and kind.is_a_move))
    first = _task(fields, position.view() if position else None, needs_text=not is_puzzle(values))
    later: tuple[Step, ...] = fields.read("then", _later_tasks, ())
    steps = first, *later
    if any(step.goal == "force" for step in steps[:-1]):
        # Translators: a "force" is an exercise that asks for a sure win.
        fields.fault("then", _("A force goes on until the game is won, so nothing can follow it."))
    if position and first.goal == "force" and position.players != 2:
        fields.fault(
            "players", _("A force is for two players, not {number}.", number=position.players)
        )
    fields.flag("optional")
    review = fields.one_of("review", _NO_TOPIC, CHAPTERS, "")
    counts_cards = any(GOALS[step.goal].counts_cards for step in steps if step.goal in GOALS)
    words = {key: fields.text(key) for key in ("title", "moral", "assigned_text")}
    support = fields.one_of("help", _NO_HELP, HELP, "lights")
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
    answers: tuple[Move, ...] = fields.read("answers", lambda moves: read_moves(moves, view), ())
    if "goal" in values and goal not in GOALS:
        fields.fault("goal", no_such_goal(values["goal"]))
    elif not goal:
        # Translators: "It" is a field of a lesson's file, and each blank is a line to write there.
        cause = _(
            "It is missing. Write a goal, such as {goal}, or else {answers}.",
            goal='goal = "score"',
            answers=_SOME_ANSWERS,
        )
        fields.fault("goal", cause)
    else:
        values.setdefault("about", "")
        about = fields.read("about", lambda written: read_about(goal, written), None)
        about = fields.read("turns", lambda turns: read_turns(goal, turns), None) or about
        if answers and goal not in ("best", "chosen"):
            cause = _(
                "The goal '{goal}' works out its own answers. To use yours, take the goal out.",
                goal=goal,
            )
            fields.fault("answers", cause)
        if "answers" not in values and (goal == "chosen" or (goal == "best" and not view)):
            cause = _("It is missing. List the right moves: {example}.", example=_SOME_ANSWERS)
            fields.fault("answers", cause)
    text = fields.text("text")
    if needs_text and goal in GOALS and not text.strip():
        fields.fault("text", _("The task is missing. Tell the learner what to do."))
    return Step(
        goal,
        text,
        about,
        answers,
        point=fields.read("point", read_point, ()),
        fair=fields.read("fair", lambda moves: read_moves(moves, view), ()),
        hint=fields.text("hint"),
    )


def _later_tasks(tables: object) -> tuple[Step, ...]:
    if not isinstance(tables, list) or not all(isinstance(one, dict) for one in tables):
        example = '[{ goal = "score", text = "Now win." }]'
        raise NotationError(_("It should be a list, such as {example}.", example=example))
    if len(tables) > MOST_LATER or any(len(one) > MOST_FIELDS for one in tables):
        raise NotationError(
            ngettext(
                "It can have up to {n} task, with a few fields.",
                "It can have up to {n} tasks, each with a few fields.",
                MOST_LATER,
            )
        )
    tasks = []
    for place, table in enumerate(tables, 2):
        fields = _Fields(table, _OF_A_TASK)
        tasks.append(task := _task(fields, None))
        if task.goal == "force" and task.about == 3:
            fields.fault("goal", _("Only an exercise's first task can be a force of three turns."))
        for field, cause in fields.causes.items():
            # Translators: {field} is a field's name, such as "goal", and {cause} is a sentence.
            raise NotationError(
                _("In task {number}, {field}: {cause}", number=place, field=field, cause=cause)
            )
    return tuple(tasks)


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
                fields.fault(error.field, " ".join([str(error), *advice_on_position(error, left)]))
            if not unreadable or left.pop(error.field, None) is None:
                return None
    if left != given:
        return None
    is_named = len(given.get("hands", ())) > position.turn
    if not is_named or (needs_hand and not position.view().hand):
        cause = _(
            "It is missing for seat {number}, who moves. Write {example}.",
            number=position.turn,
            example='hands = ["4H 2S"]',
        )
        fields.fault("hands", cause)
        return None
    return position
