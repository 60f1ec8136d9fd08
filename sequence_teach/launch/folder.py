"""The learner's own copy of the notebooks."""

import hashlib
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from ..exercises.chapters import shipped
from ..language import language
from ..language.notebooks import translated_notebook

_LEDGER = ".sequence-teach.json"  # for each notebook, its fingerprint when we last wrote it
_FORMAT = 1


def default_folder() -> Path:
    return Path.home() / "sequence-course"


def refresh(folder: Path, source: Path | None = None) -> list[str]:
    """Copy in what is new, and never overwrite an edit. Returns what the learner should know."""
    source = source or shipped()
    folder.mkdir(parents=True, exist_ok=True)
    if folder.samefile(source):
        return []
    version, written = _read_ledger(folder / _LEDGER)
    if version > _FORMAT:
        return [f"A newer sequence-teach set up {folder}, so its notebooks are left as they are."]

    remarks, ledger = [], dict(written)
    for original in sorted(source.glob("*.ipynb")):
        name, latest = original.name, _fingerprint(original)
        theirs = _fingerprint(folder / name) if (folder / name).exists() else None
        if theirs is None or theirs == written.get(name) != latest:
            _write(folder / name, original.read_bytes())
        elif theirs != latest:
            if written.get(name) != latest:
                remarks.append(
                    f"You have edited {name}, so it was kept. Rename it to get the new version too."
                )
            continue
        ledger[name] = latest
    if ledger != written:
        _write(
            folder / _LEDGER,
            json.dumps({"format": _FORMAT, "notebooks": ledger}, indent=1).encode(),
        )
    return remarks


def refresh_translations(folder: Path) -> list[str]:
    """Copies in the default language for JupyterLab, in a folder that is named after it."""
    with TemporaryDirectory() as copies:
        for original in shipped().glob("*.ipynb"):
            notebook = translated_notebook(json.loads(original.read_bytes()), original.stem)
            Path(copies, original.name).write_text(json.dumps(notebook, indent=1))
        return refresh(folder / language(), Path(copies))


def _fingerprint(notebook: Path) -> str:
    """Of the cells' sources alone: JupyterLab rewrites outputs, and adds an empty last cell."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        sources = ["".join(cell["source"]) for cell in cells]
    except (OSError, ValueError, KeyError, TypeError):
        return "unreadable"
    return hashlib.sha256(
        json.dumps([text for text in sources if text.strip()]).encode()
    ).hexdigest()


def _read_ledger(path: Path) -> tuple[int, dict[str, str]]:
    """Without a readable ledger, any notebook that differs from ours counts as edited."""
    try:
        ledger = json.loads(path.read_bytes())
        return int(ledger["format"]), dict(ledger.get("notebooks", {}))
    except (OSError, ValueError, KeyError, TypeError):
        return _FORMAT, {}


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, so that a full disk can't leave half a notebook."""
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
