"""Who meets whom in a class's rounds of games, and the table that comes of them."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from sequence_teach.classroom.hand_in import HandIn
from sequence_teach.classroom.inbox.found import Work
from sequence_teach.classroom.live.tournament import Pairing, next_round, results_html, standings
from sequence_teach.classroom.report import Report

from .classes import words

# Ana has 2 + 1 points, Ben 0 + 2, Cleo 1 + 1, Dev 1 + 2 and Eli 2 + 0.
TWO_ROUNDS = (
    (Pairing("Ana", "Ben", "first"), Pairing("Cleo", "Dev", "draw"), Pairing("Eli", "", "first")),
    (Pairing("Cleo", "Ana", "draw"), Pairing("Eli", "Dev", "second"), Pairing("Ben", "", "first")),
)


def rows_of(names, joins=()):
    """Each pupil's name is their seat's id too."""
    report = Report()
    for name in names.split():
        report.add(Work(name, HandIn(name, name, "", "", ()), is_seat=True))
    report.join_rows(joins)
    return report.pupils()


def table(rounds, names, joins=()):
    return [
        (one.place, one.id, one.points, one.played, one.won, one.drawn, one.lost, one.left)
        for one in standings(rounds, rows_of(names, joins))
    ]


def meetings(games):
    return {frozenset((game.first, game.second)) for game in games}


def test_points_and_shared_places():
    assert table(TWO_ROUNDS, "Ana Ben Cleo Dev Eli Late") == [
        (1, "Ana", 3, 2, 1, 1, 0, 0),
        (1, "Dev", 3, 2, 1, 1, 0, 0),
        (3, "Ben", 2, 2, 1, 0, 1, 0),
        (3, "Cleo", 2, 2, 0, 2, 0, 0),
        (3, "Eli", 2, 2, 1, 0, 1, 0),
    ]


@pytest.mark.parametrize(
    ("result", "rival"),
    [
        ("first", (1, "Ben", 0, 1, 0, 0, 1, 0)),
        ("draw", (1, "Ben", 1, 1, 0, 1, 0, 0)),
        ("second", (1, "Ben", 2, 1, 1, 0, 0, 0)),
    ],
)
def test_a_game_that_the_computer_finished_counts_only_for_the_rival(result, rival):
    found = table([[Pairing("Ana", "Ben", result, ("Ana",))]], "Ana Ben")
    assert {*found} == {rival, (1 if result == "first" else 2, "Ana", 0, 0, 0, 0, 0, 1)}


def test_an_unfinished_game_counts_for_nobody():
    unfinished = Pairing("Ana", "Ben", "", ("Ana",))
    assert results_html([[unfinished]], rows_of("Ana Ben")) == ""
    assert table([[unfinished, Pairing("Cleo", "", "second")]], "Ana Ben Cleo") == [
        (1, "Ana", 0, 0, 0, 0, 0, 0),
        (1, "Ben", 0, 0, 0, 0, 0, 0),
        (1, "Cleo", 0, 1, 0, 0, 1, 0),
    ]


def test_a_pupil_with_no_row_takes_no_place_and_their_rivals_keep_their_points():
    assert [one[:3] for one in table(TWO_ROUNDS, "Ben Cleo Eli")] == [
        (1, "Ben", 2),
        (1, "Cleo", 2),
        (1, "Eli", 2),
    ]


def test_joined_rows_are_one_pupil_who_cannot_beat_themselves():
    found = table(TWO_ROUNDS, "Ana Ben Cleo Dev Eli", [("Ana", "Ben")])
    assert (len(found), found[0][1:]) == (4, ("Ana", 3, 2, 1, 1, 0, 0))


def test_the_table_has_the_names_that_it_is_given_as_text():
    ana, ben = rows_of("Ana Ben")
    rows = [ana._replace(name="<b>One"), ben._replace(name="Two")]
    html = results_html([[Pairing("Ana", "Ben", "second")]], rows)
    assert "Drawn Lost 1 Two 2 1 1 0 0 2 <b>One 0 1 0 0 1 A win" in words(html)
    assert not any(one in html for one in ("<b>", "Ana", "Ben"))


def test_winners_meet_and_whoever_moved_second_moves_first():
    rounds = [[Pairing("a", "b", "first"), Pairing("c", "d", "second")]]
    assert next_round(rounds, "abcd") == (Pairing("d", "a"), Pairing("b", "c"))


def test_the_computer_goes_to_the_lowest_scorer_who_has_not_had_it():
    games = next_round(TWO_ROUNDS, ["Ana", "Ben", "Cleo", "Dev", "Eli"])
    assert meetings(games[:2]) == {frozenset(("Ana", "Dev")), frozenset(("Ben", "Eli"))}
    assert games[2] == Pairing("Cleo", "")


def test_the_leaders_are_kept_apart_if_that_saves_a_rematch_below_them():
    rounds = [[Pairing("a", "", "first"), Pairing("b", "", "first"), Pairing("c", "d", "draw")]]
    assert all(len(pair & {"a", "b"}) == 1 for pair in meetings(next_round(rounds, "abcd")))


def test_the_smallest_classes():
    assert next_round((), []) == ()
    assert next_round((), ["a", "a"]) == (Pairing("a", ""),)
    assert next_round([[Pairing("a", "b", "first")]], "ab") == (Pairing("b", "a"),)


def test_the_first_round_does_not_pair_neighbours_in_the_alphabet():
    seats = [f"{number:03}" for number in range(120)]
    assert sum(abs(int(one.first) - int(one.second)) == 1 for one in next_round((), seats)) < 6


def test_a_search_that_cannot_succeed_ends_with_one_rematch():
    seats = [f"{number:03}" for number in range(120)]
    # Two odd halves, in which everyone has met the whole of the other half.
    met = [Pairing(one, other) for one, other in combinations(seats, 2) if one < "059" <= other]
    assert len(meetings(next_round([met], seats)) & meetings(met)) == 1


def can_all_meet_anew(seats, met):
    return not seats or any(
        can_all_meet_anew([one for one in seats[1:] if one != rival], met)
        for rival in seats[1:]
        if frozenset((seats[0], rival)) not in met
    )


@pytest.mark.parametrize("size", [*range(2, 12), 29, 30, 120])
@pytest.mark.parametrize("seed", range(8))
def test_any_tournament(size, seed):
    random = Random(f"{size} {seed}")
    seats = [f"{random.getrandbits(48):012x}" for _ in range(size)]
    rounds, met, had_computer, lead = [], set(), Counter(), Counter()
    for _ in range(8):
        present = [seat for seat in seats if seed % 2 or random.random() < 0.85]
        games = next_round(rounds, present)
        assert games == next_round(rounds, random.sample(present, len(present)))
        seated = [seat for game in games for seat in (game.first, game.second)]
        assert sorted(seated) == [""] * (len(present) % 2) + sorted(present)

        paired = [game for game in games if game.second]
        if alone := [game.first for game in games if not game.second]:
            fewest = min(had_computer[seat] for seat in present)
            assert had_computer[alone[0]] == fewest
            choices = [seat for seat in present if had_computer[seat] == fewest]
        else:
            choices = [None]
        if meetings(paired) & met:
            assert size < 12
            for out in choices:
                assert not can_all_meet_anew([seat for seat in present if seat != out], met)
        assert all(lead[game.first] <= lead[game.second] for game in paired)

        met |= meetings(paired)
        had_computer.update(alone)
        lead.update(game.first for game in games)
        lead.subtract(game.second for game in paired)
        results = random.choices(["first", "second", "draw", ""], [4, 4, 1, 1], k=len(games))
        rounds.append([replace(game, result=results.pop()) for game in games])
