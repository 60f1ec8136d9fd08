"""The class as its server holds it: rows, votes, limits, and a teacher who has gone."""

import secrets

import pytest

from sequence_teach.classroom.hand_in import Try, write_hand_in
from sequence_teach.classroom.live.door import Message, Refusal, RefusedError
from sequence_teach.classroom.live.room import Orders, Room
from sequence_teach.classroom.live.rows import read_row

from ..pupils import Pupil, by_another

ANA = Pupil("Ana").does("rxr").hand_in
NOTICE = {"paused": True, "question": {"id": "q1", "is_open": True}}
ORDERS = Orders("lesson", 1, "secret", NOTICE, joining=True, ended=False, removed=[])


def letter(key, *hand_ins, question="", vote=""):
    return Message(key, [*map(write_hand_in, hand_ins)], question, vote, None)


def rows(room):
    return {seat: read_row(lines) for seat, lines, *_ in room.news(0, 1)["pupils"]}


def refusal(room, message, now=1):
    with pytest.raises(RefusedError) as refused:
        room.take(message, now)
    return refused.value.refusal


@pytest.fixture
def room():
    room = Room(ORDERS, 0)
    room.take(letter("ana's key", ANA), 0)
    return room


def test_a_pupil_can_write_only_their_own_row(room):
    forged = by_another(ANA, "x", "Not Ana")._replace(learner=ANA.learner)
    room.take(letter("another key", forged), 1)
    ana, other = rows(room).values()
    assert (ana, other[0].name) == ([ANA], "Not Ana")
    assert other[0].learner != ANA.learner


def test_nothing_that_is_sent_later_takes_work_out_of_a_row(room):
    room.take(letter("ana's key", ANA._replace(tries=ANA.tries[:1])), 1)
    assert rows(room) == {ANA.learner: [ANA]}


def test_a_pupil_has_one_vote_and_only_on_the_open_question(room):
    for question, vote in ("q1", "9D f10"), ("q1", "9D h5"), ("q0", "2S b1"):
        room.take(letter("ana's key", question=question, vote=vote), 1)
    closed = NOTICE | {"question": {"id": "q1", "is_open": False}}
    room.obey(ORDERS._replace(stamp=2, notice=closed), 1)
    room.take(letter("ana's key", question="q1", vote="9D f10"), 1)
    assert [seat[3:] for seat in room.news(0, 1)["pupils"]] == [["q1", "9D h5"]]


def test_a_class_holds_120_and_a_removal_makes_room(room):
    for number in range(119):
        room.take(letter(f"key {number}", by_another(ANA, f"p{number}", "P")), 1)
    late = letter("late", by_another(ANA, "late", "Late"))
    assert refusal(room, late) is Refusal.FULL
    room.obey(ORDERS._replace(stamp=2, removed=["p0"]), 1)
    assert room.take(late, 1).id == "late"


def test_a_row_cannot_grow_without_end(room):
    def padded(n):
        tries = (Try("", secrets.token_hex(4), "x" * 80, (), False) for _ in range(n))
        return ANA._replace(tries=(*tries,))

    room.take(letter("ana's key", padded(1000)), 1)
    before = rows(room)
    assert refusal(room, letter("ana's key", padded(1000))) is Refusal.TOO_LARGE
    assert rows(room) == before


def test_a_hasty_pupil_is_slowed_and_nobody_else_is(room):
    for _ in range(30):
        room.take(letter("ana's key"), 0)
    assert refusal(room, letter("ana's key"), 0) is Refusal.TOO_FAST
    assert room.take(letter("ben's key", by_another(ANA, "ben", "Ben")), 0).id == "ben"
    assert room.take(letter("ana's key"), 0.21).id == ANA.learner


def test_strangers_share_one_allowance_which_pupils_do_not_need(room):
    refusals = [refusal(room, letter(f"key {n}"), 0) for n in range(200)]
    assert refusals == [Refusal.DAMAGED] * 199 + [Refusal.TOO_FAST]
    assert room.take(letter("ana's key"), 0).id == ANA.learner


def test_a_stale_tab_of_the_teachers_changes_nothing(room):
    room.obey(ORDERS._replace(stamp=3, joining=False), 1)
    room.obey(ORDERS._replace(stamp=2), 2)
    assert refusal(room, letter("ben's key", by_another(ANA, "ben", "Ben"))) is Refusal.CLOSED


def test_without_its_teacher_the_pause_lifts_and_then_the_class_closes(room):
    assert room.notice(299)["notice"] == NOTICE
    assert room.notice(301)["notice"] == {"paused": False, "question": None}
    assert (room.opens_to("secret", 7199), room.opens_to("secret", 7201)) == (True, False)
