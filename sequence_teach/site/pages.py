"""The site's pages, which are the notebooks' own cells with each pane's first screen."""

import json
from pathlib import Path
from typing import Any

import mistune

from ..app.app import App
from ..app.board_pane import BoardPane
from ..app.replies import as_json
from ..drawing.svg import overlay_svg
from ..engine.errors import SequenceError
from ..language.notebooks import translated_notebook
from ..notebook import run_cell
from ..progress.history import History
from ..progress.host import Host
from .messages import Preview, SiteCell, SitePage

_as_html = mistune.create_markdown(escape=False, plugins=["table"])


def read_page(notebook: Path, host: Host) -> SitePage:
    saved = translated_notebook(json.loads(notebook.read_bytes()), notebook.stem)
    cells = [cell for cell in saved["cells"] if "lab-only" not in _tags(cell)]
    try:
        read = [_read_cell(cell, host) for cell in cells]
    except SequenceError as error:
        raise SequenceError(f"Can't put {notebook.name} on the site. {error}") from None
    about = saved["metadata"]
    return SitePage(about.get("title", notebook.stem), bool(about.get("steps")), read)


def _tags(cell: dict[str, Any]) -> list[str]:
    return list(cell["metadata"].get("tags", []))


def _read_cell(cell: dict[str, Any], host: Host) -> SiteCell:
    source = "".join(cell["source"])
    if cell["cell_type"] != "code":
        return SiteCell(_tags(cell), words=str(_as_html(source)))
    first, second = _preview(source, host), _preview(source, host)
    # A deal or a puzzle that is drawn by lot has to wait for Python.
    preview = first if _looks(first) == _looks(second) else None
    return SiteCell(_tags(cell), source=source, pane=first.shown.kind, preview=preview)


def _preview(source: str, host: Host) -> Preview:
    app = App(History(), host)
    made = run_cell(source, app)
    if len(made) != 1:
        raise SequenceError("Each code cell has to show one board or page, or be tagged lab-only.")
    pane = app.open(made[0], lambda _: None)
    picture = overlay_svg(pane.session.screen().scene) if isinstance(pane, BoardPane) else ""
    return Preview(pane.shown, picture)


def _looks(preview: Preview) -> object:
    return as_json(preview.shown) | {"status": None}, preview.picture
