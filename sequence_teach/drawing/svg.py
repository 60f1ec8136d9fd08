"""Paint a Scene, a card, a chip or a face as SVG."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from html import escape

from ..engine.board import Space
from ..engine.table import Side, Table, side_name
from ..language import _, language
from . import art, card_art, faces, lesson_art, print_art, seating, thumbnail_art
from .board_art import SIZE, Piece, area, corner_labels, heat_map, pieces
from .scene import HandCard, Scene
from .shapes import FONT, Shape, Text

_SHOWN_WIDTH = 480


def scene_svg(scene: Scene, caption: str) -> str:
    """The board with the hand below it. `caption` is its text alternative."""
    body = _shapes(shape for piece in pieces(scene) for shape in piece.shapes)
    height = SIZE
    if scene.hand:
        step = card_art.WIDTH + 8
        scale = min(1, SIZE / (step * len(scene.hand)))
        left = (SIZE - scale * (step * len(scene.hand) - 8)) / 2
        for index, held in enumerate(scene.hand):
            place = f"translate({left + index * step * scale:g} {SIZE + 10}) scale({scale:g})"
            body += f'<g transform="{place}">{_shapes(card_art.card_shapes(held))}</g>'
        height += 10 + round(card_art.HEIGHT * scale)
    size = f'width="{_SHOWN_WIDTH}" height="{round(_SHOWN_WIDTH * height / SIZE)}"'
    return _svg(SIZE, height, body, f'{size} role="img" aria-label="{escape(caption)}"')


def empty_board_svg() -> str:
    """A hidden empty board, which a page needs once if it has boards from `reusing_svg`."""
    body = _wordless_board()
    return _svg(
        1, 1, f'<defs><g id="sq-empty">{body}</g></defs>', 'aria-hidden="true" class="sq-defs"'
    )


def reusing_svg(scene: Scene, caption: str) -> str:
    """A board drawn as its differences from the empty one, so that a page can hold dozens."""
    body = '<use href="#sq-empty"/>' + _differences(scene)
    return _svg(SIZE, SIZE, body, f'role="img" aria-label="{escape(caption)}"')


def underlay_svg() -> str:
    """The empty board, as one file for every language. An overlay brings the words."""
    return _svg(SIZE, SIZE, _wordless_board())


def overlay_svg(scene: Scene) -> str:
    """What to lay over the empty board to show the scene."""
    return _svg(SIZE, SIZE, _differences(scene))


def _wordless_board() -> str:
    labels = corner_labels()
    return "".join(_piece(piece) for piece in pieces(Scene()) if piece not in labels)


def _differences(scene: Scene) -> str:
    wanted, labels = pieces(scene), corner_labels()
    changed = {*wanted} - {*pieces(Scene())}
    # The felt comes first. Each space's card covers whatever the empty board has there.
    shown = (p for p in wanted[1:] if p in changed or p in labels or any(map(p.overlaps, changed)))
    return "".join(map(_piece, shown))


@lru_cache(maxsize=2000)
def _piece(piece: Piece) -> str:
    return _shapes(piece.shapes)


def print_svg(scene: Scene, caption: str) -> str:
    label = f'role="img" aria-label="{escape(caption)}"'
    return _svg(print_art.SIZE, print_art.SIZE, _shapes(print_art.board_shapes(scene)), label)


def detail_svg(scene: Scene, first: Space, last: Space, caption: str) -> str:
    """The part of the board from `first` (top left) to `last` (bottom right)."""
    frame = area(first, last)
    shown = (piece for piece in pieces(scene) if piece.overlaps(frame))
    width, height = frame.right - frame.left, frame.bottom - frame.top
    body = (
        f'<g transform="translate({-frame.left} {-frame.top})">'
        f"{_shapes(shape for piece in shown for shape in piece.shapes)}</g>"
    )
    return _svg(width, height, body, f'role="img" aria-label="{escape(caption)}"')


def heat_svg(counts: Mapping[Space, int], caption: str) -> str:
    label = f'role="img" aria-label="{escape(caption)}"'
    return _svg(SIZE, SIZE, _shapes(heat_map(counts)), label)


def seating_svg(table: Table) -> str:
    sides = ", ".join(map(side_name, table.side_of))
    # Translators: {sides} is such as "blue, green, blue, green".
    caption = _("Seats, clockwise from the first player: {sides}", sides=sides)
    label = f'role="img" aria-label="{escape(caption)}"'
    return _svg(seating.SIZE, seating.SIZE, _shapes(seating.seating_shapes(table)), label)


def card_svg(held: HandCard) -> str:
    return _card_svg(held, language())


@cache
def _card_svg(held: HandCard, _language: str) -> str:
    return _svg(card_art.WIDTH, card_art.HEIGHT, _shapes(card_art.card_shapes(held)))


@cache
def chip_svg(side: Side) -> str:
    return _svg(42, 42, _shapes(art.chip(side, 21, 20.5)))


@cache
def face_svg(opponent: str, side: Side) -> str:
    return _svg(faces.SIZE, faces.SIZE, _shapes(faces.face_shapes(opponent, side)))


def thumbnail_svg(scene: Scene) -> str:
    size = thumbnail_art.SIZE
    return _svg(size, size, _shapes(thumbnail_art.thumbnail_shapes(scene)))


@cache
def lesson_parts_svg() -> str:
    """The hidden parts, which a page needs once if it has pictures from `lesson_svg`."""
    parts = (f'<g id="{_id(name)}">{_drawing(part)}</g>' for name, part in lesson_art.PARTS.items())
    return _svg(1, 1, f"<defs>{''.join(parts)}</defs>", 'aria-hidden="true" class="sq-defs"')


@cache
def lesson_svg(topic: str) -> str:
    """A page has thirty of these, so their type and line ends come from the class `sq-picture`."""
    size, body = lesson_art.SIZE, _drawing(lesson_art.PICTURES[topic])
    box = f"{-size // 2} {-size // 2} {size} {size}"
    return f'<svg class="sq-picture" viewBox="{box}" aria-hidden="true">{body}</svg>'


def _id(part: str) -> str:
    return f"sq-{part.replace(' ', '-')}"


def _drawing(drawing: lesson_art.Drawing) -> str:
    return "".join(_use(it) if isinstance(it, lesson_art.Put) else _shape(it) for it in drawing)


def _use(put: lesson_art.Put) -> str:
    return f'<use href="#{_id(put.part)}"{_transform(put.x, put.y, put.scale, put.turn)}/>'


def _transform(x: float, y: float, scale: float, turn: float = 0) -> str:
    steps = [
        f"translate({x:g} {y:g})" if x or y else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    return f' transform="{" ".join(filter(None, steps))}"' if any(steps) else ""


def _svg(width: int, height: int, body: str, extra: str = 'aria-hidden="true"') -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {extra} '
        f'font-family="{escape(FONT)}" font-weight="bold" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</svg>'
    )


def _shapes(shapes: Iterable[Shape]) -> str:
    return "".join(map(_shape, shapes))


def _shape(shape: Shape) -> str:
    if isinstance(shape, Text):
        anchor = ' text-anchor="middle"' if shape.centred else ""
        return (
            f'<text x="{shape.x:g}" y="{shape.y:g}" font-size="{shape.size:g}" '
            f'fill="{shape.colour}"{anchor}>{escape(shape.text)}</text>'
        )
    paint = f'fill="{shape.colour}"'
    if shape.width:
        paint = f'fill="none" stroke="{shape.colour}" stroke-width="{shape.width:g}"'
    return f'<path d="{shape.outline}"{_transform(shape.x, shape.y, shape.scale)} {paint}/>'
