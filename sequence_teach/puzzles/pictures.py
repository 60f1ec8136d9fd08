"""The pictures of the puzzle tabs that have no board to show."""

from ..drawing.scene import Mark, Scene
from ..drawing.svg import detail_svg
from ..engine.table import Side
from ..language import _


def _emblem(path: str) -> str:
    return f'<svg class="sq-emblem" viewBox="-8 -8 40 40"><path d="{path}"/></svg>'


TICK = _emblem("m3 13 6 6L21 6")
CLOCK = _emblem("M12 2a10 10 0 1 0 .01 0M12 6v6l4 3")
LENS = _emblem("M10 2a8 8 0 1 0 .01 0M16 16l6 6")
PENCIL = _emblem("M17 2l5 5L8 21l-6 1 1-6zM14 5l5 5")
CUP = _emblem("M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 15v6M8 21h8")
BOLT = _emblem("M13 2 4 14h7l-1 8 10-12h-7z")


def gap() -> str:
    """What Rush asks for."""
    chips = dict.fromkeys(("c5", "d5", "f5", "g5"), Side.BLUE)
    scene = Scene(chips=chips, marks={"e5": Mark.ANSWER})
    return detail_svg(scene, "c5", "g5", _("A gap in a line"))
