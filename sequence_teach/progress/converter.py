"""Conversion between stored JSON and typed values, which refuses a value of the wrong type."""

from enum import StrEnum
from typing import Any, get_args, get_origin

import cattrs

WRONG_SHAPE = AttributeError, KeyError, TypeError, ValueError  # what structuring raises


def strict_converter(*, omit_if_default: bool = False) -> cattrs.Converter:
    """Left to itself, cattrs would turn a damaged 4 into "4", and "ab" into ("a", "b")."""
    converter = cattrs.Converter(detailed_validation=False, omit_if_default=omit_if_default)

    def read_tuple(items: object, hint: object) -> tuple[object, ...]:
        if not isinstance(items, list | tuple):
            raise TypeError
        kinds = get_args(hint)
        kinds = kinds[:1] * len(items) if ... in kinds else kinds
        return tuple(converter.structure(*pair) for pair in zip(items, kinds, strict=True))

    for plain in str, int, bool:
        converter.register_structure_hook(plain, _exactly(plain))
    converter.register_structure_hook(StrEnum, lambda token, kind: kind(token))
    converter.register_structure_hook_func(lambda hint: hint is object, lambda value, _: value)
    converter.register_structure_hook_func(lambda hint: hint == list[Any], _exactly(list))
    converter.register_structure_hook_func(lambda hint: hint == dict[str, Any], _exactly(dict))
    converter.register_structure_hook_func(_is_tuple, read_tuple)
    return converter


def _is_tuple(hint: object) -> bool:
    return get_origin(hint) is tuple


def _exactly(wanted: type) -> Any:
    def check(value: object, _: object) -> object:
        if type(value) is not wanted:
            raise TypeError
        return value

    return check
