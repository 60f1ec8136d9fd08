"""Python as the browser gets it: compiled, and packed in parts for the start and for later."""

import gzip
import io
import json
import shutil
from collections import defaultdict
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ..exercises.chapters import shipped
from ..language.catalogs import offered
from .fetching import run
from .locale_data import write_locale_data

_PACKAGE = Path(__file__).parents[1]
# Folders and files of ours that the browser has no use for.
_NOT_OURS_TO_SHIP = "__pycache__", "frontend", "static", "launch", "widgets", "notebooks"
_FOR_THE_BUILD = "build compiling fetching files icon licences locale_data packing pages"
_NOR_AT_THE_TOP = "__main__.py", "cli.py", "commands.py", "*.po", "*.pot", "*.mo"
_LEFT_OUT = (
    *("*.dist-info/*", "*.data/*", "*.pyi", "*.pyd", "*.pxd", "*.a", "*.h", "*.c", "*/tests/*"),
    *(f"numpy/{name}/*" for name in ("f2py", "fft", "ma", "polynomial", "random", "testing")),
    *("babel/messages/*", "babel/locale-data/*", "babel/support.py", "babel/units.py"),
    "numpy/_core/_*_tests.*",
    "numpy/_pyinstaller/*",
    "pyuca/allkeys-[15-8]*",  # it reads only the table for Unicode 9
)


def _ours(folder: str, modules: str) -> tuple[str, ...]:
    return tuple(f"sequence_teach.{folder}.{name}" for name in modules.split())


# What waits until it is imported, by the part that it is in. The weights go with NumPy.
_LATER = {
    "numpy": ("numpy", "sequence_teach.content.weights"),
    "puzzles": ("sequence_teach.content.bank",),
    "together": ("sequence_teach.together", "sequence_teach.friends"),
    "checks": (
        *_ours("coding", "answers bot_checks cases checks functions gathering habits hints"),
        *_ours("coding", "solutions statements"),
    ),
    "chances": _ours(
        "chances", "pages asking sums mistakes calculator practice working typed_numbers"
    ),
    "authoring": ("sequence_teach.authoring",),
    "lab": ("sequence_teach.lab",),
    "review": _ours("review", "comments graph habits my_games slips story summary walkthrough"),
    "teaching": (
        *_ours("classroom", "exports mistakes own_lessons pooling spreadsheets"),
        *_ours("classroom.pages", "assigning linking live_reports reporting desk desk_exercise"),
        *_ours("classroom.pages", "desk_games desk_link desk_pools desk_tabs desk_votes"),
        *_ours("classroom.live", "added_files comparison dealing deleting grid kept room"),
        *_ours("classroom.live", "teaching titles"),
    ),
    "inbox": (
        *("email", "tarfile", "xml"),
        *_ours("classroom.inbox", "archives folders formats forms mail markup office opening"),
    ),
    "encodings": ("chardet",),
    "reports": ("openpyxl", "et_xmlfile", "pyuca", "striprtf"),
    "links": ("segno", "mistune"),
}
_PART_OF = {module: part for part, modules in _LATER.items() for module in modules}

_IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const [work, script] = process.argv.slice(1);
const { loadPyodide } = await import(pathToFileURL(`${work}/pyodide/pyodide.mjs`));
// The same files each time, and a fifth smaller without the columns for tracebacks.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/build", work);
python.runPython(readFileSync(script, "utf8"));
"""


@dataclass(frozen=True)
class Packed:
    scripts: dict[str, bytes]
    downloads: dict[str, bytes]  # gzipped here, since not every host would do it
    parts: dict[str, str]  # the download that has each module that comes later


def pack(node: str, pyodide: dict[str, bytes], wheels: list[Path], work: Path) -> Packed:
    sources = work / "sources"
    (work / "pyodide").mkdir()
    for name, content in pyodide.items():
        (work / "pyodide" / name).write_bytes(content)
    _unzip(work / "pyodide" / "python_stdlib.zip", sources / "standard")
    for wheel in wheels:
        _unzip(wheel, sources / "packages")
    _copy_the_course(sources / "packages" / "sequence_teach")
    write_locale_data(sources / "packages" / "babel", offered())
    script = str(Path(__file__).with_name("compiling.py"))
    run("compile Python", node, "--input-type=module", "--eval", _IN_PYODIDE, str(work), script)
    contents, parts = _share_out(sources)
    archives = {name: _zipped(files) for name, files in contents.items()}
    archives["wasm"] = pyodide["pyodide.asm.wasm"]
    return Packed(
        scripts={"pyodide": pyodide["pyodide.mjs"], "emscripten": pyodide["pyodide.asm.mjs"]},
        downloads={name: gzip.compress(raw, mtime=0) for name, raw in archives.items()},
        parts=parts,
    )


def _unzip(archive: Path, folder: Path) -> None:
    with ZipFile(archive) as zipped:
        wanted = [n for n in zipped.namelist() if not any(fnmatch(n, out) for out in _LEFT_OUT)]
        zipped.extractall(folder, wanted)


def _copy_the_course(folder: Path) -> None:
    ignore = shutil.ignore_patterns(*_NOT_OURS_TO_SHIP, *_NOR_AT_THE_TOP)
    shutil.copytree(_PACKAGE, folder, ignore=ignore)
    for name in _FOR_THE_BUILD.split():
        (folder / "site" / f"{name}.py").unlink()
    (folder / "notebooks").mkdir()
    for notebook in shipped().glob("*.ipynb"):  # an assignment reads its words from them
        cells = json.loads(notebook.read_bytes())["cells"]
        bare = [{name: cell[name] for name in ("cell_type", "source")} for cell in cells]
        (folder / "notebooks" / notebook.name).write_text(json.dumps({"cells": bare}))


def _share_out(sources: Path) -> tuple[dict[str, dict[str, bytes]], dict[str, str]]:
    """Each part's files by their paths, and the part of each module that comes later."""
    used, parts = json.loads((sources / "used.json").read_bytes()), dict(_PART_OF)
    contents: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, content in _files_in(sources / "standard").items():
        module = path.partition("/")[0].removesuffix(".pyc")
        is_first = module in used and module not in parts
        part = "standard" if is_first else parts.setdefault(module, "library")
        contents[part][path] = content
    for path, content in _files_in(sources / "packages").items():
        dotted = path.replace("/", ".")
        later = (part for module, part in _PART_OF.items() if dotted.startswith(f"{module}."))
        contents[next(later, "course")][path] = content
    return contents, parts


def _files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in files))


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed, since gzip does far better on the whole, and with no dates."""
    with ZipFile(archive := io.BytesIO(), "w") as zipped:
        for path, content in files.items():
            zipped.writestr(ZipInfo(path), content)
    return archive.getvalue()
