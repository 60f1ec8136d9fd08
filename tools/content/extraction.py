"""Every message of the course, from its Python, templates, exercises, scripts and notebooks."""

import json
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from sequence_teach.exercises.chapters import ROUTE, shipped
from sequence_teach.exercises.course_sets import WORDS
from sequence_teach.language.notebooks import IN_ENGLISH, paragraphs_of
from sequence_teach.language.po_files import FOLDER

PACKAGE = FOLDER.parent
_BEGUN = datetime(2027, 1, 2, tzinfo=UTC)
_JINJA = "jinja2.ext:babel_extract"
_CODE = {
    "**/*.py": "python",
    "*/templates/*.html": _JINJA,
    "frontend/src/**/*.ts": "javascript",
    "frontend/src/**/*.js": "javascript",
}
_OPTIONS = {"silent": "false", "jsx": False, "parse_template_string": True}


class Found(NamedTuple):
    message: str | tuple[str, ...]
    file: str
    notes: tuple[str, ...] = ()
    context: str | None = None


def new_catalog(code: str | None = None) -> Catalog:
    """With a header that is the same every time."""
    return Catalog(
        code,
        project="sequence-teach",
        version=version("sequence-teach"),
        header_comment="# docs/languages.md says how to translate these messages.",
        msgid_bugs_address="the project's repository",
        creation_date=_BEGUN,
        revision_date=_BEGUN,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def extracted() -> Catalog:
    template = new_catalog()
    for message, file, notes, context in (*_in_notebooks(), *_in_exercises(), *_in_code()):
        template.add(message, None, [(file, 0)], auto_comments=notes, context=context)
    return template


def _in_code() -> Iterator[Found]:
    for pattern, method in _CODE.items():
        for file in sorted(PACKAGE.glob(pattern)):
            if "node_modules" not in file.parts:
                found = extract_from_file(
                    method,
                    file,
                    comment_tags=["Translators:"],
                    options=_OPTIONS,
                    strip_comment_tags=True,
                )
                for _line, message, notes, context in found:
                    yield Found(message, _name_of(file), tuple(notes), context)


def _in_exercises() -> Iterator[Found]:
    order = [chapter.topic for chapter in ROUTE]
    files = sorted(
        PACKAGE.glob("content/*.toml"), key=lambda file: [*order, file.stem].index(file.stem)
    )
    for file in files:
        for words in _words_in(tomllib.loads(file.read_text("utf-8"))):
            notes = ("A blank such as {JS} is a card: J♠, or the jack that does its job.",)
            yield Found(words, _name_of(file), notes if "{" in words else ())


def _words_in(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if key in WORDS and isinstance(value, str):
            yield value
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict):
                yield from _words_in(inner)


def _in_notebooks() -> Iterator[Found]:
    for file in sorted(shipped().glob("*.ipynb")):
        if file.stem not in IN_ENGLISH:
            for paragraph in paragraphs_of(json.loads(file.read_bytes())):
                yield Found(paragraph, f"notebooks/{file.name}")


def _name_of(file: Path) -> str:
    return file.relative_to(PACKAGE).as_posix()
