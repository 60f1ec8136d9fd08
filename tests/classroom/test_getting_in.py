"""The class's link, and links as they arrive by email."""

import re
from html import unescape
from urllib.parse import parse_qs, quote, urlsplit

import pytest
import segno

from sequence_teach.classroom.addresses import read_hub, read_repository
from sequence_teach.classroom.assignment import current
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.live.address import read_address
from sequence_teach.classroom.pages.assigning import Assigning, being_set
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.linking import Linking
from sequence_teach.classroom.pages.pupil import ClassMap, Joining
from sequence_teach.classroom.pasted import code_in
from sequence_teach.engine.errors import NotationError
from sequence_teach.progress.progress import Progress

from .live.classes import words
from .pupils import CODE

REPO = "https://github.com/owner/sequence-teach"
COMMIT = "0123456789abcdef0123456789abcdef01234567"
ON_BINDER = "https://hub.2i2c.mybinder.org/user/owner-sequence-teach-a1b2c3d4/"
ADDRESS = f"{ON_BINDER}sequence-class/{'0123456789abcdef' * 2}"
LAUNCH = "https://mybinder.org/v2/gh/owner/sequence-teach/HEAD?urlpath="
PAGE = "voila/render/notebooks/assignment.ipynb"
CLASS_LINK, WORK_LINK = f"{LAUNCH}{PAGE}?class={ADDRESS}", f"{LAUNCH}{PAGE}?code={CODE}"
EARLIER_LINK = LAUNCH + quote(f"{PAGE}?code={CODE}&class={ADDRESS}", safe="")


def outlook(link):
    tail = f"&data=05%7C02%7C{'a' * 400}&sdata=b%2Bc%3D&reserved=0"
    return f"https://eur03.safelinks.protection.outlook.com/?url={quote(link, safe='')}{tail}"


def teams(link):
    page = "https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html"
    return f"{page}?url={quote(link, safe='')}&dest=https%3A%2F%2Fteams.example&pc={'x' * 900}"


def google(link):
    return f"https://www.google.com/url?q={quote(link, safe=':/?')}&sa=D&source=editors&usg=AOv"


def broken(link, by):
    return by.join(re.findall(".{1,76}", link))


WAYS = {
    "as it is": str,
    "Outlook": outlook,
    "Teams": teams,
    "Google": google,
    "Google, abroad": lambda link: f"https://google.co.uk/url?sa=t&url={quote(link, safe='')}",
    "Classroom": lambda link: link + ("&" if "?" in link else "?") + "authuser=0",
    "forwarded": lambda link: outlook(teams(google(link))),
    "in brackets": lambda link: f"<{link}>.",
    "ending a sentence": lambda link: f"Please open {link}.\r\n",
    "after its label": lambda link: f"https://short.example<{outlook(link)}> Thank you!",
    "over several lines": lambda link: broken(outlook(link), "\r\n"),
    "quoted, in a box": lambda link: "> " + broken(f"<{link}>", " > "),
    "with hidden breaks": lambda link: link.replace("/", "/\u200b").replace("/\u200b/", "//"),
}


def link_tab(home, *choices, code=CODE):
    progress = Progress()
    for choice in choices:
        Linking(progress).press(choice)
    desk = Desk(progress)
    desk.hear({"home": home, "folder": ""})
    desk.press(f"code={code}")
    desk.press("start=")
    html = desk.html()
    return unescape(re.search("readonly.*?>(.*?)<", html)[1]), words(html)


@pytest.mark.parametrize(
    "home", ["http://127.0.0.1:8888/", "http://[::1]:8888/", "https://localhost/"]
)
@pytest.mark.parametrize("choices", [(), ("link host=hub", "hub=hub.example.org")])
def test_a_class_on_loopback_gets_no_link_from_outside_and_keeps_its_warning(home, choices):
    link, said = link_tab(home, f"repository={REPO}", *choices)
    assert link.startswith(f"{home}voila/render/assignment.ipynb?class=")
    assert read_address(link).startswith(f"{home}sequence-class/")
    assert "works only on this computer" in said
    assert "tap See what pupils see" in said


def test_a_hub_on_loopback_has_the_warning_too():
    link, said = link_tab("http://127.0.0.1:8000/user/teacher/", f"repository={REPO}")
    assert link.startswith("http://127.0.0.1:8000/hub/user-redirect/voila/render/")
    assert "works only on this computer" in said


def test_the_link_is_short_and_the_code_is_in_the_small_print():
    link, said = link_tab(ON_BINDER, f"repository={REPO}/tree/{COMMIT}")
    start = f"https://mybinder.org/v2/gh/owner/sequence-teach/0123456789ab?urlpath={PAGE}"
    assert link[:-32] == f"{start}?class={ON_BINDER}sequence-class/"
    assert segno.make(link).version <= 9
    assert f"can still do the work, with the code {CODE}" in said
    assert ("new window" in said, "only on this computer" in said) == (True, False)


def test_binder_gets_the_whole_commit_id_from_any_other_host():
    link, _ = link_tab(ON_BINDER, f"repository=https://codeberg.org/a/b/commit/{COMMIT}")
    assert f"/{COMMIT}?urlpath=" in link


@pytest.mark.parametrize("choices", [(), ("link host=hub", "hub=hub.example.org")])
def test_an_awkward_address_comes_through_both_queries(choices):
    home = "https://hub.example.org/user/a+b@c.org%20x/"
    link, _ = link_tab(home, f"repository={REPO}", *choices)
    (page,) = parse_qs(urlsplit(link).query)["urlpath"]
    (address,) = parse_qs(urlsplit(page).query)["class"]
    assert address[:-32] == f"{home}sequence-class/"
    assert read_address(outlook(link)) == address


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_link_is_read_however_it_arrives(way):
    assert read_address(way(CLASS_LINK)) == read_address(way(EARLIER_LINK)) == ADDRESS
    assert code_in(way(WORK_LINK)) == code_in(way(EARLIER_LINK)) == CODE
    assert read_repository(way(REPO)).url == read_repository(way(WORK_LINK)).url == REPO
    assert read_hub(way("https://hub.example.org/hub/home")) == "https://hub.example.org"


def test_every_box_for_a_code_takes_a_wrapped_link():
    pasted = teams(WORK_LINK)
    joining, course_map, assigning = (kind(Progress()) for kind in (Joining, ClassMap, Assigning))
    for page in joining, course_map, assigning:
        longest = re.search(r'"typed code"[^>]*maxlength="(\d+)"', page.html())[1]
        assert int(longest) > len(pasted)
        page.press(f"start=Ana\n{pasted}" if page is joining else f"code={pasted}")
        page.refresh()
    assert current(joining.progress.me).code == current(course_map.progress.me).code == CODE
    assert being_set(assigning.progress.me).code == CODE
    assert f"with the code {CODE}" in link_tab(ON_BINDER, code=pasted)[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (outlook(CLASS_LINK), "is for a live class"),
        (outlook(WORK_LINK)[:120], "copied all of it"),
        ("https://www.google.com/url?q=", "copied all of it"),
        ("https://a.example/?next=" * 9000, "copied all of it"),
    ],
    ids=["a class's", "cut short", "empty", "endless"],
)
def test_a_link_with_no_code_says_so(text, cause):
    with pytest.raises(NotationError, match=cause):
        code_in(text)


def test_a_space_in_a_short_address_is_not_guessed_away():
    with pytest.raises(NotationError, match="doesn't name a repository"):
        read_repository(f"{REPO} main")


def test_a_pupil_who_never_gets_through_is_told_to_ask_for_the_code():
    page = Joining(Progress())
    page.press(f"start=Ana\n{broken(outlook(CLASS_LINK), ' ')}")
    assert "class at hub.2i2c.mybinder.org" in words(page.html())
    page.press("enter")
    assert "ask for the code" in str(ClassBoard(page.progress).screen())
    page.press("change")
    page.press(f"start=Ana\n{CODE}")
    page.refresh()
    assert current(page.progress.me).code == CODE


def test_a_pupil_who_declines_can_type_the_code_or_think_again():
    page = Joining(Progress())
    page.press(f"invited={ADDRESS}")
    assert "Join the live class" not in page.html()
    page.press("start=Ana\n")
    page.press("decline")
    assert "Your teacher's code" in words(page.html())
    assert "Join the live class" in page.html()
