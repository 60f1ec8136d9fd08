"""Lists, numbers and dates, as Babel says that the language writes them."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Literal, SupportsFloat

from .choice import ENGLISH, language

if TYPE_CHECKING:
    from babel import Locale


@cache
def locale_of(code: str) -> "Locale":
    from babel import Locale  # only now, since a notebook's first cell has no need of it

    return Locale.parse("en_GB" if code == ENGLISH else code)


def own_name(code: str) -> str:
    """What a language calls itself, such as "Español"."""
    from babel import Locale

    return capitalised(Locale.parse(code).get_display_name() or code)


def listing(items: Iterable[object], last: Literal["and", "or"] = "and", code: str = "") -> str:
    """Such as "a, b and c". `code` is for a message that stays in one language."""
    from babel.lists import format_list

    style: Literal["standard", "or"] = "or" if last == "or" else "standard"
    return format_list([str(item) for item in items], style, locale_of(code or language()))


def number(value: SupportsFloat, places: int = 0) -> str:
    """Such as "1,500" or "0.25"."""
    from babel.numbers import format_decimal

    pattern = "#,##0" + ("." + "0" * places if places else "")
    return format_decimal(Decimal(f"{float(value):.{places}f}"), pattern, locale_of(language()))


def percent(share: SupportsFloat, places: int = 0) -> str:
    """Such as "35%" for 0.35."""
    from babel.numbers import format_percent

    locale = locale_of(language())
    pattern = locale.percent_formats[None].pattern.replace("0", "0." + "0" * places, bool(places))
    return format_percent(Decimal(f"{100 * float(share):.{places}f}") / 100, pattern, locale)


def dated(moment: datetime, skeleton: str) -> str:
    """The parts that a CLDR skeleton names: "MMMd" gives "2 Jan", and "Hm" gives "14:05"."""
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, moment, locale=locale_of(language()))


def capitalised(text: str) -> str:
    """For the start of a sentence. Unlike str.capitalize, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
