"""Whatever replaces a learner's work can be undone."""

import pytest

from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.classroom.assignment import current, from_file
from sequence_teach.games.saved import outcomes, saved_games
from sequence_teach.language import spelled
from sequence_teach.review.choice import chosen
from tools.harness.saved_progress import progress_in

from ..classroom.pupils import CODE, Pupil
from ..puzzles.test_files import TEXT
from ..tabs import Tab, moves_on, named, play_out, press, take_turn
from .test_second_tab import on_step, titles_in, write_puzzle


def said(board):
    return board.session.screen().note.text


def me_in(home):
    return progress_in(home).me


@pytest.mark.parametrize("reload", [False, True])
def test_undo_leaves_a_finished_game_its_result_and_its_review(home, reload):
    tab = named(home, "Ana")
    play_out(board := tab.table())
    (game,), whole = saved_games(tab.me), moves_on(board)
    press(board, "undo")
    assert "The finished game is still saved." in said(board)
    press(board, "undo")
    assert "still saved" not in said(board)
    assert [*map(str, chosen(me_in(home)).review.record.moves)] == whole
    board = tab.reloaded().table() if reload else board
    assert len(moves_on(board)) < len(whole)
    play_out(board)
    first, second = saved_games(me_in(home))
    assert (first.event, second.is_over) == (game.event, True)
    assert outcomes([first, second])["beginner"] == [game.outcome]


def test_lesson_8_ends_its_row_with_next_like_every_other_step(home):
    board = Tab(home).table("first-game")
    assert board.screen.buttons[-1].label == "Skip"
    play_out(board)
    assert [each.label for each in board.screen.buttons if each.primary] == ["Next"]


@pytest.mark.parametrize("table", ["first-game", "tonight", "jacks"])
def test_every_game_that_new_game_left_can_be_brought_back(home, table):
    tab, left = named(home, "Ana"), []
    board = tab.table(table)
    assert board.screen.heading.aside is None
    for _ in range(3):
        while len(moves_on(board)) < 2:
            take_turn(board)
        left.append(moves_on(board))
        press(board, "new")
    press(board := tab.reloaded().table(table), "old game")
    assert moves_on(board) == moves_on(tab.reloaded().table(table)) == left[-1]
    seen = [left[-1]]
    for _ in range(2):
        press(board, "old game")
        seen.append(moves_on(board))
    assert seen == left[::-1]
    assert len(saved_games(me_in(home))) == 3


@pytest.mark.parametrize("table", ["first-game", "tonight"])
def test_old_game_goes_round_in_order_from_the_game_just_left(home, table):
    board, games = named(home, "Ana").table(table), []
    for length in 2, 4, 6:
        press(board, "new")
        while len(moves_on(board)) < length:
            take_turn(board)
        games.append(moves_on(board))
    first, second, third = games
    for game in second, first, third, second, first:
        press(board, "old game")
        assert moves_on(board) == game
        assert f"left after {spelled(len(game))} moves. Tap Old game again" in said(board)
    press(board, "new")
    assert "tap Old game" in said(board)
    press(board, "old game")
    assert moves_on(board) == first


def on_board(editor):
    session = editor.session
    return sorted(session.position.chips), session.position.view().hand, session.words.title


@pytest.fixture
def drafting(home):
    """Two puzzles are saved, and a third is on the board."""
    tab = named(home, "Ana")
    editor = tab.board(StepEditor)
    for title in "One", "Two":
        write_puzzle(editor, title)
    editor.press("another")
    editor.click("j9")
    press(editor, "save", "title=Draft", "back")
    return tab, editor


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("sweeps", [["discard"], ["clear"], ["discard", "change"]])
def test_a_draft_comes_back_whole(home, drafting, sweeps, reload):
    tab, editor = drafting
    draft, steps = on_board(editor), tab.page("my-lesson")
    for sweep in sweeps:
        press(steps, on_step(steps, sweep, 1) if sweep == "change" else sweep)
        press(editor, sweep, "back")
    assert on_board(editor) != draft
    editor = tab.reloaded().board(StepEditor) if reload else editor
    press(editor, *["back", "undo"] * len(sweeps))
    assert (on_board(editor), [*titles_in(home).values()]) == (draft, ["One", "Two"])


def test_adding_an_exercise_carries_on_with_one_that_was_begun(drafting):
    tab, editor = drafting
    draft = on_board(editor)
    press(tab.page("my-lesson"), "add")
    assert on_board(editor) == draft


def test_clear_takes_the_title_too(drafting):
    _, editor = drafting
    press(editor, "clear")
    assert on_board(editor) == ([], (), "")


def test_undoing_a_chip_leaves_the_title(drafting):
    _, editor = drafting
    press(editor, "undo")
    assert on_board(editor) == (["c5", "d5", "e5", "g5"], ("4H", "2S"), "Draft")


def test_undo_reaches_a_cleared_draft_after_more_chips_and_a_reload(drafting):
    tab, editor = drafting
    draft = on_board(editor)
    press(editor, "clear")
    for space in "b9", "c9":
        editor.click(space)
    press(editor := tab.reloaded().board(StepEditor), "undo")
    assert on_board(editor) == (["b9"], (), "")
    press(editor, "undo", "undo")
    assert on_board(editor) == draft


def test_a_draft_that_another_tab_replaced_is_offered_back(home, drafting):
    _, editor = drafting
    draft = on_board(editor)
    press(Tab(home).board(StepEditor), "clear")
    editor.wake()
    assert "another tab" in editor.session.note.text
    press(editor, "undo")
    assert on_board(editor) == draft


def open_file(page, text):
    page.upload("assignment", ["file.txt"], [text.encode()])


@pytest.mark.parametrize("box", ["join", "hand-in"])
def test_opening_a_puzzle_file_with_no_name_makes_no_learner(home, box):
    named(home, "Ana")
    tab = Tab(home)
    press(join := tab.page("join"), f"linked={CODE}")
    open_file(join if box == "join" else tab.page(box), TEXT)
    history = progress_in(home).history
    assert ([each.name for each in history.learners], me_in(home).name) == (["Ana"], "Ana")
    press(join, "last=")
    assert current(me_in(home)).key == (from_file(TEXT).key if box == "join" else CODE)


def test_a_hand_in_for_that_file_restores_in_the_other_box(home):
    pupil, tab = Pupil("Ana", from_file(TEXT)).does("r"), Tab(home)
    join, hand_in = tab.page("join"), tab.page("hand-in")
    open_file(join, TEXT)
    open_file(hand_in, pupil.text)
    assert [(each.name, each.stars) for each in tab.history.learners] == [
        ("Ana", pupil.progress.me.stars)
    ]
