import re

import pytest

from sequence_teach.course.reference import answers
from sequence_teach.exercises.exercise import exercise_ids, find_set
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress

from ..boards import lesson_on, table
from ..progress.test_progress import solve
from ..tables import PRESETS


def words(html):
    return " ".join(re.sub(r"<(svg|style).*?</\1>|<.*?>", "", html, flags=re.DOTALL).split())


def page(name, *choices, progress=None):
    shown = page_class(name)(progress or Progress())
    for choice in choices:
        shown.press(choice)
    return shown


def test_the_map_starts_with_tonight_and_shows_stars_and_where_to_go_on():
    progress = Progress()
    course = page("map", progress=progress)
    assert words(course.html()).startswith("Start with 1. The board The rules Playing tonight?")
    lesson_on(find_set("jacks/remove"), progress).press("next")
    assert "left off: 4. Jacks" in words(course.html())
    solve(progress, *exercise_ids("jacks"))
    assert "left off: 5. Dead cards" in words(course.html())
    assert "★★★ 15 of 15 done" in words(course.html())
    table("play", progress).press("deal")
    assert "left off: Play a game" in words(course.html())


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
        ("official", "J♦ and J♣", "No.", "8 or 9 players: 4. 10 or 12 players: 3."),
        ("red-wild", "J♥ and J♦", "No.", "8 players: 4. 9, 10 or 12 players: 3."),
        ("black-wild", "J♠ and J♣", "Yes.", "8, 9, 10 or 12 players: 4."),
    ],
)
def test_the_reference_follows_the_preset(preset, wild, dead, hands):
    found = {answer.question: answer for answer in answers(preset)}
    assert len(found) == 18
    assert all(answer.picture or answer.cards for answer in found.values())
    assert found["Which jack is which?"].verdict.startswith(f"{wild} are wild")
    assert found["Does a dead card cost my turn?"].verdict == dead
    assert found["How many cards each?"].reason.endswith(hands)
    assert found["Can a jack break a sequence?"].verdict == "No."
    name, html = page("reference", f"rules={preset}").download()
    assert name == f"sequence-rules-{preset}.html"
    assert all(question in words(html).replace("&#39;", "'") for question in found)
    assert not re.search(r"<script|<link|\bsrc=|url\(", html)
