"""A teacher's own `best` puzzles, with and without their answers."""

import tomllib
from pathlib import Path

import pytest
import tomli_w

import sequence_teach as sq
from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.classroom.assignment import from_file, with_own_lesson
from sequence_teach.classroom.hand_in import HandIn, Try, write_hand_in
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.shelf import Shelved

from ..classroom.containers import report_on
from ..windows import on

SAMPLE = Path(__file__).parents[1] / "samples" / "assignment-2.toml"
ROW = {"id": "row", "goal": "best", "blue": "d5 e5", "green": "f3", "hands": ["4H 2S 6C 9D"]}
ANY_MOVE = {"id": "any", "goal": "best", "hands": ["2H 3H"]}
MOVES = {"good": "4H f5", "doubtful": "6C a2", "mistake": "4H i8"}


@pytest.fixture(autouse=True)
def _no_files_remembered():
    yield
    forget_files()


def forget_files():
    from_file.cache_clear()
    with_own_lesson.cache_clear()


def file_of(*tables):
    return tomli_w.dumps({"format": 1, "puzzle": tables})


def hand_in(text, move, name="Ana"):
    assignment = from_file(text)
    tries = (Try("2026-03-01", name, next(iter(assignment.items)), (move,), False),)
    return write_hand_in(HandIn(name, name, assignment.key, "2026-03-01", tries))


def marks(text, handed_in_for=None):
    """Of three pupils, who made a good move, a doubtful one and a mistake."""
    work = [hand_in(handed_in_for or text, move, grade) for grade, move in MOVES.items()]
    (sheet,) = report_on({"a.toml": text, "work.txt": "\n".join(work)}).sheets()
    results = {row.name: row.marks[0].result for row in sheet.rows}
    return [results[grade] for grade in MOVES]


def test_the_moves_have_the_grades_that_these_tests_need():
    view = sq.Position.setup(blue="d5 e5", green="f3", hands=["4H 2S 6C 9D"]).view()
    assert [sq.advise(view, move).grade for move in MOVES.values()] == [*MOVES]


def test_a_file_with_no_answers_opens_and_marks_only_a_mistake_wrong():
    assert marks(file_of(ROW, ANY_MOVE)) == ["first try", "first try", "wrong"]


def test_a_file_with_no_answers_opens_under_any_coach(change_the_coach, tmp_path):
    change_the_coach()
    (path := tmp_path / "mine.toml").write_text(file_of(ROW, ANY_MOVE))
    assert on(sq.practice(sq.read_puzzles(path))).screen.heading.title == "row"


def test_assigning_a_file_fixes_its_marks_and_still_takes_its_old_hand_ins(change_the_coach):
    typed, page = file_of(ROW, ANY_MOVE), page_class("assign")(Progress())
    page.receive("own", "mine.toml", typed.encode())
    assert "Every move is right in <bdi>any</bdi>" in page.html()
    change_the_coach()
    forget_files()
    _, file = page_class("links")(page.progress).download()
    assert marks(file, handed_in_for=typed) == ["first try", "first try", "wrong"]


def test_the_editor_saves_the_answers_that_it_showed(change_the_coach):
    editor = StepEditor(Progress())
    for step in [
        "d5",
        "e5",
        "+brush_green",
        "f3",
        "+card=4H",
        "+card=2S",
        "+card=6C",
        "+card=9D",
        "+goal=best_1",
    ]:
        editor.press(step[1:].replace("_", " ")) if step[0] == "+" else editor.click(step)
    ticked = set(editor.screen().scene.marks)
    editor.press("save")
    editor.press("keep")
    text = Shelved(editor.progress).text
    assert {move.split()[1] for move in tomllib.loads(text)["exercise"][0]["answers"]} == ticked
    change_the_coach()
    assert marks(text) == ["first try", "wrong", "wrong"]


def test_the_editor_will_not_save_one_with_nothing_to_find():
    editor = StepEditor(Progress())
    editor.click("e6")
    for action in "card=2H", "goal=best 1", "save", "keep":
        editor.press(action)
    assert editor.progress.me.puzzles == {}
    assert editor.screen().tabs[0].rows[0] == "Every move is right, so there is nothing to find."


def test_format_2_opens_whole():
    (puzzle,) = sq.read_puzzles(SAMPLE)
    assert [*map(str, puzzle.answers)] == ["4H f5", "9D f10"]
    assert from_file(SAMPLE.read_text("utf-8")).code == "W3Z-DFW-XWT"


def test_two_assignments_with_one_position_are_each_marked_by_their_own_answers():
    strict, kind = file_of(ROW | {"answers": ["4H f5"]}), file_of(ROW, ANY_MOVE)
    work = "\n".join([hand_in(strict, "6C a2", "Ana"), hand_in(kind, "6C a2", "Ben")])
    sheets = report_on({"a.toml": strict, "b.toml": kind, "work.txt": work}).sheets()
    results = {row.name: row.marks[0].result for sheet in sheets for row in sheet.rows}
    assert results == {"Ana": "wrong", "Ben": "first try"}


def test_the_file_given_to_the_report_outranks_the_one_on_the_teachers_page():
    given, progress = file_of(ROW | {"answers": ["6C a2"]}), Progress()
    page_class("assign")(progress).receive("own", "a", file_of(ROW | {"answers": "4H f5"}).encode())
    page = page_class("report")(progress)
    for name, text in ("a.toml", given), ("work.txt", hand_in(given, "6C a2")):
        page.receive("hand-ins", name, text.encode())
        page.press("more")
    assert page.report.sheets()[0].rows[0].marks[0].result == "first try"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"answers": ["4H a2"]}, "'4H a2' can't be an answer"),
        ({"answers": ["nonsense"]}, "'nonsense' can't be an answer"),
        ({"answers": []}, "a list of moves"),
        ({"answers": [4]}, "a list of moves"),
        ({"answers": ["4H f5"], "goal": "outs"}, "works out its own"),
    ],
)
def test_bad_answers_are_explained(change, cause):
    with pytest.raises(sq.SequenceError, match=f"Puzzle row, field answers: .*{cause}"):
        from_file(file_of(ROW | change))


@pytest.mark.parametrize("typed", ["4h F5", ["4♥ f5", "4H f5"]])
def test_answers_are_read_as_people_type_them(typed):
    assert [*map(str, from_file(file_of(ROW | {"answers": typed})).own[0].steps[0].answers)] == [
        "4H f5"
    ]
