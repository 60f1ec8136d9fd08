"""Every puzzle in the bank is proved again, and held to what the bank promises."""

import hashlib
import json
from collections import Counter
from datetime import date, timedelta
from importlib.resources import files
from itertools import islice

import pytest

import sequence_teach as sq
from sequence_teach.analysis.solver import PROVED
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.as_exercise import exercise_of
from sequence_teach.puzzles.difficulty import difficulty_of
from sequence_teach.puzzles.proving import doubts_about, fault_in
from sequence_teach.puzzles.themes import THEMES, themes_of
from tools.content.audit import is_mistake, taught
from tools.content.mining import quiet
from tools.content.mining.games import as_blue, positions
from tools.content.mining.sieve import is_clear, is_sensible, plays

from .. import brute_force
from ..learner import give, misses_at
from ..sampling import sample_and_rest

BANK = sq.puzzles()
PROVEN = [puzzle for puzzle in BANK if puzzle.goal in PROVED]
EVERY = list(bank.by_id().values())
ENTRIES = [
    json.loads(line)
    for line in (files("sequence_teach.content.bank") / "puzzles.jsonl")
    .read_text()
    .splitlines()[1:]
]


@pytest.mark.parametrize("puzzles", sample_and_rest(PROVEN, one_in=5))
def test_every_puzzle_is_proved_clear_and_sensible(puzzles):
    for puzzle in puzzles:
        proof = puzzle.proof
        assert fault_in(puzzle) is None, puzzle
        assert (is_clear(proof), is_sensible(proof)) == (True, True), puzzle
        assert 3 * len(plays(puzzle.answers)) <= len(plays(puzzle.position.legal_moves())) >= 6
        assert (puzzle.themes, puzzle.difficulty) == (themes_of(proof), difficulty_of(proof))
        assert list(doubts_about(exercise_of(puzzle))) == [], puzzle  # such as a quicker win
        assert not (puzzle.goal == "outs" and proof.needs_jack), puzzle


@pytest.mark.slow
def test_quiet_moves_are_ahead_in_playouts(compiler):
    found = [(p, e) for p, e in zip(EVERY, ENTRIES, strict=True) if "quiet move" in p.themes]
    assert len(found) == 200
    for puzzle, entry in found:
        view = puzzle.position.view()
        assert (quiet.is_quiet(view), fault_in(puzzle)) == (True, None)
        assert (puzzle.themes, puzzle.difficulty) == (("quiet move",), difficulty_of(puzzle.proof))
        assert entry["margin"] >= quiet.LEAST_MARGIN
        assert "The coach will say if it agrees" in exercise_of(puzzle).steps[0].text
    assert quiet.margin(max(found, key=lambda pair: pair[1]["margin"])[0].proof)


def test_the_stored_answers_of_quiet_moves_never_change():
    stored = {entry["id"]: entry["answers"] for entry in ENTRIES if "answers" in entry}
    assert list(stored) == [puzzle.id for puzzle in EVERY if puzzle.goal == "best"]
    released = json.dumps(list(stored.items())[:200])
    assert hashlib.sha256(released.encode()).hexdigest()[:16] == "20de89fdd99c5c40"


@pytest.mark.slow
def test_the_coach_finds_no_right_answer_a_mistake():
    mistakes = {name for name, view, move in taught() if is_mistake(view, move)}
    assert mistakes <= {"timing-join-for-a-fork"}  # which itself says not to do it in a game


def test_a_retired_id_still_resolves_but_is_not_offered():
    retired = [puzzle for puzzle in EVERY if puzzle.replaced_by]
    assert retired
    for puzzle in retired:
        assert (bank.find_puzzle(puzzle.id), puzzle in BANK) == (puzzle, False)
        assert (bank.by_id()[puzzle.replaced_by].goal, fault_in(puzzle)) == (puzzle.goal, None)
        assert "retired" in exercise_of(puzzle).moral
    days = [date(2027, 1, 1) + timedelta(days) for days in range(1200)]
    assert not any(bank.daily(day).replaced_by for day in days)


@pytest.mark.parametrize("puzzles", sample_and_rest(PROVEN[::10], one_in=4))
def test_a_tenth_of_them_agree_with_brute_force(puzzles):
    for puzzle in puzzles:
        if puzzle.turns < 3:  # minutes each at full size; test_solver.py has smaller ones
            assert puzzle.answers == brute_force.answers(puzzle.position.view(), puzzle.goal)


def test_the_mix():
    goals = Counter(puzzle.goal for puzzle in BANK)
    themes = Counter(theme for puzzle in BANK for theme in puzzle.themes)
    levels = Counter(puzzle.difficulty for puzzle in BANK)
    assert min(goals[goal] for goal in PROVED) >= 100
    assert min(themes[theme] for theme in THEMES) >= 30
    assert min(levels[level] for level in range(1, 6)) >= 100
    assert sum(puzzle.proof.needs_jack for puzzle in PROVEN) <= len(PROVEN) / 3
    assert {puzzle.turns for puzzle in BANK if puzzle.goal == "force"} == {2, 3}


def test_no_two_but_twins_are_from_one_game_or_turn_on_the_same_lines():
    twins = sum("twin" in entry for entry in ENTRIES) // 2
    assert len({entry["game"][0] for entry in ENTRIES}) == len(EVERY) - twins
    assert len({(p.goal, p.proof.move.space, *p.proof.lines) for p in PROVEN}) == len(PROVEN)


def test_they_are_positions_from_real_games():
    for entry in [one for one in ENTRIES if "twin" not in one][::40]:
        seed, number = entry["game"]
        assert as_blue(next(islice(positions(seed), number, None))) == entry["position"]


def test_an_id_never_changes_its_position_or_goal():
    first = [[e["id"], e["goal"], e["turns"], e["position"]] for e in ENTRIES[:1200]]
    assert [puzzle.id for puzzle in EVERY] == [f"p{n}" for n in range(1, len(EVERY) + 1)]
    assert hashlib.sha256(json.dumps(first).encode()).hexdigest()[:16] == "8f432565dd88b616"


@pytest.mark.parametrize("puzzles", sample_and_rest(BANK[::3], one_in=3))
def test_each_can_be_missed_refuted_and_then_solved_on_the_board(puzzles):
    for puzzle in puzzles:
        attempt = Attempt(exercise_of(puzzle))
        goal = attempt.task.goal
        assert sorted(goal.answers) == sorted(map(str, puzzle.answers))
        assert len({said.text for said in (*goal.hints(), goal.solution())}) == 3
        wrong = max(misses_at(goal), key=lambda move: goal.merits[goal.read(move)])
        give(attempt, goal, wrong)
        attempt.tick()
        assert (attempt.note.tone, attempt.pause, attempt.misses) == ("wrong", None, 1)
        for _ in range(puzzle.turns):
            assert not attempt.solved
            give(attempt, attempt.task.goal, str(attempt.task.goal.example))
            attempt.tick()
        assert attempt.solved, puzzle


@pytest.mark.parametrize(
    "typed",
    [
        *("p1535", "1535", " P1535 ", "#1535", "# 1535", "Puzzle 1535", "01535", 1535, "1,535"),
        *("No. 1535", "no 1535", "no.1535", "№ 1535", "Nº 1535", "n° 1535", "Nr. 1535", "1535!"),
        *("puzzle no. 1535", "Puzzle #1535", "number: 1535", "No.\u00a01535", '"1535"'),
        *("No. 1535 · Medium", "Have you tried puzzle 1535?", "\uff11\uff15\uff13\uff15"),
    ],
)
def test_finding_one_by_its_number(typed):
    assert bank.find_puzzle(typed) is EVERY[1534]


@pytest.mark.parametrize("typed", ["p0", "No. 99999"])
def test_a_number_that_is_not_there(typed):
    with pytest.raises(sq.SequenceError, match=rf"no puzzle \d+. They run from 1 to {len(EVERY)}"):
        bank.find_puzzle(typed)


@pytest.mark.parametrize("typed", ["4 17", "", "No.", "-5", "1.5", "mine-1", "15e5", "9" * 5000])
def test_what_is_not_one_number(typed):
    with pytest.raises(sq.SequenceError, match=f"Type one number, from 1 to {len(EVERY)}"):
        bank.find_puzzle(typed)


def test_the_daily_puzzle_is_fixed_and_does_not_repeat_within_a_year():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
    assert len({bank.daily(day).id for day in days}) == 365
    assert bank.daily(days[0]).id == "p782"


def test_changing_the_list_leaves_the_bank_alone():
    sq.puzzles().clear()
    assert len(sq.puzzles()) == len(BANK) >= 1000
