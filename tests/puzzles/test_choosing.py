"""Which puzzle comes next: for a beginner, for someone with a weakness, and after a skip."""

import re
from collections import Counter
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.coach.principles import Principle
from sequence_teach.exercises.chapters import shipped
from sequence_teach.notebook import page_class
from sequence_teach.progress.events import Tried
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles import mistakes
from sequence_teach.puzzles.choosing import next_rated
from sequence_teach.puzzles.editions import edition
from sequence_teach.puzzles.practice import Practice
from sequence_teach.puzzles.rating import rating_of
from sequence_teach.puzzles.source import PuzzleSource
from tools.harness.saved_progress import progress_in

from .test_practice import RECORD, actions, on_tab, open_tab, play_the_sample
from .test_sources import miss, solve

BANK = sq.puzzles()


def showing(board):
    return board.showing.source.puzzle


def save_try(learner, puzzle, is_right):
    learner.save(Tried(puzzle.id, [], is_right, misses=0, hints=0, shown=False))


@pytest.mark.parametrize("act", [solve, miss, lambda _: None], ids=["right", "wrong", "skipped"])
@pytest.mark.parametrize("seed", range(3))
def test_the_first_ten_are_on_open_boards_and_one_is_a_decision(act, seed, wait, monkeypatch):
    random = Random(seed)
    monkeypatch.setattr(PuzzleSource, "dice", lambda _: random)
    board, shown = Practice("rated", Progress()), []
    for _ in range(10):
        shown.append(showing(board))
        act(board.showing)
        wait(minutes=6)  # so that repeats take some of the ten places
        board.press("next")
    assert max(len(puzzle.position.chips) for puzzle in shown) <= 24
    assert any(puzzle.tempting for puzzle in shown)
    assert "force" not in {puzzle.goal for puzzle in shown}


def test_no_forced_win_is_called_easy_and_no_crowded_board_is_for_beginners():
    assert min(puzzle.difficulty for puzzle in BANK if puzzle.goal == "force") == 3
    assert max(len(one.position.chips) for one in BANK if one.difficulty == 1) <= 44


def share_of(principle, learner):
    random = Random(0)
    served = Counter(next_rated(learner.me, BANK, None, random).principle for _ in range(100))
    return served[principle] / 100


def with_tries(missing):
    """Four tries at each of several principles, of which only one is ever missed."""
    learner = Progress()
    for principle in Principle.STOP, Principle.FORK, Principle.HAND, Principle.WIN:
        for puzzle in [one for one in BANK if one.principle is principle][:4]:
            save_try(learner, puzzle, principle is not missing)
    return learner


def test_rated_play_leans_towards_a_principle_missed_in_puzzles():
    weak, other = with_tries(Principle.FORK), with_tries(Principle.WIN)
    assert 0.7 > share_of(Principle.FORK, weak) > share_of(Principle.FORK, other) + 0.25


def missed_in_the_sample():
    turns = zip(RECORD.positions, RECORD.moves, strict=False)
    advice = [sq.advise(position.view(), move) for position, move in turns if position.turn == 0]
    return Counter(one.principle for one in advice if one.grade in ("mistake", "blunder"))


def test_it_leans_towards_one_missed_in_games_and_judges_each_game_once(monkeypatch):
    judged, judge = [], mistakes._judge
    monkeypatch.setattr(mistakes, "_judge", lambda game: judged.append(game) or judge(game))
    player, other, missed = with_tries(None), with_tries(None), missed_in_the_sample()
    for number in range(8):
        play_the_sample(player, f"game {number}")
    shares = [sum(share_of(one, learner) for one in missed) for learner in (player, other)]
    assert shares[0] > shares[1] + 0.15
    assert len(judged) == 5


def test_the_strengths_page_is_by_principle_with_the_weakest_first():
    learner = with_tries(Principle.FORK)
    html = page_class("strengths")(learner).html().replace("&#39;", "'")
    rows = re.findall(r"<li>(.*?)</li>", html, re.DOTALL)
    assert sorted(sum(one.words in row for row in rows) for one in Principle) == [1] * len(rows)
    assert all(part in rows[0] for part in (Principle.FORK.words, "0 of 4", "13-double-threats"))
    assert all((shipped() / re.search(r'href="(.*?)"', row)[1]).is_file() for row in rows)
    assert "in your latest games" not in html
    play_the_sample(learner)
    html = page_class("strengths")(learner).html()
    assert html.count("in your latest games") == len(missed_in_the_sample())


def test_a_tap_on_a_principle_practises_it(progress, home):
    board, page = Practice("all", progress), page_class("strengths")(progress)
    names = re.findall(r'data-key="practise (.*?)"', page.html())
    assert {*names} == {puzzle.principle for puzzle in BANK}
    for name in names:
        board.press("mode rush")
        page.press(f"practise {name}")
        board.refresh()
        board.press("next")
        assert (open_tab(board), showing(board).principle) == (["Themes"], name)
    assert showing(Practice("all", progress_in(home))) is showing(board)


@pytest.mark.parametrize("tab", ["rated", "theme"])
def test_a_skipped_puzzle_stays_away_after_reloads(tab, home, monkeypatch):
    monkeypatch.setattr(PuzzleSource, "dice", lambda _: Random(0))  # the same throw each time
    shown = []
    for _ in range(8):
        board = on_tab(tab, progress_in(home))
        shown.append(showing(board))
        board.press("next")
    assert len({*shown}) == 8


@pytest.mark.parametrize("tries_first", [False, True])
def test_the_only_repeat_stays_away_for_ten_minutes_once_skipped(home, wait, tries_first):
    learner = progress_in(home)
    miss(Practice("p7", learner).showing)
    wait(hours=1)
    board = on_tab("misses", learner)
    if tries_first:
        miss(board.showing)
    board.press("next")
    board.refresh()
    for each in board, Practice("all", progress_in(home)):
        assert each.screen().task == "Nothing due yet"
    board.press("mode rated")
    for _ in range(4):
        assert showing(board).id != "p7"
        board.press("next")
    wait(minutes=11)
    assert showing(on_tab("misses", progress_in(home))).id == "p7"


def test_one_tried_early_is_not_the_one_just_skipped(progress, wait):
    for name in "p7", "p8":
        miss(Practice(name, progress).showing)
    board, shown = Practice("misses", progress), []
    for _ in range(4):
        board.press("early")
        shown.append(showing(board).id)
        board.press("next")
    assert shown == ["p7", "p8", "p7", "p8"]


def test_a_list_of_one_puzzle_has_no_skip():
    assert "next" not in actions(Practice(BANK[:1], Progress()))
    assert "next" in actions(Practice(BANK[:2], Progress()))


def test_a_harder_label_does_not_change_what_a_puzzle_is_worth():
    """Edition 3 has the levels that released ratings were earned on."""
    released = {name: level for name, level, _ in edition(3)["puzzles"]}
    worth = [(rating_of(one), (500, 750, 1000, 1400, 1800)[released[one.id] - 1]) for one in BANK]
    assert all(now == then for now, then in worth)
    assert any(one.difficulty > released[one.id] for one in BANK)
