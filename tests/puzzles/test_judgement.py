"""The "What would you play?" puzzles, the levels, and what rated play serves."""

import hashlib
import json
from collections import Counter
from statistics import fmean

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import CARD_AT
from sequence_teach.engine.notation import read_move
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles import rules_of_thumb as rules
from sequence_teach.puzzles.bank import find_puzzle
from sequence_teach.puzzles.decisions import DECISIONS
from sequence_teach.puzzles.difficulty import difficulty_of, share_right
from sequence_teach.puzzles.sources import Rated
from sequence_teach.puzzles.themes import themes_of
from tools.content.mining.contest import Contest
from tools.content.playouts import difference, outcomes
from tools.measure.puzzles import follow, judgement, told

from ..boards import puzzles_on
from ..learner import make_move
from ..sampling import sample_and_rest
from .test_bank import ENTRIES

PUZZLES = judgement()
MATCH_POINT = {
    "green": "h3 h4 h6 h7 b8 c8 d8 e8 f8",
    "sequences": "b8-f8",
    "last_move": f"{CARD_AT['h7']} h7",
}
MINED = [entry for entry in ENTRIES if "tempting" in entry]


def test_there_are_600_and_each_answer_was_clearly_ahead():
    assert len(PUZZLES) == len(MINED) >= 600
    assert {puzzle.themes[0] for puzzle in PUZZLES} == {*DECISIONS, "more than one way"}
    for entry in MINED:
        assert entry["margin"] >= max(0.04, 3 * (entry["error"] - 0.0005) - 0.0005)  # as rounded
        assert entry["tempting"] not in entry["answers"]


def test_their_positions_and_answers_never_change():
    released = [[entry[field] for field in ("id", "position", "answers")] for entry in MINED]
    assert hashlib.sha256(json.dumps(released).encode()).hexdigest()[:16] == "d46d2467b077d2d6"


def test_the_answers_beat_the_tempting_moves_on_other_deals(compiler):
    deals, ours, theirs = range(7_000_000, 7_000_040), [], []
    for puzzle in PUZZLES[::40]:
        ours += outcomes(puzzle.proof.view, puzzle.answers[0], deals)
        theirs += outcomes(puzzle.proof.view, read_move(puzzle.tempting), deals)
    lead, error = difference(ours, theirs)
    assert lead >= max(0.04, 3 * error)


def test_the_miner_refuses_a_tempting_move_that_is_as_good(compiler):
    view = sq.Position.setup(**MATCH_POINT, hands=["JS JH"]).view()
    contest = Contest(view)
    assert contest.answer.card in ("JS", "JH")
    other_jack = sq.Move("JS" if contest.answer.card == "JH" else "JH", contest.answer.space)
    assert contest.verdict(other_jack) is None


@pytest.mark.parametrize("name", rules.RULES_OF_THUMB)
def test_no_rule_of_thumb_solves_over_half(name):
    rule = rules.RULES_OF_THUMB[name]
    assert fmean(share_right(one.proof, rule(one.proof.view)) for one in PUZZLES) <= 0.5


def test_what_each_rule_of_thumb_plays():
    hand = f"{CARD_AT['e9']} {CARD_AT['b2']} JS"
    view = sq.Position.setup(**MATCH_POINT, blue="b9 c9 d9", hands=[hand]).view()
    green = {"h3", "h4", "h6", "h7"}
    spaces = {name: {m.space for m in rule(view)} for name, rule in rules.RULES_OF_THUMB.items()}
    assert spaces["your own fullest line"] == spaces["never a jack"] == {"e9"}
    assert spaces["their fullest line"] == spaces["anybody's fullest line"] == green
    assert spaces["always a jack"] == spaces["steady"] <= green
    assert spaces["the opposite of steady"] == {"e9"}


def test_twins_differ_by_one_card_or_chip_and_each_answer_is_wrong_in_the_other():
    pairs = [(puzzle, find_puzzle(puzzle.twin)) for puzzle in PUZZLES if puzzle.twin]
    assert len(pairs) >= 100
    for puzzle, twin in pairs:
        one, other = puzzle.position.view(), twin.position.view()
        cards = (Counter(one.hand) - Counter(other.hand)).total()
        assert (twin.twin, cards + len(one.chips.items() - other.chips.items())) == (puzzle.id, 1)
        assert puzzle.answers[0] in other.legal_moves()
        assert puzzle.answers[0] not in twin.answers


@pytest.mark.parametrize("puzzles", sample_and_rest(PUZZLES, one_in=6))
def test_each_asks_only_what_you_would_play_and_draws_its_reasons(puzzles):
    for puzzle in puzzles:
        board, (theme, *_) = puzzles_on(puzzle.id, Progress()), puzzle.themes
        assert puzzle.themes == themes_of(puzzle.proof, read_move(puzzle.tempting))
        assert puzzle.difficulty == difficulty_of(puzzle.proof)
        assert board.screen().task == "What would you play?"
        for move, tone in (puzzle.tempting, "wrong"), (str(puzzle.answers[0]), "right"):
            assert theme not in board.screen().heading.title
            make_move(board, puzzle.position.view(), read_move(move))
            note = board.screen().note
            assert (note.tone, bool(note.pointing.coordinates)) == (tone, True), puzzle
            assert not any(vague in note.text for vague in ("fair move", "another plan")), puzzle
        assert (board.screen().scene.lines != {}, theme in board.screen().heading.title) == (
            True,
            True,
        )


@pytest.mark.parametrize("level", [4, 5])
def test_the_fullest_line_fails_at_the_hard_levels(level):
    hard = [one for one in sq.puzzles() if one.difficulty == level]
    assert fmean(share_right(one.proof, told(one)(one.proof.view)) for one in hard) <= 0.3


@pytest.mark.parametrize("rule", [rules.own_fullest_line, rules.fullest_line])
def test_following_the_fullest_line_stays_below_1200_on_a_mixed_diet(rule):
    ratings, served = follow(rule, seed=0, puzzles=80)
    goals = Counter(puzzle.goal for puzzle in served)
    assert max(ratings) < 1200
    assert (len(goals) >= 4, max(goals.values()) <= 56) == (True, True)  # it misses decisions
    assert sum(bool({"counting", "best draw"} & {*one.themes}) for one in served) <= 4


def test_rated_play_states_a_goal_only_if_a_fair_move_would_miss_it():
    tasks = Counter()
    for puzzle in [one for one in sq.puzzles() if one.goal in ("score", "defend")][:40]:
        view = puzzle.position.view()
        fair = {move for move in view.legal_moves() if sq.advise(view, move).grade == "good"}
        task = Rated(Progress()).exercise(puzzle).steps[0].text
        tasks[task.endswith("What would you play?"), fair <= {*puzzle.answers}] += 1
    assert (tasks[True, False], tasks[True, True] > 10, tasks[False, False] > 5) == (0, True, True)
