"""The board with tabs: twins, playing a puzzle out, and mistakes from your own games."""

import re
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.games.saved import next_rung, saved_games
from sequence_teach.notebook import page_class
from sequence_teach.progress.events import Played, Rushed
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles.practice import Practice
from sequence_teach.puzzles.rating import first_tries
from sequence_teach.puzzles.repeats import repeats
from sequence_teach.puzzles.today import todays_puzzle
from sequence_teach.review.choice import chosen
from tools.harness.saved_progress import progress_in

from ..learner import make_move
from .test_sources import miss, solve

TWINS = [puzzle for puzzle in sq.puzzles() if puzzle.twin]


def open_tab(board):
    return [tab.label for tab in board.screen().modes if tab.primary]


def actions(board):
    return [button.action for button in board.screen().buttons]


def solved(puzzle, learner):
    board = Practice(puzzle.id, learner)
    solve(board.showing)
    return board


def test_each_tab_keeps_its_place_and_a_reload_keeps_the_tab(home):
    board = Practice("all", progress_in(home))
    labels = [tab.label for tab in board.screen().modes]
    assert labels == ["Rated", "Today", "Themes", "Repeats", "Rush", "Find"]
    miss(board.showing)
    rated, stages = board.screen(), []
    for tab in [*rated.modes[1:], rated.modes[0]]:
        board.press(tab.action)
        stages.append(board.stage)
        assert (open_tab(board), board.screen().kind != "notice") == ([tab.label], True)
    assert (board.screen(), [*map(stages.count, stages)]) == (rated, [1] * 6)
    board.press("mode rush")
    assert open_tab(Practice("all", progress_in(home))) == ["Rush"]


@pytest.mark.parametrize("which", ["rated", "daily", "theme", "misses", "mine", "rush", "p2", 17])
def test_one_way_alone_has_no_tabs(which):
    assert not getattr(sq.practice(which).pane.shown.screen, "modes", ())


def test_a_second_learner_gets_their_own_tab_and_not_the_first_ones_game(home):
    learner = progress_in(home)
    learner.add_learner("Ana")
    board = Practice("all", learner)
    board.press("mode p2")
    board.press("number=2")
    solve(board.showing)
    board.press("play out")
    learner.add_learner("Ben")
    board.refresh()
    assert (open_tab(board), board.screen().heading.status) == (["Rated"], "Rating 800")


def test_a_twin_is_offered_once_solved_and_says_what_has_changed():
    tasks = set()
    for puzzle in TWINS:
        assert "twin" not in actions(Practice(puzzle.id, Progress()))
        board = solved(puzzle, Progress())
        board.press("twin")
        screen, old = board.screen(), puzzle.position.view()
        moved = screen.scene.chips.keys() ^ old.chips.keys()
        assert (screen.heading.title.split()[1], {*screen.scene.marks}) == (puzzle.twin[1:], moved)
        tasks.add((bool(moved), screen.task[:8]))
        solve(board.showing)
        assert "twin" not in actions(board)
    assert tasks == {(True, "One chip"), (False, "You hold")}


@pytest.mark.parametrize("preset", ["official", "red-wild", "black-wild"])
@pytest.mark.parametrize("puzzle", sq.puzzles()[::150], ids=repr)
def test_any_puzzle_can_be_played_to_the_end_and_reviewed(puzzle, preset):
    learner = Progress()
    learner.set(RULES, preset)
    board = solved(puzzle, learner)
    start = board.showing.attempt.exercise.position.view()
    board.press("play out")
    game = board.game.play.game
    seen = game.positions[0].view()
    assert (seen.state, seen.hand, len(game.moves) <= 1) == (start.state, start.hand, True)
    while not game.position.is_over:
        if game.choosing:
            make_move(board, game.view(), sq.bot("steady", 0).choose(game.view()))
        board.tick()
    review = chosen(learner.me).review
    assert (review.record.moves, review.end.winner) == (tuple(game.moves), game.position.winner)
    assert "A practice game" in page_class("my-games")(learner).html()
    assert (next_rung(saved_games(learner.me)), repeats(learner.me)) == ("beginner", {})
    board.press("leave")
    assert board.screen().stars == 3


def test_a_reload_goes_back_to_the_game_until_it_is_left(home):
    puzzle = next(one for one in sq.puzzles() if "quiet move" in one.themes)
    board = solved(puzzle, progress_in(home))
    board.press("play out")
    board.tick()
    again = Practice(puzzle.id, progress_in(home))
    assert again.screen().scene == board.screen().scene
    assert again.game.play.game.moves[0] == puzzle.answers[0]
    again.press("undo")
    assert again.screen().scene.chips == puzzle.position.chips
    again.press("leave")
    assert Practice(puzzle.id, progress_in(home)).game is None


RECORD = sq.GameRecord.read(Path(__file__).parents[1] / "samples" / "record-1-dead-card.txt")
SLIPS = [
    position
    for position, move in zip(RECORD.positions, RECORD.moves, strict=False)
    if position.turn == 0 and sq.advise(position.view(), move).grade in ("mistake", "blunder")
]


def play_the_sample(learner, name="g", moves=",".join(map(str, RECORD.moves))):  # noqa: B008
    deal = {"players": 2, "sides": 2, "rules": "official", "seed": 1}
    seats = ["human", "steady"]
    learner.save(Played(name, "play", deal, seats, True, "fast", moves, [], "Green has won."))


def test_the_coachs_flags_come_back_like_misses_and_are_not_rated(progress, wait):
    play_the_sample(progress)
    board, shown = Practice("misses", progress), []
    while board.screen().kind != "poster":
        assert board.screen().task.startswith("You slipped here against Steady. What would you")
        shown.append(board.showing.attempt.position.view())
        solve(board.showing)
        board.press("next")
    assert (len(shown), {*shown}) == (len(SLIPS), {position.view() for position in SLIPS})
    assert board.screen().note.text.endswith("due in one day.")
    assert (len(SLIPS) > 0, first_tries(progress.me)) == (True, [])
    for number in range(10):  # newer games don't push out a mistake that has been tried
        play_the_sample(progress, f"damaged {number}", "2S z9")
    wait(days=1)
    board.refresh()
    assert board.showing.attempt.position.view() in shown


def test_a_mistake_turns_up_among_the_rated_puzzles(progress):
    play_the_sample(progress)
    board, titles = Practice("rated", progress), []
    for _ in range(3):
        board.press("next")
        titles.append(board.screen().heading.title[:9])
    assert titles.count("Your game") == 1


def test_skipping_goes_through_every_repeat(progress):
    for name in "abc":
        play_the_sample(progress, name)
    board, shown = Practice("misses", progress), set()
    for _ in range(3 * len(SLIPS)):
        shown.add(board.showing.exercise.id)
        board.press("next")
    assert len(shown) == 3 * len(SLIPS)


def test_puzzles_from_a_generator_are_still_there_for_the_next_learner():
    learner = Progress()
    learner.add_learner("Ana")
    board = Practice((one for one in sq.puzzles()[:2]), learner)
    board.press("next")
    learner.add_learner("Ben")
    board.refresh()
    assert board.screen().heading.title.startswith("No. 2 ")


def on_tab(name, learner):
    board = Practice("all", learner)
    board.press(f"mode {name}")
    return board


def test_todays_puzzle_stays_solved_until_tomorrow(home, wait):
    wait(hours=18, minutes=30)
    learner = progress_in(home)
    board, other = on_tab("daily", learner), on_tab("daily", learner)
    miss(board.showing)
    assert not todays_puzzle(learner.me).solved
    solve(board.showing)
    board.refresh()
    assert (board.screen().stars, todays_puzzle(learner.me).solved) == (2, True)
    board.press("next")
    other.refresh()
    for each in board, other, Practice("all", progress_in(home)):
        assert each.screen().task == "You solved today's puzzle!"
        assert each.screen().note.text.endswith("a new one in five hours.")
    board.press("again")
    board.refresh()
    assert board.screen().kind == "puzzle"
    other.press("more")
    assert open_tab(other) == ["Rated"]
    other.press("mode daily")
    wait(hours=6)
    other.refresh()
    assert (other.screen().kind, todays_puzzle(learner.me).solved) == ("puzzle", False)


def test_solving_it_on_an_earlier_day_does_not_count_for_today(progress, wait):
    wait(days=1)
    tomorrows = todays_puzzle(progress.me).puzzle
    wait(days=-1)
    solved(tomorrows, progress)
    wait(days=1)
    assert todays_puzzle(progress.me) == (tomorrows, False)


def test_find_asks_for_a_number_and_says_what_is_wrong(home):
    board = on_tab("p2", progress_in(home))
    for action, said in [
        ("find", "Type a number first"),
        ("number=the hard one", "'the hard one' is not a puzzle's number."),
        ("number=No. 99999", "There is no puzzle 99999."),
        ("find", "There is no puzzle 99999."),
    ]:
        board.press(action)
        assert board.screen().note.text.startswith(said)
    board.press("number=No. 1535")
    for each in board, Practice("all", progress_in(home)):
        assert each.screen().heading.title.startswith("No. 1535 ")
    board.press("another")
    board.refresh()
    for each in board, Practice("all", progress_in(home)):
        assert [box.value for box in each.screen().entries] == [""]


def test_the_streak_and_the_history_come_from_first_tries(home):
    learner = progress_in(home)
    board, streaks, ratings = Practice("all", learner, "#Here"), [], [800]
    for act in solve, solve, solve, miss, solve:
        act(board.showing)
        heading = board.screen().heading
        now, change = map(int, re.fullmatch(r"Rating (\d+) \((.\d+)\)", heading.status).groups())
        assert (now, change > 0) == (ratings[-1] + change, act is solve)
        streaks.append(heading.streak)
        ratings.append(now)
        board.press("next")
    assert (streaks, heading.status_link) == ([1, 2, 3, 0, 1], "#Here")
    reloaded = Practice("all", progress_in(home)).screen().heading
    assert (reloaded.streak, reloaded.trend, reloaded.status_link) == (1, tuple(ratings), "")
    learner.save(Rushed(7, True))
    html = page_class("strengths")(learner).html()
    assert re.findall(r"<strong>(\d+)</strong> ([\w ]+)", html) == [
        ("1", "Streak"), ("3", "Best streak"), ("7", "Best Rush"),
    ]  # fmt: skip
    line = re.search(r'<polyline points="(.*?)"', html)[1]
    heights = [float(point.split(",")[1]) for point in line.split()]
    assert all(0 < height < 100 for height in heights)
    assert sorted(range(6), key=heights.__getitem__) == sorted(range(6), key=lambda n: -ratings[n])


def test_a_principle_on_the_progress_page_turns_the_board_to_it(progress):
    board = Practice("all", progress)
    for _ in range(2):
        page_class("strengths")(progress).press("practise two-ways")
        board.refresh()
        assert (open_tab(board), board.showing.source.puzzle.principle) == (["Themes"], "two-ways")
        board.press("mode rush")
        board.refresh()
        assert open_tab(board) == ["Rush"]
