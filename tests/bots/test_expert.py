"""The evaluator's inputs, the bot that uses it, and its trainer."""

import subprocess
import sys
from itertools import islice
from random import Random

import numpy as np
import pytest

import sequence_teach as sq
from sequence_teach.analysis.deals import dealt
from sequence_teach.analysis.lines import passed_over
from sequence_teach.bots import evaluator
from sequence_teach.bots.expert import expert_move
from sequence_teach.bots.inputs import inputs
from sequence_teach.bots.match import play_game
from sequence_teach.bots.steady import Steady
from sequence_teach.engine.board import spaces_in
from tools.content.training import learning
from tools.content.training.__main__ import train


def views(seed, **table):
    game = play_game(sq.Position.deal(seed=seed, **table), [sq.bot("casual", seed)] * 3)
    return (position.view() for position in game if not position.is_over)


def test_the_weights_are_small_plain_arrays():
    files = sorted(evaluator.WEIGHTS.iterdir())
    assert [file.stem for file in files] == ["three-sides", "two-players", "two-sides"]
    assert sum(file.stat().st_size for file in files) < 1_000_000
    assert all(a.dtype == np.float32 for file in files for a in evaluator.read_network(file))


@pytest.mark.parametrize(("players", "total"), [(2, 31022819), (3, 39011786)])
def test_the_inputs_are_those_that_the_weights_learned_on(players, total):
    rows, _ = inputs([(view, view.legal_moves()) for view in views(1, players=players)])
    # The smooth inputs come last, 14 to a side. tests/tools/test_fast.py holds those.
    counts = np.rint(rows[:, : -14 * players].astype(float) ** 2).astype(int)
    assert int(counts.sum(0) @ np.arange(1, counts.shape[1] + 1)) == total


def test_a_move_has_the_same_inputs_alone_or_among_others():
    choices = [(view, view.legal_moves()) for view in views(2, rules={"breakable": True})]
    alone = [inputs([(view, [move])])[0] for view, moves in choices for move in moves[::5]]
    together = inputs([(view, moves[::5]) for view, moves in choices])[0]
    assert np.allclose(np.concatenate(alone), together, atol=1e-5)


def test_it_plays_the_same_as_either_colour():
    blue = sq.Position.setup(blue="c5 d5 e5", green="f7 f8", hands=["4H 2S KD JS"])
    green = sq.Position.setup(
        green="c5 d5 e5", blue="f7 f8", hands=["3S 3C 3D 9C 9S 8S 7S", "4H 2S KD JS"], turn=1
    )
    one, other = (inputs([(p.view(), p.legal_moves())])[0] for p in (blue, green))
    assert np.array_equal(one, other)


def test_it_wins_before_it_swaps_and_swaps_before_it_builds():
    fields = {"blue": "c5 d5 e5 g5", "green": "d6 i5", "hands": ["7H 4H 2S"]}
    short = sq.Position.setup(**fields, rules={"sequences_to_win": 1})
    assert str(expert_move(short.view())) == "4H f5"
    assert str(expert_move(sq.Position.setup(**fields).view())) == "swap 7H"


def test_it_plays_as_steady_does_in_a_game_that_it_never_practised():
    for view in islice(views(1, rules={"sequences_to_win": 4}), 60):
        assert expert_move(view) in Steady(view).moves()


def test_what_was_passed_over():
    fields = {"green": "c7 d7 e7 g7 b2", "hands": ["2S"]}
    elsewhere = sq.Position.setup(**fields, last_move="5C b2")
    assert "f7" in spaces_in(passed_over(elsewhere.state))
    assert not passed_over(sq.Position.setup(**fields, last_move="QH g7").state)
    assert not passed_over(sq.Position.setup(**fields).state)
    for seed in range(20):  # so a playout leaves them only the card just drawn to finish with
        position = dealt(elsewhere.view(), seed)
        assert position.view() == elsewhere.view()
        assert sum(card in ("10H", "JD", "JC") for card in position.hands[1]) <= 1


def test_numpy_loads_only_for_the_expert():
    code = "import sys, sequence_teach as sq; sq.bot('expert'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_training_is_seeded(compiler):
    one, same, other = (train("three-sides", 6, seed) for seed in (1, 1, 2))
    assert all(map(np.array_equal, one, same))
    assert not np.array_equal(one[0], other[0])


def test_a_lambda_return():
    steps = {"following": np.array([1, 2, -1]), "result": np.array([0, 0, 1]), "amend": np.zeros(3)}
    middle = 0.6 * 0.8 + 0.4 * 1
    found = learning.returns(steps, np.array([0.1, 0.5, 0.8]), 0.4)
    assert found == pytest.approx([0.6 * 0.5 + 0.4 * middle, middle, 1])


def test_the_gradients_match_a_small_nudge():
    numbers = np.random.default_rng(0)
    network = [array.astype(float) for array in learning.fresh_network(5, numbers)]
    batch = learning.Examples(numbers.random((9, 2, 5)), *numbers.random((3, 9)))
    error = evaluator.layers(network, batch.rows[:, 0])[-1] - batch.far_targets  # held fixed

    def loss():
        played, other = (evaluator.layers(network, batch.rows[:, n])[-1] for n in (0, 1))
        value = -batch.targets * np.log(played) - (1 - batch.targets) * np.log(1 - played)
        lead = np.log(played / (1 - played)) - np.log(other / (1 - other))
        return np.mean(value + learning.WEIGHT_OF_TOSSES * batch.surprises * error * lead)

    for array, slope in zip(network, learning.gradients(network, batch), strict=True):
        place, before = Random(0).randrange(array.size), loss()
        array.flat[place] += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(slope.flat[place], abs=1e-5)
