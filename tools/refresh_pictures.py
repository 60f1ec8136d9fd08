"""Refresh the pictures stored in the notebooks, and the README's screenshot.

    python -m tools.refresh_pictures [NOTEBOOK ...]

A stored widget shows as an error and SVG is hidden until a notebook is trusted, so each cell
that shows a board keeps one small PNG as its only output.
"""

import base64
import io
import json
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page

from .browser import LAPTOP, PATIENCE, ROOT, Board, chromium, course

STORED_WIDTH = 720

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


def printed_by(cell: dict[str, Any], names: dict[str, Any]) -> str:
    with redirect_stdout(io.StringIO()) as printed:
        exec("".join(cell["source"]), names)
    return printed.getvalue()


def store_pictures(page: Page, path: Path) -> None:
    notebook = json.loads(path.read_text("utf-8"))
    cells = [
        (number, cell) for number, cell in enumerate(notebook["cells"], 1) if "outputs" in cell
    ]
    page.wait_for_function(
        "count => document.querySelectorAll('[data-live]').length >= count",
        arg=sum("tags" not in cell["metadata"] for _, cell in cells),
        timeout=PATIENCE,
    )
    page.evaluate(_CAPTION)
    names: dict[str, Any] = {}
    for count, (number, cell) in enumerate(cells, 1):
        shown = page.locator(f"[cell-index='{number}']")
        output: dict[str, object]
        if "tags" in cell["metadata"]:  # "try it in Python", which prints
            skipped = "skip-execution" in cell["metadata"]["tags"]  # too slow for the app view
            text = printed_by(cell, names) if skipped else shown.locator("pre").text_content() or ""
            output = {"name": "stdout", "output_type": "stream", "text": text.splitlines(True)}
        else:
            png = small_png(
                shown.locator(".sq").screenshot(animations="disabled"), STORED_WIDTH, 64
            )
            data = {"image/png": base64.b64encode(png).decode()}
            output = {"data": data, "metadata": {}, "output_type": "display_data"}
        cell["execution_count"] = count  # nbval refuses an output in a cell that never ran
        cell["outputs"] = [output]
    path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", "utf-8")


def readme_screenshot(page: Page) -> None:
    board = Board(page, 1)
    board.press("go 3")
    board.pick(2)
    page.mouse.move(0, 0)
    png = page.locator(".sq").nth(1).screenshot(animations="disabled")
    (ROOT / "docs" / "screenshot.png").write_bytes(small_png(png, 1400, 256))


def main() -> None:
    with tempfile.TemporaryDirectory() as home, course(Path(home)) as server, chromium() as browser:
        page = browser.new_page(
            viewport={"width": LAPTOP[0], "height": LAPTOP[1]}, device_scale_factor=2
        )
        for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
            if sys.argv[1:] and path.stem not in sys.argv[1:]:
                continue
            page.goto(server.url(path.stem))
            store_pictures(page, path)
            print(f"{path.name}: {path.stat().st_size // 1000} kB")
        page.goto(server.url("00-start-here"))
        readme_screenshot(page)


if __name__ == "__main__":
    main()
