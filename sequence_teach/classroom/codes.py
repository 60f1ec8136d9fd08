"""A short code that stands for a set of exercises, on any server and for good.

It packs a Recipe. The recipe picks from a frozen edition of the ids by hashing, which no
version of Python or of the bank can change. Nothing here may change for an existing edition.
"""

import hashlib
import re
import unicodedata
from math import ceil
from typing import NamedTuple

from ..engine.errors import NotationError
from ..engine.words import quoted
from ..language import _
from ..puzzles.editions import EDITION, edition
from .activities import RUSH

MOST_LESSONS, MOST_PUZZLES, MOST_PARTS = 27, 31, 10
SHUFFLES = 8

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread
_LOOKALIKES = str.maketrans("OILU", "011V")
_PART_BITS = 7
_CHECK = 1021  # a prime that catches any one wrong character, or two that have changed places


class _Layout(NamedTuple):
    editions: range
    widths: tuple[int, ...]  # the bits of each field
    mix: int  # these two keep codes from being mostly zeros
    shift: int

    @property
    def size(self) -> int:
        return 1 << sum(self.widths)


def _long_layout(groups: int) -> _Layout:
    """Each further group of three characters names two parts."""
    widths = 15 * groups, 6, MOST_LESSONS, 6, 3, 5, 3
    mix = 695_844_410_412_611 + (0x9E3779B97F4A7C15F39 << 50)
    return _Layout(range(3, 64), widths, mix, 123_456_789_012_345)


# By the length of the code.
_LAYOUTS = {
    9: _Layout(range(1, 3), (0, 3, 16, 5, 3, 5, 3), 21_235_486_157, 12_345_678_901),
    **{12 + 3 * groups: _long_layout(groups) for groups in range(MOST_PARTS // 2 + 1)},
}


class Recipe(NamedTuple):
    lessons: tuple[str, ...] = ()  # topics
    theme: str = ""
    difficulty: int = 0  # 0 for any
    puzzles: int = 0
    shuffle: int = 0
    edition: int = EDITION
    parts: tuple[str, ...] = ()  # sets of exercises and activities, in the edition's order


def write_code(recipe: Recipe) -> str:
    frozen = edition(recipe.edition)
    lessons = sum(1 << bit for bit, one in enumerate(frozen["lessons"]) if one in recipe.lessons)
    theme = ["", *frozen["themes"]].index(recipe.theme)
    places = [n for n, name in enumerate(frozen.get("parts", ()), 1) if name in recipe.parts]
    parts = sum(place << _PART_BITS * index for index, place in enumerate(places))
    puzzles = theme, recipe.difficulty, recipe.puzzles, recipe.shuffle
    fields = parts, recipe.edition, lessons, *puzzles
    length = 9 if recipe.edition in _LAYOUTS[9].editions else 12 + 3 * ceil(len(places) / 2)
    number, layout = 0, _LAYOUTS[length]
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
            _(
                "{text} is not a code. "
                "A code is nine or more letters and digits, in groups of three.",
                text=quoted(text),
            )
        )
    mistyped = NotationError(
        _("{code} has a mistake in it. Check each letter and digit.", code=quoted(text))
    )
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    if number % _CHECK:
        raise mistyped
    layout, fields = _LAYOUTS[len(digits)], []
    number = ((number >> 10) - layout.shift) * pow(layout.mix, -1, layout.size) % layout.size
    for width in reversed(layout.widths):
        number, value = divmod(number, 1 << width)
        fields.append(value)
    shuffle, puzzles, difficulty, theme, lessons, version, parts = fields
    if version not in layout.editions:
        raise mistyped
    if version > EDITION:
        raise NotationError(
            _(
                "{code} has a mistake in it, or is from a newer sequence-teach than this one.",
                code=quoted(text),
            )
        )
    topics, themes = edition(version)["lessons"], ["", *edition(version)["themes"]]
    if theme >= len(themes) or difficulty > 5 or lessons >> len(topics):
        raise mistyped
    chosen = tuple(topic for bit, topic in enumerate(topics) if lessons >> bit & 1)
    places = {
        parts >> shift & (1 << _PART_BITS) - 1 for shift in range(0, parts.bit_length(), _PART_BITS)
    }
    named = tuple(one for n, one in enumerate(edition(version).get("parts", ()), 1) if n in places)
    recipe = Recipe(chosen, themes[theme], difficulty, puzzles, shuffle, version, named)
    if not ids_of(recipe) or write_code(recipe).replace("-", "") != digits:
        raise mistyped
    return recipe


def ids_of(recipe: Recipe) -> list[str]:
    """Lessons and parts in the course's order, then puzzles from the easiest, and then Rush."""
    frozen = edition(recipe.edition)
    lessons = [
        name
        for part, names in frozen.get("parts", frozen["lessons"]).items()
        if part in recipe.parts or part.partition("/")[0] in recipe.lessons
        for name in names
    ]
    matching = [
        (name, difficulty)
        for name, difficulty, themes in frozen["puzzles"]
        if recipe.difficulty in (0, difficulty)
        and (not recipe.theme or frozen["themes"].index(recipe.theme) in themes)
    ]
    matching.sort(key=lambda one: hashlib.sha256(f"{recipe.shuffle} {one[0]}".encode()).digest())
    puzzles = sorted(matching[: recipe.puzzles], key=lambda one: one[1])
    return sorted(lessons + [name for name, _level in puzzles], key=lambda name: name == RUSH.id)
