from random import Random

import pytest

from sequence_teach.engine.board import SPACES
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.position_editor import PositionEditor


def edited(*actions):
    editor = PositionEditor(Progress())
    for action in actions:
        if (
            "=" in action
            or action.startswith(("lock", "brush"))
            or action in ("clear", "drop", "undo")
        ):
            editor.press(action)
        else:
            for space in action.split():
                editor.click(space)
    return editor


def verdict(editor):
    return [getattr(row, "text", row) for row in editor.screen().tabs[0].rows]


@pytest.mark.parametrize(
    ("clicks", "said"),
    [
        (["a5 b5 c5 d5 e5 f5 g5 h5 i5"], "Nine in a row is two sequences, because"),
        (["c5 d5 e5 f5 g5 b5 a5 h5 i5"], "Nine in a row is only one sequence here. Locked chips"),
    ],
)
def test_the_verdict_on_nine_in_a_row_gives_its_reason(clicks, said):
    assert said in verdict(edited(*clicks))[0]


def test_what_counts_what_is_locked_what_is_dead_and_what_is_legal():
    editor = edited(
        "b5 c5 d5 e5 g5 f5", "lock c5-g5", "i7", "mover=green", "card=5H", "card=JS", "card=7H"
    )
    assert verdict(editor) == [
        "Blue has one sequence (c5-g5, locked) and needs 1 more. Six in a row is only one "
        "sequence. Two may share just one chip, so it takes nine in a row to make two.",
        "Green has no sequences and needs 2 more.",
        "The 5♥ is dead. You may swap one dead card a turn, and then play as usual.",
        "J♠ can remove b5 or i7.",
        "7♥ can go on i5 or d6.",
    ]
    editor.pick(1)
    editor.click("d5")
    assert "locked in a sequence" in editor.screen().note.text
    editor.press("rules=black-wild")
    assert "J♠ is wild" in verdict(editor)[3]


@pytest.mark.parametrize(
    ("actions", "said"),
    [
        ([], "Tap spaces to copy your board, sequences"),
        (["c5"], "Nobody has a sequence. Add a card"),
        (["b5 c5 d5 e5 f5 g5"], "Six in a row is only one sequence."),
        (["a5 b5 c5 d5 e5 f5 g5 h5 i5"], "Blue has won. Nine in a row is two sequences"),
        (["d6 i5", "card=2S", "card=7H"], "Nobody has a sequence. The 7♥ is dead."),
    ],
)
def test_the_note_has_the_verdict_in_brief(actions, said):
    assert edited(*actions).screen().note.text.startswith(said)


def test_the_order_of_play_decides_a_nine():
    assert "has won" in verdict(edited("a5 b5 c5 d5 e5 f5 g5 h5 i5"))[0]
    assert "needs 1 more" in verdict(edited("c5 d5 e5 f5 g5 a5 b5 h5 i5"))[0]


def test_lifting_a_chip_locks_a_five_left_standing():
    assert edited("b5 c5 d5 e5 f5 g5 b5").position.sequences == {"c5-g5": "blue"}


def test_undo_brings_back_a_cleared_board():
    start = "c5 d5", "rules=red-wild", "card=7H"
    assert edited(*start, "table=4 2", "clear", "undo", "undo").screen() == edited(*start).screen()


def test_an_impossible_change_is_explained_and_loses_nothing():
    assert "only two" in edited("card=7H", "card=7H", "card=7H").screen().note.text
    assert "corner" in edited("a1").screen().note.text
    for table in "2 2", "5 2":
        editor = edited("table=3 3", "brush red", "e5", f"table={table}")
        assert editor.screen().note.tone == "wrong"
        assert (editor.position.players, editor.position.chips) == (3, {"e5": "red"})


def test_no_run_of_clicks_breaks_it():
    random, editor = Random(1), PositionEditor(Progress())
    for _ in range(1500):
        screen = editor.screen()
        menus = [*screen.menus, *screen.tabs[1].menus]
        menus = [f"{m.name}={random.choice(m.options)[0]}" for m in menus]
        buttons = [
            button.action
            for button in (*screen.choices, *screen.buttons)
            if button.action != "clear"
        ]
        if (luck := random.random()) < 0.8:
            editor.click(random.choice(SPACES[:40]))
        elif luck < 0.83:
            editor.pick(random.randrange(3))
        else:
            editor.press(random.choice(menus + buttons))
        assert len(verdict(editor)) >= editor.position.sides
