"""Refresh the pictures stored in the notebooks, and the README's screenshot.

    python -m tools.content.refresh_pictures [NOTEBOOK ...]

A stored widget shows as an error and SVG is hidden until a notebook is trusted, so each cell
that shows a board keeps one small PNG as its only output.
"""

import base64
import io
import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor
from playwright.sync_api import Page

from sequence_teach.drawing.art import FELT

from ..harness.browser import LAPTOP, PATIENCE, ROOT, Board, chromium, course

STORED_WIDTH = 720
README_PICTURE = ROOT / "docs" / "screenshot.png"

# Takes the place of the buttons, which a picture can't offer.
_CAPTION = """() => {
  for (const page of document.querySelectorAll(".sq-page")) {
    page.style = "max-height:560px;overflow:hidden";
    page.insertAdjacentHTML("afterend", "<div class=sq-buttons></div>");
  }
  for (const row of document.querySelectorAll(".sq-buttons")) {
    row.textContent = "This is only a picture. To play: Run ▸ Run All Cells";
    row.style = "display:block;padding:.6em;background:#1d2733;color:#fff;font-weight:700";
  }
}"""


def small_png(png: bytes, width: int, colours: int) -> bytes:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    image.thumbnail((width, image.height), Image.Resampling.LANCZOS)
    out = io.BytesIO()
    image.quantize(colours, Image.Quantize.FASTOCTREE).save(out, "PNG", optimize=True)
    return out.getvalue()


def store_pictures(page: Page, path: Path) -> None:
    notebook = json.loads(path.read_text("utf-8"))
    cells = [
        (number, cell)
        for number, cell in enumerate(notebook["cells"], 1)
        if "outputs" in cell and "tags" not in cell["metadata"]  # those with tags are the learner's
    ]
    page.wait_for_function(
        "count => document.querySelectorAll('[data-live]').length >= count",
        arg=len(cells),
        timeout=PATIENCE,
    )
    page.evaluate(_CAPTION)
    for count, (number, cell) in enumerate(cells, 1):
        shown = page.locator(f"[cell-index='{number}']")
        png = small_png(shown.locator(".sq").screenshot(animations="disabled"), STORED_WIDTH, 64)
        data = {"image/png": base64.b64encode(png).decode()}
        output = {"data": data, "metadata": {}, "output_type": "display_data"}
        cell["execution_count"] = count  # nbval refuses an output in a cell that never ran
        cell["outputs"] = [output]
    path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", "utf-8")


def holds_a_board(png: bytes) -> bool:
    """Whether a whole square of felt, mostly covered by cards, fills the picture's height."""
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=int)
    felt = np.abs(pixels - ImageColor.getrgb(FELT)).max(axis=2) < 12
    height, width = (int((felt.mean(axis=axis) > 0.01).sum()) for axis in (1, 0))
    square = abs(width - height) < 0.02 * height and height > 0.9 * len(felt)
    return square and bool(felt.sum() < 0.4 * width * height)


def readme_screenshot(page: Page) -> None:
    board = Board(page, 1)
    board.pick(2)
    page.mouse.move(0, 0)
    png = small_png(
        page.locator(".course-step:visible").screenshot(animations="disabled"), 1400, 256
    )
    if not holds_a_board(png):
        sys.exit("The README's picture would hold no board, so it was not replaced.")
    README_PICTURE.write_bytes(png)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, course(Path(home)) as server, chromium() as browser:
        page = browser.new_page(
            viewport={"width": LAPTOP[0], "height": LAPTOP[1]}, device_scale_factor=2
        )
        for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
            if sys.argv[1:] and path.stem not in sys.argv[1:]:
                continue
            # The pictures are for JupyterLab and GitHub, which show no steps.
            whole = json.loads(path.read_text("utf-8"))
            whole["metadata"].pop("steps", None)
            (server.folder / "whole.ipynb").write_text(json.dumps(whole))
            page.goto(server.url("whole"))
            page.add_style_tag(
                content=".sq:has(> [data-board=preview]) { display: block !important }"
            )
            store_pictures(page, path)
            print(f"{path.name}: {path.stat().st_size // 1000} kB")
        page.goto(server.url("00-start-here"))
        readme_screenshot(page)


if __name__ == "__main__":
    main()
