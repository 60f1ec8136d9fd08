"""Pictures of every kind of screen, on a few sheets: python -m tools.content.contact_sheets FOLDER

Name more looks after the folder to have only those.
"""

import io
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from ..harness.browser import LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, chromium, course
from ..harness.tour import Tour

_SHEET, _GAP = (2800, 2000), 10


class Look(NamedTuple):
    size: tuple[int, int]
    scheme: Literal["light", "dark"] = "light"
    forced: Literal["active", "none"] = "none"


LOOKS = {
    "phone": Look(PHONE),
    "dark": Look(PHONE, "dark"),
    "forced": Look(PHONE, "dark", "active"),
    "small": Look(SMALL_PHONE),
    "sideways": Look(SIDEWAYS),
    "laptop": Look(LAPTOP),
}


def photograph(looks: dict[str, Look]) -> dict[str, list[bytes]]:
    pictures: dict[str, list[bytes]] = {name: [] for name in looks}
    with tempfile.TemporaryDirectory() as home, course(Path(home)) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
        for _ in Tour(page, server).stops():
            for name, ((width, height), scheme, forced) in looks.items():
                page.set_viewport_size({"width": width, "height": height})
                page.emulate_media(color_scheme=scheme, forced_colors=forced)
                pictures[name].append(page.screenshot(animations="disabled"))
            page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    return pictures


def sheets(pictures: list[bytes], size: tuple[int, int]) -> list[Image.Image]:
    width, height = size[0] + _GAP, size[1] + _GAP
    across, down = _SHEET[0] // width, _SHEET[1] // height
    made: list[Image.Image] = []
    for index, picture in enumerate(pictures):
        row, column = divmod(index % (across * down), across)
        if row == column == 0:
            made.append(Image.new("RGB", (across * width, down * height), "grey"))
        made[-1].paste(Image.open(io.BytesIO(picture)), (column * width, row * height))
    return made


if __name__ == "__main__":
    folder, names = Path(sys.argv[1]), sys.argv[2:] or LOOKS
    folder.mkdir(parents=True, exist_ok=True)
    for name, pictures in photograph({name: LOOKS[name] for name in names}).items():
        for number, sheet in enumerate(sheets(pictures, LOOKS[name].size), 1):
            sheet.save(folder / f"{name}-{number}.png")
