import io

import pytest
from PIL import Image

from tools.content.refresh_pictures import README_PICTURE, holds_a_board


def test_the_readmes_picture_holds_a_board():
    assert holds_a_board(README_PICTURE.read_bytes())


@pytest.mark.parametrize(
    "part", [(0.5, 0, 1, 1), (0, 0, 1, 0.7), (0.1, 0, 1, 1)], ids=["panel", "top", "right"]
)
def test_a_picture_with_only_part_of_a_board_is_refused(part):
    image, png = Image.open(README_PICTURE), io.BytesIO()
    box = [share * size for share, size in zip(part, 2 * image.size, strict=True)]
    image.crop(box).save(png, "PNG")
    assert not holds_a_board(png.getvalue())
