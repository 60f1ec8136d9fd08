"""A second tab, a second server and a wrong clock."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.inbox import unpack
from sequence_teach.classroom.report import Report
from sequence_teach.exercises.course_sets import find_set, sets_of
from sequence_teach.games.saved import saved_games
from sequence_teach.progress import clock
from sequence_teach.progress.events import ChoseText
from sequence_teach.progress.lines import read_log
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.position_editor import PositionEditor
from tools.harness.saved_progress import progress_in

from ..boards import assignment_of, lesson_on, puzzles_on
from ..classroom.pupils import CODE, Pupil
from ..learner import ask_for, give, solve_step
from ..tabs import Tab, moves_on, named, play_out, press, restore, take_turn
from ..windows import saved_file

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


@pytest.fixture
def set_clock(monkeypatch):
    return lambda time: monkeypatch.setattr(clock, "now", lambda: time)


def games_in(server):
    return sorted(one.event.moves.split(",") for one in saved_games(progress_in(server).me))


def copy_of(progress):
    other = Progress()
    other.restore(read_log(saved_file(progress))[0])
    return other


def test_a_move_in_an_old_tab_catches_it_up_and_overwrites_nothing(home):
    first = Tab(home).table()
    for _ in range(4):
        take_turn(first)
    second = Tab(home).table()
    play_out(second)
    take_turn(first)
    assert "gone on somewhere else" in first.screen.note.text
    assert games_in(home) == [moves_on(first)] == [moves_on(second)]


def test_a_game_carried_on_at_two_servers_is_kept_both_ways(home, tmp_path):
    here = named(home, "Ana")
    board = here.table()
    for _ in range(4):
        take_turn(board)
    early = here.saved_file()
    play_out(board)
    there = Tab(tmp_path / "there")
    restore(there.page("map"), early)
    take_turn(other := there.table())
    for tab, text in (here, there.saved_file()), (there, here.saved_file()), (there, early):
        restore(tab.windows[0], text)
        assert games_in(tab.server) == sorted([moves_on(board), moves_on(other)])
    assert len(moves_on(other)) == 5


def test_an_undo_is_not_brought_back_by_an_older_file(home):
    tab = named(home, "Ana")
    board = tab.table()
    for _ in range(4):
        take_turn(board)
    older, tab = tab.saved_file(), tab.reloaded()
    press(board := tab.table(), "undo")
    restore(tab.page("map"), older)
    assert (games_in(home), len(moves_on(board))) == ([moves_on(board)], 2)


def test_an_undo_after_the_guided_game_ends_keeps_its_stars_in_the_file(home, tmp_path):
    tab = named(home, "Ana")
    play_out(board := tab.table("first-game"))
    whole = moves_on(board)
    press(board, "undo")
    restore(Tab(tmp_path / "new").page("map"), tab.saved_file())
    me = progress_in(tmp_path / "new").me
    assert (me.finished, games_in(tmp_path / "new")) == ({"first-game"}, [moves_on(board), whole])


def test_a_win_that_a_stale_tab_saved_over_in_format_1_comes_back():
    game = {"type": "game", "learner": "a", "game": "g", "table": "play", "deal": {}, "seats": []}
    game |= {"aids": True, "pace": "fast", "forgot": []}
    saves = [("a,b", ""), ("a,b,c,d", "Blue has won."), ("a,b,x", "")]
    lines = [
        game
        | {"id": moves, "time": f"2026-12-0{day}T00:00:00+00:00", "moves": moves, "result": end}
        for day, (moves, end) in enumerate(saves, 1)
    ]
    for order in lines, lines[::-1]:
        progress = Progress()
        progress.restore(read_log("\n".join(map(json.dumps, order)))[0])
        assert [one.moves for one in progress.me.games.values()] == ["a,b,c,d", "a,b,x"]


def write_puzzle(editor, title):
    press(editor, "another", "clear")
    for space in "c5", "d5", "e5", "g5":
        editor.click(space)
    press(editor, "card=4H", "card=2S", "save", f"title={title}", "keep")


def on_step(steps, verb, step):
    """The action of a button on the page of steps, for the step of that number or title."""
    steps.wake()
    rows = steps.shown.html.split("<li ")[1:]
    row = rows[step - 1] if isinstance(step, int) else next(r for r in rows if f">{step}<" in r)
    return re.search(f'data-key="({verb} .*?)"', row)[1]


def titles_in(server):
    return {name: one["title"] for name, one in progress_in(server).me.puzzles.items()}


def test_two_servers_first_puzzles_both_survive_and_each_can_be_unsaved(home, tmp_path):
    here, there = named(home, "Ana"), Tab(tmp_path / "there")
    restore(there.page("map"), here.saved_file())
    write_puzzle(here.board(StepEditor), "Here")
    write_puzzle(there.board(StepEditor), "There")
    restore(here.windows[0], there.saved_file())
    both = {"mine-1": "Here", "mine-2": "There"}
    assert titles_in(home) == both
    press(steps := here.page("my-lesson"), on_step(steps, "remove", 2))
    restore(here.windows[0], there.saved_file())
    assert titles_in(home) == {"mine-1": "Here"}
    press(steps, on_step(steps, "remove", 1))
    press(here.reloaded().page("my-lesson"), "put back", "put back", "put back")
    assert titles_in(home) == both


@pytest.mark.parametrize("kind", [PositionEditor, StepEditor])
def test_a_draft_outlasts_a_reload_and_is_its_writers_alone(home, kind):
    tab = named(home, "Ana")
    editor = tab.board(kind)
    for space in "c5", "d5", "e5", "g5":
        editor.click(space)
    press(editor, "rules=red-wild", "table=4 2", "card=4H", "card=2S", "gone=KD")
    press(editor, "save", "title=Mind", "back")
    again = tab.reloaded().board(kind)
    assert len(again.shown.tabletop.spaces) >= 4
    assert (again.shown.tabletop, again.screen.menus, again.screen.tabs) == (
        editor.shown.tabletop, editor.screen.menus, editor.screen.tabs,
    )  # fmt: skip
    press(again, "save")
    assert [box.value for box in getattr(again.screen, "entries", ()) if box.value] == ["Mind"] * (
        kind is StepEditor
    )
    press(tab.windows[0], "add=Ben")
    assert editor.shown.tabletop.spaces == {}


def test_an_editor_in_an_old_tab_catches_up(home):
    old, new = Tab(home).board(PositionEditor), Tab(home).board(PositionEditor)
    new.click("c5")
    for space in "d5", "e5":
        old.click(space)
    assert {*Tab(home).board(PositionEditor).shown.tabletop.spaces} == {"c5", "e5"}


@pytest.mark.parametrize("text", ["{", "[{}, 1, 2]", '[{"blue": "z9"}, {}, {}]', "[" * 10**5])
def test_a_damaged_draft_leaves_an_empty_board(text):
    progress = Progress()
    progress.save(ChoseText("draft editor", text))
    assert PositionEditor(progress).position.chips == {}


@pytest.mark.parametrize("restores_first", [True, False])
def test_a_miss_on_a_fast_clock_and_then_a_solve_is_not_a_first_try(set_clock, restores_first):
    set_clock(NOON + timedelta(hours=1))
    first = Pupil("Ana").does("r")
    before_the_miss = copy_of(first.progress)
    first.does("x")
    set_clock(NOON + timedelta(minutes=5))
    second = Pupil("Ana", progress=copy_of(first.progress) if restores_first else before_the_miss)
    second.board.go_to([*second.assignment.items.values()][1].exercise)
    second.does("r").progress.restore([*first.progress.me.events.values()])
    report = Report()
    for found in unpack("hand-in.txt", second.text.encode()):
        report.add(found)
    marks = report.sheets()[0].rows[0].marks
    assert [mark.result for mark in marks[:2]] == ["first try", "solved later"]


@pytest.mark.parametrize("wrong", ["2028-01-04T12:00:00", "9999-12-31T23:59:59.999"])
def test_a_time_far_ahead_dates_nothing_else_and_freezes_nothing(home, set_clock, wrong):
    set_clock(datetime.fromisoformat(f"{wrong}+00:00"))
    ana = named(home, "Ana")
    press(ana.windows[0], "rules=red-wild")
    puzzles_on("p417", progress_in(home)).press("hint")
    set_clock(NOON)
    for rules in "black-wild", "official":
        press(ana.windows[0], f"rules={rules}")
        assert progress_in(home).me.preset == rules
    assert puzzles_on("misses", progress_in(home)).exercise.id == "p417"
    for tab in ana, named(home, "Ben"):
        take_turn(tab.table())
        assert [one.time for one in tab.me.games.values()] == ["2027-01-04T12:00:00.000+00:00"]


def miss(board):
    goal = board.attempt.task.goal
    give(board, goal, next(one for one in goal.options() if one not in goal.answers))


@pytest.mark.parametrize("leaving", ["reload", "dot", "second tab"])
@pytest.mark.parametrize(("slip", "stars"), [("show", 1), ("hint", 2), ("miss", 2)])
def test_leaving_an_exercise_does_not_wipe_out_help_or_a_miss(home, leaving, slip, stars):
    def opened():
        return lesson_on(sets_of("centre")[0], progress_in(home))

    board, other = opened(), opened()
    miss(board) if slip == "miss" else ask_for(board, slip)
    board.press("go 0")
    other.progress.history.catch_up()
    board = {"reload": opened(), "dot": board, "second tab": other}[leaving]
    solve_step(board, board.attempt.task.goal)
    assert board.screen().stars == stars
    board.press("go 0")
    solve_step(board, board.attempt.task.goal)
    assert board.screen().stars == 3


def test_a_miss_in_an_assignment_stands_on_the_board_as_it_does_in_the_report(home):
    miss(Pupil("Ana", from_code(CODE), progress_in(home)).does("r").board)
    board = assignment_of(progress_in(home))
    for _ in range(2):
        solve_step(board, board.attempt.task.goal)
        assert board.screen().stars == 2
        board.press("retry")


def test_help_in_an_assignment_costs_nothing_in_the_lesson():
    pupil = Pupil("Ana")
    pupil.board.press("hint")
    name = next(s.name for s in sets_of("blocking") if s.exercises[0].id == pupil.board.exercise.id)
    board = lesson_on(find_set(name), pupil.progress)
    solve_step(board, board.attempt.task.goal)
    assert board.screen().stars == 3


def test_at_a_real_table_a_draw_is_for_the_right_person_and_a_reload_makes_none(home):
    def move(board):
        press(board, "look")
        take_turn(board)

    tab = Tab(home)
    press(board := tab.table("play"), "aids=off", "seat 1=human", "deal")
    move(board)
    press(board := tab.reloaded().table("play"), "look", "draw")
    assert board.screen.note.text == "You can't draw a card now."
    take_turn(board)
    assert "Blue forgot to draw! That leaves six cards" in board.screen.note.text
    press(board, "draw")
    assert board.screen.note.text == "Green drew a card."
    game = tab.reloaded().table("play").session.play.game
    assert [len(game.hand(seat)) for seat in (0, 1)] == [6, 7]
