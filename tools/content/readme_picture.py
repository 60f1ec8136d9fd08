"""The README's picture: the home page, a game and Play, on three phones side by side."""

import io
import sys

import numpy as np
from PIL import Image, ImageColor, ImageDraw
from playwright.sync_api import Browser, Page, ViewportSize

from sequence_teach.drawing.art import FELT, INK

from ..harness.browser import PHONE, ROOT, Board, Course, until_alive
from .sample_learner import write_sample_learner

README_PICTURE = ROOT / "docs" / "screenshot.png"

_SCALE = 2
_EDGE, _GAP, _CORNER = 16, 48, 56  # of a phone, in the pixels of a screenshot
_WIDTH = 1400


def readme_picture(browser: Browser, server: Course) -> bytes:
    window: ViewportSize = {"width": PHONE[0], "height": PHONE[1]}
    with browser.new_page(viewport=window, device_scale_factor=_SCALE, has_touch=True) as page:
        server.progress_file.unlink(missing_ok=True)
        _open(page, server, "play")
        opponents = _screenshot(page)
    write_sample_learner(server.progress_file.parent)
    with browser.new_page(viewport=window, device_scale_factor=_SCALE, has_touch=True) as page:
        _open(page, server, "00-start-here")
        home = _screenshot(page)
        _open(page, server, "play")
        Board(page).pick(0)
        game = _screenshot(page)
    if not holds_a_board(game):
        sys.exit("The README's picture would hold no board, so it was not replaced.")
    return _side_by_side([home, game, opponents])


def holds_a_board(phone: Image.Image) -> bool:
    """Whether a whole square of felt, mostly covered by cards, is nearly as wide as the screen."""
    below_the_nav = np.asarray(phone.convert("RGB"), dtype=int)[phone.width // 6 :]
    felt = np.abs(below_the_nav - ImageColor.getrgb(FELT)).max(axis=2) < 12
    rows, columns = (np.flatnonzero(felt.mean(axis=axis) > 0.1) for axis in (1, 0))
    if not (len(rows) and len(columns)):
        return False
    height, width = int(np.ptp(rows)), int(np.ptp(columns))
    square = abs(width - height) < 0.03 * width and width > 0.75 * phone.width
    return square and bool(felt.sum() < 0.4 * width * height)


def _open(page: Page, server: Course, notebook: str) -> None:
    page.goto(server.url(notebook))
    until_alive(page)


def _screenshot(page: Page) -> Image.Image:
    page.mouse.move(0, PHONE[1] // 2)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def _side_by_side(screens: list[Image.Image]) -> bytes:
    """On a clear ground, which suits GitHub's light and dark themes."""
    width, height = screens[0].size
    step = width + 2 * _EDGE + _GAP
    whole = Image.new("RGBA", (len(screens) * step - _GAP, height + 2 * _EDGE))
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), _CORNER - _EDGE, 255)
    for number, screen in enumerate(screens):
        case = number * step, 0, (number + 1) * step - _GAP - 1, whole.height - 1
        ImageDraw.Draw(whole).rounded_rectangle(case, _CORNER, INK)
        whole.paste(screen, (number * step + _EDGE, _EDGE), mask)
    whole.thumbnail((_WIDTH, whole.height), Image.Resampling.LANCZOS)
    out = io.BytesIO()
    whole.save(out, "PNG", optimize=True)
    return out.getvalue()
