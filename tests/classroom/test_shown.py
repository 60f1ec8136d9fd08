"""Every question can be answered from what is shown: on the board, on paper and on the wall."""

import re

import pytest

import sequence_teach as sq
from sequence_teach.classroom import exports
from sequence_teach.classroom.assignment import from_code, from_file
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.drawing import print_art
from sequence_teach.drawing.scene import Scene
from sequence_teach.drawing.shapes import Text
from sequence_teach.engine.board import LINES
from sequence_teach.engine.table import Side
from sequence_teach.puzzles.editions import edition
from sequence_teach.puzzles.files import write_lesson

from ..puzzles.test_files import TEXT
from .pupils import Pupil
from .test_marks import words_in

LESSONS = from_code(write_code(Recipe(tuple(edition()["lessons"]))))
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def three_ways(assignment):
    """For each exercise, its words on the board, the worksheet and the projector page."""
    board, on_board = Pupil("Ana", assignment).board, []
    for item in assignment.items.values():
        board.go_to(item.exercise)
        screen = board.screen()
        rows = [row for tab in screen.tabs for row in tab.rows]
        # A phone cuts the title short, so nothing may depend on it.
        on_board.append(" ".join([screen.task, screen.hand.label, *rows]))
    paper, wall = (
        [words_in(re.sub('(?s)<p class="after">.*', "", one)) for one in html.split("<section")]
        for html in (exports.worksheet_html(assignment), exports.projector_html(assignment))
    )
    return dict(zip(assignment.items, zip(on_board, paper[1:], wall[2:], strict=True), strict=True))


def hidden_facts(position):
    """What no picture shows: each as the fields that undo it, and words that would tell it."""
    rules, players = position.rules, position.players
    switches = {
        "wild_jacks": ("JD JC", "red jacks|black jacks|black-wild"),
        "dead_cards": ("swap-one", "several|lose a turn|cost your turn"),
        "hand_sizes": ({}, "you hold"),
        "sequences_to_win": (None, "sequences? (wins?|to win)"),
        "breakable": (False, "break a sequence"),
    }
    now = {name: getattr(rules, name) for name in switches}
    for name, (usual, words) in switches.items():
        yield {"rules": now | {name: usual}}, words
    mover = position.turn
    hand, side = " ".join(position.hands[mover]), position.side_of(mover)
    two = {"players": 2, "sides": 2, "turn": 0, "hands": [hand], "last_move": ""}
    if players > 2:
        yield two, rf"\b({players}|{NUMBERS[players]})\b|partner"
    if side != "blue":
        blue = next(seat for seat in range(players) if position.side_of(seat) == "blue")
        as_blue = {"turn": blue, "hands": [""] * blue + [hand], "last_move": ""}
        yield as_blue, f"(you are|one of the) (\\w+ )?{side}"
    yield {"swapped": 0}, "already swapped|(used|had) your swap"
    yield {"discards": ""}, r"\d+ unseen|draw pile is empty"


def answers_with(exercise, changes):
    fields = exercise.position.to_dict() | changes
    try:
        if "discards" in changes or "hands" in changes:
            del fields["draw_pile"]
        return exercise.steps[0].asked_of(sq.Position.setup(**fields).view()).answers
    except sq.SequenceError:
        return None


def test_a_lesson_says_whatever_its_answer_depends_on():
    unsaid, checked = [], set()
    for name, ways in three_ways(LESSONS).items():
        exercise = LESSONS.items[name].exercise
        right = answers_with(exercise, {})
        for changes, words in hidden_facts(exercise.position):
            if all(re.search(words, way, re.IGNORECASE) for way in ways):
                checked.add(name)
            elif answers_with(exercise, changes) != right:
                unsaid.append((name, words))
    assert unsaid == []
    assert "dead-lose-whole-turn" in checked


def test_the_jacks_to_count_are_named():
    for way in three_ways(from_code(write_code(Recipe(("counting",)))))["counting-the-jacks"]:
        assert re.search("J[♦♢] and J♣ are wild", way)


GOALS = {
    "score": {"blue": "h3 h4 h6 h7", "hands": ["9D 3S"]},
    "defend": {"green": "h3 h4 h6 h7", "hands": ["9D 3S"]},
    "outs": {"blue": "h3 h4 h6", "hands": ["9D 3S"]},
    "best": {"blue": "h3 h4 h6 h7", "hands": ["9D 3S"]},
    "force": {"blue": "d6 e6 f6", "hands": ["KH 8C 10D 2S"], "discards": "JS JS JH JH"},
}


@pytest.mark.parametrize("goal", GOALS)
def test_a_puzzle_says_that_one_sequence_wins(goal):
    table = {"id": "x", "goal": goal, "rules": {"sequences_to_win": 1}} | GOALS[goal]
    (ways,) = three_ways(from_file(write_lesson([table]))).values()
    assert all("It takes one sequence to win." in way for way in ways)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"players": 3}, ["one sequence to win", "3 players", "Green holds 6"]),
        ({"players": 6, "sides": 3}, ["one sequence to win", "6 players in 3 teams"]),
        ({"players": 5}, ["Green needs one sequence to win, and blue needs two", "you are green"]),
        ({"rules": {"sequences_to_win": 3}}, ["three sequences to win"]),
        ({"rules": {"breakable": True}}, ["jack can break a sequence"]),
        ({"rules": "black-wild"}, ["J♠ and J♣ are wild", "that is your whole turn"]),
        ({"rules": {"hand_sizes": {"2": 4}}}, ["Green holds 4"]),
        ({"turns_played": 498}, ["a draw after two more turns"]),
    ],
)
def test_a_puzzle_says_what_is_unusual_about_its_table(fields, said):
    side = "green" if fields.get("players") == 5 else "blue"
    table = {"id": "x", "goal": "score", side: "h3 h4 h6 h7", "hands": ["9D 3S"]} | fields
    (ways,) = three_ways(from_file(write_lesson([table]))).values()
    assert [words for words in said for way in ways if words not in way] == []


def test_the_usual_table_goes_without_saying_and_paper_has_the_title():
    (board, paper, _), _ = three_ways(from_file(TEXT)).values()
    assert board.startswith("Mind the gap. Green is about to score")
    assert "1. Zoë's gap" in paper


def test_a_bar_down_a_column_passes_between_each_rank_and_its_suit():
    chips = dict.fromkeys(LINES["h2-h6"], Side.BLUE)
    shapes = print_art.board_shapes(Scene(chips, {"h2-h6": Side.BLUE}))
    bar = next(
        one for one in shapes if not isinstance(one, Text) and one.scale == 1 and one.width > 8
    )
    beside = [one for one in shapes if abs(one.x - bar.x) < 32 and bar.y < one.y < bar.y + 256]
    names = [one for one in beside if (one.text != "B" if isinstance(one, Text) else one.scale < 1)]
    assert len(names) == 8
    assert all(abs(one.x - bar.x) > 14 for one in names)
