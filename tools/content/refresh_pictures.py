"""Refresh the pictures stored in the notebooks, and the README's screenshot.

    python -m tools.content.refresh_pictures [NOTEBOOK ...]

A NOTEBOOK is a name such as 04-jacks, or README. With none, it does them all.
"""

import sys
import tempfile
from pathlib import Path

from ..harness.browser import ROOT, chromium, course
from .readme_picture import README_PICTURE, readme_picture
from .stored_pictures import store_pictures


def main() -> None:
    notebooks = {path.stem: path for path in sorted((ROOT / "notebooks").glob("*.ipynb"))}
    names = sys.argv[1:] or [*notebooks, "README"]
    if unknown := {*names} - {*notebooks, "README"}:
        sys.exit(f"There is no notebook called {min(unknown)}.")
    with (
        tempfile.TemporaryDirectory() as home,
        course(Path(home), "--port", "0") as server,
        chromium() as browser,
    ):
        for name in names:
            path = notebooks.get(name, README_PICTURE)
            if name in notebooks:
                store_pictures(browser, server, path)
            else:
                path.write_bytes(readme_picture(browser, server))
            print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
