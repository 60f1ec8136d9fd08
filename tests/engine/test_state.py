"""The named tests on a State, which the rest of the package uses in place of masks."""

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import SPACES
from sequence_teach.engine.notation import read_move

# Each side has a sequence and a loose chip. Green's sequence uses the corner a1.
BLUE_FIVE, GREEN_FIVE = {"c5", "d5", "e5", "f5", "g5"}, {"b1", "c1", "d1", "e1"}
BLUE, GREEN = BLUE_FIVE | {"d6"}, GREEN_FIVE | {"i5"}


def state(**fields):
    return sq.Position.setup(blue=sorted(BLUE), green=sorted(GREEN), **fields).state


def spaces_where(test):
    return set(filter(test, SPACES))


def test_a_corner_is_neither_open_nor_covered():
    assert spaces_where(state().is_covered) == BLUE | GREEN
    assert spaces_where(state().is_open) == {*SPACES} - BLUE - GREEN - {"a1", "j1", "a10", "j10"}


def test_the_chips_of_a_sequence_are_locked_but_not_its_corner():
    assert spaces_where(state().is_locked) == BLUE_FIVE | GREEN_FIVE


def test_only_an_opponents_loose_chip_is_removable():
    assert spaces_where(state().is_removable) == {"i5"}
    assert spaces_where(state(turn=1).is_removable) == {"d6"}
    assert spaces_where(state(rules={"breakable": True}).is_removable) == GREEN


@pytest.mark.parametrize(
    ("move", "rules", "kinds"),
    [
        ("2S g9", "official", ["placement"]),
        ("JD g9", "official", ["placement"]),
        ("JS i5", "official", ["removal"]),
        ("JS g9", "black-wild", ["placement"]),
        ("swap 7H", "official", ["free swap"]),
        ("swap 7H", "red-wild", ["free swap"]),
        ("swap 7H", "black-wild", []),
        ("pass", "official", []),
    ],
)
def test_the_kind_of_a_move(move, rules, kinds):
    now = state(rules=rules)
    tests = {
        "placement": now.is_placement,
        "removal": now.is_removal,
        "free swap": now.is_free_swap,
    }
    assert [kind for kind, test in tests.items() if test(read_move(move))] == kinds
