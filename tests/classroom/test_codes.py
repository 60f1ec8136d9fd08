"""Assignment codes: the same set for good, and no slip goes unnoticed."""

import hashlib
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sequence_teach as sq
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, ids_of, read_code, write_code
from sequence_teach.puzzles.bank import find_puzzle
from sequence_teach.puzzles.editions import edition

from .pupils import CODE

SAMPLES = [
    line
    for file in sorted((Path(__file__).parents[1] / "samples").glob("codes-*.txt"))
    for line in file.read_text().splitlines()
]
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@pytest.mark.parametrize("line", SAMPLES, ids=lambda line: line.split()[0])
def test_a_code_keeps_its_exercises(line):
    code, *ids = line.split()
    assert list(from_code(code).order) == ids


@pytest.mark.parametrize(
    ("number", "digest"),
    [
        (1, "29d995b3fd0d2176"),
        (2, "48942eb0389996ee"),
        (3, "c2a97b2873f685ca"),
        (4, "50ce9087190f140d"),
        (5, "04a6efd519216c15"),
    ],
)
def test_an_edition_is_frozen_and_every_id_in_it_resolves(number, digest):
    text = (files("sequence_teach") / "content" / f"edition-{number}.json").read_text().strip()
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest
    frozen = edition(number)
    everything = from_code(write_code(Recipe(tuple(frozen["lessons"]), edition=number)))
    assert len(everything.items) == sum(map(len, frozen["lessons"].values()))
    assert all(find_puzzle(name).id == name for name, _, _ in frozen["puzzles"])


@given(
    st.sets(st.sampled_from([*edition()["lessons"]]), min_size=1),
    st.sampled_from(["", *edition()["themes"]]),
    st.integers(0, 5),
    st.integers(0, 31),
    st.integers(0, 7),
)
def test_a_code_holds_its_whole_recipe(lessons, theme, difficulty, puzzles, shuffle):
    in_order = tuple(topic for topic in edition()["lessons"] if topic in lessons)
    recipe = Recipe(in_order, theme, difficulty, puzzles, shuffle)
    assert read_code(write_code(recipe)) == recipe


def test_the_puzzles_are_those_asked_for():
    by_id = {one.id: one for one in sq.puzzles()}
    sets = [ids_of(Recipe((), "corner", 2, 8, shuffle)) for shuffle in (0, 1)]
    assert [len({*ids}) for ids in sets] == [8, 8]
    assert sets[0] != sets[1]
    assert all("corner" in by_id[name].themes and by_id[name].difficulty == 2 for name in sets[0])


@pytest.mark.parametrize(
    "typed", ["7p1p5hxvp", " 7PI P5H XVP.", "7Pl\u2013P5H\u2013XUP", "\uff17P1-P5H-XVP"]
)
def test_a_code_as_it_is_copied_from_a_whiteboard(typed):
    assert from_code(typed).key == CODE


def test_every_wrong_character_and_every_swap_is_caught():
    for code in (line.split()[0].replace("-", "") for line in SAMPLES):
        slips = {code[:i] + digit + code[i + 1 :] for i in range(len(code)) for digit in DIGITS}
        slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
        for slip in slips - {code}:
            with pytest.raises(sq.NotationError, match="has a mistake"):
                read_code(slip)


@pytest.mark.parametrize("typed", ["", "7P1-P5H-XV", "7P1-P5H-XVPP", "КОД-КОД-КОД", "9" * 10**6])
def test_what_is_no_code_at_all(typed):
    with pytest.raises(sq.NotationError, match="nine or more letters and digits"):
        read_code(typed)
