"""Checks on the type of what is given to a public call."""

from numbers import Integral
from typing import SupportsInt, TypeGuard

from .errors import SequenceError
from .words import quoted


def is_whole(value: object) -> TypeGuard[SupportsInt]:
    """Whether it is an integer, Python's or NumPy's. True and False are not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def wrong_argument(name: str, wanted: str, value: object) -> SequenceError:
    return SequenceError(f"{name} must be {wanted}, not {quoted(value)}.")
