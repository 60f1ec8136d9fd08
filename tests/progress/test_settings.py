"""Settings have types, and the text that earlier releases saved is read to the same meaning."""

import json
import shutil
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.chances.deals import DEALS, Deals
from sequence_teach.classroom.pages.assigning import LINK_HOST, LINK_VIEW, LinkView
from sequence_teach.classroom.pages.desk_tabs import HIDE_NAMES
from sequence_teach.classroom.people import JOINED_ROWS
from sequence_teach.course.table_pages import PEOPLE, SIDE_COUNT
from sequence_teach.games.play import TUTOR
from sequence_teach.progress.events import Chose, ChoseText
from sequence_teach.progress.lines import Lines, read_log
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import ASKED, DAMAGE_SEEN, PICKED, REMOVED, RULES
from sequence_teach.progress.under_review import UNDER_REVIEW, UnderReview
from sequence_teach.puzzles.draft import draft_setting, trail_setting
from sequence_teach.puzzles.position_editor import PositionEditor
from sequence_teach.puzzles.rush import CLOCK
from sequence_teach.puzzles.sources import THEME
from tools.harness.saved_progress import progress_in

SAMPLES = Path(__file__).parents[1] / "samples"
# The same presses made both, the first in an earlier release.
BOTH_KINDS = "progress-2-text-settings.jsonl", "progress-2-settings.jsonl"


def line(kind, name, value, order=1):
    stamp = {"type": kind, "id": str(order), "learner": "a", "time": "", "order": order}
    return stamp | {"name": name, "value": value}


def learner_with(*lines):
    """From lines with no header, as a browser keeps them."""
    events, damaged = read_log("\n".join(map(json.dumps, lines)))
    assert not damaged
    (progress := Progress()).history.merge(events)
    return progress.history.by_id["a"]


@pytest.mark.parametrize("sample", BOTH_KINDS)
def test_a_log_of_either_kind_of_line_opens_whole(home, sample):
    home.mkdir()
    shutil.copy(SAMPLES / sample, home / "progress.jsonl")
    progress = progress_in(home)
    assert ([one.name for one in progress.history.people], progress.warning) == (["Ana"], "")
    chosen = {
        RULES: "red-wild",
        PEOPLE: 6,
        SIDE_COUNT: 3,
        THEME: "block",
        CLOCK: False,
        HIDE_NAMES: True,
        LINK_VIEW: LinkView.LAB,
        UNDER_REVIEW: UnderReview("sample", 1, 12),
        DEALS: Deals(42000, 10),
        JOINED_ROWS: (("aaaa", "bbbb"),),
    }
    assert {setting: progress.me.setting(setting) for setting in chosen} == chosen
    assert "Put my own lesson back" in sq.page("assign").pane.shown.html

    position = PositionEditor(progress).position
    assert (position.chips, position.players, position.sides) == ({"e5": "blue"}, 6, 3)
    editor = StepEditor(progress)
    assert (editor.position.chips, editor.position.view().hand) == ({"d6": "blue"}, ("7H",))
    assert editor.chosen.goal == ("force", 2)
    for _ in range(3):
        editor.press("undo")
    assert editor.position.chips == {"c5": "blue"}


@pytest.mark.parametrize(
    ("setting", "text", "value"),
    [
        (TUTOR, "on", True),
        (TUTOR, "off", False),
        (CLOCK, "on", True),
        (CLOCK, "off", False),
        (HIDE_NAMES, "no", False),
        (PICKED, "yes", True),
        (PICKED, "no", False),
        (REMOVED, "yes", True),
        (REMOVED, "no", False),
        (ASKED, "yes", True),
        (DAMAGE_SEEN, "17", 17),
        (UNDER_REVIEW, "f1d0,,0", UnderReview("f1d0", None, 0)),
        (UNDER_REVIEW, "f1d0,0,3", UnderReview("f1d0", 0, 3)),
        (UNDER_REVIEW, "f1d0", UnderReview("f1d0", None, 0)),
        (trail_setting("editor"), "", ()),
    ],
)
def test_each_old_spelling_keeps_its_meaning(setting, text, value):
    assert learner_with(line("setting", setting.name, text)).setting(setting) == value


def test_puzzles_that_were_put_back_in_an_earlier_release_stay_back(home):
    home.mkdir()
    shutil.copy(SAMPLES / BOTH_KINDS[0], home / "progress.jsonl")
    progress_in(home).save(ChoseText("own puzzles left out", ""))
    assert "Leave out my own lesson" in sq.page("assign").pane.shown.html


@pytest.mark.parametrize("in_file_order", [list, reversed])
@pytest.mark.parametrize(("old_order", "new_order", "is_on"), [(1, 2, False), (2, 1, True)])
def test_the_later_of_an_old_and_a_new_line_holds(in_file_order, old_order, new_order, is_on):
    lines = line("setting", "tutor", "on", old_order), line("choice", "tutor", False, new_order)
    learner = learner_with(*in_file_order(lines))
    assert (learner.setting(TUTOR), len(learner.events)) == (is_on, 1)


def test_lines_of_both_kinds_are_passed_on_as_they_came():
    lines = [line("setting", "deals", "8 2"), line("choice", "from later", {"a": [None]}, 2)]
    written = Lines().write(learner_with(*lines).events.values())
    assert [*map(json.loads, written.splitlines())] == lines


def test_a_value_is_saved_as_plain_json(home):
    progress_in(home).set(UNDER_REVIEW, UnderReview("a,b", None, 4))
    saved = json.loads((home / "progress.jsonl").read_text().splitlines()[-1])
    assert (saved["type"], saved["value"]) == ("choice", {"game": "a,b", "seat": None, "retry": 4})


JUNK = [None, 1.5, "ab", ["ab"], [[1, 2]], [["a", "b", "c"]], {}, {"game": 1, "seed": "1"}]


@pytest.mark.parametrize(
    ("setting", "near_misses"),
    [
        (TUTOR, [1, "on"]),
        (CLOCK, [0, "", []]),
        (PEOPLE, ["6", 6.0, True, 13]),
        (RULES, [["red-wild"], "Red-wild"]),
        (LINK_HOST, ["HUB", ["hub"]]),
        (JOINED_ROWS, [{"ab": 1}, '[["a", "b"]]']),
        (DEALS, [[1, 2], {"seed": 1}, {"seed": 1, "dealt": -1}, {"seed": 1, "dealt": 10**9}]),
        (UNDER_REVIEW, ["a,,0", {"game": "a", "seat": -1}, {"game": "a", "retry": None}]),
        (draft_setting("editor"), [{"position": [], "chosen": {}, "words": None}]),
        (trail_setting("editor"), [[{"position": {}, "chosen": {"table": [2]}, "words": None}]]),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_value_of_the_wrong_shape_gives_the_default(setting, near_misses):
    for value in *JUNK, *near_misses:
        assert learner_with(line("choice", setting.name, value)).setting(setting) == setting.default


@pytest.mark.parametrize("setting", [PEOPLE, DEALS, JOINED_ROWS, trail_setting("editor")])
def test_damaged_text_gives_the_default(setting):
    for text in "", "{", "[7]", "1 2 3", "[" * 5000, "9" * 5000 + " 1":
        learner = learner_with(line("setting", setting.name, text))
        assert learner.setting(setting) == setting.default


@pytest.mark.parametrize("position", [{"blue": "z9"}, {"colour": "blue"}, {"hands": 7}])
def test_a_draft_with_an_impossible_position_leaves_an_empty_board(position):
    progress = Progress()
    progress.save(Chose("draft editor", {"position": position, "chosen": {}, "words": None}))
    assert PositionEditor(progress).position.chips == {}
