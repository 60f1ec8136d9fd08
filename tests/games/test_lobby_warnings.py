"""The lobby's warning about a table that is nearly always drawn or one-sided."""

from itertools import product

import pytest

import sequence_teach as sq
from sequence_teach.bots.match import play_out
from sequence_teach.bots.outlook import measured, table_name
from tools.measure.tables import endings_at, settings

from ..boards import table
from ..sampling import sampled
from ..tables import TABLES

DRAWN = "Between good players, this game nearly always ends in a draw."
GREEN = "This game isn't fair: green nearly always wins."
SWITCHES = "length", "rules", "dead", "cards", "breakable"


@pytest.mark.parametrize(
    ("name", "choices", "warning"),
    [
        ("play", [], ""),
        ("play", ["length=4"], ""),
        ("play", ["players=3"], ""),
        ("play", ["players=3", "length=3"], DRAWN),
        ("play", ["players=6", "sides=3", "length=4", "rules=black-wild"], DRAWN),
        ("play", ["players=6", "sides=2", "length=4"], ""),
        ("play", ["players=5"], GREEN),
        ("house-rules", ["players=5", "cards=8", "dead=swap-all"], GREEN),
        ("house-rules", ["players=9", "length=4", "cards=3", "dead=lose-turn"], DRAWN),
        ("house-rules", ["players=4", "cards=3"], ""),
    ],
)
def test_the_warning_is_borne_out_by_new_games(name, choices, warning):
    board = table(name)
    for choice in choices:
        board.press(choice)
    note = board.screen().note
    assert [said for said in (DRAWN, GREEN) if said in note.text] == ([warning] if warning else [])
    assert (note.tone == "hint") == bool(warning)

    starts = [board.showing.deal(seed) for seed in range(1000, 1020)]
    winners = [play_out(start, [sq.bot("steady", 0)] * 3).winner for start in starts]
    usual = [winner for winner in set(winners) if winners.count(winner) >= 16]
    assert usual == {DRAWN: [None], GREEN: ["green"], "": []}[warning]


@pytest.mark.parametrize("name", ["play", "house-rules"])
def test_every_table_that_the_menus_offer_is_measured(name):
    board = table(name)
    lobby = board.showing
    switches = [menu for menu in board.screen().menus if menu.name in SWITCHES]
    for lobby.players, lobby.sides in TABLES:
        for choices in product(*(menu.options for menu in switches)):
            for menu, (token, _) in zip(switches, choices, strict=True):
                menu.on_text(token)
            assert table_name(lobby.deal(seed=0).state.table) in measured()


@pytest.mark.parametrize("name", sampled(list(settings())[::131], one_in=5))
def test_the_stored_counts_are_from_this_code(name):
    assert endings_at(settings()[name]) == measured()[name]
