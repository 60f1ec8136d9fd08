"""The teacher's pages, links, badges, and what gets projected and printed."""

import re
import subprocess
from html import unescape
from itertools import product
from math import comb
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.classroom import exports
from sequence_teach.classroom.addresses import read_hub, read_repository
from sequence_teach.classroom.assignment import from_code, from_file
from sequence_teach.classroom.codes import Recipe, read_code, write_code
from sequence_teach.cli import main
from sequence_teach.puzzles.editions import edition

from ..lesson_plans import LESSON_PLANS
from ..puzzles.test_files import TEXT
from ..test_notebooks import FOLDER, text
from ..windows import on
from .pupils import CODE, NEW_CODE

REPO = "https://github.com/owner/name"
COMMIT = "c4add962323f877758bd679bfc94b6d26400d14c"


def run(*words):
    result = CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)
    return result.exit_code, result.output


def shown(page, pattern):
    found = re.search(pattern, page.shown.html)
    return found and unescape(found[1])


def code_given_out():
    return shown(on(sq.page("links")), 'sq-code">(.*?)<')


def file_given_out(key):
    return on(sq.page("links")).page.download(key)


def test_one_press_sets_a_plans_work_and_leaves_the_mix_as_it_was():
    mixing, choosing = on(sq.page("assign")), on(sq.page("choose-work"))
    choosing.press("plan A")
    mixing.press("lesson jacks=yes")
    assert read_code(code_given_out()) == Recipe(("jacks",))
    mixing.upload("own", ["mine.toml"], [TEXT.encode()])
    mix = file_given_out("file")
    choosing.press(shown(choosing, 'data-key="([^"]*)">.*What are the chances'))
    assert code_given_out() == "DZM-809-230-VQV-SNH"
    mixing.press(shown(mixing, 'data-key="([^"]*)">Give it out'))
    assert file_given_out("file") == mix
    assert shown(on(sq.page("links")), 'sq-lead">(.*?)<') == "Your own mix"
    mixing.press("afresh")
    assert (file_given_out("file"), "Give it out" in mixing.shown.html) == (None, False)


@pytest.mark.parametrize("action", ["live=", "work"])
def test_a_plans_own_screen_chooses_it_and_the_work_is_named(action):
    on(sq.page("assign")).press("lesson jacks=yes")
    on(sq.page("lesson-plan/C")).press(action)
    giving = on(sq.page("links"))
    assert shown(giving, 'sq-lead">(.*?)<') == "C. What are the chances?"
    assert "(guess)" not in giving.shown.html
    assert "What are the chances?</strong> (a notebook with 11 tasks)" in giving.shown.html
    desk = on(sq.page("live-class")).page
    desk.teaching.home = "https://hub.example.org/"
    assert "Work: C. What are the chances?" in desk.html()


def test_a_link_to_binder_comes_with_the_warning_that_work_does_not_last():
    page = on(sq.page("links"))
    for action, is_warned in (
        (f"repository={REPO}", True),
        ("link host=hub", False),
        ("hub=hub.example.org", False),
    ):
        page.press(action)
        assert ("work seldom lasts" in page.shown.html) == is_warned


@pytest.mark.parametrize("notebook", ["teacher", "live-class", "assignment"])
def test_every_screen_is_linked_to_and_every_link_has_its_screen(notebook):
    folder = Path(exports.__file__).with_name("templates")
    templates = {
        "teacher": ["ways-to-teach", "choose-work", "assign"],
        "live-class": ["desk"],
        "assignment": ["join"],
    }[notebook]
    html = "".join((folder / f"{name}.html").read_text("utf-8") for name in templates)
    if notebook == "teacher":
        html += on(sq.page("lesson-plans")).shown.html
    links = re.findall(r'href="#(.*?)"', html) + re.findall(r"\]\(#(.*?)\)", text(notebook))
    screens = re.findall(r"^## (.*)", text(notebook), re.MULTILINE)
    assert set(links) == {heading.replace(" ", "-") for heading in screens}


def test_ticks_and_menus_make_a_code_that_is_remembered():
    page = on(sq.page("assign"))
    for action in "lesson jacks=yes", "lesson blocking=yes", "theme=block", "lesson jacks=no":
        page.press(action)
    for action in "difficulty=2", "puzzles=5":
        page.press(action)
    assert code_given_out() == NEW_CODE
    page.press("shuffle")
    assert read_code(code_given_out()).shuffle == 1
    for action in "theme=forced win", "difficulty=1":
        page.press(action)
    assert "No puzzle has that theme and difficulty" in page.shown.html
    assert read_code(code_given_out()) == Recipe(("blocking",))


def test_own_puzzles_travel_as_one_file_with_the_code_inside():
    page = on(sq.page("assign"))
    page.press(f"code={CODE}")
    page.upload("own", ["mine.toml"], [TEXT.encode("cp1252")])
    name, file = file_given_out("file")
    assert (name, len(from_file(file).items)) == (f"assignment-{from_file(file).key}.toml", 19)
    assert from_file(file).own[0].title == "Zoë's gap"
    assert code_given_out() is None


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        (f" {REPO}.git\n", "gh/owner/name/HEAD"),
        ("www.github.com/owner/name/", "gh/owner/name/HEAD"),
        ("git@github.com:owner/name.git", "gh/owner/name/HEAD"),
        ("ssh://git@github.com:22/owner/name", "gh/owner/name/HEAD"),
        ("https://me:secret@github.com/owner/name?tab=readme", "gh/owner/name/HEAD"),
        (f"{REPO}/blob/v1.0/README.md", "gh/owner/name/v1.0"),
        ("https://gitlab.com/a/b/c/-/tree/main", "gl/a%2Fb%2Fc/main"),
        ("https://code.example.org/a/b", "git/https%3A%2F%2Fcode.example.org%2Fa%2Fb/HEAD"),
    ],
)
def test_a_repository_as_people_copy_it(typed, start):
    assert read_repository(typed).on_binder("lab") == f"https://mybinder.org/v2/{start}?urlpath=lab"


@pytest.mark.parametrize(
    "typed",
    ["", "name", "/srv/name", "https://github.com/owner", "javascript://a.b/c/d", "a.b/<i>"],
)
def test_what_is_not_a_repository(typed):
    with pytest.raises(sq.NotationError, match="address"):
        read_repository(typed)


def test_a_hub_from_any_of_its_pages():
    for typed in "hub.example.org/j", "https://hub.example.org/j/user/ana/lab":
        assert read_hub(typed) == "https://hub.example.org/j"


def test_every_link_leads_to_a_notebook(tmp_path):
    options = "--ref", "main", "--code", CODE.lower(), "--hub", "hub.example.org"
    code, output = run("links", REPO, *options, "--html", tmp_path / "links.html")
    queries = [parse_qs(urlsplit(link).query) for link in re.findall(r"https://\S+", output)]
    assert (code, len(queries), "█" in output) == (0, 4 * len([*FOLDER.glob("*.ipynb")]), True)
    for query in queries:
        page = urlsplit(query["urlpath"][0])
        view, folder, name = re.fullmatch(r"(\w+/\w+)/(name/)?notebooks/(.*)", page.path).groups()
        assert (view in ("voila/render", "lab/tree"), (FOLDER / name).exists()) == (True, True)
        assert page.query == f"code={CODE}" * (name == "assignment.ipynb")
        assert (query.get("repo"), query.get("branch")) == (
            ([REPO], ["main"]) if folder else (None, None)
        )
    assert (tmp_path / "links.html").read_text("utf-8").count("<svg") == len(queries)
    assert run("links", REPO, "--code", "7P1-P5H-XVQ")[0] == 1


def test_on_binder_the_link_names_the_running_commit_and_nothing_is_typed(monkeypatch):
    assert shown(on(sq.page("links")), "readonly.*?>(.*?)<") is None
    monkeypatch.setenv("BINDER_REPO_URL", REPO)
    monkeypatch.setenv("BINDER_REF_URL", f"{REPO}/tree/{COMMIT}")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    page = on(sq.page("links"))
    page.press("link to=board")
    on(sq.page("assign")).press(f"code={CODE}")
    link = shown(page, "readonly.*?>(.*?)<")
    assert link.startswith(f"https://mybinder.org/v2/gh/owner/name/{COMMIT}?urlpath=voila")
    assert (link.endswith(CODE), "typed repository" in page.shown.html) == (True, False)
    assert COMMIT in run("links")[1]
    assert "A QR code" in file_given_out("projector")[1]


def test_badges_come_from_the_remote_and_are_written_once(tmp_path, monkeypatch):
    monkeypatch.setattr("sequence_teach.commands.is_published", lambda site: False)
    readme = tmp_path / "README.md"
    readme.write_bytes("# Títle\r\n\r\nWords.\r\n".encode())
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    code, output = run("badges", readme)
    assert (code, "no git remote" in output) == (1, True)
    for verb, url in (
        ("add", "git@github.com:old/name.git"),
        ("set-url", "https://x:secret@github.com/owner/name"),
    ):
        subprocess.run(["git", "remote", verb, "origin", url], cwd=tmp_path, check=True)
        assert run("badges", readme)[0] == 0
    written = readme.read_bytes().decode()
    assert (written.count("v2/gh/owner/name/HEAD"), "old/" in written, "secret" in written) == (
        3,
        0,
        0,
    )
    assert re.fullmatch(r"# Títle\r\n\r\n<!--(.*\r\n)+\r\nWords.\r\n", written)


def test_each_lesson_plan_has_an_aim_early_play_an_exit_question_and_its_code():
    plans = dict(re.findall(r"## ([A-Z]\. .*)\n((?:(?!\n##)[\s\S])*)", text("teacher")))
    assert [*plans] == [*LESSON_PLANS]
    for title, plan in plans.items():
        assert re.search(r"\*\*Aim:.*\*\*Exit question:", plan, re.DOTALL)
        assert f"**Code:** `{LESSON_PLANS[title]}`" in plan
        assert re.search(r"\| \d\sto\s(\d|10) \| They play", plan)
        assert any(name.startswith("game/") for name in from_code(LESSON_PLANS[title]).order)


def test_the_minutes_of_each_lesson_plan_run_from_0_to_45_without_a_gap():
    for plan in text("teacher").split("| Minutes |")[1:]:
        starts, ends = zip(*re.findall(r"\| (\d+)\sto\s(\d+) \|", plan), strict=True)
        assert [*starts, "45"] == ["0", *ends]


def test_the_figures_in_the_exit_questions():
    dice = [*product(range(1, 7), repeat=2)]
    assert f"= {sum(6 in roll for roll in dice)}/{len(dice)}," in text("teacher")
    by_luck = sum(comb(20, won) for won in range(11, 21)) / 2**20
    assert f"in about {round(10 * by_luck)} matches of 10" in text("teacher")


def test_every_kind_of_exercise_can_be_projected_and_printed_and_only_the_key_tells():
    everything = from_code(write_code(Recipe(tuple(edition()["lessons"]), "forced win", 0, 3)))
    size, key = len(everything.items), exports.answer_key_html(everything)
    assert exports.projector_html(everything).count("<section") == 1 + size
    assert (key.count("<section"), "<strong>.</strong>" in key) == (size, False)
    worksheet = exports.worksheet_html(everything)
    assert worksheet.count("<section") == size
    assert ("fills the gap" in worksheet, "fills the gap" in key) == (False, True)


def test_a_teachers_words_stay_text_on_paper_and_on_the_wall():
    own = from_file(TEXT.replace("Mind", "<script>x</script>").replace("Zoë", "<img>"))
    for make in exports.projector_html, exports.worksheet_html:
        page = make(own)
        assert ("<script>x" in page, "<img" in page, "&lt;script&gt;x" in page) == (0, 0, 1)


@pytest.mark.parametrize(
    "code",
    [
        "TSA-M71-NN0",
        *(
            write_code(recipe._replace(edition=number))
            for number in (1, 2)
            for recipe in (
                Recipe(("jacks",), "block", 2, 0, 5),  # choices of puzzle, but none wanted
                Recipe(("jacks",), "forced win", 1, 4, 3),  # no puzzle is of that kind
                Recipe((), "", 3, 31, 7),
            )
        ),
    ],
)
def test_a_code_stays_as_typed_until_something_is_changed(code, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", REPO)
    page = on(sq.page("assign"))
    page.press(f"code={code.lower().replace('-', '')}")
    page.press("lesson teams=no")
    assert code_given_out() == code
    assert file_given_out("worksheet")[0] == f"worksheet-{code}.html"
    assert shown(on(sq.page("links")), "readonly.*?>(.*?)<").endswith(code)
    page.press("lesson teams=yes")
    assert "teams" in read_code(code_given_out()).lessons
    file = TEXT.replace("format = 1", f'format = 1\ncode = "{code}"')
    page.upload("own", ["mine.toml"], [file.encode()])
    name, saved = file_given_out("file")
    assert (name, f'code = "{code}"' in saved) == (f"assignment-{from_file(file).key}.toml", True)


@pytest.mark.parametrize("drop", ["not mine", f"code={CODE}"])
def test_own_puzzles_that_were_left_out_can_be_put_back(drop):
    page = on(sq.page("assign"))
    page.press(f"code={CODE}")
    assert "Put my own lesson back" not in page.shown.html
    page.upload("own", ["mine.toml"], [TEXT.encode()])
    before = file_given_out("file")
    page.press(drop)
    page = on(sq.page("assign"))
    assert code_given_out() == CODE
    page.press(shown(page, 'data-key="([^"]*)">Put my own lesson back'))
    assert file_given_out("file") == before
