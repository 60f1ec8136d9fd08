"""A stand-in for a notebook's kernel, with what IPython keeps of the cells that it has run."""

import linecache
import sys
from itertools import count
from types import ModuleType
from unittest.mock import patch

import sequence_teach as sq
from sequence_teach.coding import checks
from sequence_teach.coding.saved_code import latest_code
from sequence_teach.progress.progress import Progress

_NUMBERS = count()


class Notebook:
    def __init__(self, progress=None):
        self.progress, self.verdict = progress or Progress(), None
        self._module = ModuleType("__main__")
        self._module._ih = [""]

    def run(self, *cells):
        """Gives the verdict of the last check."""
        names = vars(self._module)
        for cell in cells:
            file = f"/cells/{next(_NUMBERS)}.py"
            linecache.cache[file] = len(cell), None, cell.splitlines(keepends=True), file
            names["_ih"].append(cell)
            names["sq"] = sq
            with (
                patch.dict(sys.modules, __main__=self._module),
                patch.object(sq, "check", self._check),
            ):
                exec(compile(cell, file, "exec"), names)
        return self.verdict

    def saved(self, name):
        return latest_code(self.progress.me.code)[name].source

    def _check(self, name, function):
        self.verdict = checks.check(name, function, self.progress)
