"""A checked function's source, with all that it needs, as one cell that would check it again."""

import ast
import linecache
import re
import sys
from collections.abc import Iterator, Mapping
from inspect import isfunction, ismodule, unwrap
from typing import Any

from ..bots.faults import is_learners_file
from .running import Function
from .statements import Statement, statements_in

_IMPORT = "import sequence_teach as sq"
_CELLS_RUN = "_ih"  # IPython's list, whose last is the cell that is running
_UNTOUCHED = re.compile(
    r"(import \w+( as sq)?\s+)*def \w+\([\w, ]*\):\s+\.\.\.\s+sq\.check\(\"\w+\", \w+\)\s*"
)


def gathered(name: str, function: Function, saved: Mapping[str, str]) -> str:
    """Empty if its source can't be found. `saved` has the cells of other checks, by their names."""
    names = _names_around(function)
    called = _name_of(function, names) or _written_in_the_check(name, names)
    check = statements_in(f'sq.check("{name}", {called})') if called else []
    if not check:
        return ""
    needs = _Needs(names, {other: cell for other, cell in saved.items() if other != called})
    needs.follow(check[0])
    if called in needs.missing:
        return ""
    imports = [one for one in needs.found if isinstance(one.node, ast.Import | ast.ImportFrom)]
    heading = [*(one.text for one in imports), _IMPORT]
    heading += (f"# The code for {missing} couldn't be found." for missing in needs.missing)
    rest = (one.text for one in needs.found if one not in imports)
    return "\n\n\n".join(dict.fromkeys(["\n".join(heading), *rest, check[0].text]))


def is_cell_untouched(function: Function) -> bool:
    """Whether the running cell is still a notebook's three dots, with nothing of the learner's."""
    cells = _names_around(function).get(_CELLS_RUN)
    return bool(cells and _UNTOUCHED.fullmatch(cells[-1]))


def _names_around(function: Function) -> dict[str, Any]:
    """The globals of the learner's file that it is from, or else of their notebook."""
    inner = unwrap(function)
    if isfunction(inner) and is_learners_file(inner.__code__.co_filename):
        return inner.__globals__
    return vars(sys.modules["__main__"])


def _cells(names: dict[str, Any]) -> list[str]:
    return names.get(_CELLS_RUN) or ["".join(linecache.getlines(names.get("__file__") or ""))]


def _name_of(function: Function, names: dict[str, Any]) -> str:
    """Its own, if it still has it. IPython's `_` and `_7` are only results that it remembers."""
    own = getattr(function, "__name__", "")
    known = (key for key in (own, *names) if names.get(key) is function)
    return next((key for key in known if not re.fullmatch(r"_+\d*", key)), "")


def _written_in_the_check(name: str, names: dict[str, Any]) -> str:
    """For a function with no name, as in `sq.check("is_dead", lambda spaces: …)`."""
    cell, written = _cells(names)[-1], []
    for node in (node for one in statements_in(cell) for node in ast.walk(one.node)):
        match node:
            case ast.Call(ast.Attribute(attr="check"), [ast.Constant(value), given]):
                if value == name and not isinstance(given, ast.Name):
                    written.append(ast.get_source_segment(cell, given) or "")
    return written[0] if len(written) == 1 else ""


class _Needs:
    """The statements that a piece of code relies on, each after those that it relies on itself."""

    def __init__(self, names: dict[str, Any], saved: Mapping[str, str]) -> None:
        self.found: list[Statement] = []
        self.missing: list[str] = []
        self._names, self._saved = names, saved
        self._seen = {"sq"} if ismodule(names.get("sq")) else set()

    def follow(self, statement: Statement) -> None:
        for name in statement.uses:
            if name in self._names and name not in self._seen and not name.startswith("__"):
                self._seen.add(name)
                self._add(name)

    def _add(self, name: str) -> None:
        making = self._definition_of(name) or self._last_setting_of(name)
        if not making:
            self.missing.append(name)
        # Another check's function has a cell of its own, which a copy here would overrule.
        elif making[-1].text not in self._saved.get(name, ""):
            for statement in making:
                self.follow(statement)
                self.found.append(statement)

    def _definition_of(self, name: str) -> list[Statement]:
        """A function knows where it was written, which is surer than searching the cells."""
        value = self._names[name]
        function = unwrap(value) if callable(value) else None
        if not isfunction(function) or function.__qualname__ != name:
            return []
        code, is_from_here = function.__code__, function.__globals__ is self._names
        text = "".join(linecache.getlines(code.co_filename)) if is_from_here else ""
        return [one for one in statements_in(text) if code.co_firstlineno in one.lines]

    def _last_setting_of(self, name: str) -> list[Statement]:
        """With the statements that have changed it since."""
        making: list[Statement] = []
        for statement in self._latest_first():
            if name in statement.sets:
                return [statement, *reversed(making)]
            if name in statement.changes:
                making.append(statement)
        return []

    def _latest_first(self) -> Iterator[Statement]:
        for cell in reversed(_cells(self._names)):
            yield from reversed(statements_in(cell))
