"""The script and style of all the widgets, which are sent only once."""

from dataclasses import asdict
from functools import cache
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from ..app.layout import layout
from ..app.words import words


def bundled(name: str) -> str:
    """A file that is built from frontend/."""
    return (files("sequence_teach") / "static" / name).read_text("utf-8")


class Kit(anywidget.AnyWidget):
    """Never shown. Each widget's loader asks it to draw that widget."""

    _esm = bundled("kit.js")
    _css = bundled("kit.css")
    board_layout: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    words: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)


@cache
def the_kit() -> Kit:
    return Kit(board_layout=asdict(layout()), words=asdict(words()))
