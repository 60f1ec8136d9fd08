"""sq.editor with a position."""

from collections import Counter

import pytest

import sequence_teach as sq
from sequence_teach.course.table_pages import PEOPLE
from sequence_teach.notebook import current_app

from ..windows import on

ROW = sq.Position.setup(blue="c5 d5 e5 g5", green="a3", hands=["4H 2S", "3S"])
HOUSE = {"wild_jacks": "JS JH", "dead_cards": "lose-turn", "sequences_to_win": 3, "breakable": True}


@pytest.mark.parametrize(
    "table", [{}, {"players": 3}, {"players": 4, "rules": "red-wild"}, {"rules": HOUSE}]
)
def test_a_position_from_a_game_opens_as_it_is(table):
    current_app().progress().set(PEOPLE, 6)  # the reference's own table
    position, bot = sq.Position.deal(seed=3, **table), sq.bot("random", seed=1)
    for _ in range(41):
        position = position.play(bot.choose(position.view()))
    given, shown = position.view(), on(sq.editor(position)).session.editor.position.view()
    for fact in "chips", "sequences", "hand", "side", "rules", "players":
        assert getattr(shown, fact) == getattr(given, fact)
    assert Counter(shown.unseen) == Counter(given.unseen)


def test_the_coach_can_be_asked_about_it():
    board = on(sq.editor(ROW))
    board.press("ask")
    assert "f5" in board.screen.scene.marks


def test_it_opens_afresh_each_time_and_undo_brings_the_changes_back():
    on(sq.editor(ROW)).click("b9")
    again = on(sq.editor(ROW))
    assert again.screen.scene.chips == ROW.chips
    again.press("undo")
    assert "b9" in again.screen.scene.chips


def test_editors_in_one_notebook_keep_their_own_boards():
    plain, first = on(sq.editor()), on(sq.editor(ROW))
    second = on(sq.editor(sq.Position.setup(green="h8")))
    plain.click("b2")
    second.click("b9")
    chips = [{*one.screen.scene.chips} for one in (plain, first, second)]
    assert chips == [{"b2"}, {*ROW.chips}, {"h8", "b9"}]


def test_it_can_be_made_into_a_puzzle():
    assert on(sq.editor(ROW, puzzle=True)).screen.scene.marks == {"f5": "right"}
