"""The top-level statements of a learner's cell or file, and the names that each sets and uses."""

import ast
import dis
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

_CHANGING_METHODS = {"add", "append", "extend", "insert", "pop", "remove", "sort", "update"}


class Statement(NamedTuple):
    node: ast.stmt
    text: str  # with the comments just above it
    lines: range
    sets: frozenset[str]
    changes: frozenset[str]  # as `worth[1] = 5` changes `worth`
    uses: tuple[str, ...]  # the global names, in its functions too


@lru_cache(maxsize=1024)
def statements_in(text: str) -> list[Statement]:
    """None at all, if Python can't read it. Nothing is run."""
    with suppress(SyntaxError, ValueError, RecursionError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the learner saw them when the cell ran
        return [_statement(node, text.split("\n")) for node in ast.parse(text).body]
    return []


def _statement(node: ast.stmt, lines: list[str]) -> Statement:
    first = min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))
    while first > 1 and lines[first - 2].startswith("#"):
        first -= 1
    last = node.end_lineno or first
    code = compile(ast.Module([node], []), "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    sets = {*_names(code, "STORE_NAME"), *_star_imports(node)}
    is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef)
    changes = set[str]() if is_definition else {*_changed(node)}
    if isinstance(node, ast.Assign | ast.AugAssign):
        changes |= sets & {*_names(code, "LOAD_NAME")}
    return Statement(
        node,
        "\n".join(lines[first - 1 : last]).rstrip(),
        range(first, last + 1),
        frozenset(sets - changes),
        frozenset(changes),
        (*dict.fromkeys(_used(code)),),
    )


def _names(code: CodeType, *operations: str) -> Iterator[str]:
    return (step.argval for step in dis.get_instructions(code) if step.opname in operations)


def _used(code: CodeType) -> Iterator[str]:
    yield from _names(code, "LOAD_NAME", "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _used(inner)


def _star_imports(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        return dir(sys.modules.get(node.module or ""))
    return []


def _changed(node: ast.stmt) -> Iterator[str]:
    for part in ast.walk(node):
        match part:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                yield name
            case ast.Attribute(ast.Name(name), ctx=ast.Store()):
                yield name
            case ast.Call(ast.Attribute(ast.Name(name), method)) if method in _CHANGING_METHODS:
                yield name
