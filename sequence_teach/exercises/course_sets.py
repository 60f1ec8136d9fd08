"""The course's own sets of exercises, from the TOML files in content/."""

import tomllib
from collections.abc import Collection
from functools import cache
from importlib.resources import files

from ..engine.errors import NotationError, SequenceError
from ..engine.words import nearest, quoted, unknown
from ..language import N_, _
from .chapters import CHAPTERS
from .exercise import Exercise, ExerciseSet
from .live_words import ours
from .step_table import FaultsError, Table, id_in, read_step

_CONTENT = files("sequence_teach") / "content"
WORDS = "title", "text", "assigned_text", "moral", "hint"  # the fields that are translated


@cache
def _tables(topic: str) -> Table:
    file = _CONTENT / f"{topic}.toml"
    return tomllib.loads(file.read_text("utf-8")) if topic in CHAPTERS and file.is_file() else {}


def steps_in(written: Table) -> list[Table]:
    """A set's steps, each with whatever the set says of it."""
    steps = [
        *({"borrow": name} for name in written.get("borrow", ())),
        *written.get("exercise", ()),
    ]
    shared = {flag: True for flag in ("cards_seen", "optional") if written.get(flag)}

    def is_extra(step: Table) -> bool:
        name = step.get("borrow") or id_in(step)
        return bool(name) and name not in written.get("main", [name])

    return [step | shared | ({"optional": True} if is_extra(step) else {}) for step in steps]


@cache
def _every_exercise() -> dict[str, Table]:
    sets = (one for topic in CHAPTERS for one in _tables(topic).values() if "exercise" in one)
    return {table["id"]: table for one in sets for table in steps_in(one)}


def with_borrowed(step: Table) -> Table:
    """A step that borrows one of our exercises, as that exercise's own table."""
    if "borrow" not in step:
        return step
    known = _every_exercise()
    name, own = step["borrow"], {key: value for key, value in step.items() if key != "borrow"}
    if not isinstance(name, str) or name not in known:
        close = nearest(name, known)
        missing = _("No exercise of the course is called {name}.", name=quoted(name))
        advice = _("Did you mean '{name}'?", name=close) if close else ""
        raise NotationError(f"{missing} {advice}".strip())
    for key in own.keys() - {"title", "optional", "cards_seen"}:
        # Translators: {field} is the name of a field in a lesson's file, such as 'text'.
        cause = _("A borrowed exercise can't be given its own {field}.", field=quoted(key))
        raise NotationError(cause)
    return _worded(known[name]) | own


def _worded(table: Table) -> Table:
    """One of our steps, with words that follow the learner's language."""
    later = {"then": [*map(_worded, table["then"])]} if "then" in table else {}
    return table | {key: ours(table[key]) for key in WORDS if key in table} | later


def read_exercise(table: Table) -> Exercise:
    """One of ours. The tests prove the rest of it, so that a lesson opens quickly."""
    exercise = read_step(with_borrowed(_worded(table)))
    assert isinstance(exercise, Exercise)
    if objection := exercise.steps[0].objection(exercise.position.view()):
        raise FaultsError({"goal": objection})
    return exercise


def exercise_ids(topic: str) -> list[str]:
    """The topic's ids, found without setting up any position, to keep the home page quick."""
    return [name for table in _tables(topic).values() for name in _ids(table)]


def _ids(table: Table) -> list[str]:
    return table.get("borrow") or [exercise["id"] for exercise in table["exercise"]]


def _main_ids(table: Table) -> list[str]:
    """A set's exercises on the main route: those that `main` lists, or else all of them."""
    return [] if table.get("optional") else table.get("main", _ids(table))


def main_route(topic: str) -> list[str]:
    return [name for table in _tables(topic).values() for name in _main_ids(table)]


def _main_ids_in(name: str) -> list[str]:
    """Those of `find_set(name, main=True)`, found without setting up any position."""
    topic, _slash, part = name.partition("/")
    if part != "extra":
        return _main_ids(_tables(topic)[part]) or _ids(_tables(topic)[part])
    tables = [table for table in _tables(topic).values() if not table.get("optional")]
    return [one for table in tables for one in _ids(table) if one not in _main_ids(table)]


def ids_in(name: str) -> list[str]:
    """Those of `find_set(name)`, found in the same way."""
    topic, _slash, part = name.partition("/")
    return _main_ids_in(name) if part == "extra" else _ids(_tables(topic)[part])


def set_title(name: str) -> str:
    topic, _slash, part = name.partition("/")
    return ours(_tables(topic)[part]["title"])


def _set_names() -> list[str]:
    return [f"{topic}/{name}" for topic in CHAPTERS for name in _tables(topic)]


@cache
def sets_of(topic: str) -> list[ExerciseSet]:
    return [find_set(f"{topic}/{name}") for name in _tables(topic)]


def find_set(name: str, main: bool = False) -> ExerciseSet:
    """The set called "topic/name", from content/topic.toml, or only its part of the main route.

    "topic/extra" has what the main route leaves out of the topic's sets.
    """
    topic, _slash, part = str(name).partition("/")
    if part == "extra" and (extra := _left_out(topic)):
        return ExerciseSet(name, ours(N_("More practice")), tuple(extra), is_step=True)
    if part not in _tables(topic):
        raise SequenceError(unknown(name, "lesson", _set_names()))
    table = _tables(topic)[part]
    wanted = _main_ids_in(name) if main else _ids(table)
    return ExerciseSet(name, ours(table["title"]), tuple(_read_set(table, wanted)), is_step=main)


def _left_out(topic: str) -> list[Exercise]:
    wanted = ids_in(f"{topic}/extra")
    return [one for table in _tables(topic).values() for one in _read_set(table, wanted)]


def _read_set(table: Table, wanted: Collection[str]) -> list[Exercise]:
    steps = steps_in(table)
    return [read_exercise(one) for one in steps if one.get("borrow", one.get("id")) in wanted]
