"""Paint a Scene on an ipycanvas: in one batch, and only where it has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ipycanvas import Canvas, Path2D, hold_canvas

from ..drawing.board_art import SIZE, Piece, pieces
from ..drawing.scene import Scene
from ..drawing.shapes import FONT, Shape, Text

DENSITY = 2  # canvas pixels to each of the picture's, so that it stays sharp on any screen

_path = cache(Path2D)  # each is a widget, so one serves every board


class Painter:
    def __init__(self) -> None:
        self.canvas = Canvas(width=SIZE * DENSITY, height=SIZE * DENSITY)
        self._painted: set[Piece] = set()
        self._styles: dict[str, object] = {}

    def paint(self, scene: Scene, afresh: bool = False) -> None:
        """`afresh` is for a browser whose canvas is blank."""
        wanted, painted = pieces(scene), set() if afresh else self._painted
        changed = painted.symmetric_difference(wanted) if painted else {wanted[0]}
        if not changed:
            return
        if len(changed) > len(wanted) // 2:
            changed = {wanted[0]}  # the felt, which is under everything
        self._painted = set()  # in case the batch fails
        canvas, self._styles = self.canvas, {}
        with _one_batch(canvas):
            canvas.save()
            canvas.set_transform(DENSITY, 0, 0, DENSITY, 0, 0)
            canvas.begin_path()
            for piece in changed:
                canvas.rect(
                    piece.left, piece.top, piece.right - piece.left, piece.bottom - piece.top
                )
            canvas.clip()
            canvas.clear_rect(0, 0, SIZE, SIZE)
            self._style(line_cap="round", line_join="round")
            touched = {piece for area in changed for piece in wanted if area.overlaps(piece)}
            for piece in filter(touched.__contains__, wanted):
                for shape in piece.shapes:
                    self._draw(shape)
            canvas.restore()
        self._painted = set(wanted)

    def _draw(self, shape: Shape) -> None:
        canvas = self.canvas
        scale = DENSITY * (1 if isinstance(shape, Text) else shape.scale)
        canvas.set_transform(scale, 0, 0, scale, DENSITY * shape.x, DENSITY * shape.y)
        if isinstance(shape, Text):
            align = "center" if shape.centred else "left"
            self._style(
                fill_style=shape.colour, font=f"bold {shape.size}px {FONT}", text_align=align
            )
            canvas.fill_text(shape.text, 0, 0)
        elif shape.width:
            self._style(stroke_style=shape.colour, line_width=shape.width)
            canvas.stroke(_path(shape.outline))
        else:
            self._style(fill_style=shape.colour)
            canvas.fill(_path(shape.outline))

    def _style(self, **styles: object) -> None:
        for name, value in styles.items():
            if self._styles.get(name) != value:
                self._styles[name] = value
                setattr(self.canvas, name, value)


@contextmanager
def _one_batch(canvas: Canvas) -> Iterator[None]:
    manager = canvas._canvas_manager
    # A reloaded page doesn't know which canvas is current, so make every batch name its own.
    manager._current_canvas = None
    try:
        with hold_canvas():
            yield
    finally:
        # hold_canvas doesn't tidy up after an exception, and would never send anything again.
        manager._caching, manager._commands_cache, manager._buffers_cache = False, [], []
