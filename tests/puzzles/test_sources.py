"""The puzzle boards, the rating, repeats, and the puzzle editor."""

import pytest

import sequence_teach as sq
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles.puzzle import Puzzle
from sequence_teach.puzzles.rating import FIRST_RATING, first_tries, rating
from sequence_teach.puzzles.repeats import repeats
from tools.harness.saved_progress import progress_in

from ..boards import puzzles_on
from ..learner import give, make_move, misses_at
from .test_files import SAMPLE


def solve(board):
    while not board.attempt.solved:
        give(board, board.attempt.task.goal, str(board.attempt.task.goal.example))
        board.tick()


def miss(board):
    goal = board.attempt.task.goal
    give(board, goal, misses_at(goal)[0])


def my_rating(progress):
    return rating(first_tries(progress.me))


def on_a_board(goal, turns=1, **fields):
    return puzzles_on(Puzzle("x", goal, turns, fields), Progress())


def test_the_cards_are_counted_and_a_mistake_is_played_out():
    gone = "9D JD 2S 2S 4S 4S 5S 5S 6S 6S 7S 7S 8S 8S 9S 9S 10S 10S QS QS KS KS AS AS 2C 2C 3C 3C"
    gone += " 4C 4C 5C 5C 6C 6C 7C 7C 8C 8C 9C 9C"
    board = on_a_board("defend", green="h3 h4 h6 h7", hands=["JD 3S KC"], discards=gone)
    assert board.screen().tabs[0].rows[1] == (
        "61 unseen. Jacks left: 2 two-eyed, 4 one-eyed. Green holds 7."
    )
    assert [board.screen().tabs[0].gone[card] for card in ("9♦", "J♦", "3♠", "4♥")] == [1, 2, 1, 0]
    board.click("c1")
    assert "9♦ or a two-eyed jack. You can stop that altogether." in board.screen().note.text
    board.tick()
    screen = board.screen()
    assert (screen.scene.sequences, screen.scene.last) == ({"h3-h7": "green"}, "h5")
    board.press("retry")
    assert "h5" not in board.screen().scene.chips
    solve(board)
    assert board.screen().note.text.startswith(
        "Green was one chip from a sequence. "
        "You have no 9♦ for the gap, so block it with the two-eyed jack."
    )
    assert len(board.screen().scene.hand) == 2


def test_a_plain_card_is_said_to_save_the_jack():
    board = on_a_board("defend", green="h3 h4 h6 h7", hands=["JD 9D KC"])
    for answer, said in (
        ("JD h5", "so does the 9♦ on the same space."),
        ("9D h5", "no need to spend your jack."),
    ):
        board.go_to(board.exercise)
        give(board, board.attempt.task.goal, answer)
        assert (board.attempt.solved, said in board.screen().note.text) == (True, True)


def test_hints_go_idea_then_card_then_move():
    board, said = on_a_board("defend", green="h3 h4 h6 h7", hands=["9D KC"]), []
    for action in "hint", "hint", "show":
        board.press(action)
        said.append((board.screen().note.text, board.screen().scene.marks))
    assert [("9♦" in text, "h5" in marks) for text, marks in said] == [(0, 0), (1, 0), (1, 1)]


def test_a_forced_win_is_played_to_the_end_and_a_slip_is_retried_from_where_it_was():
    board = puzzles_on(sq.read_puzzles(SAMPLE)[1], Progress())
    board.click("g6")
    assert not board.attempt.solved
    board.tick()
    (blocked,) = {"c6", "h6"} & {*board.screen().scene.chips}
    assert len(board.screen().scene.hand) == 3  # nobody draws
    board.click("b1")
    assert "doesn't win in time" in board.screen().note.text
    board.press("retry")
    assert board.screen().note.text.endswith("Now win.")
    assert board.screen().scene.last == blocked
    board.click("h6" if blocked == "c6" else "c6")
    assert (board.attempt.solved, board.screen().cheer) == (True, "You win!")
    assert board.attempt.answers[0] == "KH g6"


def test_the_rating_follows_first_tries_and_the_puzzles_follow_the_rating(progress):
    board, levels = puzzles_on("rated", progress), []
    for _ in range(25):
        levels.append(board.source.puzzle.difficulty)
        solve(board)
        board.press("next")
    assert (levels[0] <= 2, max(levels[-5:]) >= 4, len(progress.me.tries)) == (True, True, 25)
    top = my_rating(progress)
    miss(board)
    dropped = my_rating(progress)
    assert board.screen().heading.status == f"Rating {dropped} ({dropped - top})"
    solve(board)
    board.press("retry")
    solve(board)
    assert (my_rating(progress), board.screen().heading.status) == (dropped, "Repeat: not rated")


def test_a_peek_counts_even_after_a_reload_but_a_skip_does_not(progress, home):
    board = puzzles_on("rated", progress)
    first = board.source.puzzle
    board.press("next")
    assert board.source.puzzle is not first
    assert my_rating(progress) == FIRST_RATING
    board.press("hint")
    again = puzzles_on("rated", progress_in(home))
    assert again.source.puzzle is board.source.puzzle
    solve(again)
    assert my_rating(again.progress) < FIRST_RATING


def test_a_miss_returns_after_growing_gaps(progress, wait):
    board, misses = puzzles_on("p7", progress), puzzles_on("misses", progress)
    assert misses.screen().task == "Nothing to repeat"
    miss(board)
    solve(board)
    for gap, words in [(10, "ten minutes"), (1440, "one day"), (4320, "three days")]:
        misses.refresh()
        assert misses.source.puzzle is None
        assert misses.screen().note.text.endswith(f"due in {words}.")
        misses.press("early")
        solve(misses)  # too soon to count
        misses.press("next")
        wait(minutes=gap)
        misses.refresh()
        assert (misses.source.puzzle.id, misses.screen().heading.status) == (
            "p7",
            "Repeat: not rated",
        )
        solve(misses)
        misses.press("next")
    for days in 7, 21:
        wait(days=days)
        misses.refresh()
        solve(misses)
        misses.press("next")
    assert repeats(progress.me) == {}


def test_a_due_miss_turns_up_among_the_rated_puzzles(progress, wait):
    board = puzzles_on("rated", progress)
    missed, shown = board.source.puzzle, []
    miss(board)
    board.press("next")
    wait(hours=1)
    for _ in range(3):
        board.press("next")
        shown.append(board.source.puzzle)
    assert shown.count(missed) == 1


def test_by_theme_and_the_count_of_first_tries(progress, home):
    board = puzzles_on("theme", progress)
    for theme, act in ("corner", solve), ("remove", miss):
        board.press(f"theme={theme}")
        for _ in range(3):
            assert theme in board.source.puzzle.themes
            assert theme not in board.screen().heading.title
            act(board)
            board.press("next")
    assert puzzles_on("theme", progress_in(home)).source.puzzle is board.source.puzzle
    html = page_class("strengths")(progress).html()
    assert "3 of 6 right at the first try" in html


def test_the_daily_puzzle_is_the_same_for_everyone(wait):
    today = puzzles_on("daily", Progress()).source.puzzle
    assert puzzles_on("daily", Progress()).source.puzzle is today
    wait(days=1)
    assert puzzles_on("daily", Progress()).source.puzzle is not today


def test_typing_a_number(progress):
    board = puzzles_on("p1", progress)
    board.press("number= 417")
    board.press("number=nonsense")
    assert (board.source.puzzle.id, "'nonsense' is not" in board.screen().note.text) == (
        "p417",
        True,
    )
    assert puzzles_on("p2", progress).source.puzzle.id == "p2"


def test_a_teachers_puzzle_never_passes_for_one_of_the_bank(progress):
    fields = {"green": "h3 h4 h6 h7", "hands": ["9D KC"]}
    solve(puzzles_on([Puzzle("p1", "defend", 1, fields)], progress))
    assert (first_tries(progress.me), len(progress.me.stars)) == ([], 1)


@pytest.mark.parametrize(
    ("which", "cause"),
    [
        ("ratd", "Did you mean 'rated'"),
        ([], "not a list of puzzles"),
        (None, "not a list of puzzles"),
        (
            [Puzzle("x", "score", 1, {"hands": ["2S"]})],
            "field goal: There is no solution",
        ),
    ],
)
def test_asking_for_what_is_not_there(which, cause):
    with pytest.raises(sq.SequenceError, match=cause):
        sq.practice(which)


def test_jacks_wear_the_suits_of_my_table(progress):
    puzzle = next(p for p in sq.puzzles() if p.goal == "score" and p.proof.move.card == "JC")
    progress.set(RULES, "red-wild")
    board = puzzles_on(puzzle.id, progress)
    view = board.attempt.task.goal.view
    make_move(board, view, board.attempt.task.goal.example)
    assert (board.attempt.solved, view.rules.wild_jacks) == (True, "JH JD")
