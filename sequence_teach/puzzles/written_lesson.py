"""A lesson that anyone has written: its steps read, proved and put together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from os import PathLike
from typing import NamedTuple

from ..engine.errors import NotationError
from ..engine.files import read_text
from ..engine.words import fingerprint, printable, quoted
from ..exercises.exercise import Exercise, ExerciseSet, Reading
from ..exercises.step_table import LONGEST, FaultsError, Table, id_in, tidied
from ..language import N_, _, ngettext
from .files import A_FILE, LARGEST_FILE, LessonFile
from .proving import Prover
from .puzzle import Puzzle
from .written_step import WrittenExercise, read_written

# Translators: "it" is a lesson's file.
ONLY_WORDS = N_("It has only words. A lesson needs at least one exercise.")
_MOST_SHOWN = 10  # faults, in an error


class Fault(NamedTuple):
    step: str  # such as "Step 2 (gap)"
    field: str
    cause: str

    def __str__(self) -> str:
        # Translators: {step} is such as "Step 2", {field} is a name in a lesson's file such as
        # "goal", and {cause} is a sentence.
        return printable(_("{step}, field {field}: {cause}", **self._asdict()))


class Found(NamedTuple):
    name: str  # as in a Fault
    step: WrittenExercise | Reading


def with_ids(tables: Iterable[Table]) -> Iterator[Table]:
    """An exercise with no id goes by its number among the exercises."""
    number = 0
    for table in tables:
        is_exercise = "words" not in tidied(table)
        number += is_exercise
        is_named = not is_exercise or id_in(table) or "borrow" in table
        yield table if is_named else {"id": str(number)} | table


def read_steps(tables: Iterable[Table]) -> Iterator[Found | Fault]:
    ids: set[str] = set()
    for number, table in enumerate(with_ids(tables), 1):
        own_id = str(table.get("borrow") or id_in(table))[: LONGEST["id"]]
        is_words = "words" in tidied(table)
        name = _("Step {number}", number=number)
        if table.get("puzzle") is True and not is_words:
            name = _("Puzzle {id}", id=own_id)
        elif not (is_words or own_id.isdecimal()):
            name += f" ({own_id})"
        try:
            step = read_written(table, own_id)
            if not is_words and own_id.casefold() in ids:
                raise FaultsError({"id": _("An earlier exercise has this id. Give each its own.")})
        except FaultsError as error:
            yield from (Fault(name, field, cause) for field, cause in error.causes.items())
        else:
            yield Found(name, step)
        if not is_words:
            ids.add(own_id.casefold())


def proved_steps(tables: Iterable[Table]) -> Iterator[Found | Fault]:
    """Each step that is proved sound, and the faults of the others."""
    prover = Prover()
    for found in read_steps(tables):
        if isinstance(found, Found) and isinstance(found.step, WrittenExercise):
            cause = prover.fault_in(found.step)
            yield Fault(found.name, *cause) if cause else found
        else:
            yield found


@dataclass(frozen=True, eq=False)
class WrittenLesson:
    title: str
    exercises: tuple[Exercise, ...]  # each with the words that go before it
    tables: tuple[Table, ...]  # with every answer that a later coach might change

    def as_set(self) -> ExerciseSet:
        name = f"own/{fingerprint([one.id for one in self.exercises])}"
        return ExerciseSet(name, self.title, self.exercises)


def written_lesson(tables: Iterable[Table], title: str = "") -> WrittenLesson:
    """It is proved first, and any fault is raised."""
    tables = [*with_ids(tables)]
    exercises: list[Exercise] = []
    words: list[Reading] = []
    for number, step in enumerate(_sound(proved_steps(tables))):
        if isinstance(step, Reading):
            words.append(step)
            continue
        exercises.append(replace(step.exercise, before=tuple(words)))
        tables[number], words = step.with_answers, []
    if not exercises:
        raise NotationError(_(ONLY_WORDS))
    exercises[-1] = replace(exercises[-1], after=tuple(words))
    return WrittenLesson(title, tuple(exercises), tuple(tables))


def read_puzzles(path: str | PathLike[str]) -> list[Puzzle]:
    """The puzzles in a TOML file. Reading doesn't solve them: `sequence-teach check` does."""
    steps = _sound(read_steps(LessonFile(read_text(path, LARGEST_FILE, A_FILE)).tables))
    puzzles = []
    for step in (one for one in steps if isinstance(one, WrittenExercise)):
        if step.puzzle is None:
            raise NotationError(
                f"The exercise {quoted(step.as_written.id)} asks for more than a puzzle can. "
                "Open this file with sq.lesson."
            )
        puzzles.append(step.puzzle)
    return puzzles


def _sound(found: Iterable[Found | Fault]) -> list[WrittenExercise | Reading]:
    found = [*found]
    if faults := [str(one) for one in found if isinstance(one, Fault)]:
        if (more := len(faults) - _MOST_SHOWN) > 0:
            # Translators: the end of a list of faults in a lesson's file.
            faults[_MOST_SHOWN:] = [ngettext("…and {n} more.", "…and {n} more.", more)]
        raise NotationError("\n".join(faults))
    return [one.step for one in found if isinstance(one, Found)]
