import json
from dataclasses import replace
from random import Random

import pytest

from sequence_teach.engine.position import Position
from sequence_teach.engine.record import GameRecord
from sequence_teach.engine.rules import PRESETS, Rules
from sequence_teach.games.saved import outcomes, saved_games
from sequence_teach.games.session import GameSession
from sequence_teach.review.choice import chosen
from sequence_teach.review.comments import on_the_move
from sequence_teach.together.dealer import Dealer
from sequence_teach.together.distant_game import DistantGame
from sequence_teach.together.messages import Intent, Sight, from_text, to_text

from .tables import SHORT, Table, seats_for, take_turn

NAMES = "Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu".split()  # noqa: SIM905
ODD_RULES = Rules("JS JH", "swap-all", sequences_to_win=4, breakable=True)


def tab(board, title):
    return next(one for one in board.screen().tabs if one.title == title)


def actions(board):
    return [button.action for button in board.screen().buttons]


@pytest.mark.parametrize(
    ("players", "sides", "rules"),
    [
        (2, 2, PRESETS["official"]),
        (3, 3, PRESETS["red-wild"]),
        (5, 2, PRESETS["black-wild"]),
        (6, 3, ODD_RULES),
        (12, 2, ODD_RULES),
    ],
)
def test_a_sight_gives_exactly_the_seats_view_at_every_move(players, sides, rules):
    dealer = Dealer.of(rules, seats_for(*NAMES[:players]), sides).deal(7)
    position, random, reshuffled = Position.deal(players, sides, rules, 7), Random(0), False
    for number in range(130):
        if position.is_over:
            break
        seat = number % players
        game = DistantGame(from_text(to_text(dealer.sight(NAMES[seat][0])), Sight))
        game.show_until(number)
        assert game.view() == position.view(seat)
        move = random.choice(position.legal_moves())
        dealer = dealer.hear(NAMES[position.turn][0], Intent(1, dealer.game, number, str(move)))
        position = position.play(move)
        reshuffled |= not position.discards
    assert reshuffled or rules is not ODD_RULES


def test_a_sight_has_no_seed_no_device_and_no_other_hand():
    dealer = Dealer.of(SHORT, seats_for("Ana", "Bo")).deal(123456789)
    hand = " ".join(Position.deal(seed=123456789).hands[1])
    assert json.loads(to_text(dealer.sight("B"))) == {
        "public": {
            "version": 2,
            "seats": [{"name": "Ana"}, {"name": "Bo"}],
            "sides": 2,
            "rules": dealer.rules,
            "game": dealer.game,
        },
        "cards": [[1, hand]],
    }
    assert dealer.sight("stranger").cards == dealer.sight("").cards == ()


def test_a_fresh_deal_has_too_many_seeds_to_try():
    dealer = Dealer.of(SHORT, seats_for("Ana", "Bo"))
    assert max(int(dealer.deal().seed) for _ in range(20)) > 2**56


def test_only_the_next_legal_move_from_the_right_device_counts():
    dealer = Dealer.of(SHORT, seats_for("Ana", "Bo")).deal(1)
    start = Position.deal(seed=1)
    move = Intent(1, dealer.game, 0, str(start.legal_moves()[0]))
    theirs = next(card for card in start.hands[1] if card not in start.hands[0])
    wrong = [{"number": 1}, {"game": "another"}, {"move": "pass"}, {"move": f"swap {theirs}"}]
    for change in [*wrong, {"move": "<b>"}, {"move": ""}]:
        assert dealer.hear("A", replace(move, **change)) == dealer
    assert dealer.hear("B", move) == dealer
    after = dealer.hear("A", move)
    assert after.moves == move.move
    assert after.hear("A", move) == after


@pytest.mark.parametrize("text", ["", "4", "{", '{"count": "1"}', "[" * 9000, " " * 60_000 + "{}"])
def test_damaged_text_is_no_message(text):
    assert from_text(text, Intent) is None


@pytest.mark.parametrize(
    "change",
    [{"moves": "7H a1"}, {"moves": "?"}, {"sides": 9}, {"rules": [1]}, {"seed": "1" * 5000}],
)
def test_a_board_drops_a_sight_that_makes_no_sense(change):
    board = Table("Ana", "Bo").boards["B"]
    sight, screen = board.sight, board.screen()
    board.see(replace(sight, public=replace(sight.public, version=9, **change)))
    board.see(replace(sight, cards=((5, "2S"),)))
    assert board.screen() == screen


def test_a_move_shows_at_once_and_its_new_card_when_the_dealer_answers():
    table = Table("Ana", "Bo")
    ana, bo = table.boards.values()
    assert (ana.screen().task[:9], bo.screen().task) == ("Your turn", "Ana is thinking…")
    take_turn(ana)
    assert (len(ana.screen().scene.chips), len(ana.screen().scene.hand)) == (1, 6)
    assert not take_turn(ana)
    table.settle()
    assert (len(bo.screen().scene.chips), len(ana.screen().scene.hand)) == (1, 7)
    assert bo.screen().note.text.startswith("Ana played the ")
    assert [badge.text for badge in bo.screen().heading.badges] == ["Ana 0/1", "You 0/1"]


def test_the_computers_moves_come_in_one_message_and_are_shown_one_at_a_time():
    table = Table("Ana", "beginner", "casual")
    ana = table.boards["A"]
    take_turn(ana)
    table.hear(*table.to_dealer.pop())
    table.give(*table.to_devices.pop())
    seen = []
    for _ in range(3):
        seen.append((ana.screen().task[:9], len(ana.play.game.log)))
        ana.tick()
    assert seen == [("Green is ", 1), ("Red is th", 2), ("Your turn", 3)]


def test_two_people_on_one_device_pass_it_round():
    table = Table("Ana", "Abe", "Bo")
    here = table.boards["A"]
    assert here.screen().hand.curtain.startswith("Pass the device to Ana.")
    take_turn(here)
    table.settle()
    assert here.screen().hand.curtain.startswith("Pass the device to Abe.")
    take_turn(here)
    table.settle()
    assert (here.screen().scene.hand, here.screen().task) == ((), "Bo is thinking…")


def test_hints_need_everyone_and_there_is_no_undo():
    table = Table("Ana", "Bo", "beginner")
    ana, bo = table.boards.values()
    ana.press("hints=yes")
    first = table.to_dealer[0]
    table.settle()
    assert actions(ana) == []
    assert "So far, that's Ana." in tab(bo, "Players").menus[0].help
    assert bo.screen().note.text == "Ana would like to play with hints."
    bo.press("allow hints")
    table.settle()
    assert ana.screen().note.text == "Everyone has agreed, so hints are on."
    assert actions(ana) == ["hint"]
    ana.press("hints=no")
    table.to_dealer.append(first)
    table.settle()
    assert actions(ana) == ["allow hints"]


def test_someone_going_away_leaves_a_picked_card_picked():
    table = Table("Ana", "Bo", "Cy")
    ana, bo, _ = table.boards.values()
    ana.pick(2)
    table.dealer = table.dealer.with_away({"A", "C"})
    table.announce()
    table.settle()
    assert ana.screen().hand.picked == (2,)
    assert bo.screen().task == "It's Ana's turn, but they are away."
    assert bo.screen().note.text.endswith("Cy is away.")


def test_the_computer_stands_in_until_the_seat_is_taken_back():
    table = Table("Ana", "Bo")
    table.dealer = table.dealer.stand_in("A")
    table.announce()
    table.settle()
    assert table.boards["B"].screen().note.text.endswith("The computer is playing for Ana.")
    table.dealer = table.dealer.take_back("A")
    take_turn(table.boards["B"])
    table.settle()
    assert table.boards["A"].screen().task.startswith("Your turn")


def test_at_the_end_everyone_has_the_record_and_their_own_review():
    table = Table("Ana", "Bo")
    assert [one.download for one in table.boards["A"].screen().tabs if one.download] == []
    table.play_out()
    table.reload("B")
    record = GameRecord(Position.deal(rules=SHORT, seed=1), table.dealer.moves.split(","))
    for seat, (device, board) in enumerate(table.boards.items()):
        me = table.progress[device].me
        assert GameRecord.from_text(tab(board, "Options").download.text) == record
        assert board.screen().onward.label == "Review"
        review = chosen(me)
        assert (review.review.record, review.review.seat, review.mine) == (record, seat, True)
        assert len(saved_games(me)) == 1
        assert not any(outcomes(saved_games(me)).values())  # a person is no rung of the ladder
    lobby = GameSession("play", table.progress["B"])
    lobby.press(f"saved={table.dealer.game}")
    assert lobby.play.game.record() == record


def test_a_review_leaves_out_the_moves_that_the_computer_made_for_you():
    table = Table("Ana", "Bo")
    take_turn(table.mover)
    table.settle()
    table.dealer = table.dealer.stand_in("A")
    table.play_out()
    mine = chosen(table.progress["A"].me)
    first, _, third, *_ = mine.review.every_turn
    assert mine.review.turns == [first]
    assert on_the_move(mine, first).headline.startswith("Move 1: You played")
    assert on_the_move(mine, third).headline.startswith("Move 3: The computer played")
    assert len(chosen(table.progress["B"].me).review.turns) > 4


def test_a_stand_ins_moves_and_win_are_the_computers():
    table = Table("Ana", "Bo")
    table.dealer = table.dealer.stand_in("A")
    table.announce()
    table.play_out()  # Bo makes the first legal move each time, and loses
    for board in table.boards.values():
        assert board.screen().task == "The computer wins with one sequence!"
        assert board.screen().note.text.startswith("The computer played")
