"""The build, less the steps that need Node. tests/browser runs it whole."""

import hashlib
import json
import re
import subprocess
from base64 import b64encode
from dataclasses import replace

import pytest
from click.testing import CliRunner

from sequence_teach import SequenceError
from sequence_teach.cli import main
from sequence_teach.exercises.chapters import shipped
from sequence_teach.progress.host import Host
from sequence_teach.site import fetching
from sequence_teach.site.build import Site, write_site
from sequence_teach.site.packing import Packed
from sequence_teach.site.pages import read_page

HOST = Host(in_browser=True)


@pytest.fixture(scope="module")
def site():
    pages = {"00-start-here": read_page(shipped() / "00-start-here.ipynb", HOST)}
    return Site(Packed({"pyodide": b"1"}, {"wasm": b"2"}, {}), {"en": pages}, "MIT", HOST)


def page_of(tmp_path, *sources, title="Mine"):
    cells = [{"cell_type": "code", "metadata": {}, "source": [source]} for source in sources]
    notebook = tmp_path / "mine.ipynb"
    notebook.write_text(json.dumps({"cells": cells, "metadata": {"title": title}}))
    return read_page(notebook, HOST)


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_first_screen_is_kept_only_if_it_is_the_same_for_everyone(tmp_path):
    calls = 'lesson("start/first-win")', 'play("tonight")'
    lesson, game = page_of(tmp_path, *(f"import sequence_teach as sq; sq.{c}" for c in calls)).cells
    assert lesson.preview.shown.screen.task == "You are blue. Tap the flashing space to win!"
    assert (game.pane, game.preview) == ("board", None)


def test_a_cell_that_shows_no_pane_is_refused_by_its_notebooks_name(tmp_path):
    with pytest.raises(SequenceError, match=r"mine\.ipynb .* one board or page"):
        page_of(tmp_path, "1 + 1")


def test_the_service_worker_lists_every_file_with_its_hash(site, tmp_path):
    write_site(site, tmp_path)
    worker = (tmp_path / "offline.js").read_text()
    shared, by_language = map(json.loads, re.findall(r"(?m)^const [A-Z]+ = (.*);$", worker)[:2])
    listed = shared + by_language["en"]
    assert {entry["url"] for entry in listed} == files_in(tmp_path) - {"offline.js"}
    for entry in listed:
        digest = hashlib.sha256((tmp_path / entry["url"]).read_bytes()).digest()
        assert entry["integrity"] == f"sha256-{b64encode(digest).decode()}"


def test_building_again_replaces_the_site_and_nothing_else(site, tmp_path):
    pages = site.pages["en"]
    write_site(replace(site, pages={"en": pages | {"old": pages["00-start-here"]}}), tmp_path)
    for own in "CNAME", "files/photo.png", "about.html":
        (tmp_path / own).write_text("mine")
    write_site(site, tmp_path)
    write_site(site, fresh := tmp_path.with_name(f"{tmp_path.name}-fresh"))
    assert files_in(tmp_path) == files_in(fresh) | {"CNAME", "files/photo.png", "about.html"}


def test_the_page_has_the_spaces_row_by_row_since_that_is_how_taps_find_them(site, tmp_path):
    write_site(site, tmp_path)
    given = re.search(r'id="site-contents">(.*?)</', (tmp_path / "index.html").read_text())[1]
    spaces = [f"{column}{row}" for row in range(1, 11) for column in "abcdefghij"]
    assert [*json.loads(given)["layout"]["spaces"]] == spaces


def test_a_title_stays_text(site, tmp_path):
    page = page_of(tmp_path, title="</title><script>")
    write_site(replace(site, pages={"en": {"00-start-here": page}}), tmp_path / "site")
    assert (
        "<title>&lt;/title&gt;&lt;script&gt;</title>" in (tmp_path / "site/index.html").read_text()
    )


def test_someone_elses_site_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("My blog")
    result = CliRunner().invoke(main, ["site", str(tmp_path)])
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (1, "My blog")
    assert "already has a file called index.html" in result.output


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = CliRunner().invoke(main, ["site", str(tmp_path / "site")])
    assert result.exit_code == 1
    assert "needs Node.js 20 or later" in result.output


def test_a_package_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    fetched = tmp_path / f"pyodide-{fetching.NPM_PACKAGES['pyodide'][0]}.tgz"
    monkeypatch.setattr(fetching, "run", lambda *_: fetched.write_bytes(b"something else"))
    with pytest.raises(SequenceError, match="not the file that this course was tested with"):
        fetching.npm_package("npm", "pyodide", tmp_path)


@pytest.mark.parametrize(
    ("tracked", "linked"),
    [("notebooks/00-start-here.ipynb", ["https://github.com/ana/games"]), ("diary.txt", [])],
)
def test_only_a_clone_of_the_course_gives_its_remote(tmp_path, monkeypatch, tracked, linked):
    (inside := tmp_path / ".venv" / "notebooks").mkdir(parents=True)
    (tmp_path / tracked).parent.mkdir(exist_ok=True)
    (tmp_path / tracked).touch()
    for ask in "init", f"add {tracked}", "remote add origin https://t0ken@github.com/ana/games.git":
        subprocess.run(["git", *ask.split()], cwd=tmp_path, check=True, capture_output=True)
    given = []
    monkeypatch.setattr("sequence_teach.commands.shipped", lambda: inside)
    monkeypatch.setattr("sequence_teach.site.build.build", lambda _, to, __: given.append(to) or 0)
    assert CliRunner().invoke(main, ["site", str(tmp_path / "site")]).exit_code == 0
    assert [repository.url for repository in given if repository] == linked
