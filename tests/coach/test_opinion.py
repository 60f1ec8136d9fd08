"""The coach allows for the evaluator's overstatement by the number of sides, not of players."""

import pytest

import sequence_teach as sq
from sequence_teach.coach.opinion import opinion

from ..tables import TABLES


@pytest.mark.parametrize(("players", "sides"), TABLES)
def test_a_cost_is_the_gap_less_the_allowance_for_that_many_sides(players, sides):
    position = sq.Position.setup(
        players=players, sides=sides, blue="c4 d4 f4", green="b4 h8", hands=["4C 2C 2S"]
    )
    judged, waste = opinion(position.view()), sq.Move("4C", "c2")
    allowance = {2: 0.025, 3: 0.04}[sides]  # as docs/coach.md gives them
    assert judged.gaps[waste] > 0.05
    assert judged.loss(waste) == pytest.approx(judged.gaps[waste] - allowance)
