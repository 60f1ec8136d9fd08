"""Every argument of every public call, given values of the wrong type, and NumPy's integers."""

import inspect
import json
import reprlib
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import sequence_teach as sq

from .windows import on

POSITION = sq.Position.setup(hands=["7H"])
VIEW = POSITION.view()

VALUES = {
    "none": [None],
    "bool": [True],
    "int": [3, np.int64(3)],
    "text": ["three"],
    "list": [["three"], (None, 2.5), [["three"]]],
    "dict": [{"three": 3}],
    "path": [Path("three")],
    "function": [len],
    "move": [sq.Move("7H", "d6")],
    "position": [POSITION],
    "view": [VIEW],
    "other": [2.0, np.float64(2), Decimal(2), b"7H", object()],
    "collection": [{2.5}, np.array([2.5, 3.5]), range(2)],
}

# For each call: the arguments that it can't do without, and the kinds of VALUES that each takes.
TABLE = {"players": "int", "sides": "int none", "rules": "text dict"}
WORDS = "text list"
FIELDS = {
    **TABLE,
    **dict.fromkeys(["blue", "green", "red", "sequences", "discards", "draw_pile"], WORDS),
    **dict.fromkeys(["turn", "swapped", "passes", "turns_played", "seed"], "int"),
    "hands": "list",
    "last_move": WORDS,
}
MATCH = {"player": "text function", "games": "int", "seed": "int"}
CALLS = {
    sq.GameRecord: ({"start": POSITION}, {"start": "position", "moves": "list dict collection"}),
    sq.GameRecord.from_text: ({}, {"text": "text"}),
    sq.GameRecord.read: ({}, {"path": "text path"}),
    sq.Move: ({}, {"card": "text none", "space": "text none", "lines": "list"}),
    sq.Position.deal: ({}, {**TABLE, "seed": "int none"}),
    sq.Position.setup: ({}, {name: f"{kinds} none" for name, kinds in FIELDS.items()}),
    POSITION.play: ({}, {"move": f"{WORDS} move"}),
    POSITION.side_of: ({}, {"seat": "int"}),
    POSITION.view: ({}, {"seat": "int none"}),
    VIEW.after: ({}, {"move": f"{WORDS} move"}),
    VIEW.side_of: ({}, {"seat": "int"}),
    sq.Rules: (
        {},
        {
            "wild_jacks": WORDS,
            "dead_cards": "text",
            "hand_sizes": "dict",
            "sequences_to_win": "int none",
            "breakable": "bool",
        },
    ),
    sq.advise: ({"view": VIEW}, {"view": "view", "move": f"{WORDS} move none"}),
    sq.bot: ({"name": "steady"}, {"name": "text", "seed": "int none"}),
    sq.bot("steady").choose: ({}, {"view": "view"}),
    sq.check: ({"name": "is_dead", "function": any}, {"name": "text", "function": "function"}),
    sq.assignment: ({}, {"preview": "bool"}),
    sq.editor: ({}, {"position": "position none", "puzzle": "bool int"}),
    sq.exercise: (
        {"position": POSITION, "text": "Go.", "goal": "place"},
        {
            **dict.fromkeys(["text", "hint", "moral"], "text"),
            "position": "position",
            "goal": "text none",
            "answers": "text list move none",
            "about": "text int none",
        },
    ),
    sq.gaps: (
        {"view": VIEW, "space": "d6", "side": "blue"},
        {"view": "view", "space": f"{WORDS} none", "side": "text"},
    ),
    sq.hint: ({}, {"name": "text"}),
    sq.ladder: ({"player": "random", "games": 1}, MATCH),
    sq.lesson: ({"name": "jacks/wild"}, {"name": "text path", "main": "bool"}),
    sq.match: (
        {"player": "random", "rival": "random", "games": 1},
        {**MATCH, **TABLE, "rival": "text function"},
    ),
    sq.page: ({}, {"name": "text"}),
    sq.play: ({}, {"table": "text position", "opponent": "text function none", "seed": "int none"}),
    sq.practice: ({}, {"which": "text int", "rating_link": "text"}),
    sq.read_puzzles: ({}, {"path": "text path"}),
    sq.review: ({}, {"game": "text path none"}),
    sq.solution: ({}, {"name": "text"}),
}
ARGUMENTS = [
    pytest.param(call, needed, name, kinds.split(), id=f"{call.__qualname__}-{name}")
    for call, (needed, takes) in CALLS.items()
    for name, kinds in takes.items()
]


@pytest.mark.parametrize(("call", "needed", "name", "kinds"), ARGUMENTS)
def test_a_wrong_type_is_named(call, needed, name, kinds):
    for kind, values in VALUES.items():
        for value in values:
            if kind not in kinds:
                with pytest.raises(sq.SequenceError) as refusal:
                    call(**needed | {name: value})
                shown = int(value) if kind == "int" else value
                assert any(reprlib.repr(one) in str(refusal.value) for one in (value, shown))
            else:  # it may hold something wrong, but no other error may escape
                with suppress(sq.SequenceError):
                    call(**needed | {name: value})


def test_the_table_has_every_argument_of_every_call():
    def named_arguments(call):
        parameters = inspect.signature(call).parameters.values()
        return {one.name for one in parameters if one.kind is not one.VAR_KEYWORD}

    public = [getattr(sq, name) for name in sq.__all__ if not name.endswith("Error")]
    for thing in POSITION, VIEW, sq.GameRecord(POSITION), sq.Move(), sq.Rules(), sq.bot("steady"):
        public += [getattr(thing, name) for name in dir(thing) if not name.startswith("_")]
    listed = {call.__qualname__: set(takes) for call, (_, takes) in CALLS.items()}
    for call in filter(callable, public):
        if call not in (sq.Position, sq.View):
            assert named_arguments(call) <= listed.get(call.__qualname__, set()), call
    assert set(FIELDS) == set(POSITION.to_dict())


@pytest.mark.parametrize(("kind", "advice"), [(sq.Position, "deal"), (sq.View, r"view\(\)")])
def test_a_class_that_is_not_made_directly_says_how(kind, advice):
    with pytest.raises(sq.SequenceError, match=advice):
        kind(2, 2, "official", 7)


@pytest.mark.parametrize("whole", [np.int64, np.int8, np.uint8])
def test_numpy_integers_are_kept_as_plain_ones(whole):
    def results(n):
        rules = sq.Rules(hand_sizes={n(6): n(4)}, sequences_to_win=n(2))
        dealt = sq.Position.deal(n(6), n(3), rules, n(127))
        counts = {name: n(1) for name in ("turn", "swapped", "passes", "turns_played", "seed")}
        return [
            json.dumps([dealt.to_dict(), sq.Position.setup(players=n(4), **counts).to_dict()]),
            sq.GameRecord(dealt).to_text(),
            json.dumps([dealt.view(n(5)).seat, dealt.side_of(n(5))]),
            sq.bot("random", n(9)).choose(dealt.view()),
            sq.match("random", "random", n(2), n(127), players=n(6), sides=n(3)),
            on(sq.play("tonight", seed=n(127))).session.screen().scene,
            on(sq.practice(n(17))).session.screen().scene,
        ]

    assert results(whole) == results(int)


def test_the_seat_before_the_first_is_the_last():
    assert sq.Position.deal(3).side_of(-1) == "red"
    with pytest.raises(sq.SequenceError, match="from 0 to 2, not 3"):
        sq.Position.deal(3).side_of(3)
