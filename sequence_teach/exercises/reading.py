"""A lesson's steps of words: their HTML, and how far a learner has read."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape

from ..drawing.scene import Scene, scene_of
from ..drawing.svg import scene_svg
from ..language import _, language
from .exercise import Exercise, Reading

Pages = tuple[str, ...]  # each is HTML


def html_of(reading: Reading, picture: Callable[[Scene, str], str] = scene_svg) -> str:
    """The words stay text. A blank line begins a paragraph."""
    return _html_in(language(), reading, picture)


@lru_cache(maxsize=32)
def _html_in(_language: str, reading: Reading, picture: Callable[[Scene, str], str]) -> str:
    parts = [f"<h2>{escape(reading.title)}</h2>"] if reading.title else []
    for paragraph in re.split(r"\n\s*\n", reading.text):
        parts.append(f"<p>{'<br>'.join(map(escape, paragraph.splitlines()))}</p>")
    if position := reading.position:
        scene = scene_of(position, position.view().hand).pointing_at(reading.point)
        parts.append(picture(scene, _("The board that these words are about")))
    return f'<div class="sq-own-words">{"".join(parts)}</div>'


class Bookmarks:
    """Pages come up by themselves only until the work that they lead to has been begun."""

    def __init__(self) -> None:
        self._read: dict[tuple[Pages, str], int] = {}

    def left(self, exercise: Exercise, pages: Pages, has_begun: Callable[[], bool]) -> Pages:
        if (read := self._read.get(_place(exercise, pages))) is not None:
            return pages[read:]
        return () if not pages or has_begun() else pages

    def turn_to(self, exercise: Exercise, pages: Pages, number: int) -> None:
        self._read[_place(exercise, pages)] = number


def _place(exercise: Exercise, pages: Pages) -> tuple[Pages, str]:
    """A set of ours shares its words. A teacher who repeats some means them to be read again."""
    return pages, "" if exercise.is_ours else exercise.id
