"""A short code that stands for a set of exercises, on any server and for good.

It packs a Recipe. The recipe picks from a frozen edition of the ids by hashing, which no
version of Python or of the bank can change. Nothing here may change for an existing edition.
"""

import hashlib
import re
import unicodedata
from typing import NamedTuple

from ..engine.errors import NotationError
from ..engine.words import quoted
from ..puzzles.editions import EDITION, edition

MOST_LESSONS, MOST_PUZZLES = 27, 31
SHUFFLES = 8

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread
_LOOKALIKES = str.maketrans("OILU", "011V")
_CHECK = 1021  # a prime that catches any one wrong character, or two that have changed places


class _Layout(NamedTuple):
    editions: range
    widths: tuple[int, ...]  # the bits of each field
    mix: int  # these two keep codes from being mostly zeros
    shift: int

    @property
    def size(self) -> int:
        return 1 << sum(self.widths)


# By the length of the code.
_LAYOUTS = {
    9: _Layout(range(1, 3), (3, 16, 5, 3, 5, 3), 21_235_486_157, 12_345_678_901),
    12: _Layout(
        range(3, 64), (6, MOST_LESSONS, 6, 3, 5, 3), 695_844_410_412_611, 123_456_789_012_345
    ),
}


class Recipe(NamedTuple):
    lessons: tuple[str, ...] = ()  # topics
    theme: str = ""
    difficulty: int = 0  # 0 for any
    puzzles: int = 0
    shuffle: int = 0
    edition: int = EDITION


def write_code(recipe: Recipe) -> str:
    frozen = edition(recipe.edition)
    lessons = sum(1 << bit for bit, one in enumerate(frozen["lessons"]) if one in recipe.lessons)
    theme = ["", *frozen["themes"]].index(recipe.theme)
    fields = recipe.edition, lessons, theme, recipe.difficulty, recipe.puzzles, recipe.shuffle
    length, layout = next(one for one in _LAYOUTS.items() if recipe.edition in one[1].editions)
    number = 0
    for value, width in zip(fields, layout.widths, strict=True):
        number = number << width | value
    number = (number * layout.mix + layout.shift) % layout.size << 10
    number += -number % _CHECK
    digits = "".join(_DIGITS[number >> shift & 31] for shift in range(5 * length - 5, -1, -5))
    return "-".join(digits[start : start + 3] for start in range(0, length, 3))


def read_code(text: object) -> Recipe:
    plain = unicodedata.normalize("NFKC", str(text)[:100]).upper()
    digits = re.sub(r"[\W_]", "", plain).translate(_LOOKALIKES)
    if len(digits) not in _LAYOUTS or not set(digits) <= set(_DIGITS):
        raise NotationError(
            f"{quoted(text)} is not a code. "
            "A code is twelve or nine letters and digits, in groups of three."
        )
    mistyped = NotationError(f"{quoted(text)} has a mistake in it. Check each letter and digit.")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    if number % _CHECK:
        raise mistyped
    layout, fields = _LAYOUTS[len(digits)], []
    number = ((number >> 10) - layout.shift) * pow(layout.mix, -1, layout.size) % layout.size
    for width in reversed(layout.widths):
        number, value = divmod(number, 1 << width)
        fields.append(value)
    shuffle, puzzles, difficulty, theme, lessons, version = fields
    if version not in layout.editions:
        raise mistyped
    if version > EDITION:
        raise NotationError(
            f"{quoted(text)} has a mistake in it, or is from a newer sequence-teach than this one."
        )
    topics, themes = edition(version)["lessons"], ["", *edition(version)["themes"]]
    if theme >= len(themes) or difficulty > 5 or lessons >> len(topics):
        raise mistyped
    chosen = tuple(topic for bit, topic in enumerate(topics) if lessons >> bit & 1)
    recipe = Recipe(chosen, themes[theme], difficulty, puzzles, shuffle, version)
    if not ids_of(recipe):
        raise mistyped
    return recipe


def ids_of(recipe: Recipe) -> list[str]:
    """The ids of a recipe's lessons in the course's order, then of its puzzles, easiest first."""
    frozen = edition(recipe.edition)
    lessons = [name for topic in recipe.lessons for name in frozen["lessons"][topic]]
    matching = [
        (name, difficulty)
        for name, difficulty, themes in frozen["puzzles"]
        if recipe.difficulty in (0, difficulty)
        and (not recipe.theme or frozen["themes"].index(recipe.theme) in themes)
    ]
    matching.sort(key=lambda one: hashlib.sha256(f"{recipe.shuffle} {one[0]}".encode()).digest())
    puzzles = sorted(matching[: recipe.puzzles], key=lambda one: one[1])
    return lessons + [name for name, _ in puzzles]
