"""A widget's script and style, which are sent once for all the widgets of its kind."""

from functools import cache
from importlib.resources import files

import ipywidgets
import traitlets


def joined(*names: str) -> str:
    return "\n".join((files("sequence_teach") / name).read_text("utf-8") for name in names)


class Kit(ipywidgets.Widget):  # type: ignore[misc]
    """Never shown. `loader.js` finds it by its id."""

    script = traitlets.Unicode().tag(sync=True)
    style = traitlets.Unicode().tag(sync=True)


@cache
def kit_of(scripts: tuple[str, ...], styles: tuple[str, ...]) -> Kit:
    return Kit(script=joined(*scripts), style=joined(*styles))
