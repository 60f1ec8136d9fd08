"""Split a long run into a seeded sample, which always runs, and the rest, which is marked slow."""

from random import Random

import pytest


def _split(items, one_in):
    random = Random(0).random
    order = sorted(range(len(items)), key=lambda _: random())
    chosen = set(order[::one_in])
    return [(item, index in chosen) for index, item in enumerate(items)]


def sampled(cases, one_in):
    """Parameters for a test of each case. Give a tuple for a case with several arguments."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]), marks=() if chosen else pytest.mark.slow
        )
        for case, chosen in _split(list(cases), one_in)
    ]


def sample_and_rest(items, one_in):
    """Two parameters for a test that loops over a list: the sample, and all the other items."""
    split = _split(list(items), one_in)
    return [
        pytest.param([item for item, chosen in split if chosen], id="sample"),
        pytest.param(
            [item for item, chosen in split if not chosen], id="rest", marks=pytest.mark.slow
        ),
    ]
