"""Ask the coach and Play from here, in the rules reference's editor."""

from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.course.any_position import AnyPosition
from sequence_teach.drawing.scene import Mark
from sequence_teach.engine.board import CARD_AT
from sequence_teach.engine.cards import CARDS
from sequence_teach.engine.rules import PRESETS
from sequence_teach.games.saved import outcomes, saved_games
from sequence_teach.progress.progress import Progress
from sequence_teach.review.judging import Review
from tools.harness.clicks import make_move

from ..tabs import Tab, press

HAND = "9D 3S KC 4D 2H QH 7C"  # the 9♦ fits h5, and the 3♠ c1
FOUR = "h3 h4 h6 h7"


def set_out(board, *choices, hand=HAND, **chips):
    press(board, *choices)
    for side, spaces in chips.items():
        board.press(f"brush {side}")
        for space in spaces.split():
            board.click(space)
    press(board, *(f"card={card}" for card in hand.split()))
    return board


def asked(*choices, **position):
    board = set_out(AnyPosition(Progress()), *choices, **position)
    board.press("ask")
    return board


def test_the_coach_draws_its_move_and_gives_the_chance():
    screen = asked("mover=green", "length=1", green=FOUR, blue="b2 c3").screen()
    assert screen.scene.marks["h5"] is Mark.ANSWER
    assert (screen.hand.pointed, screen.hand.label) == ((0,), "Green's hand")
    assert asked("table=3 3", hand=HAND[:-3], blue=FOUR).screen().heading.status.endswith(" 100%")


def test_any_number_of_moves_can_be_tried_and_the_position_stays_as_it_was():
    board = asked("length=1", blue=FOUR)
    before = board.editor.position
    board.click("c1")
    assert board.screen().heading.title == "A blunder"
    board.click("a1")
    assert board.screen().note.tone == "wrong"
    board.click("h5")
    assert board.screen().heading.title == "A good move"
    board.press("coach")
    assert board.screen().heading.title == "The coach's move"
    board.press("edit")
    assert (board.screen().kind, board.editor.position) == ("editor", before)


def test_a_swap_and_a_choice_of_fives_can_be_tried():
    board = asked(hand="7H 5S", blue="b1 c1 d1 f1 g1", green="d6 i5")
    board.pick(0)
    board.press("move swap 7H")
    assert board.showing.advice.grade
    board.click("e1")
    assert "more than five" in board.screen().note.text
    board.click("g1")
    assert board.showing.advice.grade


@pytest.mark.parametrize(
    ("position", "said"),
    [
        ({"hand": "", "blue": FOUR}, "needs blue's cards"),
        ({"green": f"{FOUR} h5"}, "This game is over"),
    ],
)
def test_what_cannot_be_asked_about_says_why(position, said):
    screen = asked("length=1", **position).screen()
    assert screen.kind == "editor"
    assert said in screen.note.text


@pytest.mark.parametrize(
    ("hand", "said", "dealt"),
    [("9D 3S", "only two of your seven cards", 7), (f"{HAND} AS", "eight cards each", 8)],
)
def test_a_hand_of_the_wrong_size_gets_a_move_but_no_chance(hand, said, dealt):
    board = asked(hand=hand, blue=f"b2 c2 d2 e2 f2 {FOUR}")
    assert (said in board.screen().task, board.screen().heading.status) == (True, "")
    board.click("c1")
    assert board.showing.advice.grade != "good"
    assert "%" not in board.screen().note.text
    board.press("play out")
    hands = board.showing.play.game.position.hands
    assert [*map(len, hands)] == [dealt, dealt]
    assert " ".join(hands[0]).startswith(hand)


def test_the_coach_knows_the_house_rules_the_seats_and_the_cards_that_have_gone():
    choices = "rules=black-wild", "table=6 3", "mover=red", "gone=JD"
    view = asked(*choices, hand="JS 3S", red="d6").showing.view
    assert (view.rules, view.side, view.players) == (PRESETS["black-wild"], "red", 6)
    assert sorted(view.discards) == ["7H", "JD"]


def test_a_change_in_another_tab_takes_the_old_advice_away(home):
    board = set_out(Tab(home).board(AnyPosition), green=FOUR)
    board.press("ask")
    Tab(home).board(AnyPosition).click("b2")
    board.press("coach")
    assert board.session.screen().kind == "editor"
    assert "b2" in board.session.editor.position.chips


@pytest.mark.parametrize("chips", ["", FOUR], ids=["an empty board", "a four"])
def test_a_game_outlasts_a_reload_until_it_is_left(home, chips):
    tab = Tab(home)
    board = set_out(tab.board(AnyPosition), blue=chips)
    board.press("play")
    board.click("c1")
    again = tab.reloaded().board(AnyPosition)
    assert again.session.showing.play.game.positions == board.session.showing.play.game.positions
    again.press("edit")
    editor = tab.reloaded().board(AnyPosition).session.screen()
    assert (editor.kind, sorted(editor.scene.chips)) == ("editor", chips.split())


def test_a_finished_game_can_be_reviewed_and_is_not_on_the_ladder():
    board = asked("length=1", "mover=green", green=FOUR)
    board.press("play out")
    board.click("h5")
    assert board.screen().onward.label == "Review"
    (saved,) = saved_games(board.progress.me)
    assert saved.outcome == "won"
    assert not any(outcomes([saved]).values())
    assert len(Review(saved.record(), 1).turns) == 1


@pytest.mark.parametrize("table", ["2 2", "3 3", "4 2", "5 2", "12 3"])
@pytest.mark.parametrize("chips", [0, 30, 96])
def test_any_board_at_any_table_can_be_asked_about_and_played(table, chips):
    dice, board = Random(f"{table} {chips}"), AnyPosition(Progress())
    press(board, f"table={table}", f"rules={dice.choice([*PRESETS])}", "length=4", "mover=green")
    for space in dice.sample([*CARD_AT], chips):
        board.editor.brush = dice.randrange(board.editor.position.sides)
        board.click(space)
        if board.editor.locks:
            board.press(board.editor.locks[0].action)
        if board.editor.position.is_over:
            board.press("undo")
    press(board, *(f"card={card}" for card in dice.sample(CARDS, dice.randint(1, 8))), "ask")
    view = board.showing.view
    make_move(board, view, dice.choice(view.legal_moves()))
    assert board.screen().note.tone == "coach"
    press(board, "edit", "play")
    start = board.showing.play.game.position
    assert sq.Position.setup(**start.to_dict()) == start
    assert (start.chips, len({*map(len, start.hands)})) == (view.chips, 1)
