"""A number as a pupil types it: whole, a decimal, a fraction or a percentage."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from ..engine.errors import NotationError
from ..engine.words import quoted

_DECIMAL = r"(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_NUMBER = re.compile(
    rf"""
    (?P<minus>[-−])?
    (?:(?P<whole>\d{{1,9}})\ (?=\d+/))?
    (?P<top>{_DECIMAL})
    (?:\ ?(?:/|÷|in|of|out\ of)\ ?(?P<bottom>{_DECIMAL}))?
    \ ?(?:(?P<percent>%|per\ ?cent)|(?P<things>cards?|outs?|jacks?|miss(?:es)?|games?))?
    """,
    re.VERBOSE,
)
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
    # Without the space, 33⅓ would become 331/3.
    plain = unicodedata.normalize("NFKC", _FRACTION_SIGN.sub(r" \g<0>", text))
    found = _NUMBER.fullmatch(" ".join(plain.replace("\N{FRACTION SLASH}", "/").lower().split()))
    if not text:
        raise NotationError("The box is empty. Type your answer in digits, such as 12.")
    if not found:
        raise NotationError(
            f"{quoted(text)} isn't a number that I can read. Type one such as 12, 0.25, 1/4 or 25%."
        )
    top, bottom, whole = (
        Fraction(part.replace(",", "."))
        for part in (found["top"], found["bottom"] or "1", found["whole"] or "0")
    )
    if not bottom:
        raise NotationError(f"{text} isn't a number, because you can't divide by 0.")
    size = whole + top / bottom
    is_fraction = bool(found["bottom"]) and not whole
    is_share = not found["percent"] and (is_fraction or (size < 1 and not found["things"]))
    return TypedNumber(text, -size if found["minus"] else size, bool(found["percent"]), is_share)
