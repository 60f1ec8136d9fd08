"""What a learner's function returned: whether it is of the right type, and the right value."""

from collections.abc import Iterator
from decimal import Decimal
from enum import Enum
from numbers import Real
from typing import Any

_TOLERANCE = 1e-6


class _Kind(Enum):
    """A type of value, with the words for it."""

    NONE = "None"
    TRUTH = "True or False"
    NUMBER = "a number"
    TEXT = "text"
    TUPLE = "a tuple, in round brackets"
    GENERATOR = "a generator"
    EMPTY_LIST = "an empty list"
    WORDS = "a list of words"
    NUMBERS = "a list of numbers"
    TRUTHS = "a list of True and False"
    OTHER_LIST = "a list with other things in it"
    OTHER = "something else"


_LISTS = {_Kind.TEXT: _Kind.WORDS, _Kind.NUMBER: _Kind.NUMBERS, _Kind.TRUTH: _Kind.TRUTHS}
_RETURNS = {
    "is_dead": [_Kind.TRUTH],
    "count_chips": [_Kind.NUMBER],
    "find_gap": [_Kind.NUMBER, _Kind.NONE],
    "has_five": [_Kind.TRUTH],
    "column": [_Kind.WORDS],
    "has_sequence": [_Kind.TRUTH],
    "copies_left": [_Kind.NUMBER],
    "count_outs": [_Kind.NUMBER],
    "chance_to_hold": [_Kind.NUMBER],
    "simulate": [_Kind.NUMBERS],
}


def plain(value: Any, depth: int = 3) -> Any:
    """With NumPy's arrays, numbers and truth values as Python's own."""
    if isinstance(value, list):  # which may hold itself
        return [plain(item, depth - 1) for item in value] if depth else value
    return value.tolist() if hasattr(type(value), "tolist") else value


def is_same(got: Any, expected: Any) -> bool:
    """1 and 0 will do for True and False, but not the other way round."""
    kind = _kind_of(got)
    if isinstance(expected, float):
        return kind is _Kind.NUMBER and expected - _TOLERANCE <= got <= expected + _TOLERANCE
    fits = kind is _kind_of(expected) or (kind is _Kind.NUMBER and isinstance(expected, bool))
    return fits and got == expected


def type_fault(name: str, got: object) -> str:
    """What to say if the function of that name should never return such a thing."""
    kind, wanted = _kind_of(got), " or ".join(kind.value for kind in _RETURNS[name])
    if kind in _RETURNS[name]:
        return ""
    said = f"{name} should return {wanted}, but it returned {kind.value}."
    if kind is _Kind.NONE:
        return f"{said} Did it reach a return?"
    if kind is _Kind.GENERATOR:
        return f"{said} Use return instead of yield, and square brackets to make a list."
    return said


def _kind_of(value: object) -> _Kind:
    if not isinstance(value, list):
        return _kind_of_item(value)
    kinds = {*map(_kind_of_item, value)}
    if len(kinds) == 1:
        return _LISTS.get(kinds.pop(), _Kind.OTHER_LIST)
    return _Kind.OTHER_LIST if kinds else _Kind.EMPTY_LIST


def _kind_of_item(value: object) -> _Kind:
    match value:
        case None:
            return _Kind.NONE
        case bool():
            return _Kind.TRUTH
        case Real() | Decimal():
            return _Kind.NUMBER
        case str():
            return _Kind.TEXT
        case tuple():
            return _Kind.TUPLE
        case Iterator():
            return _Kind.GENERATOR
    return _Kind.OTHER
