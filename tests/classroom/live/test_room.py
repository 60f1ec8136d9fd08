"""The class as its server holds it: rows, votes, limits, and a teacher who has gone."""

from dataclasses import replace

import pytest

from sequence_teach.classroom.live.door import Refusal, RefusedError
from sequence_teach.classroom.live.messages import Bookmark, Letter, Orders
from sequence_teach.classroom.live.room import Room

NOTICE = {"paused": True, "question": {"id": "q1", "is_open": True}}
ORDERS = Orders("lesson", 1, "secret", NOTICE, True, False, members={}, removed=[], settled=[])
START = Bookmark()


def letter(key, learner="", *lines, **rest):
    return Letter(key, learner, rest.pop("name", "A pupil"), [*lines], **rest)


def rows(room, bookmark=START):
    return {seat.id: seat.lines for seat in room.news(bookmark, 1).seats}


def refusal(room, message, now=1):
    with pytest.raises(RefusedError) as refused:
        room.take(message, now)
    return refused.value.refusal


@pytest.fixture
def room():
    room = Room(ORDERS, 0)
    room.take(letter("ana's key", "ana", "one", "two"), 0)
    return room


def test_a_pupil_can_write_only_their_own_row(room):
    seat = room.take(letter("another key", "ana", "forged"), 1)
    room.take(letter("another key", "ana", "again"), 1)
    assert rows(room) == {"ana": ["one", "two"], seat.id: ["forged", "again"]}


def test_nothing_that_is_sent_later_takes_work_out_of_a_row(room):
    room.take(letter("ana's key", "someone else", "one"), 1)
    assert rows(room) == {"ana": ["one", "two"]}


def test_the_teacher_is_given_only_new_lines_unless_the_room_is_new(room):
    room.take(letter("ben's key", "ben", "one"), 1)
    bookmark = room.news(START, 1).bookmark
    assert rows(room, bookmark) == {}
    room.take(letter("ana's key", "ana", "two", "three", "three"), 1)
    assert rows(room, bookmark) == {"ana": ["three"]}
    everything = {"ana": ["one", "two", "three"], "ben": ["one"]}
    assert rows(room, replace(bookmark, room="another")) == everything


def test_a_great_deal_of_news_comes_in_parts_with_nothing_left_out(room):
    sent, heard, parts = {"ana": ["one", "two"]}, {}, 0
    for turn in range(5):
        for pupil in map(str, range(30)):
            sent.setdefault(pupil, []).append(line := f"{turn}" * 30_000)
            room.take(letter(f"key {pupil}", pupil, line), 1)
    news = room.news(START, 1)
    while news.seats:
        for seat in news.seats:
            heard.setdefault(seat.id, []).extend(seat.lines)
        news, parts = room.news(news.bookmark, 1), parts + 1
    assert (heard, parts) == (sent, 3)


def test_a_pupil_whose_work_makes_no_line_is_not_quiet_but_an_open_page_is(room):
    def presence(now, worked):
        room.take(letter("ana's key", worked=worked), now)
        return room.news(START, now).seats[0].presence

    assert [presence(100, 7), presence(270, 7), presence(290, 7)] == ["here", "here", "quiet"]
    assert [presence(291, 0), presence(292, 8)] == ["quiet", "here"]


def test_a_pupil_has_one_vote_and_only_on_the_open_question(room):
    for question, vote in ("q1", "9D f10"), ("q1", "9D h5"), ("q0", "2S b1"):
        room.take(letter("ana's key", question=question, vote=vote), 1)
    closed = NOTICE | {"question": {"id": "q1", "is_open": False}}
    room.obey(replace(ORDERS, stamp=2, notice=closed), 1)
    room.take(letter("ana's key", question="q1", vote="9D f10"), 1)
    assert [(one.question, one.vote) for one in room.news(START, 1).seats] == [("q1", "9D h5")]


def test_a_class_holds_120_and_a_removal_makes_room(room):
    for number in range(119):
        room.take(letter(f"key {number}", f"p{number}", "one"), 1)
    late = letter("late", "late", "one")
    assert refusal(room, late) is Refusal.FULL
    room.obey(replace(ORDERS, stamp=2, removed=["p0"]), 1)
    assert room.take(late, 1).id == "late"


@pytest.mark.parametrize(("width", "most"), [(4, 600), (10_000, 18)])
def test_a_row_cannot_grow_without_end_but_its_pupil_can_still_vote(room, width, most):
    for now in range(1, 1000):
        sent = letter("ana's key", "ana", f"{now:{width}}", question="q1", vote=f"{now}")
        receipt = room.receipt(room.take(sent, now), sent, now)
        room.obey(ORDERS, now)
    (seat,) = room.news(START, now).seats
    assert (len(seat.lines), seat.is_full, seat.vote) == (most, True, "999")
    assert (receipt.is_full, receipt.held) == (True, [])


def test_new_lines_are_taken_at_a_steady_pace_and_those_held_already_cost_nothing(room):
    def held(now):
        sent = letter("ben's key", "ben", *map(str, range(100)))
        return room.receipt(room.take(sent, now), sent, now).held

    assert [held(1), held(1), held(2), held(6)] == [[*range(n)] for n in (80, 80, 84, 100)]
    assert rows(room)["ben"] == [*map(str, range(100))]


def test_a_hasty_pupil_is_slowed_and_nobody_else_is(room):
    for _ in range(29):
        room.take(letter("ana's key"), 0)
    assert refusal(room, letter("ana's key"), 0) is Refusal.TOO_FAST
    assert room.take(letter("ben's key", "ben", "one"), 0).id == "ben"
    assert room.take(letter("ana's key"), 0.5).id == "ana"


def test_strangers_share_one_allowance_which_members_do_not_need(room):
    (ana,) = room.news(START, 0).seats
    others = {f"proof {n}": f"p{n}" for n in range(119)}
    restarted = Room(replace(ORDERS, members={ana.proof: "ana"} | others), 0)
    refusals = [refusal(restarted, letter(f"key {n}"), 0) for n in range(201)]
    assert refusals == [Refusal.FULL] * 200 + [Refusal.TOO_FAST]
    assert restarted.take(letter("ana's key"), 0).id == "ana"


@pytest.mark.parametrize(
    "name", ["", " ", "\0\x1b", "\x9b", "\u200b\u202e", "\u3164", "\u2800", "\u0301", "\U000e0041"]
)
def test_a_name_that_cannot_be_seen_takes_no_seat(room, name):
    assert refusal(room, letter("key", "ben", "one", name=name)) is Refusal.NO_NAME
    assert [*rows(room)] == ["ana"]


def test_after_a_restart_nobody_can_take_a_members_seat_before_they_are_back(room):
    (ana,) = room.news(START, 0).seats
    restarted = Room(replace(ORDERS, members={ana.proof: "ana"}), 0)
    for key in "another key", ana.proof:
        assert restarted.take(letter(key, "ana"), 1).id != "ana"
    assert restarted.take(letter("ana's key", "anything"), 1).id == "ana"


def test_a_new_member_is_no_news_to_the_pupils(room):
    seat = room.take(letter("another key", "cat"), 1)
    version = room.version(seat, 1)
    room.obey(replace(ORDERS, stamp=2, members={"proof": "ben"}), 1)
    assert room.version(seat, 1) == version
    room.obey(replace(ORDERS, stamp=3, removed=["ben"]), 1)
    assert room.version(seat, 1) != version


def test_late_work_is_taken_only_while_the_teachers_page_is_there_to_keep_it(room):
    room.obey(replace(ORDERS, stamp=2, ended=True), 1)
    assert refusal(room, letter("ben's key", "ben", "one")) is Refusal.NO_CLASS
    assert refusal(room, letter("ana's key", "ana", "late"), 100) is Refusal.NO_CLASS
    room.obey(ORDERS, 101)
    room.take(letter("ana's key", "ana", "late", is_last=True), 102)
    assert refusal(room, letter("ana's key", "ana", "homework"), 103) is Refusal.ENDED
    assert rows(room) == {"ana": ["one", "two", "late"]}


def test_a_stale_tab_of_the_teachers_changes_nothing(room):
    room.obey(replace(ORDERS, stamp=3, joining=False), 1)
    room.obey(replace(ORDERS, stamp=2), 2)
    assert refusal(room, letter("ben's key", "ben", "one")) is Refusal.CLOSED


def test_without_its_teacher_the_pause_lifts_and_then_the_class_closes(room):
    asking = letter("ana's key", seen="")
    notices = [room.receipt(room.take(asking, now), asking, now).notice for now in (299, 301)]
    assert notices == [NOTICE, {"paused": False, "question": None, "round": 0}]
    assert (room.opens_to("secret", 7199), room.opens_to("secret", 7201)) == (True, False)


def test_the_server_lets_go_of_lines_that_the_teacher_has_kept(room):
    bookmark = room.news(START, 1).bookmark
    room.take(letter("ana's key", "ana", "two", "three"), 1)
    room.forget_until(replace(bookmark, room="another", change=99))
    assert rows(room) == {"ana": ["one", "two", "three"]}
    room.forget_until(bookmark)
    assert rows(room) == {"ana": ["three"]}
