"""Fetch what the site ships but we didn't write, through npm and pip, and check each file."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from ..engine.errors import SequenceError

# By name: the version, and the SHA-256 of its file. Pyodide's has none of its licences.
NPM_PACKAGES = {
    "pyodide": ("314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"),
    "spdx-license-list": (
        "6.12.0",
        "54cc8d13086187333ca1457c8edaa06d9a412144f076aa7f7c1b59c4f3b0a1ef",
    ),
}
_FOR_PYODIDE = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=win32",  # for MarkupSafe
)
_OLDEST_NODE = 20
_GET_NODE = (
    f"Building the site needs Node.js {_OLDEST_NODE} or later, with npm. Install it from "
    "https://nodejs.org or with your package manager, and run this again."
)


def find_node() -> tuple[str, str]:
    """The paths of node and npm."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise SequenceError(_GET_NODE)
    version = run("ask Node.js for its version", node, "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise SequenceError(f"This computer has Node.js {version}. {_GET_NODE}")
    return node, npm


def npm_package(npm: str, name: str, work: Path) -> dict[str, bytes]:
    """Its files, by their paths in it."""
    version, sha256 = NPM_PACKAGES[name]
    run(f"fetch {name} with npm", npm, "pack", f"{name}@{version}", f"--pack-destination={work}")
    archive = work / f"{name}-{version}.tgz"
    if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
        raise SequenceError(
            f"The {name} {version} that npm fetched is not the file that this course was tested "
            "with, so it was not used. Check which registry npm is set to."
        )
    with tarfile.open(archive) as package:
        files = ((member.name, package.extractfile(member)) for member in package)
        return {path.removeprefix("package/"): file.read() for path, file in files if file}


def wheels(work: Path) -> list[Path]:
    pins, folder = Path(__file__).with_name("requirements.txt"), work / "wheels"
    download = sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"
    options = "--require-hashes", f"--requirement={pins}", f"--dest={folder}", *_FOR_PYODIDE
    run("fetch Python's libraries with pip", *download, *options)
    return sorted(folder.glob("*.whl"))


def run(purpose: str, *command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last_words = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise SequenceError(f"Couldn't {purpose}. It said:\n{last_words}")
    return done.stdout
