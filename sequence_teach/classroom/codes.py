"""A code of nine characters that stands for a set of exercises, on any server and for good.

It packs a Recipe. The recipe picks from a frozen edition of the ids by hashing, which no
version of Python or of the bank can change. Nothing here may change for an existing edition.
"""

import hashlib
import json
import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from ..engine.errors import NotationError
from ..engine.words import quoted

EDITION = 2
MOST_LESSONS, MOST_PUZZLES = 16, 31
SHUFFLES = 8

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread
_LOOKALIKES = str.maketrans("OILU", "011V")
_WIDTHS = (3, MOST_LESSONS, 5, 3, 5, 3)  # the bits of each field
_SIZE = 1 << sum(_WIDTHS)
_MIX, _SHIFT = 21_235_486_157, 12_345_678_901  # keep codes from being mostly zeros
_CHECK = 1021  # a prime that catches any one wrong character, or two that have changed places


class Recipe(NamedTuple):
    lessons: tuple[str, ...] = ()  # topics
    theme: str = ""
    difficulty: int = 0  # 0 for any
    puzzles: int = 0
    shuffle: int = 0
    edition: int = EDITION


@cache
def edition(number: int = EDITION) -> dict[str, Any]:
    """The frozen lists that a code picks from.

    `lessons` has each topic's exercise ids, `themes` has the themes' names, and `puzzles` has each
    puzzle's id, difficulty and themes.
    """
    file = files("sequence_teach") / "content" / f"edition-{number}.json"
    return dict(json.loads(file.read_text("utf-8")))


def write_code(recipe: Recipe) -> str:
    frozen = edition(recipe.edition)
    lessons = sum(1 << bit for bit, one in enumerate(frozen["lessons"]) if one in recipe.lessons)
    theme = ["", *frozen["themes"]].index(recipe.theme)
    fields = recipe.edition, lessons, theme, recipe.difficulty, recipe.puzzles, recipe.shuffle
    number = 0
    for value, width in zip(fields, _WIDTHS, strict=True):
        number = number << width | value
    number = (number * _MIX + _SHIFT) % _SIZE << 10
    number += -number % _CHECK
    digits = "".join(_DIGITS[number >> shift & 31] for shift in range(40, -1, -5))
    return f"{digits[:3]}-{digits[3:6]}-{digits[6:]}"


def read_code(text: object) -> Recipe:
    plain = unicodedata.normalize("NFKC", str(text)[:100]).upper()
    digits = re.sub(r"[\W_]", "", plain).translate(_LOOKALIKES)
    if len(digits) != 9 or not set(digits) <= set(_DIGITS):
        raise NotationError(
            f"{quoted(text)} is not a code. A code is nine letters and digits, in groups of three."
        )
    mistyped = NotationError(f"{quoted(text)} has a mistake in it. Check each letter and digit.")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    if number % _CHECK:
        raise mistyped
    number, fields = ((number >> 10) - _SHIFT) * pow(_MIX, -1, _SIZE) % _SIZE, []
    for width in reversed(_WIDTHS):
        number, value = divmod(number, 1 << width)
        fields.append(value)
    shuffle, puzzles, difficulty, theme, lessons, version = fields
    if version > EDITION:
        raise NotationError(
            f"{quoted(text)} has a mistake in it, or is from a newer sequence-teach than this one."
        )
    if not version:
        raise mistyped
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
