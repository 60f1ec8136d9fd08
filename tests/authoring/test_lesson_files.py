"""A lesson of one's own: sq.lesson with a file, sq.exercise, and `sequence-teach check`."""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest
import tomli_w
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.classroom.assignment import from_file
from sequence_teach.cli import main
from sequence_teach.exercises.course_sets import sets_of
from sequence_teach.notebook import current_app
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles import proving

from ..windows import on

SAMPLE = Path(__file__).parents[1] / "samples" / "lesson-3.toml"
GAP = {"text": "Stop it.", "goal": "block", "green": "h3 h4 h6 h7", "hands": ["9D 3S"]}
ROW = sq.Position.setup(blue="c5 d5 e5 g5", green="a3", hands=["4H 2S", "3S"])
TOPICS = sorted(
    one.name[:-5] for one in files("sequence_teach.content").iterdir() if one.name.endswith(".toml")
)


def move(board, card, space):
    board.pick([held.card for held in board.screen.scene.hand].index(card))
    board.click(space)


def labels(board):
    return [button.label for button in board.screen.buttons if button.enabled]


@pytest.fixture
def saved(tmp_path):
    def saved(content):
        path = tmp_path / "mine.toml"
        text = content if isinstance(content, str) else tomli_w.dumps({"exercise": content})
        path.write_text(text, "utf-8")
        return path

    return saved


def check(path):
    result = CliRunner().invoke(main, ["check", str(path)], catch_exceptions=False)
    return result.exit_code, result.output.splitlines()


def test_check_lists_every_step_and_its_answers():
    assert check(SAMPLE) == (
        0,
        [
            "Step 1: words",
            "Step 2 (stop): block by 9D h5",
            "Step 3: words",
            "Step 4 (middle): chosen by 4H f5",
            "Step 5 (two-turns): extend by 4H f5, AH g5",
            "Step 6 (spot): finish by e2",
            "Step 7 (jacks-locked): a question, whose answer is “Locked”",
            "Step 8: words",
            "Five exercises proved, no faults.",
        ],
    )


def test_the_ids_of_format_3_never_change():
    assert from_file(SAMPLE.read_text("utf-8")).key == "file-39de94b5"


def test_a_learner_goes_through_it():
    board = on(sq.lesson(SAMPLE))
    assert "<h2>Look first</h2><p>Four in a line" in board.screen.reading
    assert "<svg" in board.screen.reading
    board.click("h5")  # a tap that was meant for no board
    board.press("start")
    assert (board.screen.heading.title, board.screen.note.text) == ("Fours & <forks>", "")
    board.press("hint")
    assert board.screen.note.text == "Find the gap in green's column."
    board.press("hint")
    assert board.screen.note.text == "Use your 9♦."
    move(board, "9D", "h5")
    assert (board.screen.note.text.endswith("Always stop a four."), board.screen.stars) == (True, 2)
    board.press("next")
    assert "Now build your own." in board.screen.reading
    board.press("start")
    move(board, "4H", "i8")
    assert board.screen.note.tone == "wrong"
    move(board, "4H", "f5")
    board.press("next")
    move(board, "AH", "g5")
    board.session.tick()
    move(board, "4H", "f5")
    assert board.screen.stars == 3


def test_words_come_up_once_and_can_be_read_again():
    board = on(sq.lesson(SAMPLE))
    board.press("start")
    move(board, "3S", "c1")
    again = on(sq.lesson(SAMPLE))
    assert again.screen.task == "Green needs one chip. Stop them!"
    again.press("read")
    assert "Look first" in again.screen.reading


def test_several_pages_of_words_before_and_after(saved):
    board = on(sq.lesson(saved([{"words": "One"}, {"text": "Two"}, GAP, {"words": "The end"}])))
    assert labels(board) == ["Next"]
    board.press("start")
    assert ("Two" in board.screen.reading, labels(board)) == (True, ["Back", "Try it"])
    board.press("start")
    assert labels(board) == ["Hint"]
    move(board, "9D", "h5")
    board.press("next")
    assert "The end" in board.screen.reading


def test_the_same_words_come_up_before_each_exercise_that_has_them(saved):
    again = {"words": "Now try this one."}
    board = on(sq.lesson(saved([again, GAP, again, GAP | {"hands": ["9D"]}])))
    board.press("start")
    move(board, "9D", "h5")
    board.press("next")
    assert (board.screen.kind, labels(board)) == ("reading", ["Try it"])


def test_its_words_stay_text(saved):
    words = '<img src=x onerror=alert(1)> **a** {{7*7}} {0.__class__} [b](http://c) & "d"'
    board = on(sq.lesson(saved([{"title": "<i>", "words": words}, GAP | {"text": words}])))
    assert board.screen.reading == (
        '<div class="sq-own-words"><h2>&lt;i&gt;</h2><p>&lt;img src=x onerror=alert(1)&gt; **a** '
        "{{7*7}} {0.__class__} [b](http://c) &amp; &quot;d&quot;</p></div>"
    )
    board.press("start")
    assert board.screen.task == words


def test_jacks_in_its_words_follow_the_learners_table(saved):
    current_app().progress().set(RULES, "black-wild")
    step = GAP | {"hands": ["JS 3S"], "hint": "Use the J♠.", "text": "Your {JS} helps."}
    board = on(sq.lesson(saved([{"words": "A {JS} removes."}, step])))
    said = board.screen.reading
    board.press("start")
    board.press("hint")
    jack = {"JH": "J♥", "JD": "J♦"}[board.screen.scene.hand[0].card]
    assert [jack in one for one in (said, board.screen.task, board.screen.note.text)] == [True] * 3


@pytest.mark.parametrize("topic", TOPICS)
def test_a_copy_of_one_of_our_files_is_the_same_lesson(topic):
    """So ours have no power that a teacher's lack, and are proved as theirs are."""

    def bare(exercise):
        return replace(exercise, id="", title="", is_ours=True)

    text = (files("sequence_teach.content") / f"{topic}.toml").read_text("utf-8")
    ours = [one for each in sets_of(topic) for one in each.exercises]
    assert [*map(bare, from_file(text).own)] == [*map(bare, ours)]


def test_main_leaves_out_the_extra_practice(saved):
    steps = [GAP | {"id": "a"}, GAP | {"id": "b", "text": "The main one."}]
    path = saved(tomli_w.dumps({"set": {"main": ["b"], "exercise": steps}}))
    assert on(sq.lesson(path)).screen.task == "Stop it."
    assert on(sq.lesson(path, main=True)).screen.task == "The main one."


def test_a_puzzle_file_is_a_lesson_too():
    board = on(sq.lesson(SAMPLE.with_name("puzzles-1.toml")))
    assert board.screen.task.startswith("Mind the gap. Green is about to score.")


def test_a_file_beside_the_notebook_needs_no_ending(saved, monkeypatch):
    monkeypatch.chdir(saved([GAP]).parent)
    assert on(sq.lesson("mine")).screen.task == "Stop it."


def test_jupyter_shows_the_cause_and_none_of_our_lines():
    def cell():
        sq.exercise(ROW, "Go.")

    with pytest.raises(sq.SequenceError) as fault:
        cell()
    where, cause = fault.value._render_traceback_()
    assert where.endswith('sq.exercise(ROW, "Go.")')
    assert cause.startswith("SequenceError: Give it a goal")


def test_a_long_lesson_has_a_menu_in_place_of_dots(saved):
    board = on(sq.lesson(saved([GAP | {"text": f"Number {n}."} for n in range(12)])))
    board.press("exercise=10")
    assert (board.screen.task, board.screen.heading.dots) == ("Number 10.", ())


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"goal": None}, "goal", "It is missing"),
        ({"text": None}, "text", "The task is missing"),
        ({"green": "h3"}, "goal", "one chip short"),
        ({"goal": "finish"}, "about", "needs an 'about'. Which side?"),
        ({"goal": None, "answers": ["9D a2"]}, "answers", "a2 shows 6♣"),
        ({"goal": None, "answers": ["a2"]}, "answers", "No card in the hand"),
        ({"answers": ["9D h5"]}, "answers", "take the goal out"),
        ({"hnit": "x"}, "hnit", "Did you mean 'hint'"),
        ({"hint": 3}, "hint", "should be text"),
        ({"moral": "x" * 1001}, "moral", "limit is 1,000"),
        ({"point": "k11"}, "point", "not a space"),
        ({"help": ["all"]}, "help", "answer, lights or none"),
        ({"review": "jack"}, "review", "Did you mean 'jacks'"),
        ({"cards_seen": "yes"}, "cards_seen", "true or false"),
        ({"fair": ["KH g6"]}, "fair", "no K♥"),
        ({"then": "score"}, "then", "should be a list"),
        ({"then": [{"goal": "score"}]}, "then", "In task 2, text"),
        ({"then": [{"goal": "best", "text": "Go."}]}, "then", "task 2, answers"),
        ({"then": [{"goal": "score", "text": "Go."}]}, "then", "after 9D h5. Task 2 can't be set"),
        ({"then": [{"goal": "place", "text": "Go."}] * 5}, "then", "up to 4"),
    ],
)
def test_each_fault_is_named(saved, change, field, cause):
    path = saved([{"words": "Hello."}, {k: v for k, v in (GAP | change).items() if v}, GAP])
    code, (_, fault, sound, _) = check(path)
    assert (code, sound) == (1, "Step 3: block by 9D h5")
    assert fault.startswith(f"Step 2, field {field}: ")
    assert cause in fault
    with pytest.raises(sq.SequenceError, match=f"field {field}"):
        sq.lesson(path)


def test_a_later_task_is_proved_after_every_right_answer(saved):
    """After 4H f5 the 4♥ has gone, though any other first move leaves it."""
    later = [{"answers": ["4H i8"], "text": "Now the other."}]
    step = {
        "goal": "place",
        "text": "Go.",
        "hands": ["2S 4H", "KD"],
        "draw_pile": "3S",
        "then": later,
    }
    assert "goes wrong after 4H" in check(saved([step]))[1][0]


def test_following_later_tasks_has_a_limit(saved, monkeypatch):
    monkeypatch.setattr(proving, "MOST_WAYS", 20)
    anywhere = {"goal": "place", "text": "Go."}
    step = anywhere | {"hands": ["JD JC 2S"], "then": [anywhere] * 4}
    assert "over 20 ways" in check(saved([step]))[1][0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([{"words": "Only."}], "at least one exercise"),
        ([{"words": " "}, GAP], "Step 1, field words: There are no words"),
        ([{"words": "Hi.", "goal": "score"}, GAP], "field goal: A step of words can't"),
        ([{"borrow": "jacks-lockd"}], "Did you mean 'jacks-locked'"),
        ([{"borrow": "jacks-locked", "blue": "c5"}], "can't be given its own 'blue'"),
        ([{"borrow": "jacks-locked"}] * 2, "An earlier exercise has this id"),
        ('[mine]\ntitle = "A"\n[[mien.exercise]]\nwords = "B"', "[[mine.exercise]]"),
        ('[[step]]\nwords = "B"', "starts with a line [[exercise]]"),
        ('[[exercise]]\nwords = "A"\n[[puzzle]]\ngoal = "score"', "both [[puzzle]] and"),
        ('[a]\nmain = ["x"]\n[[a.exercise]]\nwords = "B"', "no step has that id"),
        ("[a]\nexercise = [1]", "should be a list of steps"),
        ('[[exercise]]\nwords = "One\ntwo"', 'between """'),
    ],
)
def test_a_faulty_file_is_explained(saved, content, cause):
    code, lines = check(saved(content))
    assert (code, cause in "\n".join(lines)) == (1, True)


def test_a_chosen_blunder_gets_a_note(saved):
    step = {"text": "Go.", "answers": ["2S b1"], **ROW.to_dict(), "last_move": ""}
    step["rules"] = {"sequences_to_win": 1}
    code, lines = check(saved([step]))
    assert (code, lines[1]) == (0, "  Note: In a game, the coach would call 2S b1 a blunder.")


def test_an_exercise_in_one_call():
    board = on(sq.exercise(ROW, "Finish it.", goal="score", hint="Row 5.", moral="Easy!"))
    assert (board.screen.task, board.screen.heading.dots) == ("Finish it.", ())
    board.press("hint")
    assert board.screen.note.text == "Row 5."
    move(board, "4H", "f5")
    assert board.screen.note.text.endswith("Easy!")


@pytest.mark.parametrize("answers", [["2S b1"], "2s B1", ["b1"], (sq.Move("2S", "b1"),)])
def test_its_own_answers_outrank_the_coachs_opinion(answers):
    board = on(sq.exercise(ROW, "Play next to a corner.", answers=answers))
    move(board, "4H", "f5")
    assert board.screen.note.tone == "wrong"
    move(board, "2S", "b1")
    assert board.screen.stars == 2


def test_an_answer_may_leave_the_five_to_lock_open():
    six = sq.Position.setup(blue="b5 c5 d5 e5 g5", hands=["4H"])
    goal = on(sq.exercise(six, "Go.", answers=["4H f5"])).session.attempt.task.goal
    assert goal.answers == ("4H f5 b5-f5", "4H f5 c5-g5")


def test_exercises_on_one_position_keep_their_own_marks():
    first, second = (on(sq.exercise(ROW, "Go.", answers=[one])) for one in ("4H f5", "2S b1"))
    move(first, "2S", "b1")
    move(second, "2S", "b1")
    assert second.screen.stars == 3


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({}, "Give it a goal"),
        ({"goal": "block"}, "one chip short"),
        ({"goal": "scroe"}, "'score'"),
        ({"goal": "win"}, "usual ones are score"),
    ],
)
def test_an_exercise_that_cannot_be_set(given, said):
    with pytest.raises(sq.SequenceError, match=said):
        sq.exercise(ROW, "Go.", **given)
