"""Wherever an exercise is shown, what its words point at is drawn, and they suit their reader."""

import re

import pytest

from sequence_teach.classroom import exports
from sequence_teach.classroom.live.questions import can_vote_on
from sequence_teach.classroom.readings import reading_for
from sequence_teach.drawing.svg import reusing_svg
from sequence_teach.exercises.attempt import Attempt

from ..learner import give, misses_at
from .live.classes import Class, words
from .projected import CODES, PLAN_A, PUZZLES, assignment_of, before_the_reveal, sections, stage_of

# What each thing looks like in a page's source, in colour or on paper.
PURPLE, RED, TICK = 'stroke="#a560ff"', 'stroke="#(e11d2e|d0101f)"', "M-4.5 0.3L"
BLACK = 'stroke="#000" stroke-width="5"'
LOOP, FRAME = r'<path d="[^"]*a(28.0 28.0|32 32) 0 0 1[^>]*', r'<path d="M[^"]*[zZ]"[^>]*'
A_SPACE = f"{FRAME}({PURPLE}|{RED}|{BLACK})"
LINE = "(line|row|column|diagonal)"
NEEDS = {
    "marked (space|chip|corner)": f"{A_SPACE}|{TICK}",
    rf"\b(this|these|that) (\w+ ){{0,2}}{LINE}": f"{LOOP}|({A_SPACE}.*?){{3}}",
    "these (two spaces|three green chips)": A_SPACE,
    f"the red {LINE}": f"{LOOP}{RED}",
    "this path": f'stroke-width="2.4"|<path d="M[^"]*L[^"]*"[^>]*{BLACK}',
    "last chip,": A_SPACE,
    r"the card (say|tell)|down the card|rule \d": "Stop a four",
}
TASK_NEEDS = {"haven't seen|have all gone|jack left": r"\d+ unseen"}
NOWHERE = r"\b(?:flashing|ring|ringed|lit|[Pp]ress|your cards to see|heat map|watch what)\b"
ONLY_TO_THE_MOVER = (
    r"You (played|took|swapped|passed|win(?! next| within)|got it)|you('ve)? (kept|used)"
    r"|[Gg]ood move|Yes, |move too|Watch!|It's still your turn\.(?! Swap)|Our game goes on"
)


def unmet(source, needs=NEEDS):
    """What the words in it point at, and it doesn't have."""
    said = words(re.sub("(?s)<svg.*?</svg>|<select.*?</select>", "", source))
    wanted = [phrase for phrase in needs if re.search(phrase, said, re.IGNORECASE)]
    lacking = [phrase for phrase in wanted if not re.search(needs[phrase], source)]
    return [*lacking, *re.findall(NOWHERE, said)]


def source_of(screen):
    """A live board, as if it were a page."""
    rows = [row for tab in screen.tabs for row in tab.rows]
    return " ".join([reusing_svg(screen.scene, ""), screen.task, screen.note.text, *rows])


def faults(questions, answers):
    """Each is a list of where it is shown, and its source."""
    found = [(where, unmet(source, NEEDS | TASK_NEEDS)) for where, source in questions]
    found += [(where, unmet(source)) for where, source in answers]
    found += [(where, re.search(ONLY_TO_THE_MOVER, words(source))) for where, source in answers]
    return [(where, fault) for where, fault in found if fault]


@pytest.mark.parametrize("choice", [*CODES, *PUZZLES])
def test_on_the_projector_page_and_on_paper(choice):
    assignment = assignment_of(choice)
    slides = sections(exports.projector_html(assignment))[1:]
    revealed = [re.sub('(?s)<div class="before">.*?</svg>', "", one, count=1) for one in slides]

    def named(place, sources):
        return [((place, name), one) for name, one in zip(assignment.items, sources, strict=True)]

    questions = named("slide", map(before_the_reveal, slides))
    questions += named("worksheet", sections(exports.worksheet_html(assignment)))
    answers = named("slide", revealed) + named("key", sections(exports.answer_key_html(assignment)))
    assert faults(questions, answers) == []


@pytest.mark.parametrize("code", CODES)
def test_on_the_assignments_board_and_the_desk(code):
    class_, questions, answers = Class(code), [], []
    ana = class_.join("Ana")
    board, names = ana.board, class_.desk.teaching.assignment.items
    for name in names:
        board.source.go_to(board, name)
        board.pass_over_words()
        card = "Stop a four" * ("Stop a four" in reading_for(name))  # a button brings it back
        for hint in range(3):
            source = source_of(board.screen()).replace("press Swap", "")  # only here it can be
            questions.append((("board", name, hint), source + card))
            board.press("hint")
        for miss in misses_at(goal := board.attempt.task.goal)[:1]:
            give(board, goal, miss)
    class_.press("", "tab Exercise")
    for name in names:
        steps = (f"exercise={name}", questions), ("answer", answers), ("mistake", answers)
        for action, shown in steps:
            class_.desk.press(action)
            shown.append((("desk", name, action), stage_of(class_)))
    assert faults(questions, answers) == []


@pytest.mark.parametrize("choice", [*CODES, *PUZZLES])
def test_in_a_vote(choice):
    class_ = Class(choice if isinstance(choice, str) else PLAN_A)
    ana, questions, answers = class_.join("Ana"), [], []
    for name, item in assignment_of(choice).items.items():
        if not can_vote_on(item.exercise):
            continue
        class_.desk._vote_on(name)
        class_.settle()
        questions += (("desk", name), stage_of(class_)), (("ballot", name), source_of(ana.screen()))
        assert bool(ana.screen().hand.targets) == (item.exercise.help != "none")
        for miss in misses_at(Attempt(item.exercise).task.goal)[:1]:
            ana.votes(str(miss))
        class_.press("", "count", "reveal")
        answers += (("desk", name), stage_of(class_)), (("ballot", name), source_of(ana.screen()))
    assert faults(questions, answers) == []


def test_the_reveal_tells_each_reader_what_is_true_of_them():
    class_ = Class(PLAN_A)
    ana, ben, cleo = map(class_.join, ("Ana", "Ben", "Cleo"))
    class_.press("tab Vote", "ask=start-first-win")
    ana.votes("4H f5")
    ben.votes("4H i8")
    answer = "4♥ on f5. That wins the game."
    assert f"1 of 2 found it: {answer}" in class_.press("", "count", "reveal")
    assert [one.screen().note.text for one in (ana, ben, cleo)] == [
        f"You got it! The answer: {answer}",
        f"Your vote: 4♥ on i8. The answer: {answer}",
        f"The answer: {answer}",
    ]
    assert ben.screen().scene.marks == {"f5": "right", "i8": "vote"}
    assert (ben.screen().scene.won, ben.screen().cheer) == (False, "")


def test_when_nobody_votes_it_says_so():
    class_ = Class(PLAN_A)
    ana = class_.join("Ana")
    assert "Nobody voted in time." in class_.press("tab Vote", "ask=start-first-win", "count")
    assert ana.screen().note.text == "Nobody voted in time."
    assert "The answer: 4♥ on f5." in class_.press("reveal")


def test_vote_again_opens_with_no_votes():
    class_ = Class()
    pupils = [*map(class_.join, ("Ana", "Ben"))]
    class_.press("tab Vote", "new game")
    for pupil in pupils:
        pupil.votes(str(class_.plan.notice.question.view.legal_moves()[0]))
    assert "2 of 2 have voted" in class_.press("")
    assert "0 of 2 have voted" in class_.press("count", "again")
    assert [(one.screen().scene.marks, one.screen().note.text) for one in pupils] == [
        ({}, "Tap a move to vote for it.")
    ] * 2
