"""The words that go before each board of a lesson, read from the course's own notebooks."""

import json
import re
from functools import cache
from itertools import pairwise

import mistune

from ..exercises.chapters import ROUTE, shipped
from ..exercises.course_sets import ids_in

_BOARD = re.compile(r'sq\.lesson\("(.*?)"')
_LESSON_TITLE = re.compile(r"^# .*", re.MULTILINE)
_WAY_TO_ASSIGNMENT = re.compile(r"\[In a class\?.*")
_LINK = re.compile(r"\[(.*?)\]\(.*?\)")


@cache
def reading_for(exercise: str) -> str:
    """As HTML, or nothing if no lesson has that exercise."""
    return _html(_readings().get(exercise, ""))


def _html(markdown: str) -> str:
    """Without links, which would lead a pupil out of their assignment."""
    plain = _LINK.sub(r"\1", _WAY_TO_ASSIGNMENT.sub("", _LESSON_TITLE.sub("", markdown)))
    return str(mistune.create_markdown(plugins=["table"])(plain))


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
                reading, words = "\n\n".join([*words, source]), []
                readings = dict.fromkeys(ids_in(board[1]), reading) | readings
    return readings
