"""The C copy of the rules and the inputs is held to the engine's, turn by turn."""

import numpy as np
import pytest

import sequence_teach as sq
from sequence_teach.bots.evaluator import chances, network_name, trained
from sequence_teach.bots.inputs import inputs
from sequence_teach.engine.board import SPACES
from sequence_teach.engine.cards import JACKS
from tools.content.fast.build import PLAIN_CARDS
from tools.content.fast.games import NONE, played

pytestmark = pytest.mark.usefixtures("compiler")


def as_move(view, step):
    """Where there is a choice of fives, the C locks the first."""
    wild = view.state.table.wild_jacks
    cards = [[card] for card in PLAIN_CARDS] + [wild, {*JACKS} - wild, [None]]
    space = None if step["space"] == NONE else SPACES[step["space"]]
    return next(m for m in view.legal_moves() if m.card in cards[step["card"]] and m.space == space)


def with_free_swaps(position):
    while swaps := [m for m in position.legal_moves() if position.state.is_free_swap(m)]:
        position = position.play(min(swaps, key=lambda move: PLAIN_CARDS.index(move.card)))
    return position


@pytest.mark.parametrize(
    ("players", "sides", "rules"),
    [
        (2, 2, "official"),
        (2, 2, {"breakable": True, "sequences_to_win": 3}),
        (3, 3, "red-wild"),
        (4, 2, "black-wild"),
        (5, 2, "official"),
        (6, 3, {"sequences_to_win": 2}),
    ],
)
def test_every_turn_is_legal_and_has_the_same_inputs_and_chance(players, sides, rules):
    starts = [sq.Position.deal(players, sides, rules, seed) for seed in range(6)]
    ends, steps, rows = played(trained(network_name(starts[0].state.table)), starts, toss=1)
    wins = 0
    for number, position in enumerate(starts):
        mine = steps["game"] == number
        for step, row in zip(steps[mine], rows[mine, 0], strict=True):
            if len(position.draw_pile) < 8:
                break  # the two shuffle the discards differently
            position = with_free_swaps(position)
            view = position.view()
            choice = [(view, [move := as_move(view, step)])]
            assert row == pytest.approx(inputs(choice)[0][0], abs=0.01)
            assert step["chance"] == pytest.approx(chances(choice)[0][0], abs=0.001)
            position = position.play(move)
        else:
            assert ends[number]["winner"] == position.state.side
            position = with_free_swaps(position)
            wins += any(position.play(move).winner for move in position.legal_moves())
    assert wins
    assert np.all(ends["is_over"])
