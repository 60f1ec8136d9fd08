"""A teacher's file: its sets as one list of steps, read forgivingly, and written back."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import tomli_w

from ..engine.errors import NotationError, SequenceError
from ..engine.files import check_size
from ..engine.toml_text import read_toml
from ..engine.words import printable, quoted, unknown
from ..exercises.course_sets import steps_in
from ..exercises.step_table import LONGEST, Table, id_in, read_flag, read_words, tidied

FORMAT = 3  # format 2 has only puzzles, and format 1 has no `answers` either
LARGEST_FILE = 2_000_000
MOST_STEPS = 2000
A_FILE = "a lesson or puzzle file"

_OF_A_SET = ("title", "exercise", "puzzle", "borrow", "main", "optional", "cards_seen")
_HEADING = re.compile(r"(?im)^[^\S\n]*\[\[[ \t]*([\w-]{1,60}\.|)(puzzle|exercise)[ \t]*\]\]")
_LIST = re.compile(r"(?m)^(exercise|borrow) *= *\[")


class LessonFile:
    def __init__(self, text: str) -> None:
        top = _top_of(text)
        self.code = str(top.pop("code", ""))  # only an assignment's file has one
        named = {name: top.pop(name) for name, value in [*top.items()] if isinstance(value, dict)}
        if name := next((name for name in named if name in _OF_A_SET), ""):
            raise NotationError(f"Start each step with [[{name}]], in double brackets.")
        sets = [_Set("", top), *(_Set(name, table) for name, table in named.items())]
        self.title = next((one.title for one in sets if one.title), "")
        sets = [one for one in sets if one.name or one.steps]
        self.tables = [step for one in sets for step in one.titled(self.title)]
        if not self.tables:
            raise NotationError("It has no exercises. Start each one with a line [[exercise]].")
        if len(self.tables) > MOST_STEPS:
            raise NotationError(
                f"It has {len(self.tables):,} steps, and the limit is {MOST_STEPS:,}."
            )


class _Set:
    """A named table of a file, as ours are, or else what stands at its top."""

    def __init__(self, name: str, written: Mapping[str, Any]) -> None:
        self.name, table = name, {key.lower(): value for key, value in written.items()}
        try:
            self.title = read_words(table.get("title", ""), LONGEST["title"])
            self._check(table)
            puzzles = [{**one, "puzzle": True} for one in table.pop("puzzle", ())]
            self.steps = [*puzzles, *steps_in(table)]
            if name and not self.steps:
                raise NotationError(f"It has no steps. Start each with [[{name[:60]}.exercise]].")
            ids = [one.get("borrow") or id_in(one) for one in self.steps]
            for missing in (one for one in table.get("main", ()) if one not in ids):
                raise NotationError(f"Its main names {quoted(missing)}, but no step has that id.")
        except SequenceError as error:
            where = f"In the set {quoted(name)}" if name else "At the top of the file"
            raise NotationError(printable(f"{where}: {error}")) from None

    def _check(self, table: Table) -> None:
        heading = f"[[{self.name[:60]}.exercise]]" if self.name else "[[exercise]]"
        for key, value in table.items():
            kind = dict if key in ("exercise", "puzzle") else str
            if key not in _OF_A_SET:
                cause = unknown(key, "field of a lesson", _OF_A_SET)
                raise NotationError(f"{cause} Each step starts with a line {heading}.")
            if key in ("optional", "cards_seen"):
                read_flag(value)
            elif key != "title" and not _is_list_of(kind, value):
                wanted = f"steps that each start with {heading}" if kind is dict else "ids"
                raise NotationError(f"Its {key} should be a list of {wanted}.")
        if {"exercise", "puzzle"} <= table.keys():  # TOML would lose their order
            raise NotationError(f"It has both [[puzzle]] and {heading}. Use one for every step.")

    def titled(self, lesson: str) -> Iterator[Table]:
        """Where a file has several sets, each exercise keeps the title of its own."""
        for step in self.steps:
            keeps_title = self.title not in ("", lesson) and "words" not in tidied(step)
            yield {"title": self.title} | step if keeps_title and "Title" not in step else step


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(one, kind) for one in value)


def looks_like_lesson(text: str) -> bool:
    return bool(("[[" in text and _HEADING.search(text)) or ("= [" in text and _LIST.search(text)))


def write_lesson(tables: Iterable[Mapping[str, Any]], title: str = "", code: str = "") -> str:
    """The text of a lesson's file. With a `code`, it is an assignment's file."""
    top = {"format": FORMAT, "code": code, "title": title, "exercise": [*map(tidied, tables)]}
    given = {key: value for key, value in top.items() if value}
    return "# A lesson for sequence-teach.\n" + tomli_w.dumps(given, multiline_strings=True)


def _top_of(text: str) -> Table:
    check_size(len(text), LARGEST_FILE, A_FILE)
    # splitlines() would also cut at characters that may stand inside a title.
    text = re.sub(r"\r\n?", "\n", text)
    # Copying from a web page brings no-break spaces. Those inside quotes may stay.
    text = re.sub(r"(?m)^[^\"'\n]+", lambda start: start[0].replace("\xa0", " "), text)
    # In TOML, [[Puzzle]] would be a list apart from [[puzzle]], and their order would be lost.
    text = _HEADING.sub(lambda found: f"[[{found[1]}{found[2].lower()}]]", text)
    text = re.sub(r"(?im)^[ \t]*\[(puzzle|exercise)\.", lambda found: found[0].lower(), text)
    written = read_toml(text, A_FILE, lambda error: _not_toml(text, error))
    top = {key.lower(): value for key, value in written.items()}
    version = top.pop("format", FORMAT)
    if str(version) not in map(str, range(1, FORMAT + 1)):
        raise NotationError(
            f"This file is in format {quoted(version)}, and this sequence-teach reads formats "
            f"1 to {FORMAT}. If it is from a newer one, upgrade to open it."
        )
    return top


def _not_toml(text: str, error: Exception) -> str:
    where = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(where[1]) - 1 if where else -1].strip()
    curly = _curly_quote(line)
    if not (where or curly):
        return printable(f"This is not {A_FILE}, or it is cut short: {str(error)[:200]}.")
    advice = 'Each line should look like goal = "score", with text in straight quotes.'
    if "Cannot overwrite" in str(error):
        heading = found[0].strip() if (found := _HEADING.search(text)) else "[[exercise]]"
        advice = f"That field is given twice. Is a line that says {heading} missing above it?"
    elif curly:
        advice = f'Word processors type curly quotes, like the {curly} here. Use straight ones: ".'
    elif line.count('"') > 2 and "[" not in line:
        advice = 'For a quote mark inside quotes, write \\".'
    elif line.count('"') == 1:
        advice += ' Words that take several lines go between """ and """.'
    return printable(f"Can't read {quoted(line)}: {str(error)[:200]}. {advice}")


def _curly_quote(line: str) -> str | None:
    """A curly quote that stands where a straight one should, if the line has one."""
    # Inside straight quotes, a single curly one is an apostrophe.
    curly = "[“”„]" if '"' in line else "[“”„\u2018\u2019]"
    unpaired = line.count('"') % 2
    found = re.search(curly, line if unpaired else re.sub('"[^"]*"', "", line))
    return found[0] if found else None
