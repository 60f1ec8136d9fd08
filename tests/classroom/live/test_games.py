"""Pupils play each other, by way of the real room."""

import json
from dataclasses import asdict

import pytest

from sequence_teach.bots import Bot
from sequence_teach.classroom.live.deleting import delete_class
from sequence_teach.classroom.live.door import Refusal, RefusedError
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.live.room import Room
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.engine.position import Position
from sequence_teach.engine.rules import Rules
from sequence_teach.games.saved import outcomes, saved_games
from sequence_teach.progress.history import History
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.progress import Progress
from sequence_teach.review.choice import chosen
from sequence_teach.review.my_games import MyGames
from sequence_teach.review.story import story_of
from sequence_teach.ui.screen import GameScreen
from tools.harness.clicks import make_move

from .classes import HOME, Class

NAMES = "Ana", "Ben", "Cat", "Dan", "Eva"


class Games(Class):
    def __init__(self, pupils=2, progress=None):
        super().__init__(progress=progress)
        for name in NAMES[:pupils]:
            self.join(name)
        self.press("play each other")

    def dealer(self, board=0):
        return self.desk.dealing.matches[board].dealer

    def players(self, board=0):
        """In the order of play."""
        by_seat = {one.progress.me.id: one for one in self.members}
        return [by_seat[seat] for seat in self.dealer(board).devices]

    def wait(self, seconds=0):
        """With the teacher's page open, and then until any move has been there and back."""
        for _ in range(seconds // 10):
            self.settle(10)
        self.settle()
        self.settle()

    def take_turn(self, pupil):
        """With any swap before it, and whatever the computer plays on either side of it."""
        watch(pupil)
        while game_of(pupil).choosing:
            move(pupil)
            self.wait()
        watch(pupil)

    def finish(self, board=0):
        while self.dealer(board).is_playing:
            for pupil in self.members:
                if pupil.progress.me.id in self.dealer(board).devices:
                    self.take_turn(pupil)


def game_of(pupil):
    return pupil.class_board.showing.showing.play.game


def watch(pupil):
    while pupil.screen().pause is not None:
        pupil.class_board.tick()


def move(pupil):
    view = game_of(pupil).view()
    make_move(pupil.class_board, view, Bot("steady", 1).choose(view))


def is_playing(pupil):
    return isinstance(pupil.screen(), GameScreen)


def name_of(pupil):
    return pupil.progress.me.name


def test_two_pupils_play_a_short_game_review_it_and_go_back_to_work():
    class_ = Games()
    first, second = class_.players()
    assert first.screen().task.startswith("Your turn")
    assert second.screen().task == f"{name_of(first)} is thinking…"
    assert f"{name_of(first)} to play {name_of(second)}" in class_.press()
    class_.finish()
    position = class_.dealer().position
    winner, loser = (first, second) if position.winner == "blue" else (second, first)
    assert winner.screen().task.startswith("You win")
    assert loser.screen().onward.label == "Review"
    for pupil in first, second:
        (saved,) = pupil.progress.me.games.values()
        assert saved.result
        assert saved_games(pupil.progress.me)
    assert f"1 {name_of(winner)} 2 1 1 0 0 2 {name_of(loser)} 0 1 0 0 1" in class_.press()
    class_.press("stop games")
    assert not is_playing(first)


def test_the_odd_one_out_plays_the_computer_and_the_teacher_chooses_the_length():
    class_ = Games(3)
    assert [one.text[-3:] for one in class_.members[0].screen().heading.badges] == ["0/1"] * 2
    (alone,) = class_.players(1)
    class_.finish(1)
    assert class_.plan.rounds[0][1].result
    class_.press("game length=2", "next round", "cut short")
    assert [one.text[-3:] for one in alone.screen().heading.badges] == ["0/2"] * 2
    assert class_.players(1) != [alone]


def test_nothing_that_a_pupil_reads_has_another_hand_or_the_seed():
    class_ = Games(4)
    seeds = [class_.dealer(board).seed for board in (0, 1)]
    start = Position.deal(rules=Rules(sequences_to_win=1), seed=int(seeds[0]))
    players = class_.players()
    while class_.dealer().is_playing:
        for seat, pupil in enumerate(players):
            text = json.dumps(asdict(class_._send(pupil, seen="")))
            assert not any(seed in text for seed in seeds)
            assert not any(one.progress.me.id in text for one in class_.members)
            (sight,) = map(json.loads, pupil.notice["sights"].values())
            ((whose, cards),) = sight.pop("cards")
            played = [one.split()[-2:] for one in sight["public"].pop("moves", "").split(",")]
            assert whose == seat
            assert cards.split()[:7] == [*start.hands[seat]]
            assert len(cards.split()) <= 7 + len(played)
            assert sight["public"].keys() == {"version", "seats", "sides", "rules", "game"}
            assert all(one.keys() == {"name"} for one in sight["public"]["seats"])
        class_.take_turn(players[class_.dealer().position.turn])
    assert seeds[0] in json.dumps(players[0].notice)
    assert not any(seeds[0] in json.dumps(one.notice) for one in class_.players(1))


def test_nobody_moves_for_another_and_nonsense_does_nothing():
    class_ = Games(4)
    first, second = class_.players()
    move(first)
    stolen = mail_of(first.progress).move
    class_.members.remove(first)
    for pupil in class_.members:
        for text in stolen, "nonsense", "[1]", stolen.replace('"move":"', '"move":"x'):
            class_.take(key=mail_of(pupil.progress).key, move=text)
            class_.tell_teacher()
    assert class_.dealer(0).moves == class_.dealer(1).moves == ""
    class_.admit(first)
    assert class_.dealer().moves
    assert is_playing(second)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [("x" * 201, Refusal.TOO_LARGE), (["x"], Refusal.DAMAGED), ("é", Refusal.DAMAGED)],
)
def test_the_door_refuses_a_long_or_damaged_move(class_, text, refusal):
    with pytest.raises(RefusedError) as refused:
        class_.take(key=mail_of(class_.members[0].progress).key, move=text)
    assert refused.value.refusal is refusal


def test_a_move_is_news_only_to_its_own_game_and_leaves_the_plan_alone():
    class_ = Games(4)
    taught = class_.desk.progress.me.taught[class_.plan.lesson]
    pupils = [*class_.players(0), *class_.players(1)]
    before = [class_._send(one, seen="").version for one in pupils]
    class_.take_turn(pupils[0])
    after = [class_._send(one, seen="").version for one in pupils]
    assert [old != new for old, new in zip(before, after, strict=True)] == [1, 1, 0, 0]
    assert class_.desk.progress.me.taught[class_.plan.lesson] is taught
    assert class_.desk.teaching.orders().sights == {}


def test_a_move_made_while_cut_off_outlasts_the_pupils_reload_and_the_teachers_restart():
    class_ = Games()
    first, second = class_.players()
    class_.take_turn(first)
    second.class_board.hear(None)
    assert "out of reach" in second.screen().note.text
    move(second)
    chips, before = second.screen().scene.chips, class_.dealer().moves
    second.restart()
    class_.restart(HOME)
    class_.wait()
    assert class_.dealer().moves.count(",") == before.count(",") + 1
    assert first.screen().scene.chips == second.screen().scene.chips == chips
    assert "Round 1." in class_.press()


def test_a_tab_that_is_behind_loses_no_move():
    class_ = Games()
    first, second = class_.players()
    class_.take_turn(first)
    class_.take_turn(second)
    old, before = mail_of(first.progress), class_.dealer().moves
    move(first)
    class_.room = Room(class_.desk.teaching.orders(), class_.now)
    for mail in mail_of(first.progress), old:
        class_.take(key=mail.key, move=mail.move)
    class_.tell_teacher()
    assert class_.dealer().moves.count(",") == before.count(",") + 1


def test_the_computer_stands_in_after_three_minutes_until_the_pupil_is_back():
    class_ = Games()
    first, second = class_.players()
    class_.members.remove(first)
    class_.wait(120)
    assert second.screen().task == f"It's {name_of(first)}'s turn, but they are away."
    assert f"{name_of(first)} to play, away" in class_.press()
    class_.wait(70)
    class_.take_turn(second)
    assert f"The computer is playing for {name_of(first)}." in second.screen().note.text
    class_.admit(first)
    class_.finish()
    assert class_.plan.rounds[0][0].stood_in == ()


def test_nobody_is_replaced_for_a_pause_or_when_both_have_gone():
    class_ = Games(4)
    asleep = [class_.players(0)[0], *class_.players(1)]
    class_.members = [one for one in class_.members if one not in asleep]
    class_.press("pause")
    class_.wait(240)
    class_.press("go on")
    class_.wait(60)
    assert class_.dealer(0).moves == ""
    class_.wait(240)
    assert class_.dealer(0).moves
    assert not class_.dealer(1).moves


def test_a_pause_stops_the_game_and_a_vote_comes_before_it():
    class_ = Games()
    first, _ = class_.players()
    view = game_of(first).view()
    class_.press("pause")
    make_move(first.class_board, view, next(one for one in view.legal_moves() if one.space))
    class_.press("go on", "tab Vote", "new game")
    assert first.screen().heading.banner.status == "Vote"
    class_.press("back to work")
    assert is_playing(first)
    assert class_.dealer().moves == ""


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_the_computer_takes_over_at_once_from_a_pupil_who(how):
    class_ = Games()
    first, second = class_.players()
    if how == "leaves":
        class_.take(key=mail_of(first.progress).key, is_leaving=True)
        first.page.press("leave")
    else:
        class_.press("tab Pupils", f"remove {first.progress.me.id}")
    class_.members.remove(first)
    class_.wait()
    assert class_.dealer().moves
    class_.finish()
    assert class_.plan.rounds[0][0].stood_in == (first.progress.me.id,)
    has_computer_won = class_.plan.rounds[0][0].result == "first"
    assert ("the computer won" in class_.press("tab Games")) == has_computer_won
    assert second.screen().onward


def test_the_teacher_gives_a_seat_to_the_computer_and_its_pupil_asks_for_it_back():
    class_ = Games()
    first, second = class_.players()
    assert "replaced" in class_.press(f"bench 1 {first.progress.me.id}")
    class_.take_turn(second)
    assert first.screen().note.text == "The computer is playing for you."
    class_.press(f"bench 1 {second.progress.me.id}")  # which would end the game
    first.class_board.press("back")
    class_.wait()
    class_.take_turn(second)
    assert class_.dealer().position.turn == 0
    assert "replaced" not in class_.press()


def test_a_late_comer_is_told_and_can_work_until_they_have_a_game():
    class_ = Games()
    late = class_.join("Cat")
    assert late.screen().task == "The games have begun"
    late.class_board.press("to work")
    assert "Cat has no game in this round." in class_.press()
    class_.wait()
    assert late.class_board.showing is late.board
    class_.press("seat them", "seat them")
    assert is_playing(late)
    assert len(class_.plan.rounds[0]) == 2


def test_the_next_round_asks_first_and_a_pupil_who_was_cut_off_still_gets_their_record():
    class_ = Games()
    first, second = class_.players()
    class_.take_turn(first)
    class_.members.remove(second)
    assert "One game isn't finished." in class_.press("next round 1")
    assert len(class_.plan.rounds) == 1
    class_.press("cut short 1", "cut short 1", "next round 1")
    assert "Some games haven't begun." in class_.press("next round 2")
    (old,), (new,) = class_.plan.rounds
    assert old.result == "draw"
    assert not old.stood_in
    assert not new.result
    class_.admit(second)
    for pupil in first, second:
        assert len(pupil.progress.me.games) == 1
        assert pupil.screen().heading.banner.status == "Round 2"


def test_a_game_that_is_cut_short_is_neither_a_win_nor_a_loss_of_the_pupils_own():
    class_ = Games(pupils=1)
    (pupil,) = class_.members
    class_.take_turn(pupil)
    class_.press("next round 1", "cut short 1")
    class_.wait()
    assert class_.plan.rounds[0][0].result == "draw"
    assert outcomes(saved_games(pupil.progress.me))["casual"] == []
    assert "<strong>The computer finished it</strong>" in MyGames(pupil.progress).html()
    assert story_of(chosen(pupil.progress.me)).result == "The computer finished it."
    class_.finish()
    assert len(outcomes(saved_games(pupil.progress.me))["casual"]) == 1


def test_stopped_games_carry_on_and_the_end_of_the_class_warns_of_them():
    class_ = Games()
    first, second = class_.players()
    class_.take_turn(first)
    assert "Round 1 is stopped." in class_.press("stop games")
    assert not is_playing(second)
    class_.press("tab Pupils", "play each other")
    assert second.screen().task.startswith("Your turn")
    assert len(class_.plan.rounds) == 1
    assert "One game isn't finished, and will have no result." in class_.press("ask to end")
    class_.press("end")
    assert not is_playing(second)
    assert not class_.plan.rounds[0][0].result


def test_the_teachers_view_has_no_hands_and_can_hide_the_names():
    class_ = Class()
    for name in "<b>Ana", "Ben":
        class_.join(name)
    class_.press("play each other")
    assert "<b>" not in class_.desk.html()
    for action in "hide names=yes", "project 0":
        shown = class_.press(action)
        assert "Pupil 1" in shown
        assert "Ana" not in shown
        assert "Ben" not in shown
    assert "sq-held" not in class_.desk.html()
    assert "Back to all the games" in shown


def test_two_windows_deal_one_game_and_deleting_the_class_erases_it(tmp_path):
    log = tmp_path / "progress.jsonl"
    class_ = Games(3, Progress(History(LogFile(tmp_path))))
    laptop, projector = class_.desk, Desk(Progress(History(LogFile(tmp_path))))
    projector.hear({"home": HOME, "folder": ""})
    stale = None
    for _ in range(3):
        for class_.desk in projector, laptop:
            if stale:  # news that was fetched before the other window's moves
                class_.desk.hear(stale)
            stale = asdict(class_.room.news(class_.desk.teaching.bookmark, class_.now))
            before = class_.dealer().moves
            class_.take_turn(class_.players()[class_.dealer().position.turn])
            class_.take_turn(class_.players(1)[0])
            assert class_.dealer().moves.startswith(before)
            assert class_.dealer().moves != before
    projector.progress.history.catch_up()
    assert projector.dealing.matches == laptop.dealing.matches
    seed = class_.dealer().seed
    assert seed in log.read_text()
    delete_class(laptop.progress, class_.plan)
    assert seed not in log.read_text()
    assert not laptop.progress.me.dealt


def test_a_round_that_is_stopped_before_any_move_can_be_carried_on():
    class_ = Games()
    said = class_.press("stop games")
    assert "Round 1 is stopped." in said
    assert "Carry on the games" in said
    class_.press("play each other")
    assert len(class_.plan.rounds) == 1
    assert is_playing(class_.players()[0])


def test_hiding_the_names_wakes_the_other_window():
    class_ = Games()
    stamp = class_.desk.teaching.orders().stamp
    class_.press("hide names=yes")
    assert class_.desk.teaching.orders().stamp > stamp
