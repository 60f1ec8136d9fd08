"""The script and style of all the widgets, which are sent only once."""

from functools import cache
from importlib.resources import files

import anywidget


def bundled(name: str) -> str:
    """A file that is built from frontend/."""
    return (files("sequence_teach") / "static" / name).read_text("utf-8")


class Kit(anywidget.AnyWidget):
    """Never shown. Each widget's loader asks it to draw that widget."""

    _esm = bundled("kit.js")
    _css = bundled("kit.css")


the_kit = cache(Kit)
