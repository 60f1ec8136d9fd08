"""Moves that aren't the answer, and aren't a miss either."""

from collections import Counter

import pytest

import sequence_teach as sq
from sequence_teach.classroom.assignment import from_file
from sequence_teach.classroom.hand_in import Try
from sequence_teach.classroom.marking import Marker
from sequence_teach.engine.board import CARD_AT, LINES
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.exercise import ExerciseSet
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles.as_exercise import exercise_of
from sequence_teach.puzzles.rating import first_tries
from sequence_teach.puzzles.repeats import repeats

from ..boards import lesson_on, puzzles_on
from ..classroom.pupils import Pupil
from ..learner import give, solve_step
from ..sampling import sample_and_rest
from .test_answer_key import EXERCISES

QUIET = [puzzle for puzzle in sq.puzzles() if puzzle.goal == "best" and not puzzle.tempting]


def play(board, move):
    give(board, board.attempt.task.goal, move)


def costs_nothing(exercise, move):
    attempt = Attempt(exercise)
    attempt.give(str(move))
    return attempt.misses == 0 and attempt.note.tone != "wrong"


def test_a_close_move_costs_no_rating_no_star_and_no_repeat():
    board = puzzles_on("p1248", progress := Progress())
    play(board, "KD h8")
    screen = board.screen()
    assert (screen.note.tone, screen.scene.marks, screen.pause) == ("coach", {}, None)
    assert (screen.heading.status, progress.me.tries) == ("Rating 800", {})
    play(board, "8H d7")
    assert (board.screen().stars, repeats(progress.me)) == (3, {})
    assert first_tries(progress.me)[0].change > 0


@pytest.mark.parametrize("puzzles", sample_and_rest(QUIET, one_in=20))
def test_a_quiet_puzzle_counts_against_only_what_the_coach_does(puzzles):
    for puzzle in puzzles:
        exercise, view = exercise_of(puzzle), puzzle.position.view()
        for move in view.legal_moves():
            is_fine = move in puzzle.answers or sq.advise(view, move).grade == "good"
            assert costs_nothing(exercise, move) == is_fine, (puzzle, move)


@pytest.mark.parametrize(
    ("name", "cards"), [("quiet-hand-1", 2), ("quiet-hand-3", 3), ("quiet-hand-4", 4)]
)
def test_playing_in_any_line_that_enough_cards_fit_costs_nothing(name, cards):
    view, moves = EXERCISES[name].position.view(), set()
    for line in LINES.values():
        gaps = [s for s in line if s in CARD_AT and s not in view.chips]
        fitting = Counter(CARD_AT[space] for space in gaps) & Counter(view.hand)
        if fitting.total() >= cards and "green" not in map(view.chips.get, line):
            moves |= {f"{CARD_AT[space]} {space}" for space in gaps if CARD_AT[space] in fitting}
    assert len(moves) >= cards
    assert [move for move in moves if not costs_nothing(EXERCISES[name], move)] == []


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=lambda exercise: exercise.id)
def test_an_open_question_counts_no_move_that_the_coach_likes(exercise):
    view, step = exercise.position.view(), exercise.steps[0]
    assert set(step.fair) <= set(view.legal_moves())
    if step.text.endswith("What would you play?"):
        liked = (move for move in view.legal_moves() if sq.advise(view, move).grade == "good")
        assert [move for move in liked if not costs_nothing(exercise, move)] == []


def test_a_fair_move_costs_nothing_under_any_coach_or_jacks(change_the_coach):
    change_the_coach()
    (progress := Progress()).set(RULES, "black-wild")
    board = lesson_on(ExerciseSet("quiet", "", (EXERCISES["quiet-hand-1"],)), progress)
    for move in "6C c4", "QS j3", "7C c5":
        play(board, move)
    assert board.screen().stars == 3


def test_a_hand_in_leaves_a_fair_move_out():
    text = '[[puzzle]]\nid="a"\ngoal="best"\nblue="d5 e5 f5"\nhands=["AH 9D"]\nanswers=["9D h5"]'
    pupil = Pupil("Ana", from_file(text))
    play(pupil.board, "AH g5")
    solve_step(pupil.board, pupil.board.attempt.task.goal)
    assert [tried.answers for tried in pupil.hand_in.tries] == [("9D h5",)]


def test_a_fair_move_in_an_old_hand_in_is_still_the_miss_that_it_was():
    marker = Marker(EXERCISES["quiet-hand-1"])
    fair, right = (Try("", move, "quiet-hand-1", (move,), False) for move in ("6C c4", "7C c5"))
    results = marker.mark([fair]).result, marker.mark([fair, right]).result
    assert results == ("wrong", "solved later")
