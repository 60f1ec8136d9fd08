"""A script that the build runs in Pyodide, since a .pyc has to come from the Python that reads it.

It compiles every module under /build/sources, and writes down which of them the course imports.
"""

import json
import pkgutil
import py_compile
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

# These read their own docstrings. So do our dataclasses, which are slower to make without one.
_WITH_DOCSTRINGS = "_pyodide", "pyodide", "numpy", "sequence_teach"


def compile_all(folder: Path) -> None:
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder)
        py_compile.compile(
            str(source),
            str(source.with_suffix(".pyc")),
            name.as_posix(),
            doraise=True,
            optimize=0 if name.parts[0] in _WITH_DOCSTRINGS else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


def import_the_course() -> None:
    course = import_module("sequence_teach")
    for module in pkgutil.walk_packages(course.__path__, "sequence_teach."):
        with suppress(ModuleNotFoundError):  # it is for Jupyter, or for the build
            import_module(module.name)
    for library in "jinja2", "babel.dates", "babel.lists", "babel.numbers":
        import_module(library)


if __name__ == "__main__":
    sources = Path("/build/sources")
    for each in "standard", "packages":
        compile_all(sources / each)
    sys.path.append(str(sources / "packages"))
    import_the_course()
    used = {name.partition(".")[0] for name in sys.modules}
    (sources / "used.json").write_text(json.dumps(sorted(used)))
