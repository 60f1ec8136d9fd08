"""Whoever brings a file in a code page is told which one it was read in."""

import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.cli import main

from ..puzzles.test_files import TEXT
from ..windows import on
from .containers import mailed, report_on, zipped
from .pupils import Pupil

ANA = Pupil("Ana").does("r").text
TITLE = "Закройте ряд соперника"
PUZZLES = TEXT.replace("Zoë's gap", TITLE).encode("cp1251")
FORM = f"Czas;Imię i nazwisko;Praca\n1;Łukasz Wałęsa;{ANA}\n".encode("cp1250")


def note(name, code_page):
    return f"{name} isn't saved as UTF-8, so it was read as {code_page}."


def zipped_unmarked(name, encoding):
    """As Windows and macOS write a zip, with nothing to say how its names are encoded."""
    raw = name.encode(encoding)
    return zipped({"#" * len(raw): ANA}).replace(b"#" * len(raw), raw)


@pytest.mark.parametrize(("page", "key"), [("assign", "own"), ("join", "assignment")])
def test_a_page_that_takes_puzzles(page, key):
    view = on(sq.page(page))
    view.upload(key, ["mine.toml"], [PUZZLES])
    assert view.shown.remark.count(note("mine.toml", "Windows-1251")) == 1
    view.upload(key, ["mine.toml"], [TEXT.encode()])
    assert "UTF-8" not in view.shown.remark


def test_the_check_command_and_the_python_call(tmp_path):
    (path := tmp_path / "mine.toml").write_bytes(PUZZLES)
    assert note(path, "Windows-1251") in CliRunner().invoke(main, ["check", str(path)]).output
    with pytest.warns(UnicodeWarning, match="Windows-1251") as caught:
        assert sq.read_puzzles(path)[0].title == TITLE
    assert caught[0].filename == __file__


def test_the_report_page_and_command(tmp_path):
    (tmp_path / "form.csv").write_bytes(FORM)
    assert (
        note("form.csv", "Windows-1250")
        in CliRunner().invoke(main, ["report", str(tmp_path)]).output
    )
    page = (tmp_path / "class-report.html").read_text("utf-8")
    assert "Łukasz Wałęsa" in page
    assert "read as Windows-1250" in page


def test_no_note_on_an_emails_own_text_or_on_a_file_without_work():
    message = mailed("")
    message.set_content(f"Schöne Grüße\n{ANA}", charset="latin-1", cte="8bit")
    report = report_on({"a.eml": message, "b.txt": "Schöne Grüße".encode("cp1252")})
    assert (len(report.sheets()), report.notes) == (1, [])


@pytest.mark.parametrize(
    ("name", "encoding", "notes"),
    [("Łukasz Wałęsa", "utf-8", 0), ("Łukasz Wałęsa", "cp852", 1), ("Иван Петров", "cp866", 1)],
)
def test_the_names_in_a_zip(name, encoding, notes):
    report = report_on({"class.zip": zipped_unmarked(f"{name}/hand-in.txt", encoding)})
    assert report.sheets()[0].rows[0].origins == [f"class.zip/{name}/hand-in.txt"]
    assert len(report.notes) == notes
