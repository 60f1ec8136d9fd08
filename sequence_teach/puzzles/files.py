"""A teacher's file: its sets as one list of steps, read forgivingly, and written back."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import tomli_w

from ..engine.errors import NotationError, SequenceError
from ..engine.files import check_size
from ..engine.toml_text import read_toml
from ..engine.words import advice_on, printable, quoted
from ..exercises.course_sets import steps_in
from ..exercises.step_table import LONGEST, Table, id_in, read_flag, read_words, tidied
from ..language import N_, _, ngettext, number

FORMAT = 3  # format 2 has only puzzles, and format 1 has no `answers` either
LARGEST_FILE = 2_000_000
MOST_STEPS = 2000
A_FILE = N_("a lesson or puzzle file")

_OF_A_SET = ("title", "exercise", "puzzle", "borrow", "main", "optional", "cards_seen")
_EXERCISE = "[[exercise]]"
_HEADING = re.compile(r"(?im)^[^\S\n]*\[\[[ \t]*([\w-]{1,60}\.|)(puzzle|exercise)[ \t]*\]\]")
_LIKE_TOML = re.compile(r'(?im)^[ \t]*(\[\[? ?[a-z]{4}[\w. -]{0,60}\]|[a-z]{4,30} ?= ?["“])')
_LIST = re.compile(r"(?m)^(exercise|borrow) *= *\[")


class LessonFile:
    def __init__(self, text: str) -> None:
        top = _top_of(text)
        self.code = str(top.pop("code", ""))  # only an assignment's file has one
        named = {name: top.pop(name) for name, value in [*top.items()] if isinstance(value, dict)}
        if name := next((name for name in named if name in _OF_A_SET), ""):
            heading = f"[[{name}]]"
            raise NotationError(
                # Translators: {heading} is a line of a lesson's file, such as [[exercise]].
                _("Start each step with {heading}, in double brackets.", heading=heading)
            )
        sets = [_Set("", top), *(_Set(name, table) for name, table in named.items())]
        self.title = next((one.title for one in sets if one.title), "")
        sets = [one for one in sets if one.name or one.steps]
        self.tables = [step for one in sets for step in one.titled(self.title)]
        if not self.tables:
            raise NotationError(
                # Translators: "it" is a lesson's file. {heading} is [[exercise]].
                _("It has no exercises. Start each one with a line {heading}.", heading=_EXERCISE)
            )
        if len(self.tables) > MOST_STEPS:
            raise NotationError(
                # Translators: "it" is a lesson's file.
                ngettext(
                    "It has {n} step, and the limit is {limit}.",
                    "It has {n} steps, and the limit is {limit}.",
                    len(self.tables),
                    limit=number(MOST_STEPS),
                )
            )


class _Set:
    """A named table of a file, as ours are, or else what stands at its top."""

    def __init__(self, name: str, written: Mapping[str, Any]) -> None:
        self.name, table = name, {key.lower(): value for key, value in written.items()}
        self._heading = f"[[{name[:60]}.exercise]]" if name else _EXERCISE
        try:
            self.title = read_words(table.get("title", ""), LONGEST["title"])
            self._check(table)
            puzzles = [{**one, "puzzle": True} for one in table.pop("puzzle", ())]
            self.steps = [*puzzles, *steps_in(table)]
            if name and not self.steps:
                raise NotationError(
                    # Translators: "it" is a set of exercises. {heading} is such as [[a.exercise]].
                    _("It has no steps. Start each with {heading}.", heading=self._heading)
                )
            ids = [one.get("borrow") or id_in(one) for one in self.steps]
            for missing in (one for one in table.get("main", ()) if one not in ids):
                raise NotationError(
                    # Translators: `main` is a field of a lesson's file, so it stays in English.
                    _("Its main names {id}, but no step has that id.", id=quoted(missing))
                )
        except SequenceError as error:
            if name:
                # Translators: a set of exercises, in a lesson's file. {cause} is a sentence.
                fault = _("In the set {name}: {cause}", name=quoted(name), cause=error)
            else:
                # Translators: {cause} is a sentence.
                fault = _("At the top of the file: {cause}", cause=error)
            raise NotationError(printable(fault)) from None

    def _check(self, table: Table) -> None:
        for key, value in table.items():
            if key not in _OF_A_SET:
                raise NotationError(self._no_such_field(key))
            if key in ("optional", "cards_seen"):
                read_flag(value)
            elif key in ("exercise", "puzzle"):
                if not _is_list_of(dict, value):
                    raise NotationError(
                        # Translators: {field} is a name in a lesson's file, such as "exercise".
                        _(
                            "Its {field} should be a list of steps that each start with {heading}.",
                            field=key,
                            heading=self._heading,
                        )
                    )
            elif key != "title" and not _is_list_of(str, value):
                # Translators: {field} is a name in a lesson's file, such as "main".
                raise NotationError(_("Its {field} should be a list of ids.", field=key))
        if {"exercise", "puzzle"} <= table.keys():  # TOML would lose their order
            raise NotationError(
                # Translators: "it" is a lesson's file. The blanks are [[puzzle]] and [[exercise]].
                _(
                    "It has both {puzzle} and {heading}. Use one for every step.",
                    puzzle="[[puzzle]]",
                    heading=self._heading,
                )
            )

    def _no_such_field(self, key: str) -> str:
        fault = _("There is no field of a lesson called {name}.", name=quoted(key))
        # Translators: {heading} is such as [[exercise]].
        rule = _("Each step starts with a line {heading}.", heading=self._heading)
        return f"{fault} {advice_on(key, _OF_A_SET)} {rule}"

    def titled(self, lesson: str) -> Iterator[Table]:
        """Where a file has several sets, each exercise keeps the title of its own."""
        for step in self.steps:
            keeps_title = self.title not in ("", lesson) and "words" not in tidied(step)
            yield {"title": self.title} | step if keeps_title and "Title" not in step else step


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(one, kind) for one in value)


def looks_like_lesson(text: str) -> bool:
    return bool(("[[" in text and _HEADING.search(text)) or ("= [" in text and _LIST.search(text)))


def may_be_lesson(text: str) -> bool:
    """Even one whose headings are miswritten, so that its author is told what to mend."""
    return bool(_LIKE_TOML.search(text))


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
            _(
                "This file is in format {format}, and this sequence-teach reads formats "
                "1 to {latest}. If it is from a newer one, upgrade to open it.",
                format=quoted(version),
                latest=FORMAT,
            )
        )
    return top


def _not_toml(text: str, error: Exception) -> str:
    where = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(where[1]) - 1 if where else -1].strip()
    cause = str(error)[:200]
    if not (where or _curly_quote(line)):
        # Translators: {cause} is the TOML reader's own message, which is in English.
        fault = _("This is not a lesson or puzzle file, or it is cut short: {cause}.", cause=cause)
        return printable(fault)
    # Translators: {line} is a line of a file, in quotes. {cause} is the TOML reader's, in English.
    fault = _("Can't read {line}: {cause}.", line=quoted(line), cause=cause)
    return printable(f"{fault} {_advice_on(line, text, error)}")


def _advice_on(line: str, text: str, error: Exception) -> str:
    if "Cannot overwrite" in str(error):
        # Translators: {heading} is such as [[exercise]].
        return _(
            "That field is given twice. Is a line that says {heading} missing above it?",
            heading=found[0].strip() if (found := _HEADING.search(text)) else _EXERCISE,
        )
    if curly := _curly_quote(line):
        # Translators: {curly} is a quotation mark such as “, and {straight} is the plain one.
        return _(
            "Word processors type curly quotes, like the {curly} here. "
            "Use straight ones: {straight}.",
            curly=curly,
            straight='"',
        )
    if line.count('"') > 2 and "[" not in line:
        return _("For a quote mark inside quotes, write {example}.", example='\\"')
    usual = _(
        "Each line should look like {example}, with text in straight quotes.",
        example='goal = "score"',
    )
    if line.count('"') != 1:
        return usual
    # Translators: {quotes} is three straight quotation marks.
    long = _("Words that take several lines go between {quotes} and {quotes}.", quotes='"""')
    return f"{usual} {long}"


def _curly_quote(line: str) -> str | None:
    """A curly quote that stands where a straight one should, if the line has one."""
    # Inside straight quotes, a single curly one is an apostrophe.
    curly = "[“”„]" if '"' in line else "[“”„\u2018\u2019]"
    unpaired = line.count('"') % 2
    found = re.search(curly, line if unpaired else re.sub('"[^"]*"', "", line))
    return found[0] if found else None
