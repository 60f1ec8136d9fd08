"""The pictures stored in a notebook, which GitHub shows, and JupyterLab until the cells are run.

A stored widget shows as an error and SVG is hidden until a notebook is trusted, so a cell's only
output is one small PNG, or nothing where a picture would say nothing.
"""

import base64
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, ViewportSize

from ..harness.browser import PATIENCE, Course, until_alive
from .sample_learner import write_sample_learner

Cell = dict[str, Any]

_WIDTH, _COLOURS = 720, 64
CAPTION = "This is only a picture. In JupyterLab, choose Run ▸ Run All Cells."
SAMPLE_CAPTION = "This is only a sample. In JupyterLab, choose Run ▸ Run All Cells."
NO_PICTURE = "To see this part, choose Run ▸ Run All Cells in JupyterLab."

# The pages that are worth a picture, each with a selector for the parts to show. The rest are
# forms, or say nothing until someone has done something.
PICTURED = {
    "map": ".sq-path :is(svg, strong)",
    "seating": ".sq-seats",
    "my-rules": ".sq-sheet",
    "presets": ".sq-sheet",
    "heat-map": ".sq-beside",
    "family-card": ".sq-family",
    "tonight/card": ".sq-folds",
    "tonight/speech": ".sq-script",
    "reference": ".sq-questions > :nth-child(-n + 3)",
    "strengths": ".sq-rating",
    "review": ".sq-decided, .sq-graph",
    "teach": ".sq-ways",
    **dict.fromkeys(["chances/guess", "chances/outs"], ".sq-chances"),
    **dict.fromkeys(
        ["lab/advice", "lab/edges", "lab/fairness", "lab/expert", "lab/study"], ".sq-forest summary"
    ),
}
_WITH_SAMPLE_PROGRESS = {"strengths"}
_SAMPLES = {*_WITH_SAMPLE_PROGRESS, "review"}  # with no games, a review brings its own

_WINDOW: ViewportSize = {"width": 1000, "height": 800}
_POSE = Path(__file__).with_name("pose.js").read_text("utf-8")
_ONE_UNDER_ANOTHER = """() => {
  for (const each of document.querySelectorAll("[data-fitted]")) delete each.dataset.fitted;
}"""
_IS_PAINTED = """pane => {
  const canvas = pane.querySelector("canvas");
  return canvas?.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
}"""
# A notebook's paper is white, and its boards need no room for buttons.
_STYLE = """
:root.course { --jp-layout-color0: #fff; }
.course .course-nav { display: none; }
.course summary::after { display: none; }
.course .course-screen { max-width: 860px; }
.course .sq-table { --room: 480px; }
.course .sq-table[data-kind="menus"] { --room: 220px; }
.course .sq-table[data-kind="cards"] { --room: auto; container-type: normal; }
[data-kind="cards"] :is(.sq-parts, .sq-words) { flex: none !important; height: auto !important; }
"""


def page_of(cell: Cell) -> str | None:
    found = re.search(r'sq\.page\("(.*?)"', "".join(cell["source"]))
    return found[1] if found else None


def our_cells(notebook: dict[str, Any]) -> list[Cell]:
    """The cells that show a board or a page. Those with tags are the learner's."""
    return [c for c in notebook["cells"] if "outputs" in c and "tags" not in c["metadata"]]


def small_png(png: bytes) -> bytes:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.thumbnail((_WIDTH, image.height), Image.Resampling.LANCZOS)
    small, out = image.quantize(_COLOURS, Image.Quantize.FASTOCTREE), io.BytesIO()
    # White is averaged with the cards' cream, and would then show against the notebook's paper.
    small.putpalette([255 if level > 249 else level for level in small.getpalette() or ()])
    small.save(out, "PNG", optimize=True)
    return out.getvalue()


def store_pictures(browser: Browser, server: Course, path: Path) -> None:
    notebook = json.loads(path.read_text("utf-8"))
    cells = our_cells(notebook)
    pictured = [cell for cell in cells if page_of(cell) in (None, *PICTURED)]
    for cell in cells:
        cell["execution_count"], cell["outputs"] = None, []
    if pictured:
        with browser.new_page(viewport=_WINDOW, device_scale_factor=2) as page:
            for count, (cell, pane) in enumerate(posed(page, server, pictured), 1):
                png = small_png(pane.screenshot(animations="disabled"))
                _store(cell, count, {"image/png": base64.b64encode(png).decode()})
        server.stop_kernels()
    if cells and not any(cell["outputs"] for cell in cells):
        _store(cells[0], 1, {"text/plain": [NO_PICTURE]})
    path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", "utf-8")


def _store(cell: Cell, count: int, data: dict[str, object]) -> None:
    cell["execution_count"] = count  # nbval refuses an output in a cell that never ran
    cell["outputs"] = [{"data": data, "metadata": {}, "output_type": "display_data"}]


def posed(page: Page, server: Course, cells: list[Cell]) -> Iterator[tuple[Cell, Locator]]:
    """Each cell that has something to show, with its board or page made ready for the picture."""
    server.progress_file.unlink(missing_ok=True)
    if _WITH_SAMPLE_PROGRESS & {*map(page_of, cells)}:
        write_sample_learner(server.progress_file.parent)
    calls = ", ".join("".join(cell["source"]).splitlines()[-1] for cell in cells)
    server.add_notebook("pictures", f"import sequence_teach as sq\ndisplay({calls})")
    page.goto(server.url("pictures"))
    until_alive(page)
    page.add_style_tag(content=_STYLE)
    page.evaluate(_ONE_UNDER_ANOTHER)
    for index, cell in enumerate(cells):
        pane = page.locator(".course-board .sq").nth(index)
        pane.scroll_into_view_if_needed()
        if pane.locator(".sq-board:visible").count():  # its canvas comes when it is first in view
            page.wait_for_function(_IS_PAINTED, arg=pane.element_handle(), timeout=PATIENCE)
        part = PICTURED.get(page_of(cell) or "", "")
        caption = SAMPLE_CAPTION if page_of(cell) in _SAMPLES else CAPTION
        if pane.evaluate(_POSE, {"part": part, "caption": caption}):
            yield cell, pane
