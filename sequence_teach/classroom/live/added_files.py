"""Files that a teacher adds to a live class's report. Only what was found in each is kept."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from ...engine.errors import SequenceError
from ...engine.words import printable
from ...language import ENGLISH, N_, _, language, speaking
from ...progress.converter import WRONG_SHAPE, strict_converter
from ...progress.events import Added
from ...progress.learner import Learner, in_order
from ...progress.progress import Progress
from ..assignment import Assignment, from_file
from ..hand_in import HandIn, hand_ins_in, write_hand_in
from ..inbox import unpack
from ..inbox.found import Blank, Found, NoHandIn, Problem, Work

_CONVERTER = strict_converter(omit_if_default=True)
_PROBLEMS = {"no hand-in": NoHandIn, "blank": Blank, "problem": Problem}  # the narrowest first
_UNREADABLE = N_("What was kept of it can't be read. Take it out, and add it again.")


@dataclass(frozen=True)
class _Kept:
    """A `Found` as it is stored."""

    kind: str
    text: str  # the hand-in, the assignment's file, or the cause of the problem
    source: str
    path: tuple[str, ...] = ()
    caption: str = ""
    owner: str = ""
    notes: tuple[str, ...] = ()


def add_file(progress: Progress, lesson: str, name: str, content: bytes) -> None:
    """What is said of it stays in today's language, since the file is gone. Its id has none."""
    text = english = _as_stored(name, content)
    if language() != ENGLISH:
        with speaking(ENGLISH):
            english = _as_stored(name, content)
    file = hashlib.sha256(english.encode()).hexdigest()[:16]
    progress.save(Added(lesson, file, printable(name), json.loads(text)))


def _as_stored(name: str, content: bytes) -> str:
    return json.dumps([_CONVERTER.unstructure(_kept(one)) for one in unpack(name, content)])


def take_out(progress: Progress, file: Added) -> None:
    progress.save(replace(file, name="", found=[]))


def files_of(teacher: Learner, lesson: str) -> list[Added]:
    """In the order in which they were added."""
    files = teacher.added.get(lesson, {}).values()
    return sorted((one for one in files if one.found), key=in_order)


def found_in_files(teacher: Learner, lesson: str) -> Iterator[Found]:
    for file in files_of(teacher, lesson):
        yield from _found_in(json.dumps(file.found)) or [Problem(file.name, _(_UNREADABLE))]


@lru_cache(maxsize=512)
def _found_in(stored: str) -> list[Found]:
    """Nothing if it is damaged."""
    try:
        return [_found(_CONVERTER.structure(one, _Kept)) for one in json.loads(stored)]
    except (*WRONG_SHAPE, SequenceError):
        return []


def _kept(found: Found) -> _Kept:
    match found:
        case Work(item=HandIn() as hand_in):
            kind, text = "hand-in", write_hand_in(hand_in)
        case Work(item=Assignment(file=text)):
            kind = "assignment"
        case Problem():
            text = printable(found.cause)
            kind = next(name for name, one in _PROBLEMS.items() if isinstance(found, one))
    # A name in an archive may have half a character, and the log takes such a line for damaged.
    source, caption, owner = map(printable, (found.source, found.caption, found.owner))
    return _Kept(kind, text, source, (*map(printable, found.path),), caption, owner, found.notes)


def _found(kept: _Kept) -> Found:
    problem = _PROBLEMS.get(kept.kind)
    found = problem(kept.source, kept.text) if problem else Work(kept.source, _item_in(kept))
    return replace(found, path=kept.path, caption=kept.caption, owner=kept.owner, notes=kept.notes)


def _item_in(kept: _Kept) -> HandIn | Assignment:
    if kept.kind == "assignment":
        return from_file(kept.text)
    match kept.kind, [*hand_ins_in(kept.text)]:
        case "hand-in", [HandIn() as hand_in]:
            return hand_in
    raise ValueError(kept.kind)
