"""The puzzles and the lesson editor, in another language."""

from dataclasses import fields, is_dataclass

import pytest

from sequence_teach.authoring.outline import file_of
from sequence_teach.authoring.pages import MyLesson, Sharing
from sequence_teach.authoring.solving import fault_of
from sequence_teach.authoring.step_draft import draft_of
from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.authoring.trial import Trial
from sequence_teach.engine.board import SPACES
from sequence_teach.engine.errors import SequenceError
from sequence_teach.exercises.course_sets import exercise_ids
from sequence_teach.language import ENGLISH, speaking
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.editions import edition
from sequence_teach.puzzles.files import LessonFile
from sequence_teach.puzzles.position_editor import PositionEditor
from sequence_teach.puzzles.practice import TABS, Practice
from sequence_teach.puzzles.shelf import Shelved
from sequence_teach.puzzles.strengths import Strengths
from sequence_teach.puzzles.theme_names import theme_names
from sequence_teach.puzzles.themes import BLURBS
from sequence_teach.puzzles.written_lesson import written_lesson
from tools.harness.pseudo import PSEUDO, untranslated

from ..languages import english_in_html
from ..learner import solve_step

pytestmark = pytest.mark.usefixtures("pseudo")

WORDED = {"label", "text", "title", "status", "task", "rows", "words", "fold", "help", "headline"}
SCORE = {"goal": "score", "blue": "c5 d5 e5 g5", "hands": ["4H 2S"]}
MAKE_SCORE = "c5", "d5", "e5", "g5", "card=4H", "card=2S"


def words_of(part, is_worded=False):
    if isinstance(part, str):
        yield from [part] if is_worded else []
    elif isinstance(part, tuple):
        for one in part:
            yield from words_of(one, is_worded)
    elif is_dataclass(part) and not hasattr(part, "file_name"):
        yield from (label for _token, label in getattr(part, "options", ()))
        for field in fields(part):
            yield from words_of(getattr(part, field.name), field.name in WORDED)


def english_on(board, allowed=""):
    return untranslated(" ".join(words_of(board.screen())), allowed)


def do(board, *actions, allowed=""):
    for action in actions:
        board.click(action) if action in SPACES else board.press(action)
        board.refresh()
        assert english_on(board, allowed) == [], action


def test_every_theme_has_a_name():
    assert theme_names().keys() == {*BLURBS} >= {*edition()["themes"]}


def test_the_tabs_of_puzzles():
    board = Practice("all", Progress())
    do(board, *(f"mode {tab}" for tab in TABS), "find", "number=?", "number=99999", "number=1")
    do(board, "hint")
    solve_step(board.showing, board.showing.attempt.task.goal)
    do(board, "mode rush", "clock", "start", "a1", "stop", "replay")
    assert english_in_html(Strengths(board.progress).html()) == []


@pytest.mark.parametrize("heading", ["N.º 41 · Fácil", "N° 41", "Nr. 41", "le numéro 41"])
def test_a_friends_heading_finds_the_puzzle(heading):
    assert bank.find_puzzle(heading).id == "p41"


def test_the_position_editor():
    do(PositionEditor(Progress()), *MAKE_SCORE, "card=JD", "card=JS", "b5", "f5")


def test_writing_a_lesson():
    progress = Progress()
    editor = StepEditor(progress)
    do(editor, "mark", "brush blue", *MAKE_SCORE, "save", allowed="hands")  # a field of the file
    assert english_in_html(MyLesson(progress).html()) == []
    assert english_on(Trial(progress)) == []
    do(editor, "keep")
    for page in MyLesson, Sharing:
        assert english_in_html(page(progress).html()) == []


@pytest.mark.parametrize("text", ["", "[exercise]", "titel = 1", "main = 1", "format = 9", "[z]"])
def test_a_bad_file(text):
    with pytest.raises(SequenceError) as refusal:
        LessonFile(text)
    assert untranslated(str(refusal.value), "exercise main titel title") == []


def test_a_lessons_file_and_ids_are_the_same_in_any_language():
    def written(code):
        with speaking(code):
            editor = StepEditor(Progress())
            for action in *MAKE_SCORE, "save", "keep":
                editor.click(action) if action in SPACES else editor.press(action)
            lesson, borrowed = Shelved(editor.progress), {"borrow": exercise_ids("blocking")[0]}
            proved = written_lesson([*lesson.tables, borrowed])
            kept = editor.words.kept, draft_of(borrowed).words
            return file_of(lesson), proved.tables, proved.as_set().name, kept

    assert written(ENGLISH) == written(PSEUDO)


def test_what_is_kept_is_worded_when_it_is_shown():
    puzzle, hopeless = bank.puzzles()[0], SCORE | {"hands": ["2S"]}
    with speaking(ENGLISH):
        (exercise,) = written_lesson([SCORE]).exercises
        english = exercise.steps[0].text, fault_of(hopeless), puzzle.explanation
    other = exercise.steps[0].text, fault_of(hopeless), puzzle.explanation
    assert all(map(untranslated, english))
    assert not any(map(untranslated, other))


def test_a_draft_survives_a_change_of_language():
    with speaking(ENGLISH):
        editor = StepEditor(Progress())
        for action in *MAKE_SCORE, "save", "text=?!":
            editor.click(action) if action in SPACES else editor.press(action)
    draft = editor.draft()
    editor.refresh()
    assert editor.draft() == draft
    assert english_on(editor) == []
