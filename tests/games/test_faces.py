"""The opponents' faces, and their lines."""

from xml.etree import ElementTree

import sequence_teach as sq
from sequence_teach.games.game import HUMAN

from ..boards import game_from, table

BLUE, GREEN = "#1f66d6", "#1b9a4b"


def ring(badge):
    """The colour round a face, or None for a plain chip."""
    return ElementTree.fromstring(badge.face)[0].get("fill") if badge.face else None


def chosen(board):
    return [face.button.label for face in board.screen().faces if face.button.primary]


def test_each_opponent_has_its_own_face_and_line_in_the_lobby_and_the_game():
    faces, lines = set(), set()
    for place, name in enumerate(["random", "beginner", "casual", "steady", "expert"]):
        board = table()
        board.press(f"opponent {name}")
        face, line = board.screen().faces[place], board.screen().saying.split("”")[0]
        assert chosen(board) == [face.button.label] == [name.title()]
        board.press("deal")
        assert [one.face for one in board.screen().heading.badges] == ["", face.picture]
        assert board.screen().note.text.startswith(f"Green says: {line}”")
        faces.add(face.picture)
        lines.add(line)
    assert len(faces) == len(lines) == 5


def test_the_lobby_opens_on_beginner_with_one_button_and_the_rest_folded():
    board = table()
    screen = board.screen()
    assert (chosen(board), screen.note.text) == (["Beginner"], "")
    assert [(button.action, button.primary) for button in screen.buttons] == [("deal", True)]
    assert screen.fold


def test_a_face_takes_every_computers_seat_and_no_persons():
    board = table()
    for choice in "players=6", "seat 2=human", "seat 3=random", "opponent steady", "players=8":
        board.press(choice)
    board.press("deal")
    assert board.play.game.seats == [HUMAN, "steady", HUMAN, *["steady"] * 5]


def test_no_face_is_chosen_unless_it_has_all_the_computers_seats():
    board = table()

    def after(choice):
        board.press(choice)
        return chosen(board), board.screen().saying.split(".")[0]

    assert after("players=3")[0] == ["Beginner"]
    assert after("seat 2=expert") == ([], "Beginner and Expert are playing")
    assert after("seat 1=human")[0] == ["Expert"]
    assert after("players=2") == ([], "Only people are playing")
    assert after("opponent casual")[0] == ["Casual"]
    assert board.showing.seats() == [HUMAN, "casual"]


def test_the_house_rules_are_in_view_and_friends_can_play_them():
    board = table("house-rules")
    assert (board.screen().fold, board.screen().faces) == ("", ())
    for choice in "players=3", "against=human", "deal":
        board.press(choice)
    assert board.play.game.seats == [HUMAN] * 3


def test_a_side_has_a_face_only_if_one_opponent_has_all_its_seats():
    def rings(*seats):
        board = game_from(sq.Position.deal(players=4, seed=1), seats)
        return [ring(badge) for badge in board.screen().heading.badges]

    assert rings(HUMAN, "steady", "steady", "steady") == [None, GREEN]
    assert rings("casual", "steady", "casual", "random") == [BLUE, None]
