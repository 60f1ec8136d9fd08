"""Addresses that name a branch, links that launch a repository, and the terminal's QR code."""

import re
from urllib.parse import quote

import pytest
import segno
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.classroom.addresses import read_repository
from sequence_teach.cli import main
from sequence_teach.progress.events import ChoseText

from ..windows import on

HUB, LAB = "https://github.com/owner/name", "https://gitlab.com/a/b/c"
BERG, OWN = "https://codeberg.org/owner/name", "https://git.example.org/owner/name"
BUCKET, COMMIT = "https://bitbucket.org/owner/name", "c4add96" + "0" * 33
COURSE = "https://canvas.example.edu/courses/12"
CANVAS = "https://hub.example.org/hub/lti/launch?custom_next="
PULL = "git-pull?repo=https%3A%2F%2Fgithub.com%2Fowner%2Fname&branch=term%2Fspring"


@pytest.mark.parametrize(
    ("typed", "url", "ref"),
    [
        (f"{HUB}/tree/term%2Fspring", HUB, "term/spring"),
        (f"{HUB}/tree/main/notebooks", HUB, "main"),
        (f"{HUB}/blob/c4add96/notebooks/play.ipynb", HUB, "c4add96"),
        (f"{HUB}/tree/refs/heads/spring/", HUB, "spring"),
        (f"{BERG}/src/branch/main", BERG, "main"),
        (f"{BERG}/src/branch/main/notebooks/play.ipynb", BERG, "main"),
        (f"{BERG}/src/tag/v1", BERG, "v1"),
        (f"{BERG}/src/commit/{COMMIT}", BERG, COMMIT),
        (f"{BERG}/issues/3", BERG, "HEAD"),
        (f"{OWN}/commits/branch/spring", OWN, "spring"),
        (f"{BUCKET}/src/main/", BUCKET, "main"),
        (f"{LAB}/-/issues/3", LAB, "HEAD"),
        (f"{LAB}/-/tree/c4add96", LAB, "c4add96"),
        (CANVAS + quote(f"https://hub.example.org/hub/user-redirect/{PULL}"), HUB, "term/spring"),
        (f"{CANVAS}/hub/user-redirect/{PULL}", HUB, "term/spring"),
        (
            f"{COURSE}/external_tools/retrieve?url="
            + quote(CANVAS + quote(f"/hub/user-redirect/{PULL}", safe=""), safe=""),
            HUB,
            "term/spring",
        ),
        (
            "gitlab.example.edu/courses/2026/seq",
            "https://gitlab.example.edu/courses/2026/seq",
            "HEAD",
        ),
        ("github.com/owner/tree/tree/spring", "https://github.com/owner/tree", "spring"),
        ("https://mybinder.org/v2/gh/owner/name/term/spring?urlpath=lab", HUB, "term/spring"),
        ("mybinder.org/v2/gl/a%2Fb%2Fc/term%2Fspring", LAB, "term/spring"),
        ("https://x.org/binder/v2/git/https%3A%2F%2Fy.org%2Fa.git/v1", "https://y.org/a", "v1"),
        (f"https://hub.example.org/hub/user-redirect/{PULL}", HUB, "term/spring"),
        (
            "https://mybinder.org/v2/gh/some/image/HEAD?urlpath=git-pull%3Frepo%3D"
            "https%253A%252F%252Fgithub.com%252Fowner%252Fname",
            HUB,
            "HEAD",
        ),
    ],
)
def test_the_repository_and_ref_that_an_address_names(typed, url, ref):
    found = read_repository(typed)
    assert (found.url, found.ref) == (url, ref)


@pytest.mark.parametrize(
    "typed",
    [
        "https://mybinder.org/v2/zenodo/10.5281/zenodo.1",
        "https://mybinder.org/v2/gh/owner",
        "https://hub.2i2c.mybinder.org/user/owner-name-x1/doc/tree/a.ipynb",
        "https://hub.example.org/user/ana/lab/tree/a.ipynb",
        f"{CANVAS}%2Fhub%2Fhome",
        COURSE,
        f"{COURSE}/assignments/34",
        f"{COURSE}/external_tools/retrieve?url=https%3A%2F%2Fhub.example.org",
        "https://moodle.example.edu/mod/lti/view.php?id=7",
    ],
)
def test_a_launch_address_with_no_repository_is_refused(typed):
    with pytest.raises(sq.NotationError, match="OWNER/NAME"):
        read_repository(typed)


@pytest.mark.parametrize(
    "typed",
    [f"{HUB}/tree/term/spring", f"{LAB}/-/tree/term/spring", f"{HUB}/blob/term/spring/README.md"],
)
def test_a_branch_or_a_folder_is_asked_about_and_each_way_out_works(typed):
    refused = CliRunner().invoke(main, ["links", typed])
    assert (refused.exit_code, "mybinder" in refused.output) == (1, False)
    given = CliRunner().invoke(main, ["links", typed, "--ref", "term/spring"])
    assert "/term%2Fspring?urlpath" in given.output
    page = on(sq.page("links"))
    page.press(f"repository={typed}")
    ways = re.findall(r"https://\S+", page.shown.remark)
    for way, ref in zip(ways, ["term%2Fspring", "term"], strict=True):
        page.press(f"repository={way}")
        assert f"/{ref}?urlpath" in on(sq.page("links")).shown.html


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([BERG, "--ref", "c4add96"], "all 40 characters"),
        ([f"{OWN}/src/commit/c4add96abc"], "all 40 characters"),
        ([f"{BERG}/src/branch/term/spring"], "could mean the branch term/spring"),
        ([HUB, "--hub", f"{CANVAS}%2Fhub%2Fhome"], "own address, https://hub.example.org."),
    ],
)
def test_what_would_give_a_dead_link_is_refused(given, cause):
    refused = CliRunner().invoke(main, ["links", *given])
    assert (refused.exit_code, cause in refused.output) == (1, True)


def test_a_refused_address_does_not_leave_the_last_link_on_show():
    page = on(sq.page("links"))
    for typed, has_link in (HUB, True), (f"{BERG}/src/commit/c4add96", False), (BERG, True):
        page.press(f"repository={typed}")
        assert ("mybinder.org" in page.shown.html) == has_link


def test_no_menu_brings_back_the_last_link_beside_a_refused_address():
    page = on(sq.page("links"))
    for action, has_link in (
        (f"repository={HUB}", True),
        (f"repository={BERG}/src/commit/c4add96", False),
        ("link view=lab", False),
        (f"repository={BERG}", True),
        ("link host=hub", False),
        ("hub=https://hub.example.org", True),
        ("hub=https://hub.example.org/hub/lti/launch", False),
        ("link view=app", False),
        ("link host=binder", True),
    ):
        page.press(action)
        assert ("Copy the link" in page.shown.html) == has_link, action
        assert bool(page.shown.remark) == (not has_link and action != "link host=hub"), action


def test_a_codeberg_page_gives_a_link_to_binders_git_provider():
    output = CliRunner().invoke(main, ["links", f"{BERG}/src/branch/main"]).output
    assert "/v2/git/https%3A%2F%2Fcodeberg.org%2Fowner%2Fname/main?urlpath" in output


@pytest.mark.parametrize(
    ("saved", "ref"), [("", "HEAD"), ("/tree/v1", "v1"), ("/tree/term/spring", "term%2Fspring")]
)
def test_a_setting_from_before_keeps_working(saved, ref):
    page = on(sq.page("links"))
    page.progress.save(ChoseText("repository", HUB + saved))
    assert f"/v2/gh/owner/name/{ref}?urlpath" in page.page.html()


def test_the_terminals_qr_code_is_black_on_white_and_plain_when_piped():
    output = CliRunner().invoke(main, ["links", HUB], color=True).output
    lines = re.findall("\x1b\\[38;5;16m\x1b\\[48;5;231m(.*)\x1b\\[0m", output)
    rows = [[int(char in ink) for char in line] for line in lines for ink in ("▀█", "▄█")]
    link = re.search(r"The course\n  Binder: +(\S+)", output)[1]
    squares = [list(row) for row in segno.make(link, micro=False).matrix]
    assert [row[4:-4] for row in rows[4:-5]] == squares
    piped = CliRunner().invoke(main, ["links", HUB]).output
    assert ("\x1b" in piped, "\n".join(lines) in piped) == (False, True)
