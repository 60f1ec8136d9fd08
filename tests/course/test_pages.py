import re
from html import unescape

import pytest

from sequence_teach.course.reference import answers
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES

from ..boards import lesson_on
from ..progress.test_progress import solve
from ..tables import PRESETS


def words(html):
    return " ".join(
        unescape(re.sub(r"<(svg|style).*?</\1>|<.*?>", "", html, flags=re.DOTALL)).split()
    )


def page(name, *choices, progress=None):
    shown = page_class(name)(progress or Progress())
    for choice in choices:
        shown.press(choice)
    return shown


def test_a_finish_gives_the_stars_or_what_is_left_and_the_way_on():
    progress = Progress()
    finish = page("finish/dead-cards", progress=progress)
    solve(progress, "dead-first-swap", "dead-own-chips", "dead-crowded")
    assert words(finish.html()).startswith("★★☆ Nearly there You've solved 2 of 3.")
    solve(progress, "dead-swap-then-play")
    assert words(finish.html()) == (
        "★★★ Perfect! You've finished this lesson. 1 of 18 lessons Next: 6. Winning"
    )
    assert words(page("finish/family").html()).endswith("Next: Puzzles")


def test_a_family_with_its_own_rules_is_told_where_a_lesson_differs():
    progress = Progress()
    boards = [lesson_on(find_set(name), progress) for name in ("jacks/wild", "dead-cards/official")]
    assert [board.screen().heading.status for board in boards] == ["", ""]
    progress.set(RULES, "black-wild")
    assert all("other rules here are official" in board.screen().heading.status for board in boards)


def test_a_name_stays_text():
    html = page("map", 'name=<b onclick="x">=7♥').html()
    assert "<b " not in html
    assert "&lt;b onclick=&#34;x&#34;&gt;=7♥" in html


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        (["people=2"], "Seven cards each"),
        (["people=6", "sides=3"], "blue (2), green (2) and red (2)"),
        (["people=6", "sides=3", "people=4"], "two sequences wins"),
        (["people=5"], "Green needs one sequence to win, and blue needs two"),
        (["people=11"], "Play as 10, with two people sharing"),
        (["people=12", "rules=black-wild"], "Four cards each"),
        (["people=99"], "Seven cards each"),
    ],
)
@pytest.mark.parametrize("name", ["seating", "rules-card"])
def test_a_table_for_any_number(name, choices, said):
    assert said.lower() in words(page(name, *choices).html()).lower()


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("people", range(2, 13))
def test_the_script_takes_about_a_minute(preset, people):
    html = page("rules-card", f"rules={preset}", f"people={people}").html()
    assert 120 <= len(words(html).partition("About a minute")[2].split()) <= 175


def test_the_presets_side_by_side():
    text = words(page("presets").html())
    assert re.findall(r"Play (J.) in the gap", text) == ["J♣", "J♥", "J♣"]
    assert re.search("2♣ must wait.*swap 2♣ too.*your whole turn", text)


@pytest.mark.parametrize(
    ("preset", "wild", "dead", "hands"),
    [
        ("official", "J♦ and J♣", "No.", {"8 or 9": 4, "10 or 12": 3}),
        ("red-wild", "J♥ and J♦", "No.", {"8": 4, "9, 10 or 12": 3}),
        ("black-wild", "J♠ and J♣", "Yes.", {"8, 9, 10 or 12": 4}),
    ],
)
def test_the_reference_follows_the_preset(preset, wild, dead, hands):
    found = {answer.question: answer for answer in answers(preset)}
    assert len(found) == 18
    assert all(answer.picture or answer.cards or answer.hand_sizes for answer in found.values())
    assert found["Which jack is which?"].verdict.startswith(f"{wild} are wild")
    assert found["Does a dead card cost my turn?"].verdict == dead
    assert dict(found["How many cards each?"].hand_sizes).items() >= hands.items()
    assert found["Can a jack break a sequence?"].verdict == "No."
    name, html = page("reference", f"rules={preset}").download()
    assert name == f"sequence-rules-{preset}.html"
    assert all(question in words(html).replace("&#39;", "'") for question in found)
    assert not re.search(r"<script|<link|\bsrc=|url\(", html)
