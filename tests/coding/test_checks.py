"""`sq.check` takes what is right, refuses the usual slips, and saves each go."""

import json
import random
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import count
from math import comb
from pathlib import Path

import numpy as np
import pytest

import sequence_teach as sq
from sequence_teach.app.requests import Ready
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.lesson_plans import title_of
from sequence_teach.coding import checks, solutions
from sequence_teach.coding.solutions import column, copies_left, has_five
from sequence_teach.exercises.chapters import BOT, PROGRAM
from sequence_teach.exercises.checkpoints import NAMES
from tools.harness.saved_progress import progress_in

from ..classroom.live.classes import Class, words
from ..classroom.pupils import Pupil
from ..lesson_plans import LESSON_PLANS
from ..windows import on

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
WILD = "JD", "JC"


def rows_and_columns(board, side):
    return any(has_five(line, side) for n in range(10) for line in (board[n], column(board, n)))


def slanted(board, side, slopes, starts=range(6)):
    return any(
        has_five([board[(y + 4 * (dy < 0) + n * dy) % 10][(x + n) % 10] for n in range(5)], side)
        for dy in slopes
        for y in starts
        for x in starts
    )


def left(cards, hand, played):
    return sum(copies_left(card, hand, played) for card in cards)


def deals(pick):
    return lambda outs, unseen, n: [sum(card < outs for card in pick(unseen)) for _ in range(n)]


SLIPS = {
    "is_dead": [
        lambda spaces: spaces[0] != "open" or spaces[1] != "open",
        lambda spaces: spaces[0] == spaces[1] != "open",
        lambda spaces: str("open" not in spaces),
        lambda spaces: print("open" not in spaces),
    ],
    "count_chips": [
        lambda line, side: line.count(side),
        lambda line, side: 5 - line.count("open"),
        lambda line, side: line.count("blue") + line.count("free"),
        lambda line, side: line[:4].count(side) + line.count("free"),
    ],
    "find_gap": [
        lambda line, side: line.index("open") if line.count("open") == 1 else None,
        lambda line, side: line.index("open") if line.count(side) == 4 and "open" in line else None,
        lambda line, side: solutions.find_gap(line, side) or None,
    ],
    "has_five": [
        lambda row, side: row.count(side) >= 5,
        lambda row, side: side * 5 in "".join(row),
        lambda row, side: has_five(row[:9], side),
        lambda row, side: has_five(row + row, side),
        lambda row, side: has_five([one for one in row if one in (side, "open", "free")], side),
    ],
    "column": [lambda board, x: board[x], lambda board, x: column(board, x)[::-1]],
    "has_sequence": [
        rows_and_columns,
        lambda b, side: rows_and_columns(b, side) or slanted(b, side, [1]),
        lambda b, side: rows_and_columns(b, side) or slanted(b, side, [1, -1], range(5)),
        lambda b, side: rows_and_columns(b, side) or slanted(b, side, [1, -1], range(10)),
    ],
    "copies_left": [
        lambda card, hand, played: 2 - played.count(card),
        lambda card, hand, played: 2 - (card in hand) - (card in played),
    ],
    "count_outs": [
        lambda gaps, *seen: left({*gaps}, *seen),
        lambda gaps, *seen: left({*gaps}, *seen) + 4 * bool(gaps),
        lambda gaps, *seen: left([*gaps, *WILD], *seen) * bool(gaps),
        lambda gaps, *seen: left({*gaps, *WILD, "JS", "JH"}, *seen) * bool(gaps),
    ],
    "chance_to_hold": [
        lambda outs, unseen, size: outs / unseen,
        lambda outs, unseen, size: min(1, size * outs / unseen),
        lambda outs, unseen, size: 1 - (1 - outs / unseen) ** size,
        lambda outs, unseen, size: comb(unseen - outs, size) / comb(unseen, size),
    ],
    "simulate": [
        deals(lambda unseen: random.choices(range(unseen), k=7)),
        deals(lambda unseen: random.sample(range(unseen), 6)),
        lambda outs, unseen, n: solutions.simulate(outs, unseen, 1) * n,
        lambda outs, unseen, n: sum(solutions.simulate(outs, unseen, n)),
    ],
}


def as_shown(name):
    """The solution as a pupil would paste it, below those that came before."""
    names = {"sq": sq, "random": random}
    for each in *NAMES[PROGRAM], name:
        exec(sq.solution(each).rows[0][1], names)
    return names[name]


@pytest.mark.parametrize("name", NAMES[PROGRAM])
def test_the_solution_passes_and_the_usual_slips_do_not(name):
    random.seed(1)
    assert sq.check(name, as_shown(name))
    assert [sq.check(name, slip).tone for slip in SLIPS[name]] == ["wrong"] * len(SLIPS[name])
    assert sq.hint(name).said


def test_another_right_way_passes_too():
    assert sq.check("is_dead", lambda spaces: "open" not in spaces)
    assert sq.check("chance_to_hold", lambda o, u, n: 1 - comb(u - o, n) / comb(u, n))
    for number in Fraction, Decimal, np.float32:
        assert sq.check("chance_to_hold", lambda *a, to=number: to(solutions.chance_to_hold(*a)))


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("is_dead", lambda spaces: np.all(np.array(spaces) != "open")),
        ("count_chips", lambda line, side: np.isin(line, [side, "free"]).sum()),
        ("column", lambda board, x: np.array(board)[:, x]),
        ("column", lambda board, x: list(np.array(board)[:, x])),
        ("simulate", lambda o, u, n: np.random.default_rng(1).hypergeometric(o, u - o, 7, n)),
        ("simulate", lambda o, u, n: [*np.random.default_rng(1).hypergeometric(o, u - o, 7, n)]),
    ],
)
def test_numpy_is_welcome(name, function):
    assert sq.check(name, function)


@pytest.mark.parametrize("name", NAMES[PROGRAM][:8])
def test_a_right_answer_that_changes_a_list_is_refused(name):
    def spoils(*arguments):
        answer = getattr(solutions, name)(*arguments)
        for argument in arguments:
            if isinstance(argument, list) and argument:
                (argument[-1] if isinstance(argument[-1], list) else argument).clear()
        return answer

    verdict = sq.check(name, spoils)
    assert (verdict.tone, "but it changed" in verdict.said) == ("wrong", True)


@pytest.mark.parametrize(
    ("name", "function", "said"),
    [
        ("is_dead", lambda spaces: "False", "should return True or False, but it returned text."),
        ("is_dead", lambda spaces: np.array(spaces) != "open", "a list of True and False."),
        ("count_chips", lambda line, side: np.False_, "a number, but it returned True or False."),
        ("find_gap", lambda line, side: [], "a number or None, but it returned an empty list."),
        ("column", lambda board, x: (row[x] for row in board), "square brackets"),
        ("column", lambda board, x: (*column(board, x),), "it returned a tuple"),
        ("copies_left", lambda card, hand, played: (yield 2), "Use return instead of yield"),
        ("chance_to_hold", lambda *_: "50%", "it returned text."),
        ("simulate", lambda *_: 0.33, "a list of numbers, but it returned a number."),
        ("simulate", lambda outs, unseen, deals: [0.5] * deals, "from 0 to 7 for each deal"),
        ("simulate", lambda outs, unseen, deals: [0], "from 0 to 7 for each deal"),
        ("has_five", lambda row: False, "the same values as in the notebook: (row, side)."),
        ("builder", lambda view: max((0, m) for m in view.legal_moves()), "just the one move"),
    ],
)
def test_a_wrong_type_is_named(name, function, said):
    verdict = sq.check(name, function)
    assert (verdict.passed, said in verdict.said) == (False, True)


@pytest.mark.parametrize("name", ["is_dead", "find_gap", "simulate", "builder", "league"])
def test_only_an_untouched_stub_is_told_about_the_three_dots(name):
    def written(body):
        exec(f"def function(*values):\n    {body}", names := {})
        return sq.check(name, names["function"])

    for stub in "...", '''"""To do."""\n    ...  # soon''':
        assert "three dots" in written(stub).said
    for code in "count = len(values)", "return None", "pass", "count = 0\n    ...":
        verdict = written(code)
        assert (verdict.tone, "three dots" in verdict.said) == ("wrong", False)
        assert "returned None" in verdict.said or ("Got", "None") in verdict.rows


def test_the_simplest_failure_is_pictured_with_expected_and_got():
    verdict = sq.check("has_five", SLIPS["has_five"][0])
    assert (len(verdict.scene.chips), verdict.rows[1:]) == (
        4, (("Expected", "True"), ("Got", "False")),
    )  # fmt: skip
    assert "<svg" in verdict._repr_html_()


def test_an_error_names_the_pupils_line_and_what_they_return_stays_text():
    def is_dead(spaces):
        return spaces[2] != "open"

    assert sq.check("is_dead", is_dead).said.endswith('return spaces[2] != "open"')
    assert "<img" not in sq.check("is_dead", lambda spaces: "<img src=x>")._repr_html_()


def test_an_error_in_a_bot_shows_the_pupils_line_and_the_position_first():
    def builder(view):
        return view.legal_moves()[99_999]

    with pytest.raises(sq.SequenceError) as fault:
        sq.match(builder, "beginner")
    shown = fault.value._render_traceback_()
    assert "IndexError" in shown[0]
    assert shown[0].endswith("return view.legal_moves()[99_999]")
    assert shown[2] == "This is what it could see:"
    assert "sequence_teach" not in "".join(shown)
    verdict = sq.check("builder", builder)
    assert (verdict.said, len(verdict.scene.hand)) == (shown[0], 7)


def test_a_bot_that_is_no_better_is_refused():
    def only_when_watched(view):
        return (
            solutions.my_bot(view) if view.last_move or not view.chips else solutions.builder(view)
        )

    verdict = sq.check("finisher", only_when_watched)
    assert "isn't a clear gain" in verdict.said
    end = verdict.record.positions[-1]
    assert end.winner not in (None, end.side_of(verdict.record.seat))


def test_a_bot_that_lacks_the_habit_gets_a_game_that_it_lost_and_what_it_printed_there():
    def last(view):
        print(len(view.chips), "chips")
        return view.legal_moves()[-1]

    verdict = sq.check("builder", last)
    record, end = verdict.record, verdict.record.positions[-1]
    assert verdict.rows == (("It printed", "4 chips\n"),)
    assert end.winner not in (None, end.side_of(record.seat))
    own = [pair for pair in zip(record.positions, record.moves) if pair[0].turn == record.seat]  # noqa: B905
    assert all(move == position.legal_moves()[-1] for position, move in own)
    assert "Below is a game that last lost." in verdict._repr_html_()


def test_the_lost_game_opens_on_a_five_that_the_bot_missed():
    record = sq.check("finisher", lambda view: view.legal_moves()[0]).record
    before, after = record.positions[record.opens_at - 1 : record.opens_at + 1]
    best = max(len(before.play(move).sequences) for move in before.legal_moves())
    assert (before.turn, best > len(after.sequences)) == (record.seat, True)
    assert f"Move {record.opens_at}" in sq.review(record).pane.shown.screen.task


def test_a_check_that_passes_shows_the_two_ends_of_what_was_printed(capsys):
    moves = count(1)

    def chatty(view):
        print("<move>", next(moves), end="")
        return solutions.finisher(view)

    verdict = sq.check("finisher", chatty)
    lines, total = dict(verdict.rows)["It printed"].splitlines(), next(moves) - 1
    assert (verdict.passed, len(lines)) == (True, 26)
    assert (lines[0], lines[-1]) == ("<move> 1", f"<move> {total}")
    assert f"{total:,} lines" in lines[20]
    assert "<move>" not in verdict._repr_html_()
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("code", ["YQM-809-230-VQV-S1F", LESSON_PLANS["E. Write a bot"]])
def test_the_notebook_can_be_skipped_in_a_code_from_before_or_after_the_finisher(code):
    pupil = Pupil("Ana", from_code(code))
    board = ClassBoard(pupil.progress)
    board.press("skip")
    board.refresh()
    assert "Write a bot" in board.screen().task
    board.press("skip")
    board.refresh()
    assert [one.exercise for one in pupil.hand_in.tries] == pupil.assignment.order[:2]
    assert title_of(code) == "E. Write a bot"


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["finisher", "builder", "blocker", pytest.param("thrifty", marks=pytest.mark.thorough)]
)
def test_each_steps_solution_measurably_helps(name):
    assert sq.check(name, as_shown(name))


def test_results_are_assigned_and_reported():
    class_ = Class(LESSON_PLANS["D. Program the rules"])
    progress = class_.join("Ana").progress
    checks.check("is_dead", solutions.is_dead, progress)
    for function in SLIPS["count_chips"][0], solutions.count_chips:
        checks.check("count_chips", function, progress)
    checks.solution("find_gap", progress)
    checks.check("find_gap", solutions.find_gap, progress)
    checks.check("has_five", SLIPS["has_five"][0], progress)
    checks.check("column", lambda board, x: None, progress)
    class_.settle()
    assert "Ana ✓ ~ S ✕ ✕ Remove" in class_.press("tab Pupils")


@pytest.mark.slow
def test_the_league_ranks_scores_from_the_same_deals_and_says_that_it_trusts_them():
    class_ = Class(LESSON_PLANS["E. Write a bot"])
    first, last = (lambda view, n=n: view.legal_moves()[n] for n in (0, -1))
    for name, bot in ("Ana", first), ("Ben", solutions.builder), ("Cleo", first), ("Ben", last):
        known = [one for one in class_.members if one.progress.me.name == name]
        checks.check("league", bot, (known[0] if known else class_.join(name)).progress)
    class_.settle()
    best, worst = (sq.match(bot, "steady", 200, 2027).won for bot in (solutions.builder, first))
    shown = class_.press("tab League")
    assert f"1 Ben {best} 2 Ana {worst} 2 Cleo {worst}" in shown
    assert "on trust" in shown


def test_the_checklist_ticks_itself_off():
    page = on(sq.page("my-functions"))
    page.send(Ready())
    sq.check("is_dead", solutions.is_dead)
    assert "have done 1 of 10" in words(page.shown.html)


@pytest.mark.parametrize(("chapter", "stubs"), [(PROGRAM, 11), (BOT, 5)], ids=["rules", "bot"])
def test_the_notebook_runs_as_shipped_with_not_yet_and_no_matplotlib(chapter, stubs, home):
    cells = json.loads((NOTEBOOKS / chapter.link).read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    loud = (
        "import sequence_teach as sq, sys; sq.check = lambda *a, check=sq.check: print(check(*a))"
    )
    script = f"{loud}\n{code}\nassert 'matplotlib' not in sys.modules"
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], text=True)
    assert printed.count("Not yet") == stubs
    assert not progress_in(home).me.tries
