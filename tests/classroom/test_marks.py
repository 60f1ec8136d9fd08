"""The report says of each exercise what its board told the pupil."""

import csv
import io
import re
from html import unescape
from itertools import permutations
from random import Random

import openpyxl
import pytest

from sequence_teach.classroom import exports
from sequence_teach.classroom.assignment import from_code, from_file
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.hand_in import HandIn, Try, write_hand_in
from sequence_teach.classroom.marking import Marker
from sequence_teach.engine.board import SPACES
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.session import Phase
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles.editions import edition

from ..learner import give
from ..puzzles.test_files import TEXT
from ..sampling import sample_and_rest
from .pupils import CODE, Pupil
from .test_report import SAMPLES, grid, report_of

DEAD_CARDS = "6YA-R71-NW8"  # its fourth exercise has 6♣ 8♥ Q♦ 2♥ J♠ A♥, of which 6♣ 8♥ A♥ are dead
EVERYTHING = from_code(write_code(Recipe(tuple(edition()["lessons"]), puzzles=12)))
RAW = re.compile(r"\b(?:10|[2-9JQKA])[SHDC]\b")


def at(name, assignment=EVERYTHING):
    pupil = Pupil("Ana", assignment)
    pupil.board.go_to(assignment.items[name].exercise)
    return pupil


def hand_in(*tries, code=CODE, exercise="blocking-the-gap", time=""):
    made = (Try(when, f"{when} {n}", exercise, said, False) for n, (when, said) in enumerate(tries))
    return write_hand_in(HandIn("ana", "Ana", code, time, tuple(made)))


def words_in(html):
    html = re.sub(r"(?s)<(style|script|svg)\b.*?</\1>", "", html)
    return unescape(re.sub(r"<[^>]*>", "", html.replace("<br>", " ")))


def test_a_right_card_is_recorded_once_however_often_it_is_clicked():
    pupil = at("dead-crowded", from_code(DEAD_CARDS))
    for place in *[0] * 19, 1, 5:
        pupil.board.pick(place)
    assert pupil.hand_in.tries[-1].answers == ("6C", "8H", "AH")
    assert grid(report_of(a=pupil.text)) == {"Ana": "...r"}


def test_released_hand_ins_with_repeats_and_finds_that_were_taken_back():
    report = report_of(a=(SAMPLES / "hand-ins-1-repeats.txt").read_bytes())
    assert report.skipped == []
    assert grid(report) == {
        "Rex": "rrrr",  # one right card 19 times, and the other two
        "Max": "rrrm",  # one right card 40 times, a wrong one, and the other two
        "Tia": "rrrx",  # two finds, Try again, the third, and a wrong card
        "Uma": "rrr?",  # two finds, Try again, the third, Hint and Skip
        "Vic": "rrrr",  # two finds, Try again, and all three
    }
    (hardest,) = report.sheets()[0].hardest
    assert (hardest.mistake, hardest.made_by) == (("QD",), 2)
    saved = report_of(a=(SAMPLES / "progress-1-repeats.jsonl").read_bytes())
    assert (grid(saved), saved.skipped) == ({"Rex": "rrrr"}, [])


def test_no_number_or_order_of_finds_makes_more_work_on_the_board(monkeypatch):
    given, really_give = [], Attempt.give
    monkeypatch.setattr(Attempt, "give", lambda *both: given.append(really_give(*both)))
    marker = Marker(EVERYTHING.items["board-corners"].exercise)
    for order in permutations(["a1", "j1", "a10", "j10"]):
        tried = Try("", "", "board-corners", order[:3] * 1000 + order, False)
        assert marker.mark([tried]).result == "first try"
    assert len(given) == 4


@pytest.mark.slow
def test_answers_count_towards_what_one_file_may_unpack():
    long = hand_in(("", ("a1",) * 90_000))
    assert "over the limit" in report_of(a="\n".join([long] * 80)).skipped[0].cause


def test_a_stray_click_while_choosing_a_five_is_no_miss():
    pupil = at("sequences-six-in-a-row")
    board, goal = pupil.board, pupil.board.attempt.task.goal
    for space in goal.example.space, goal.example.space, "b1", "h5":
        board.click(space)
    assert (board.screen().stars, grid(report_of(a=pupil.text))["Ana"][-1]) == (3, "r")


def wander(board, random):
    """Work at random, and give the result that the board's own words add up to."""
    missed = hinted = False
    for _ in range(random.choice([3, 8, 40])):
        attempt, screen, roll = board.attempt, board.screen(), random.random()
        goal = attempt.task.goal
        if roll < 0.05:
            hinted = hinted or any(one.action == "hint" for one in screen.buttons)
            board.press("hint")
        elif roll < 0.2:
            board.press("retry")
        elif roll < 0.25:
            board.click(random.choice(SPACES))
        elif roll < 0.35 and screen.scene.hand:
            board.pick(random.randrange(len(screen.scene.hand)))
        elif roll < 0.5 and screen.choices:
            board.press(random.choice(screen.choices).action)
        elif roll < 0.55 and screen.scene.marks:
            board.click(random.choice(sorted(screen.scene.marks)))
        elif answers := goal.options() if roll < 0.6 else goal.answers:
            watched = Watched(board)
            give(watched, goal, random.choice(answers))
            missed = missed or watched.missed
        missed = missed or board.screen().note.tone == "wrong"
        while board.screen().pause:
            board.tick()
        if board.phase is Phase.SOLVED:
            return "solved later" if missed or hinted else "first try"
    return "wrong" if missed else "hint only" if hinted else "not done"


class Watched:
    """A board that notes whether any one click was called wrong."""

    def __init__(self, board):
        self.board, self.missed = board, False

    def __getattr__(self, name):
        def act(value):
            getattr(self.board, name)(value)
            self.missed = self.missed or self.board.screen().note.tone == "wrong"

        return act


@pytest.mark.parametrize("names", sample_and_rest(EVERYTHING.items, 4))
def test_the_marker_agrees_with_the_board_whatever_is_clicked(names):
    for name in names:
        marker = Marker(EVERYTHING.items[name].exercise)
        for seed, rules in enumerate(["official", "red-wild", "black-wild"] * 2):
            pupil = Pupil("Ana", EVERYTHING)
            pupil.progress.set(RULES, rules)
            pupil.board.go_to(EVERYTHING.items[name].exercise)
            told = wander(pupil.board, Random(f"{name} {seed}"))
            tries = pupil.hand_in.tries
            assert marker.mark(tries).result == told, (name, seed, tries)


MISS, SOLVE = ("9D f10",), ("9D h5",)


@pytest.mark.parametrize(
    ("hand_ins", "result"),
    [
        ([[("11:00", MISS), ("10:01", SOLVE)]], "m"),
        ([[("11:00", SOLVE), ("10:01", MISS)]], "r"),
        ([[("11:00", MISS)], [("10:01", SOLVE)]], "m"),
        ([[("10:01", SOLVE)], [("11:00", MISS)]], "m"),
        ([[("10:00", SOLVE)], [("10:00", SOLVE), ("09:00", MISS)]], "r"),
        ([[("10:00", ())], [("09:00", SOLVE)]], "r"),
    ],
)
def test_the_order_in_a_hand_in_counts_and_the_clock_does_not(hand_ins, result):
    text = "\n".join(hand_in(*tries) for tries in hand_ins)
    assert grid(report_of(a=text)) == {"Ana": f".{result}"}


def test_a_hint_alone_has_a_result_of_its_own_in_every_form():
    pupil = Pupil("Ana")
    for action in "hint", "skip", "skip", "hint":
        pupil.board.press(action)
    files = exports.report_files(report_of(a=pupil.text))
    results = ["hint only", "skipped", "hint only", "not done"]
    assert [*csv.reader(io.StringIO(files["csv"]))][1][6:10] == results
    book = openpyxl.load_workbook(io.BytesIO(files["xlsx"]))
    assert [cell.value for cell in book.active[2]][6:10] == results
    assert "Anaa00?↷?" in words_in(files["html"])
    assert "? took a hint" in words_in(files["html"])


@pytest.mark.parametrize(
    ("exercise", "stored", "said"),
    [
        ("dead-own-chips", "9D", "9♦."),
        ("dead-first-swap", "3S swap", "swapping 3♠. 3♠"),
        ("dead-first-swap", "3S b1", "3♠ on b1. That space shows 2♠"),
        ("dead-first-swap", "b1", "a tap on b1. You have no 2♠ for that space"),
        ("dead-revive", "JH b1", "J♥ removing b1."),
        ("dead-revive", "swap 4H", "swap 4♥."),
        ("dead-pass", "No", "No."),
        ("dead-pass", "9D", "an answer that the board doesn't offer."),
        ("dead-first-swap", "9D 9D", "an answer that the board doesn't offer."),
    ],
)
def test_a_mistake_is_told_in_words(exercise, stored, said):
    report = report_of(a=hand_in(("", (stored,)), code=DEAD_CARDS, exercise=exercise))
    words = words_in(exports.report_html(report, whole_page=True))
    assert f"made by 1: {said}" in words
    assert (RAW.findall(words), exercise in words) == ([], False)


@pytest.mark.parametrize("assignment", [EVERYTHING, from_file(TEXT)], ids=["course", "own"])
@pytest.mark.slow
def test_no_card_is_written_as_its_token_on_paper_or_on_the_wall(assignment):
    for make in exports.answer_key_html, exports.projector_html, exports.worksheet_html:
        assert RAW.findall(words_in(make(assignment))) == []
