import pytest

from sequence_teach.drawing.scene import Mark
from sequence_teach.exercises.course_sets import find_set, read_exercise
from sequence_teach.exercises.exercise import ExerciseSet
from sequence_teach.ui.screen import Link

from ..boards import lesson_on
from ..learner import ask_for, solve_step


def lesson_of(**fields):
    exercise = read_exercise({"id": "test", "text": "Go.", "goal": "score"} | fields)
    return lesson_on(ExerciseSet("test", "Test", (exercise,)))


@pytest.mark.parametrize(
    ("fields", "space", "said", "named"),
    [
        (
            {"blue": "c5 d5 e5 g5", "hands": ["4H"]},
            "i8",
            "You played the 4♥. Look at this line: it needs just one more chip.",
            "c5-g5 f5",
        ),
        (
            {"goal": "extend", "blue": "c3 d3 e3 g6", "green": "b3 g3", "hands": ["5D QH"]},
            "f3",
            "That's four in a row, but they have no room to become a sequence.",
            "c3 d3 e3 f3",
        ),
        (
            {"blue": "c3 d3 e3 f3 g3 c5 d5 e5 g5", "hands": ["7D 4H"]},
            "h3",
            "That's six in a row, but a new sequence can share only one chip with an old one.",
            "c3 d3 e3 f3 g3 h3 c5-g5 f5",
        ),
        (
            {"goal": "block", "green": "d6 e6 f6 g6", "hands": ["8C JS"]},
            "c6",
            "That stops green making a sequence there. But green can still finish this line.",
            "d6-h6 h6",
        ),
        (
            {"goal": "place", "blue": "c5 d5", "hands": ["5H"]},
            "e5",
            "That makes three in this line.",
            "c5-g5",
        ),
        (
            {"goal": "place", "blue": "b1", "hands": ["4S"]},
            "d1",
            "three in this line, counting the corner",
            "a1-e1",
        ),
        ({"goal": "place", "blue": "e1", "hands": ["5H"]}, "e5", "two in this line", "e1-e5"),
        ({"goal": "place", "blue": "b3", "hands": ["5H"]}, "e5", "on its own for now", ""),
        (
            {"goal": "place", "blue": "d5", "green": "c5 f5", "hands": ["5H"]},
            "e5",
            "It touches your own colour",
            "d5",
        ),
    ],
)
def test_feedback_says_what_the_move_did(fields, space, said, named):
    lesson = lesson_of(**fields)
    lesson.click(space)
    screen = lesson.screen()
    assert said in screen.note.text
    assert {*named.split()} <= {*screen.scene.marks, *screen.scene.lines}
    assert all(name in screen.pointing for name in named.split())


def test_a_mistake_is_played_out_until_try_again():
    lesson = lesson_of(blue="c5 d5 e5 g5", green="b1", hands=["4H 2S"])
    start = lesson.screen()
    lesson.click("g9")
    scene = lesson.screen().scene
    assert (scene.chips["g9"], scene.marks["g9"], scene.marks["f5"]) == (
        "blue",
        Mark.WRONG,
        Mark.NOTED,
    )
    assert scene.hand == start.scene.hand  # the 2S is not shown as dead
    lesson.press("retry")
    assert lesson.screen() == start


def test_a_right_click_after_a_mistake_counts():
    lesson = lesson_of(blue="c5 d5 e5 g5", hands=["4H"])
    lesson.click("i8")
    lesson.click("f5")
    assert lesson.attempt.solved
    assert "i8" not in lesson.screen().scene.chips


def test_show_me_points_and_marks_the_dot():
    lesson = lesson_of(blue="c5 d5 e5 g5", hands=["JD 4H"])
    ask_for(lesson, "show")
    assert (lesson.screen().scene.marks, lesson.screen().hand.pointed) == (
        {"f5": Mark.ANSWER},
        (1,),
    )
    lesson.click("f5")
    assert lesson.screen().heading.dots[0].state == "shown"
    lesson.press("retry")
    lesson.click("f5")
    assert lesson.screen().heading.dots[0].state == "solved"


def test_a_lock_does_not_give_a_question_away():
    lesson = lesson_of(goal="is-sequence", about="c5 d5 e5 f5 g5", blue="c5 d5 e5 f5 g5")
    assert not lesson.screen().scene.sequences
    lesson.press("answer Yes")
    assert lesson.screen().scene.sequences


def test_next_comes_back_to_what_was_skipped_and_then_reads_on():
    lesson = lesson_on(find_set("board/names"))
    for _ in range(2):
        lesson.press("next")
        solve_step(lesson, lesson.attempt.task.goal)
    lesson.press("next")
    assert [(dot.state, dot.current) for dot in lesson.screen().heading.dots] == [
        ("to do", True), ("solved", False), ("solved", False),
    ]  # fmt: skip
    solve_step(lesson, lesson.attempt.task.goal)
    lesson.press("go 2")
    assert lesson.screen().buttons[-1].action == "read on"


def test_a_free_swap_is_no_mistake():
    lesson = lesson_of(blue="c5 d5 e5 g5", green="d6 i5", hands=["7H 4H"], draw_pile="2S")
    lesson.pick(0)
    lesson.press("move swap 7H")
    assert lesson.screen().note.text == "You swapped a dead card, the 7♥. It's still your turn."
    lesson.click("f5")
    assert lesson.screen().stars == 3


def test_a_live_card_can_be_offered_for_a_swap_and_is_told_why_not():
    lesson = lesson_of(goal="swap", green="d6 i5", hands=["7H 4H"])
    lesson.pick(1)
    lesson.press("move swap 4H")
    assert "4♥ is not dead" in lesson.screen().note.text


@pytest.mark.parametrize(
    ("review", "slip", "stars"),
    [("", "a1", 3), ("", "i8", 2), ("", "hint", 2), ("", "show", 1), ("jacks", "a1", 2)],
)
def test_stars_and_the_link_back(review, slip, stars):
    lesson = lesson_of(blue="c5 d5 e5 g5", hands=["4H"], review=review)
    lesson.click(slip) if slip[1].isdigit() else ask_for(lesson, slip)
    lesson.press("retry")
    lesson.click("f5")
    assert lesson.screen().stars == lesson.progress.me.stars["test"] == stars
    assert lesson.screen().link == (
        Link("See lesson 4. Jacks", "04-jacks.ipynb") if review else None
    )


def buttons_of(lesson):
    """Those that can be seen, with the primary one in capitals."""
    shown = [button for button in lesson.screen().buttons if button.enabled]
    return [button.label.upper() if button.primary else button.label for button in shown]


def test_hint_grows_into_show_me_and_try_again_does_not_shrink_it():
    lesson = lesson_of(blue="c5 d5 e5 g5", hands=["4H"])
    assert buttons_of(lesson) == ["Hint", "Skip"]
    lesson.press("hint")
    lesson.click("i8")
    assert buttons_of(lesson) == ["Another hint", "TRY AGAIN", "Skip"]
    lesson.press("retry")
    lesson.press("hint")
    assert buttons_of(lesson) == ["Show me", "Skip"]
    lesson.press("show")
    assert buttons_of(lesson) == ["Skip"]


def test_try_again_stays_only_while_there_are_stars_to_earn():
    lesson = lesson_of(blue="c5 d5 e5 g5", hands=["4H"])
    lesson.click("i8")
    lesson.click("f5")
    assert buttons_of(lesson) == ["Try again", "READ ON"]
    lesson.press("retry")
    lesson.click("f5")
    assert buttons_of(lesson) == ["READ ON"]


def test_a_guided_exercise_points_without_words_or_a_hint():
    lesson = lesson_on(find_set("start/first-win", main=True))
    screen = lesson.screen()
    assert (screen.note.text, screen.scene.marks["f5"]) == ("", Mark.ANSWER)
    assert "f5" in screen.pointing
    assert buttons_of(lesson) == ["Skip"]
    lesson.click("f5")
    assert buttons_of(lesson) == ["NEXT"]


@pytest.mark.parametrize(
    ("fields", "kind", "room_for_choices"),
    [
        ({"goal": "wild", "hands": ["JD JS"]}, "cards", False),
        ({"goal": "hand-size"}, "cards", True),
        ({"goal": "to-win", "blue": "c5 d5", "point": "c5"}, "lesson", True),
        ({"goal": "copies", "about": "7H"}, "lesson", True),
        ({"goal": "dead", "green": "d6 i5", "hands": ["7H 4H"]}, "lesson", False),
        ({"goal": "swap", "green": "d6 i5", "hands": ["7H 4H"]}, "lesson", False),
        (
            {"goal": "wild", "hands": ["JD JS"], "then": [{"goal": "place", "text": "Go."}]},
            "lesson",
            False,
        ),
    ],
)
def test_only_a_question_that_needs_the_board_has_one(fields, kind, room_for_choices):
    screen = lesson_of(**fields).screen()
    assert (screen.kind, screen.room_for_choices) == (kind, room_for_choices)
