"""Links that open on the static site, and the teacher's pages when they run there."""

import json
import re
import subprocess
from functools import partial
from html import unescape
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

import sequence_teach as sq
from sequence_teach import commands
from sequence_teach.classroom.addresses import read_site
from sequence_teach.classroom.links import Repository
from sequence_teach.classroom.live.address import read_address
from sequence_teach.classroom.live.membership import membership
from sequence_teach.classroom.pages.choices import ChoosingWork
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.linking import Linking
from sequence_teach.classroom.pages.pupil import Joining, MainMenu
from sequence_teach.classroom.pasted import code_in
from sequence_teach.classroom.short_links import short_link
from sequence_teach.notebook import page_class
from sequence_teach.progress.host import Host
from sequence_teach.progress.progress import Progress

from .live.classes import words
from .pupils import CODE
from .test_getting_in import ON_BINDER, REPO, WAYS, link_tab
from .test_teacher import run

SITE = "https://ada.github.io/sequence-teach/"
EXAMPLES = json.loads(
    (Path(sq.__file__).parent / "frontend/tests/class-links.json").read_text("utf-8")
)
SHORT, ADDRESS = EXAMPLES["whole"][0]
LAUNCH = "https://mybinder.org/v2/gh/owner/sequence-teach/HEAD?urlpath="
PLAN_C, PLAN_D = "DZM-809-230-VQV-SNH", "PBM-809-230-VQV-SBG"  # only D has code to write


def on_the_site(repository=REPO, site=SITE):
    return Progress(host=Host(repository=repository, in_browser=True, site=site))


def link_on(page):
    page.refresh()
    found = re.search("readonly.*?>(.*?)<", page.html())
    return found and unescape(found[1])


def way_to_binder(html):
    return unescape(re.search(r'href="([^"]*)"[^>]*data-binder', html)[1])


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        *(
            (start + end, SITE)
            for start in ("ada.github.io/sequence-teach", " HTTPS://Ada.GitHub.io/sequence-teach")
            for end in ("", "/", "/index.html", "/teacher", "/teacher.html#Set-work", "?a=b/c#d")
        ),
        (f"{SITE}assignment.html?code={CODE}", SITE),
        (SITE + SHORT, SITE),
        (f"Open <{SITE}>.", SITE),
        ("sequence.example", "https://sequence.example/"),
        ("school.example/play/", "https://school.example/play/"),
        ("school.example/v1.2", "https://school.example/v1.2/"),
        ("school.example/~ada/échecs%201", "https://school.example/~ada/%C3%A9checs%201/"),
        ("http://school.example:8080/a/b", "http://school.example:8080/a/b/"),
        ("127.0.0.1:8000/a/b", "http://127.0.0.1:8000/a/b/"),
        ("localhost:8000", "http://localhost:8000/"),
    ],
)
def test_a_sites_address_as_people_paste_it(typed, site):
    assert read_site(typed) == read_site(site) == site


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("our site", "not a web address"),
        ("file:///home/ada/site/index.html", "not a web address"),
        ("javascript://a.example/b", "starts with https"),
        ("a.example:port", "not a web address"),
        ("ada@school.example", "email address"),
        ("a.example/my site", "a space"),
        (REPO, "a repository"),
        (f"{LAUNCH}lab", "on Binder"),
        ("https://hub.example.org/user/ada/lab", "a hub"),
        ("localhost:8888/voila/render/teacher.ipynb", "Jupyter"),
        ("https://moodle.example/course/view.php?id=3", "Moodle"),
    ],
)
def test_what_is_not_a_site(typed, cause):
    with pytest.raises(sq.NotationError, match=cause):
        read_site(typed)


@pytest.mark.parametrize(("short", "address"), EXAMPLES["whole"])
def test_short_links_are_written_and_read_as_the_browser_reads_them(short, address):
    assert short_link(SITE, *address.split("sequence-class/")) == SITE + short
    assert read_address(SITE + short) == address
    assert read_address(f"{SITE}assignment.html?{urlencode({'class': address})}") == address


@pytest.mark.parametrize("short", EXAMPLES["damaged"])
def test_a_damaged_short_link_says_so_whether_pasted_or_followed(short):
    for action in f"start=Ana\n{SITE}{short}", f"invited={short[1:]}":
        with pytest.raises(sq.NotationError, match="cut short or mistyped"):
            Joining(Progress()).press(action)


def test_a_short_link_cannot_name_a_server_that_a_long_one_could_not():
    with pytest.raises(sq.NotationError, match="not a secure"):
        read_address(f"{SITE}#c=http://school.example/AAECAwQFBgcICQoLDA0ODw")


@pytest.mark.parametrize("way", [*WAYS.values(), lambda link: link[8:]], ids=[*WAYS, "no scheme"])
def test_the_sites_links_are_read_however_they_arrive(way):
    assert code_in(way(f"{SITE}assignment.html?code={CODE}")) == CODE
    joining = Joining(Progress())
    for action in f"start=Ana\n{way(SITE + SHORT)}", "enter":
        joining.press(action)
    assert membership(joining.progress.me).address == ADDRESS
    with pytest.raises(sq.NotationError, match="is for a live class"):
        MainMenu(Progress()).press(f"code={way(SITE + SHORT)}")


@pytest.mark.parametrize(
    "host",
    [
        *(f"hub.{name}.mybinder.org" for name in ("2i2c", "2i2c-bare", "gesis", "bids", "ovh2")),
        "notebooks.gesis.org/binder/jupyter",
    ],
)
def test_a_class_link_has_at_most_150_characters(host):
    # GitHub's longest name for an owner, and Binder's for a server.
    site, home = f"https://{'o' * 39}.github.io/sequence-teach/", f"https://{host}/user/{'u' * 41}/"
    link, _ = link_tab(home, f"repository={REPO}", f"site={site}")
    assert (link.startswith(f"{site}#"), len(link) <= 150) == (True, True)
    assert re.fullmatch(f"{home}sequence-class/[0-9a-f]{{32}}", read_address(link))


@pytest.mark.parametrize(
    ("home", "site", "is_local"),
    [
        (ON_BINDER, SITE, False),
        ("http://127.0.0.1:8888/", SITE, True),
        ("http://127.0.0.1:8888/", "http://127.0.0.1:8000/a/b/", True),
        (ON_BINDER, "http://localhost:8000/", True),
    ],
)
def test_a_link_through_loopback_works_and_has_its_warning(home, site, is_local):
    link, said = link_tab(home, f"site={site}")
    assert (link.startswith(f"{site}#c="), read_address(link).startswith(home)) == (True, True)
    assert ("works only on this computer" in said) == is_local


def test_the_sites_address_is_remembered_until_its_box_is_emptied():
    progress = Progress()
    ChoosingWork(progress).press("plan C")
    page = Linking(progress)
    for action in f"repository={REPO}", "link view=lab", "repository=nonsense", f"site={SITE}":
        page.press(action)
    assert link_on(page) == link_on(Linking(progress)) == f"{SITE}assignment.html?code={PLAN_C}"
    assert ("seldom lasts" in page.html(), "Runs on" in page.html()) == (False, False)
    page.press("site=nonsense")
    assert (link_on(page), "not a web address" in page.remark) == (None, True)
    page.press("site= ")
    assert link_on(page).startswith(LAUNCH)


def test_on_the_site_links_go_there_with_nothing_to_type():
    page = Linking(on_the_site())
    assert (link_on(page), "<input" in page.html()) == (SITE, False)
    page.press("link to=teacher")
    assert link_on(page) == f"{SITE}teacher.html"
    assert link_on(Linking(on_the_site(site=""))) is None  # while the site is built


def test_work_with_code_to_write_opens_in_jupyter_if_it_can_and_says_why():
    known, unknown = Linking(on_the_site()), Linking(on_the_site(repository=""))
    for page in known, unknown:
        ChoosingWork(page.progress).press("plan D")
    assert link_on(known) == f"{LAUNCH}voila/render/notebooks/assignment.ipynb?code={PLAN_D}"
    assert "doesn't open the course's site" in known.html()
    assert link_on(unknown) == f"{SITE}assignment.html?code={PLAN_D}"
    assert "the site has none" in unknown.html()
    link, said = link_tab(ON_BINDER, f"site={SITE}", f"repository={REPO}", code=PLAN_D)
    assert (link.startswith(LAUNCH), "opens Jupyter and not the site" in said) == (True, True)


def test_the_desk_on_the_site_sends_its_address_and_the_work_to_binder():
    progress = on_the_site()
    ChoosingWork(progress).press("plan C")
    html = Desk(progress).html()
    assert ("data-desk" in html, "needs a server" in html) == (False, True)
    (page,) = parse_qs(urlsplit(way_to_binder(html)).query)["urlpath"]
    assert urlsplit(page).path == "voila/render/notebooks/live-class.ipynb"
    assert parse_qs(urlsplit(page).query) == {"code": [PLAN_C], "site": [SITE]}

    desk = Desk(Progress())
    desk.hear({"home": ON_BINDER, "folder": ""})
    for action in f"linked={PLAN_C}", f"linked site={SITE}", "start=", f"linked before={CODE}":
        desk.press(action)
    assert (link_on(desk).startswith(f"{SITE}#c="), PLAN_C in desk.html()) == (True, True)
    desk.press("site=other.example")
    desk.press(f"linked site={SITE}")
    assert link_on(desk).startswith("https://other.example/#c=")


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("live-class", "voila/render/notebooks/live-class.ipynb"),
        ("my-functions", "lab/tree/notebooks/program-the-rules.ipynb"),
        ("my-bots", "lab/tree/notebooks/write-a-bot.ipynb"),
        ("open-in-jupyterlab", "lab/tree/notebooks/00-start-here.ipynb"),
    ],
)
def test_what_needs_a_server_links_to_binder_or_says_how_to_start_one(name, page):
    make = page_class(name)
    assert way_to_binder(make(on_the_site()).html()).startswith(LAUNCH + page)
    alone = make(on_the_site(repository="")).html()
    assert ("Binder" in alone, "data-in-lab" in alone) == (False, False)
    assert re.search("needs a server.*pip install . and then sequence-teach", words(alone))
    assert "needs a server" not in make(Progress()).html()


def test_the_report_says_where_real_names_go():
    report = page_class("report")
    assert "stay on your own device" in report(on_the_site()).html()
    assert "Binder asks you" in report(Progress(host=Host(keeps_work=False))).html()


def test_the_command_needs_no_repository_for_a_site(tmp_path):
    status, said = run("links", "--site", SITE[8:-1], "--code", CODE, "--html", tmp_path / "a")
    found = re.findall(r"https://\S+", said)
    assert (status, found[:2]) == (0, [f"{SITE}assignment.html?code={CODE}", SITE])
    assert (f"{SITE}teacher.html" in found, "mybinder" in said, "█" in said) == (True, False, True)
    assert (tmp_path / "a").read_text("utf-8").count("<svg") == len(found)
    assert f"live-class.ipynb?site={SITE}" in run("links", REPO, "--site", SITE)[1]
    assert run("links", "--site", SITE, "--hub", "hub.example.org")[0] == 2
    assert run("links", "--site", REPO)[0] == 1
    assert "code to write" not in said
    assert "code to write" in run("links", "--site", SITE, "--code", "PBM-809-230-VQV-SBG")[1]


@pytest.mark.parametrize(
    ("url", "site"),
    [
        ("https://github.com/Ada/Sequence", "https://ada.github.io/Sequence/"),
        ("https://github.com/Ada/ada.github.io", "https://ada.github.io/"),
        ("https://codeberg.org/ada/sequence", ""),
    ],
)
def test_where_github_pages_would_publish_a_repository(url, site):
    assert Repository(url).github_site == site


def test_the_readme_claims_no_site_until_it_is_published(tmp_path, monkeypatch):
    readme, published = tmp_path / "README.md", set()
    monkeypatch.setattr(commands, "is_published", published.__contains__)

    def play_links(*options):
        assert run("badges", readme, *options)[0] == 0
        return re.findall(r"\[Play.*?\]\((.*?)\)", readme.read_text())

    readme.write_text("# Title\n")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    assert play_links("--site", "a.example") == ["https://a.example/"]
    readme.write_text("# Title\n")
    remote = "git@github.com:ada/sequence-teach.git"
    subprocess.run(["git", "remote", "add", "origin", remote], cwd=tmp_path, check=True)
    assert (play_links(), f"doesn't answer at {SITE}" in run("badges", readme)[1]) == ([], True)
    published.add(SITE)
    assert play_links() == [SITE]
    assert readme.read_text().index(SITE) < readme.read_text().index("mybinder")
    published.clear()  # as when the network is down
    assert play_links() == [SITE]


def test_a_site_counts_as_published_once_one_of_its_own_pages_answers(tmp_path):
    (tmp_path / "index.html").write_text("Only the README")
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/"
        before = commands.is_published(site)
        (tmp_path / "assignment.html").touch()
        after = commands.is_published(site)
        server.shutdown()
    assert (before, after) == (False, True)
