"""The opponents' faces, and their lines."""

from xml.etree import ElementTree

import sequence_teach as sq
from sequence_teach.bots import STRATEGIES
from sequence_teach.games.game import HUMAN

from ..boards import game_from, table

BLUE, GREEN, RED = "#1f66d6", "#1b9a4b", "#dc372d"


def ring(badge):
    """The colour round a face, or None for a plain chip."""
    return ElementTree.fromstring(badge.face)[0].get("fill") if badge.face else None


def test_each_opponent_has_its_own_face_and_line_in_the_lobby_and_the_game():
    faces, lines = set(), set()
    for name in STRATEGIES:
        board = table()
        board.press(f"seat 1={name}")
        (badge,) = board.screen().heading.badges
        who, line = badge.text.split(": ")
        assert (who.lower(), badge.side, ring(badge)) == (name, "green", GREEN)
        board.press("deal")
        assert [one.face for one in board.screen().heading.badges] == ["", badge.face]
        assert board.screen().note.text == f"Green says: {line}"
        faces.add(badge.face)
        lines.add(line)
    assert len(faces) == len(lines) == 5


def test_the_lobby_introduces_the_opponent_that_was_chosen_last():
    board = table()

    def after(choice):
        board.press(choice)
        return [(badge.text.split(":")[0], ring(badge)) for badge in board.screen().heading.badges]

    assert after("players=3") == [("Beginner", GREEN)]
    assert after("seat 2=expert") == [("Expert", RED)]
    assert after("players=2") == [("Beginner", GREEN)]
    assert after("seat 1=human") == []


def test_a_side_has_a_face_only_if_one_opponent_has_all_its_seats():
    def rings(*seats):
        board = game_from(sq.Position.deal(players=4, seed=1), seats)
        return [ring(badge) for badge in board.screen().heading.badges]

    assert rings(HUMAN, "steady", "steady", "steady") == [None, GREEN]
    assert rings("casual", "steady", "casual", "random") == [BLUE, None]
