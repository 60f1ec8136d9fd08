"""What the notebooks hold and say. nbval runs them."""

import json
import re
import statistics
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import CARD_AT, CORNERS, LINES, LINES_THROUGH, SPACES, SPIRAL
from sequence_teach.engine.cards import DECK, JACKS, pretty
from sequence_teach.engine.state import MOST_TURNS
from sequence_teach.engine.words import spelled
from sequence_teach.teaching.course import CHAPTERS, EXTRAS, LESSONS, START
from sequence_teach.teaching.exercise import all_sets, exercise_ids
from sequence_teach.teaching.house import jack_names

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
    exercises = sum(len(all_sets()[found].exercises) for found in sets_in(name))
    assert exercises >= 8 or name == "08-first-game"
    assert "Try it in Python" in text(name)


@pytest.mark.parametrize("index", range(len(LESSONS)))
def test_a_lesson_ends_with_a_recap_and_links(index):
    before, lesson, after = (START, *LESSONS, EXTRAS[0])[index : index + 3]
    assert f"# {lesson.title}" in text(lesson.notebook)
    assert "## What you learned" in text(lesson.notebook)
    last = text(lesson.notebook).splitlines()[-1]
    assert f"({before.link})" in last
    assert last.endswith(f"({after.link})")


@pytest.mark.parametrize("name", NAMES)
def test_each_board_is_stored_as_one_small_picture(name):
    assert len(re.findall(r"sq\.(lesson|play|editor)", text(name, "code"))) <= 6
    for cell in cells(name, "code"):
        assert "import sequence_teach as sq\n" in cell["source"]  # so that any order works
        if "tags" in cell["metadata"]:  # "try it in Python", whose output nbval checks
            continue
        (output,) = cell["outputs"]
        assert list(output["data"]) == ["image/png"]
        assert len(output["data"]["image/png"]) < 80_000
        assert cell["source"][0].startswith("# ")


@pytest.mark.parametrize("name", NAMES)
def test_links_lead_to_notebooks(name):
    links = re.findall(r"\]\((.*?)\)", text(name))
    assert links
    assert set(links) <= {f"{other}.ipynb" for other in NAMES}


def test_the_course_map_has_every_notebook_and_the_notebooks_every_set():
    assert sorted(chapter.notebook for chapter in CHAPTERS.values()) == NAMES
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
        ("04-jacks", f"{sum(card in JACKS for card in DECK)} jacks"),
        ("04-jacks", f"{jack_names(sq.Rules(), wild=True)} have two eyes"),
        ("04-jacks", f"{jack_names(sq.Rules(), wild=False)} have one"),
        ("07-setting-up", f"{len(DECK)} cards"),
        ("07-setting-up", f"{MOST_TURNS} turns"),
        ("09-house-rules", f"holds {spelled(len(sq.Position.deal(5).view().hand))} cards"),
        ("10-rules-test", f"These {len(exercise_ids('test'))} questions"),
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


def test_the_table_of_hand_sizes():
    heads, _, sizes = (
        row.split("|")[2:-1] for row in text("07-setting-up").splitlines() if "|" in row
    )
    taught = {
        int(n): int(size) for head, size in zip(heads, sizes, strict=True) for n in head.split("or")
    }
    assert taught | {5: 5} == sq.Rules().hand_sizes
