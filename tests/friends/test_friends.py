import json
from dataclasses import replace
from pathlib import Path

import pytest

from sequence_teach.engine.position import Position
from sequence_teach.engine.rules import Rules
from sequence_teach.friends.messages import Request
from sequence_teach.games.saved import saved_games
from sequence_teach.progress.events import Chose
from sequence_teach.progress.history import History
from sequence_teach.progress.lines import read_log
from sequence_teach.progress.progress import Progress
from sequence_teach.together.messages import to_text
from sequence_teach.ui.post import Opened

from .family import Family, Phone, new_keys

SAMPLES = Path(__file__).parents[1] / "samples"


def seated(phone):
    rows = (row.who for row in phone.screen.seats)
    return [who.text if hasattr(who, "text") else dict(who.options)[who.value] for who in rows]


def dealt(*guests):
    family = Family(*guests)
    family.inviter.do("length=1", "deal")
    return family


def test_nothing_goes_to_a_relay_until_it_has_been_named_and_agreed_to():
    family = Family()
    ana, bo = Phone(family), Phone(family, family.link)
    for phone in ana, bo:
        assert "ntfy.sh" in phone.screen.words[1]
        phone.do("name= \u200b", "agree")
        assert (phone.channel, phone.note) == (None, "Type your name first.")
    bo.do("decline")
    assert (bo.channel, bo.title, family.relay) == (None, "Play with friends", [])


def test_a_mistyped_relay_never_falls_back_on_the_public_one():
    ana = Phone(Family())
    ana.do("relay=http://example.org", "name=Ana", "agree")
    assert ana.channel is None
    ana.do("relay=example.org")
    assert "through example.org, a relay" in ana.reloaded().screen.words[1]
    assert ana.agree("Ana").channel.relay == "https://example.org"


def test_the_table_grows_to_twelve_and_then_is_full():
    family = Family("Bo", "bo", "You", "<i>\u202e", *"EF")
    assert seated(family.inviter)[:5] == ["Ana", "Bo", "bo 2", "You 2", "<i>"]
    assert seated(family.guests[0])[1::6] == ["Bo (you)", "Waiting for a friend…"]
    *_, twelfth, late = (family.join(name) for name in "GHIJKL")
    assert (len(seated(twelfth)), late.title) == (12, "That table is full")
    family.inviter.do("deal")
    hands = [tuple(held.card for held in one.screen.scene.hand) for one in family.phones[:12]]
    assert tuple(hands) == Position.deal(12, seed=1).hands


def test_the_inviter_arranges_the_seats_and_the_rules():
    family = Family("Bo")
    ana, bo = family.phones
    ana.do("players=6", "sides=3", "seat 3=person 1", "seat 1=expert", "seat 2=here")
    assert seated(bo)[:4] == ["Ana", "Computer: Expert", "Guest", "Bo (you)"]
    ana.do("players=2")
    assert len(seated(bo)) == 6
    ana.do("remove Guest", "players=3", "rules=red-wild", "cards=4", "breakable=yes", "deal")
    assert [seat.name or seat.bot for seat in bo.game.public.seats] == ["Ana", "expert", "Bo"]
    sizes = dict.fromkeys([2, 3, 4, 5, 6, 8, 9, 10, 12], 4)
    assert bo.game.position.rules == Rules("JH JD", "swap-all", sizes, breakable=True)


def test_a_guests_move_costs_two_messages_and_the_inviters_one():
    family = dealt("Bo")
    counts = []
    for phone in family.phones:
        before = len(family.relay)
        phone.take_turn()
        counts.append(len(family.relay) - before)
    assert counts == [1, 2]


def test_a_reload_of_either_device_returns_to_the_same_turn():
    family = dealt("Bo")
    ana, bo = family.phones
    ana.take_turn()
    bo.is_cut = True
    bo.take_turn()
    chips, hand = bo.screen.scene.chips, ana.screen.scene.hand
    ana, bo = ana.reloaded(), bo.reloaded()
    assert (ana.screen.scene.chips, ana.screen.scene.hand) == (chips, hand)
    assert (ana.screen.task[:9], len(bo.screen.scene.hand)) == ("Your turn", 7)


def test_opening_the_link_again_takes_no_second_seat():
    family = Family("Bo")
    for phone, title in zip(
        [*family.phones], ["Invite your friends", "You have a seat"], strict=True
    ):
        assert Phone(family, family.link, phone.history).title == title
    family.settle()
    assert seated(family.inviter) == ["Ana", "Bo"]


def test_a_link_to_another_table_asks_before_leaving_this_one():
    family = dealt("Bo")
    bo = family.guests[0]
    bo.link = Phone(family).agree("Di").screen.sharing.link
    bo.tell()
    assert bo.title == "You're already at a table"
    bo.do("yes")
    assert family.inviter.note.endswith("The computer is playing for Bo.")
    assert seated(bo.agree("Bo")) == ["Di", "Bo (you)"]


def test_someone_who_is_removed_is_told_and_the_old_link_gives_no_seat():
    family = Family("Bo", "Cy")
    old, (ana, bo, cy) = family.link, family.phones
    device = bo.device
    ana.do("remove Bo")
    assert (bo.title, bo.channel, bo.actions) == ("You're no longer at the table", None, ["own"])
    assert family.join("Not Bo", old).title == "That link no longer works"
    before = len(family.relay)
    family.join("Di")
    assert seated(cy) == ["Ana", "Cy (you)", "Di"]
    assert not any(device in one.boxes for *_, one in family.relay[before:] if one.shared)


def test_the_computer_finishes_for_someone_who_is_removed_from_a_game():
    family = dealt("Bo", "Cy")
    ana, bo, cy = family.phones
    ana.take_turn()
    ana.do("remove Bo", "stay")
    assert bo.game.choosing
    ana.do("remove Bo", "yes")
    assert (bo.channel, cy.game.choosing) == (None, True)


def test_the_new_link_can_be_had_during_the_game_from_which_someone_was_removed():
    family = Family("Bo")
    old, ana = family.link, family.inviter
    ana.do("deal", "remove Bo", "yes", "show link")
    new = family.link
    ana.do("stay")
    assert family.join("Cy", old).title == "That link no longer works"
    di = family.join("Di", new)
    ana.do("let in")
    assert [row.button.label for row in ana.screen.seats] == ["Give this seat"]
    ana.do("give 1")
    assert di.game.humans == [1]


def test_a_stranger_is_told_nothing_of_a_game_and_cant_use_up_the_relay():
    family = Family("Bo")
    link = family.link
    family.inviter.do("deal")
    before = len(family.relay)
    strangers = [family.join("Eve", link) for _ in range(30)]
    assert strangers[0].title == "The game has started"
    answers = [one for _, sender, one in family.relay[before:] if sender == family.inviter.device]
    assert len(answers) == 20
    assert {one.shared + box for one in answers for box in one.boxes.values()} == {
        '{"reason":"started"}'
    }


def test_closing_the_table_tells_the_guests_and_answers_nobody_else():
    family = Family("Bo")
    link, (ana, bo) = family.link, family.phones
    ana.do("leave table", "yes")
    assert (bo.title, ana.title) == ("The table is closed", "Play with friends")
    stranger = family.join("Eve", link)
    stranger.away = [stranger.channel.dealer]
    stranger.tell()
    assert stranger.note.startswith("Nobody is answering.")


def test_a_guest_who_left_is_not_seated_again_by_their_old_request():
    family = Family("Bo")
    family.guests[0].do("leave table")
    assert seated(family.inviter.reloaded()) == ["Ana", "Waiting for a friend…"]


@pytest.mark.parametrize("box", ["", "{", '{"count":1}', "[" * 5000, "name", "ticket"])
def test_a_damaged_request_changes_nothing_at_the_table(box):
    family = Family()
    table = family.inviter.session.table
    request = Request(1, "Eve", table.invitation.ticket)
    box = to_text(replace(request, **{box: "x" * 99})) if box.isalpha() else box
    family.inviter.tell([Opened(new_keys().public, "", box)])
    assert family.inviter.session.table.dealer == table.dealer


def test_a_guest_heeds_only_the_dealer_and_only_sense():
    family = dealt("Bo")
    ana, bo = family.phones
    parcel, screen = family.relay[-1][2], bo.screen
    said = json.loads(parcel.shared)
    said["public"]["version"] += 1
    closed = '{"reason":"closed"}'
    bo.tell([Opened(new_keys().public, "", closed)])
    for change in {"inviters": [7]}, {"public": said["public"] | {"moves": "7H a1"}}:
        bo.tell([Opened(ana.device, json.dumps(said | change), parcel.boxes[bo.device])])
    assert bo.screen == screen
    ana.take_turn()
    assert bo.game.choosing


def test_everyone_sees_who_is_away_and_the_computer_can_stand_in():
    family = dealt("Bo", "Cy")
    ana, bo, cy = family.phones
    ana.take_turn()
    assert (ana.channel.patience, bo.channel.beat, cy.channel.beat) == ({bo.device: 40}, 30, 0)
    ana.away = [bo.device]
    ana.tell()
    family.settle()
    assert ana.screen.task == cy.screen.task == "It's Bo's turn, but they are away."
    ana.do("stand in")
    assert (cy.game.choosing, bo.actions) == (True, ["take back"])
    bo.do("take back")
    cy.take_turn()
    ana.take_turn()
    assert bo.game.choosing
    cy.away = [ana.device]
    cy.tell()
    assert "Ana is away. The game may have to wait" in cy.note


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("unreachable", "We can't reach ntfy.sh."),
        ("busy", "within the limits of ntfy.sh"),
        ("used up", "ntfy.sh takes no more messages from your network today."),
        ("refused", "ntfy.sh has refused us."),
    ],
)
def test_trouble_with_the_relay_is_said_plainly(trouble, words):
    for phone in Family().inviter, dealt("Bo").guests[0]:
        phone.trouble = trouble
        phone.tell()
        assert words in phone.note


def test_a_guest_who_missed_the_end_and_the_next_deal_still_gets_the_record():
    family = dealt("Bo")
    ana, bo = family.phones
    bo.is_cut = True
    ana.away = [bo.device]
    ana.take_turn()
    ana.tell()
    ana.do("stand in")
    family.play_out()
    record = ana.game.record()
    ana.do("rematch")
    bo.is_cut = False
    family.settle()
    assert [game.record() for game in saved_games(bo.progress.me)] == [record]
    assert [game.outcome for game in saved_games(bo.progress.me)] == [None]
    assert [game.counts for game in saved_games(ana.progress.me)] == [True]
    assert bo.note.startswith(("Ana won the last game. You", "The computer won the last game. You"))
    assert bo.game.choosing  # the first move has gone round
    assert bo.game.positions[0].hands[0] == Position.deal(seed=2).hands[0]


def test_a_damaged_stored_table_opens_on_the_door():
    ana = dealt("Bo").inviter
    stored = json.loads(json.dumps(ana.progress.me.events["setting friends table"].value))
    stored["hosting"]["dealer"]["moves"] = "7H a1"
    ana.progress.save(Chose("friends table", stored))
    assert ana.reloaded().title == "Play with friends"


def test_a_stored_table_carries_on_from_its_unanswered_move():
    family = Family()
    for name in "inviter", "guest":
        events, _ = read_log((SAMPLES / f"progress-2-friends-{name}.jsonl").read_text())
        Progress(history := History()).restore(events)
        Phone(family, history=history)
    family.settle()
    for phone in family.phones[1:]:
        assert (len(phone.game.log), phone.game.is_sending) == (3, False)
        assert [game.is_over for game in saved_games(phone.progress.me)] == [True]


def test_someone_who_changes_phones_can_be_given_their_seat_back():
    family = Family("Bo")
    link, (ana, old) = family.link, family.phones
    ana.do("deal")
    ana.take_turn()
    hand, new = old.screen.scene.hand, family.join("Bo", link)
    assert (ana.note.endswith("Bo is asking to join."), ana.actions) == (True, ["let in"])
    ana.do("let in", "give 0")  # which is her own
    assert ana.title == "Let Bo in?"
    assert [row.button.label for row in ana.screen.seats] == ["Replace"]
    ana.do("give 1")
    assert (old.channel, ana.screen.task) == (None, "Bo is thinking…")
    assert new.reloaded().screen.scene.hand == hand


def test_a_latecomer_can_be_turned_away_give_up_or_wait_for_the_next_game():
    family = Family("Bo")
    link, ana = family.link, family.inviter
    ana.do("length=1", "deal")
    cy, di, ed = (family.join(name, link) for name in ("Cy", "Di", "Ed"))
    ana.do("let in", "no")
    di.do("leave table")
    assert cy.title == "Not this time"
    family.phones.remove(ed)
    family.play_out()
    family.phones.append(ed)
    assert ana.note.endswith("Ed is asking to join. Tap Set up to add a seat.")
    ana.do("new")
    assert seated(ed) == ["Ana", "Bo", "Ed (you)"]


def test_a_full_table_shrinks_when_someone_goes_and_people_on_one_device_have_names():
    family = Family("Bo", "Cy")
    ana = family.inviter
    ana.do("remove Cy")
    assert seated(ana) == ["Ana", "Bo"]
    ana.do("players=3", "seat 2=here", "name 2=Gran", "name 0= ")
    assert seated(ana) == ["Ana", "Bo", "Gran"]


def test_a_link_that_is_cut_short_offers_no_table_on_the_public_relay():
    family = Family()
    phone = Phone(family, family.link[:-5])
    assert (phone.title, phone.actions) == ("That link won't open", ["own"])
