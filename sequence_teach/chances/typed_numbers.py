"""A number as a pupil types it: whole, a decimal, a fraction or a percentage.

A decimal may have a point or a comma, in any language.
"""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from ..engine.errors import NotationError
from ..engine.words import quoted
from ..language import N_, _, language, number, percent
from ..language.formats import locale_of

_DECIMAL = r"(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
# Translators: the words that a pupil may type inside a fraction, as in "1 in 3" or "5 out of 93".
# List as many as your language has, with commas between them.
_OUT_OF = N_("in, of, out of")
# Translators: the words that a pupil may type in place of the percent sign, with commas between.
_PER_CENT = N_("per cent, percent")
# Translators: the words that a pupil may type after a count, as in "2 cards", with commas between.
_THINGS = N_("card, cards, out, outs, jack, jacks, miss, misses, game, games")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")


class TypedNumber(NamedTuple):
    text: str
    number: Fraction  # without its unit, so 33% is 33
    has_percent_sign: bool
    is_share: bool  # of a whole, as 1/3 and 0.33 are

    @property
    def percent(self) -> Fraction:
        """What it means in a box that asks for so many in a hundred."""
        return 100 * self.number if self.is_share else self.number


def read_number(typed: str) -> TypedNumber:
    text = " ".join(typed.split())
    found = _pattern().fullmatch(_plain(text))
    if not text:
        raise NotationError(_("The box is empty. Type your answer in digits, such as 12."))
    if not found:
        raise NotationError(
            # Translators: {typed} is what the pupil typed. {decimal} is 0.25 and {percent} is 25%.
            _(
                "{typed} isn't a number that I can read. "
                "Type one such as 12, {decimal}, 1/4 or {percent}.",
                typed=quoted(text),
                decimal=number(0.25, 2),
                percent=percent(0.25),
            )
        )
    top, bottom, whole = (
        Fraction(part.replace(",", "."))
        for part in (found["top"], found["bottom"] or "1", found["whole"] or "0")
    )
    if not bottom:
        raise NotationError(_("{typed} isn't a number, because you can't divide by 0.", typed=text))
    size = whole + top / bottom
    is_fraction = bool(found["bottom"]) and not whole
    is_share = not found["percent"] and (is_fraction or (size < 1 and not found["things"]))
    return TypedNumber(text, -size if found["minus"] else size, bool(found["percent"]), is_share)


def as_typed(value: float, places: int) -> str:
    """For a box, from which it is read back. So it has no separator of thousands."""
    from babel.numbers import get_decimal_symbol

    digits = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return digits.replace(".", get_decimal_symbol(locale_of(language())))


def _pattern() -> re.Pattern[str]:
    return re.compile(
        rf"""
        (?P<minus>[-−])?
        (?:(?P<whole>\d{{1,9}})\ (?=\d+/))?
        (?P<top>{_DECIMAL})
        (?:\ ?(?:/|÷|{_any_of(_OUT_OF)})\ ?(?P<bottom>{_DECIMAL}))?
        \ ?(?:(?P<percent>%|{_any_of(_PER_CENT)})|(?P<things>{_any_of(_THINGS)}))?
        """,
        re.VERBOSE,
    )


def _any_of(words: str) -> str:
    """In English or in the pupil's language."""
    either = map(_plain, f"{words},{_(words)}".split(","))
    return "|".join(re.escape(word) for word in either if word)


def _plain(text: str) -> str:
    # Without the space, 33⅓ would become 331/3.
    plain = unicodedata.normalize("NFKC", _FRACTION_SIGN.sub(r" \g<0>", text))
    return " ".join(plain.replace("\N{FRACTION SLASH}", "/").lower().split())
