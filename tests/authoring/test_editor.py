"""Writing a lesson with no code, and taking it to a class."""

import tomllib
from importlib.resources import files
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.authoring.goal_names import GOAL_NAMES
from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.classroom import exports
from sequence_teach.classroom.assignment import from_file
from sequence_teach.classroom.pages.assigning import being_set, choose_lesson
from sequence_teach.engine.board import SPACES
from sequence_teach.exercises.goals import GOALS, about_label
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.shelf import Shelved, shelf_of

from ..classroom.containers import report_on
from ..classroom.live.classes import Class
from ..classroom.pupils import Pupil
from ..classroom.test_pupil import restore
from ..progress.test_second_tab import on_step
from ..windows import on
from .test_lesson_files import SAMPLE, TOPICS, move

TEXT = SAMPLE.read_text("utf-8")


class Teacher:
    def __init__(self, text=""):
        self.steps, self.share = on(sq.page("my-lesson")), on(sq.page("my-puzzles"))
        self.editor, self.trial = on(sq.editor(puzzle=True)), on(sq.practice("mine"))
        if text:
            self.opens(text)

    def opens(self, text):
        self.steps.upload("lesson", ["mine.toml"], [text.encode()])

    def presses(self, verb, number):
        self.steps.press(on_step(self.steps, verb, number))

    def edits(self, *actions):
        for action in actions:
            self.editor.click(action) if action in SPACES else self.editor.press(action)

    text = property(lambda self: self.share.page.download()[1])
    tables = property(lambda self: tomllib.loads(self.text)["exercise"])
    note = property(lambda self: self.editor.screen.note.text)


def test_a_three_step_lesson_from_nothing():
    teacher = Teacher()
    teacher.steps.press("title=Mind the gap")
    teacher.steps.press("add words")
    teacher.edits("text=Look at their lines.\n\nThen at yours.", "keep")
    assert teacher.note == "Saved as step 1 of your lesson."
    teacher.steps.press("add")
    teacher.edits("brush green", "h3", "h4", "h6", "h7", "card=9D", "card=3S", "goal=block 1")
    assert teacher.editor.screen.scene.marks == {"h5": "right"}
    teacher.edits("save", "keep")
    assert "Tell the learner what to do" in teacher.note
    teacher.edits("text=Stop green!", "hint=Column h.", "moral=Stop a four.", "keep", "keep")
    teacher.steps.press("add")
    teacher.edits("brush blue", "d5", "card=4H", "card=2S", "goal=chosen 1")
    for card, space in ("4H", "f5"), ("2S", "b1"), ("4H", "a2"), ("2S", "b1"):
        move(teacher.editor, card, space)
    teacher.edits("save", "text=Go near the middle.", "keep")
    assert tomllib.loads(teacher.text) == {
        "format": 3,
        "title": "Mind the gap",
        "exercise": [
            {"words": "Look at their lines.\n\nThen at yours."},
            {
                **{"id": "mine-2", "text": "Stop green!", "goal": "block", "hint": "Column h."},
                **{"moral": "Stop a four.", "green": "h3 h4 h6 h7", "hands": ["9D 3S"]},
            },
            {
                **{"id": "mine-3", "text": "Go near the middle.", "goal": "chosen"},
                **{"answers": ["4H f5"], "blue": "d5", "hands": ["4H 2S"]},
            },
        ],
    }
    assert teacher.share.page.download()[0] == "Mind-the-gap.toml"
    assert "Then at yours." in teacher.trial.screen.reading


def test_a_puzzle_needs_no_words_and_its_file_still_reads_as_puzzles(tmp_path):
    teacher = Teacher()
    teacher.edits("b2", "c2", "d2", "e2", "f2", "d6", "e6", "f6", "card=KH", "card=8C", "card=10D")
    teacher.edits("goal=force 2", "save")
    assert "no solution" in teacher.note
    teacher.edits("gone=JS", "gone=JS", "gone=JH", "gone=JH")
    assert teacher.note == "Right: K♥ on g6 (1 of 6 moves)."
    teacher.edits("save", 'title=<i>"Fork"</i> 🎲', "keep")
    (tmp_path / "saved.toml").write_text(teacher.text, "utf-8")
    (puzzle,) = sq.read_puzzles(tmp_path / "saved.toml")
    assert (puzzle.title, [*map(str, puzzle.answers)]) == ('<i>"Fork"</i> 🎲', ["KH g6"])
    assert "&lt;i&gt;" in teacher.steps.shown.html
    assert teacher.trial.screen.task.startswith("Win in two turns")


def test_any_step_is_moved_changed_removed_and_put_back():
    teacher = Teacher(TEXT)
    teacher.presses("up", 4)
    teacher.presses("down", 1)
    teacher.presses("remove", 5)
    names = [one.get("id") or one.get("borrow") or one["words"][:3] for one in teacher.tables]
    assert names == ["stop", "Fou", "middle", "Now", "spot", "jacks-locked", "Tha"]
    teacher.steps.press("put back")
    assert teacher.tables[4]["id"] == "two-turns"
    teacher.presses("change", 1)
    teacher.edits("b9", "save", "hint=Look right.", "keep")
    changed = teacher.tables[0]
    assert (changed["id"], changed["blue"], changed["hint"]) == (
        "stop",
        "d4 e5 c8 b9",
        "Look right.",
    )
    assert (changed["moral"], len(teacher.tables)) == ("Always stop a four.", 8)


def test_a_step_is_changed_again_at_once_and_keeps_what_is_not_yet_saved():
    teacher = Teacher(TEXT)
    for actions in ("text=Once", "keep"), ("text=Twice",), ("keep",):
        teacher.presses("change", 3)
        teacher.edits(*actions)
    assert (teacher.tables[2], len(teacher.tables)) == ({"words": "Twice"}, 8)


def test_a_step_that_is_not_saved_is_pointed_out_and_never_pushed_aside():
    teacher = Teacher(TEXT)
    teacher.presses("change", 2)
    assert "saved yet" not in teacher.share.shown.html
    teacher.edits("save", "text=New task.")
    for page in teacher.steps, teacher.share:
        assert "Your changes to step 2 aren" in page.shown.html
    teacher.presses("change", 4)
    assert "Finish it first" in teacher.note
    teacher.edits("save", "keep")
    assert (teacher.tables[1]["text"], "saved yet" in teacher.share.shown.html) == (
        "New task.",
        False,
    )


@pytest.mark.parametrize(("goal", "field"), [("named", "about"), ("corners", "point")])
def test_spaces_are_marked_by_tapping_them(goal, field):
    teacher = Teacher()
    teacher.edits(f"goal={goal} 1", "mark", "c3", "d3", "e3", "d3", "brush blue", "b9")
    assert {"c3", "e3"} <= teacher.editor.screen.scene.marks.keys()
    teacher.edits("save", "text=Tap c3.")
    assert "no letters or numbers" in teacher.note
    teacher.edits("keep")
    assert (teacher.tables[0][field], teacher.tables[0]["blue"]) == ("c3 e3", "b9")


def test_a_goals_detail_is_asked_for_in_the_forms_own_words():
    teacher = Teacher()
    teacher.edits("c3", "goal=is-sequence 1", "save")
    assert teacher.note.startswith("This goal needs to know one more thing. Which spaces?")
    teacher.edits("about=k3")
    assert teacher.note.startswith("'k3' is not a space.")
    teacher.edits("about=c3-g3")
    assert teacher.note.startswith("Right: No")


def test_a_running_class_is_offered_the_lesson_and_then_its_new_words():
    class_ = Class()
    ana, progress = class_.join("Ana"), class_.desk.progress
    assert "Give it to them" not in class_.press("")
    for text in TEXT, TEXT.replace("Stop them!", "Quick!"):
        choose_lesson(progress, text)
        assert "You chose Fours" in class_.press("")
        assert "Give it to them" not in class_.press("give offered")
        class_.settle()
    ana.board.pass_over_words()
    assert ana.screen().task == "Green needs one chip. Quick!"
    ana.does("r")
    class_.settle()
    assert class_.desk.teaching.sheet.columns[0].right == 1


def test_a_class_votes_on_one_of_its_exercises_and_hears_the_moral():
    class_ = Class()
    ana = class_.join("Ana")
    choose_lesson(class_.desk.progress, TEXT)
    class_.press("give offered")
    class_.desk._vote_on(from_file(TEXT).own[1].id)
    class_.settle()
    ana.votes("4H i8")
    assert "join more lines" not in class_.press("", "count")
    assert "Chips in the middle join more lines." in class_.press("reveal")


def test_a_later_task_is_changed_and_keeps_the_other_hand():
    teacher = Teacher(TEXT)
    teacher.presses("change", 5)
    teacher.edits("j9", "save", "text 0=Win it.", "then 1=count", "text 1=How many?", "keep")
    assert "Which side?" in teacher.note
    teacher.edits("about 1=blue", "keep")
    step = teacher.tables[4]
    assert [task["text"] for task in step["then"]] == ["Win it.", "How many?"]
    assert step["hands"] == ["4H AH", "2D 3D"]


_SLOW = pytest.mark.slow, pytest.mark.thorough
OURS = [pytest.param(one, marks=() if one in ("teams", "start") else _SLOW) for one in TOPICS]


@pytest.mark.parametrize("topic", ["sample", *OURS])
def test_opening_and_saving_every_step_changes_nothing(topic):
    ours = files("sequence_teach.content") / f"{topic}.toml"
    text = TEXT if topic == "sample" else ours.read_text("utf-8")
    teacher = Teacher(text)
    for number, table in enumerate(teacher.tables, 1):
        if "borrow" not in table:
            teacher.presses("change", number)
            teacher.edits("save", "keep")
            assert teacher.note == f"Saved as step {number} of your lesson."
    assert from_file(teacher.text).own == from_file(text).own


def test_a_puzzle_file_keeps_its_marks_through_the_editor():
    text = SAMPLE.with_name("puzzles-1.toml").read_text("utf-8")
    teacher = Teacher(text)
    teacher.presses("change", 2)
    teacher.edits("save", "hint=Row 6.", "keep")
    assert from_file(teacher.text).key == from_file(text).key == "file-d3185cd2"


def test_a_faulty_file_opens_and_can_be_mended():
    teacher = Teacher(
        TEXT.replace('"d4 e5 c8"', '"d4 z5"').replace(
            'moral = "Al', 'day = 2026-01-01\nmorale = "Al'
        )
    )
    assert "no field called" in teacher.steps.shown.html
    assert teacher.trial.screen.task == "Step 2 needs mending"
    teacher.share.press("work=")
    assert "isn't ready for a class" in teacher.share.shown.remark
    teacher.presses("change", 2)
    teacher.edits("save", "keep")
    assert "Look first" in teacher.trial.screen.reading
    assert (teacher.tables[1]["blue"], teacher.tables[1]["moral"]) == ("d4", "Always stop a four.")


def test_opening_a_file_or_starting_afresh_loses_no_lesson():
    teacher = Teacher(TEXT)
    first = Shelved(teacher.steps.progress).id
    teacher.opens('title = "Other"\n[[exercise]]\nborrow = "jacks-locked"')
    teacher.opens("not a lesson")
    assert "Can't use mine.toml" in teacher.steps.shown.remark
    teacher.steps.press("delete")
    teacher.steps.press("undelete")
    teacher.steps.press("new")
    teacher.opens(TEXT)
    assert Shelved(teacher.steps.progress).id == first  # and no second copy
    assert "2. Other" in teacher.steps.shown.html


def test_a_step_that_is_changed_in_two_tabs_is_kept_both_ways():
    teacher = Teacher(TEXT)
    teacher.presses("change", 3)
    lesson = Shelved(teacher.steps.progress)
    lesson.keep({"words": "There"}, [*lesson.steps.values()][2].id)
    teacher.edits("text=Here", "keep")
    assert {"Here", "There"} <= {table.get("words") for table in teacher.tables}


def test_lessons_in_saved_progress_keep_opening():
    restore(progress := Progress(), SAMPLE.with_name("progress-2-lessons.jsonl").read_text("utf-8"))
    first, second = shelf_of(progress)
    assert (first.title, first.tables) == ("One", [{"words": "Changed."}])
    assert (second.title, second.tables[0]) == ("Two", {"words": "Then words."})
    assert (second.tables[1]["answers"], being_set(progress.me).title) == (["4H f5"], "Two")
    assert StepEditor(progress).words.more["hint"] == "Not saved yet."


def test_any_step_can_be_tried_and_nothing_is_kept():
    teacher = Teacher(TEXT)
    teacher.presses("try", 4)
    move(teacher.trial, "4H", "f5")
    assert (teacher.trial.screen.stars, teacher.steps.progress.me.tries) == (3, {})
    teacher.presses("try", 3)
    assert "Now build your own." in teacher.trial.screen.reading


def test_every_goal_has_a_name_and_a_question_for_its_about():
    assert {goal for goal, _ in GOAL_NAMES} == {*GOALS, "words"}
    assert [goal for goal, kind in GOALS.items() if kind.read and not about_label(goal)] == [
        "force"
    ]


def test_no_run_of_taps_breaks_it_or_saves_a_faulty_step():
    random, teacher = Random(2), Teacher(TEXT)
    for turn in range(400):
        if turn % 20 == 0:
            teacher.steps.press("discard")
            teacher.presses("change", random.randint(1, 8))
        screen = teacher.editor.screen
        menus = [f"{one.name}={random.choice(one.options)[0]}" for one in screen.menus]
        typed = random.choice(["", "blue", "c5 d5", "4H f5", "2", "{"])
        boxes = [*getattr(screen, "entries", ()), *getattr(screen, "folded_entries", ())]
        buttons = [one.action for one in screen.buttons if one.action != "clear"]
        choices = [
            random.choice(SPACES),
            *menus,
            *buttons * 2,
            *(f"{b.name}={typed}" for b in boxes),
        ]
        teacher.edits(random.choice([one for one in choices if one != "goal=force 3"]))
    assert from_file(teacher.text).own


def test_it_is_assigned_printed_and_reported():
    teacher = Teacher(TEXT)
    teacher.share.press("work=")
    work = being_set(teacher.share.progress.me)
    assert (work.title, work.key) == ("Fours & <forks>", from_file(TEXT).key)
    assert on(sq.page("live-class")).page._work_menu().options[0] == ("0", "Fours & <forks>")
    sheet, key = exports.worksheet_html(work), exports.answer_key_html(work)
    said = ["Four in a line is", "Stop them!", "Now build", "Put a chip next", "Well done!"]
    for page in sheet, exports.projector_html(work):
        places = [page.index(words) for words in said]
        assert places == sorted(places)
        assert ("<forks>" in page, "Find the gap" in page) == (False, False)
    assert ("join more lines" in key, "join more lines" in sheet) == (True, False)

    pupils = Pupil("Ana", work).does("rmrrr"), Pupil("Ben", work).does("xxhs")
    report = report_on({"lesson.toml": TEXT, "work.txt": "\n".join(one.text for one in pupils)})
    (marks,) = report.sheets()
    assert [[mark.result for mark in row.marks] for row in marks.rows] == [
        ["first try", "solved later", "first try", "first try", "first try"],
        ["wrong", "wrong", "solved later", "skipped", "not done"],
    ]
    page = exports.report_html(report, whole_page=True)
    assert "<strong>Fours &amp; &lt;forks&gt;</strong>: 4 of 9 first tries" in page
