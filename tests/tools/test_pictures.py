"""The README's picture, and which pages get one in a notebook."""

import pytest
from PIL import Image

from sequence_teach.notebook import PAGES
from tools.content.readme_picture import README_PICTURE, holds_a_board
from tools.content.stored_pictures import PICTURED


def part_of_the_picture(left, top, right, bottom):
    image = Image.open(README_PICTURE)
    width, height = image.size
    return image.crop((left * width, top * height, right * width, bottom * height))


def test_the_readmes_middle_phone_holds_a_board():
    assert holds_a_board(part_of_the_picture(1 / 3, 0, 2 / 3, 1))


@pytest.mark.parametrize(
    "part",
    [(0, 0, 1 / 3, 1), (2 / 3, 0, 1, 1), (1 / 3, 0, 2 / 3, 0.6), (0.4, 0, 2 / 3, 1)],
    ids=["the home page", "the opponents", "the top", "the right"],
)
def test_a_screen_without_a_whole_board_is_refused(part):
    assert not holds_a_board(part_of_the_picture(*part))


def test_every_pictured_page_exists():
    assert PICTURED.keys() <= PAGES.keys()
