"""What the notebooks hold and say. nbval runs them."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.bots.printout import FIRST_LINES, LAST_LINES
from sequence_teach.cli import main
from sequence_teach.coach.opinion import BLUNDER, MISTAKE
from sequence_teach.engine.board import (
    CARD_AT,
    CORNERS,
    SPACES,
)
from sequence_teach.engine.cards import DECK, JACKS, pretty
from sequence_teach.engine.state import MOST_TURNS
from sequence_teach.exercises.chapters import CHAPTERS, EXTRAS, LESSONS, ROUTE, START, STRATEGY
from sequence_teach.exercises.course_sets import exercise_ids, find_set, main_route
from sequence_teach.language import listing, spelled
from sequence_teach.puzzles.rating import FIRST_RATING
from sequence_teach.puzzles.repeats import GAPS
from sequence_teach.wording.house_rules import jack_names

from .exercise_sets import all_sets

FOLDER = Path(__file__).parents[1] / "notebooks"
NAMES = sorted(path.stem for path in FOLDER.glob("*.ipynb"))


def cells(name, kind):
    notebook = json.loads((FOLDER / f"{name}.ipynb").read_text("utf-8"))
    return [cell for cell in notebook["cells"] if cell["cell_type"] == kind]


def text(name, kind="markdown"):
    return "\n".join("".join(cell["source"]) for cell in cells(name, kind))


def sets_in(name):
    return re.findall(r'sq\.lesson\("(.*?)"', text(name, "code"))


def steps_in(name):
    """The call that each step makes, if it makes one."""
    steps = []
    for cell in json.loads((FOLDER / f"{name}.ipynb").read_text("utf-8"))["cells"]:
        if "tags" in cell["metadata"]:
            break
        if cell["cell_type"] == "markdown":
            steps.append("")
        else:
            steps[-1] = cell["source"][-1]
    return steps


@pytest.mark.parametrize("chapter", ROUTE, ids=lambda chapter: chapter.topic)
def test_a_lesson_has_its_main_route_before_its_finish_and_the_rest_after(chapter):
    steps = steps_in(chapter.notebook)
    finish = steps.index(f'sq.page("finish/{chapter.topic}")')
    sets = re.findall(r'sq.lesson\("(.*?)", main=True', " ".join(steps[:finish]))
    shown = [one.id for name in sets for one in find_set(name, main=True).exercises]
    assert shown == main_route(chapter.topic)
    assert "guides" not in text(chapter.notebook)


def test_the_second_step_is_a_game_and_lessons_2_to_6_end_with_one():
    assert steps_in(START.notebook)[1] == 'sq.play("start")'
    for chapter in LESSONS[1:6]:
        steps = steps_in(chapter.notebook)
        finish = steps.index(f'sq.page("finish/{chapter.topic}")')
        assert steps[finish - 1] == f'sq.play("{chapter.topic}")'


@pytest.mark.parametrize("index", range(len(LESSONS + STRATEGY)))
def test_a_lesson_ends_with_a_recap_and_links(index):
    before, lesson, after = (START, *LESSONS, *STRATEGY, EXTRAS[0])[index : index + 3]
    assert f"# {lesson.title}" in text(lesson.notebook)
    assert "## What you can do now" in text(lesson.notebook)
    last = text(lesson.notebook).splitlines()[-1]
    assert f"({before.link})" in last
    assert last.endswith(f"({after.link})")


@pytest.mark.parametrize("name", NAMES)
def test_each_board_is_stored_as_at_most_one_small_picture(name):
    assert len(re.findall(r"sq\.(lesson|play|editor|practice|review)", text(name, "code"))) <= 6
    for cell in cells(name, "code"):
        if "tags" in cell["metadata"]:  # code for the learner to read or write
            continue
        assert "import sequence_teach as sq\n" in cell["source"]  # so that any order works
        assert len(cell["outputs"]) <= 1
        for output in cell["outputs"]:
            ((kind, stored),) = output["data"].items()
            assert len(stored) < 80_000 if kind == "image/png" else "Run All Cells" in stored[0]
        assert cell["source"][0].startswith("# ")


@pytest.mark.parametrize("name", NAMES)
def test_links_lead_to_notebooks(name):
    links = re.findall(r"\]\((.*?)\)", text(name))
    assert links
    for link in links:
        file, _, screen = link.partition("#")
        notebook = file.removesuffix(".ipynb") if file else name
        assert file in ("", f"{notebook}.ipynb")
        assert notebook in NAMES
        headings = re.findall("^## (.*)", text(notebook), re.M)
        assert screen in ("", *(heading.replace(" ", "-") for heading in headings))


def test_the_course_map_has_every_notebook_and_the_notebooks_every_exercise():
    assert sorted(chapter.notebook for chapter in CHAPTERS.values()) == NAMES
    shown = [find_set(found, main=True) for name in NAMES for found in sets_in(name)]
    assert {one.id for found in shown for one in found.exercises} == {
        one.id for found in all_sets() for one in found.exercises
    }


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("01-the-board", f"a square of {len(SPACES)} spaces"),
        ("01-the-board", f"{len(set(CARD_AT.values()))} different cards"),
        ("01-the-board", f"{len(CARD_AT)} spaces, and the {len(CORNERS)} free corners"),
        ("01-the-board", f"until {pretty(CARD_AT['b1'])} is just to the right of the top left"),
        ("04-jacks", f"{sum(card in JACKS for card in DECK)} jacks"),
        ("04-jacks", f"{jack_names(sq.Rules(), wild=True)} have two eyes"),
        ("04-jacks", f"{jack_names(sq.Rules(), wild=False)} have one"),
        ("07-setting-up", f"{len(DECK)} cards"),
        ("07-setting-up", f"{MOST_TURNS} turns"),
        ("09-house-rules", f"holds {spelled(len(sq.Position.deal(5).view().hand))} cards"),
        ("10-rules-test", f"These {len(exercise_ids('test'))} questions"),
        ("puzzles", f"All {len(sq.puzzles()):,} come"),
        ("review", f"costs {MISTAKE} points"),
        ("review", f"**a blunder** {BLUNDER} or more"),
        ("write-a-bot", f"first {FIRST_LINES} lines that it printed, and the last {LAST_LINES}."),
        ("puzzles", f"starts at {FIRST_RATING}"),
        ("puzzles", f"after {GAPS[0].seconds // 60} minutes"),
        ("puzzles", f"{listing(gap.days for gap in GAPS[1:])} days"),
    ],
)
def test_numbers_come_from_the_engine(name, claim):
    assert claim in text(name)


def test_the_table_of_hand_sizes():
    heads, _, sizes = (
        row.split("|")[2:-1] for row in text("07-setting-up").splitlines() if "|" in row
    )
    taught = {
        int(n): int(size) for head, size in zip(heads, sizes, strict=True) for n in head.split("or")
    }
    assert taught | {5: 5} == sq.Rules().hand_sizes


def test_the_docs_examples_are_sound_and_are_checked_as_they_say(tmp_path):
    page = (FOLDER.parent / "docs" / "lessons.md").read_text("utf-8")
    said = []
    for example in re.findall("```toml(.*?)```", page, re.S):
        (tmp_path / "mine.toml").write_text(example, "utf-8")
        said.append(CliRunner().invoke(main, ["check", str(tmp_path / "mine.toml")]).output)
    assert f"mine.toml\n{said[0]}```" in page
    assert said[1].startswith("Puzzle week1-a: defend by 9D h5")


def test_the_example_file_is_a_sound_lesson(tmp_path):
    (tmp_path / "example.toml").write_text(
        re.search("```toml(.*?)```", text("write-a-puzzle"), re.S)[1]
    )
    board = sq.lesson(tmp_path / "example.toml").pane.session
    assert board.attempt.task.goal.answers == ("9D h5",)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("kind", [list, np.array])
def test_a_simulation_is_plotted_as_a_list_or_an_array(kind, capsys, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    sources = ("".join(cell["source"]) for cell in cells("program-the-rules", "code"))
    (plot,) = (source for source in sources if "plt.hist" in source)
    exec(plot, {"simulate": lambda *_: kind([0, 0, 0, 2]), "chance_to_hold": lambda *_: 0.3})
    assert "Share of hands with an out: 0.25\n" in capsys.readouterr().out
