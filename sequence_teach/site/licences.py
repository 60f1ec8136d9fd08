"""The licences of all that the site ships, as one text."""

import json
from importlib.metadata import distribution
from pathlib import Path, PurePath
from zipfile import ZipFile

from .fetching import NPM_PACKAGES

# What comes without its licence: who holds it, and the licence's name in the SPDX list.
_WITHOUT_THEIR_OWN = {
    f"Pyodide {NPM_PACKAGES['pyodide'][0]}, by the Pyodide contributors and Mozilla. It is "
    "unchanged, and its source is at https://github.com/pyodide/pyodide": "MPL-2.0",
    "Python, in Pyodide, by the Python Software Foundation. Its standard library is compiled "
    "and otherwise unchanged": "Python-2.0.1",
    "Emscripten, musl, libffi, Expat and HACL*, in Pyodide, by their authors; and pyuca, by "
    "James Tauber": "MIT",
    "zlib, in Pyodide, by Jean-loup Gailly and Mark Adler": "Zlib",
    "bzip2, in Pyodide, by Julian Seward": "bzip2-1.0.6",
    "Zstandard, in Pyodide, by Meta Platforms": "BSD-3-Clause",
    "mpdecimal, in Pyodide, by Stefan Krah": "BSD-2-Clause",
    "pyuca's collation table and Babel's locale data, by Unicode, Inc.": "Unicode-DFS-2016",
}


def licences(spdx: dict[str, bytes], wheels: list[Path]) -> str:
    texts = {"sequence-teach": distribution("sequence-teach").read_text("licenses/LICENSE")}
    texts["idb and Workbox"] = "Each one's licence ends the script that includes it."
    for holder, name in _WITHOUT_THEIR_OWN.items():
        texts[holder] = json.loads(spdx[f"licenses/{name}.json"])["licenseText"]
    for wheel in wheels:
        with ZipFile(wheel) as zipped:
            for path in filter(_is_licence, zipped.namelist()):
                texts[path] = zipped.read(path).decode(errors="replace")
    return "\n\n".join(f"{'=' * 79}\n{title}\n\n{text}" for title, text in texts.items())


def _is_licence(path: str) -> bool:
    is_named_so = PurePath(path).name.startswith("LICEN") or "/licenses/" in path
    return ".dist-info/" in path and is_named_so and not path.endswith("/")
