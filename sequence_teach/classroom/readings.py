"""The words that go before each board of a lesson, read from the course's own notebooks."""

import json
import re
from functools import cache
from itertools import pairwise

import mistune

from ..exercises.chapters import ROUTE, shipped
from ..exercises.course_sets import ids_in
from ..language.notebooks import translated_markdown

_BOARD = re.compile(r'sq\.lesson\("(.*?)"')
_LEFT_OUT = (
    "# ",
    "[In a class?",
)  # the starts of the lesson's title, and of the way to an assignment
_LINK = re.compile(r"\[(.*?)\]\(.*?\)")
_ANCHOR = re.compile(r'<a name="[^"]*"></a>')  # which a translated heading has


def reading_for(exercise: str) -> str:
    """As HTML, or nothing if no lesson has that exercise."""
    return _html(translated_markdown(english_reading(exercise)))


def english_reading(exercise: str) -> str:
    """As markdown, which tells one reading from another in any language."""
    return _readings().get(exercise, "")


@cache
def _html(markdown: str) -> str:
    """Without links, which would lead a pupil out of their assignment."""
    plain = _LINK.sub(r"\1", _ANCHOR.sub("", markdown))
    return str(mistune.create_markdown(plugins=["table"])(plain))


def _joined(cells: list[str]) -> str:
    paragraphs = (paragraph for cell in cells for paragraph in cell.split("\n\n"))
    return "\n\n".join(one for one in paragraphs if not one.startswith(_LEFT_OUT))


@cache
def _readings() -> dict[str, str]:
    """By exercise, from the first step to use its set. Words alone go with the next board."""
    readings: dict[str, str] = {}
    for chapter in ROUTE:
        cells, words = json.loads((shipped() / chapter.link).read_bytes())["cells"], []
        for cell, following in pairwise(cells):
            source = "".join(cell["source"])
            if cell["cell_type"] != "markdown" or not source.startswith("#"):
                continue
            if following["cell_type"] == "markdown":
                words.append(source)
            elif board := _BOARD.search("".join(following["source"])):
                reading, words = _joined([*words, source]), []
                readings = dict.fromkeys(ids_in(board[1]), reading) | readings
    return readings
