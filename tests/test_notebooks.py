"""What the notebooks hold and say. nbval runs them."""

import json
import re
import statistics
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import CARD_AT, CORNERS, LINES, LINES_THROUGH, SPACES, SPIRAL
from sequence_teach.engine.cards import DECK, pretty
from sequence_teach.teaching.exercise import all_sets

FOLDER = Path(__file__).parents[1] / "notebooks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.ipynb"))


def cells(name, kind):
    notebook = json.loads((FOLDER / f"{name}.ipynb").read_text("utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def text(name, kind="markdown"):
    return "\n".join("".join(cell["source"]) for cell in cells(name, kind))


def sets_in(name):
    return re.findall(r'sq\.lesson\("(.*?)"\)', text(name, "code"))


@pytest.mark.parametrize("name", [name for name in NAMES if name[0].isdigit()])
def test_a_lesson_has_prose_and_exercises(name):
    assert len(text(name).split()) >= 200
    assert sum(len(all_sets()[found].exercises) for found in sets_in(name)) >= 8


@pytest.mark.parametrize("name", NAMES)
def test_each_board_is_stored_as_one_small_picture(name):
    assert len(cells(name, "code")) <= 6
    for cell in cells(name, "code"):
        (output,) = cell["outputs"]
        assert list(output["data"]) == ["image/png"]
        assert len(output["data"]["image/png"]) < 80_000
        assert cell["source"][0].startswith("# ")
        assert "import sequence_teach as sq\n" in cell["source"]  # so that any order works


@pytest.mark.parametrize("name", NAMES)
def test_links_lead_to_notebooks(name):
    links = re.findall(r"\]\((.*?)\)", text(name))
    assert links
    assert set(links) <= {f"{other}.ipynb" for other in NAMES}


def test_the_course_map_has_every_notebook_and_the_notebooks_every_set():
    assert all(f"({name}.ipynb)" in text(NAMES[0]) for name in NAMES[1:])
    assert {found for name in NAMES for found in sets_in(name)} == set(all_sets())


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("01-the-board", f"a square of {len(SPACES)} spaces"),
        ("01-the-board", f"{len(set(CARD_AT.values()))} different cards"),
        ("01-the-board", f"{len(CARD_AT)} spaces, and the {len(CORNERS)} free corners"),
        ("01-the-board", f"starts at {SPIRAL[0]} with {pretty(CARD_AT[SPIRAL[0]])}"),
        ("02-taking-a-turn", f"{len(DECK)} cards in all"),
        ("02-taking-a-turn", f"each hold {len(sq.Position.deal(2).view().hand)} cards"),
        ("03-sequences", f"{len(LINES)} different lines"),
        (
            "03-sequences",
            f"{sum(len(LINES_THROUGH[corner]) for corner in CORNERS)} lines like that",
        ),
    ],
)
def test_numbers_come_from_the_engine(name, claim):
    assert claim in text(name)


def test_a_dozen_or_so_moves():
    assert "a dozen or so moves" in text("02-taking-a-turn")
    counts = [len(sq.Position.deal(seed=seed).legal_moves()) for seed in range(200)]
    assert 10 <= statistics.median(counts) <= 14
