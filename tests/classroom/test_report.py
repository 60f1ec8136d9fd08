"""From hand-ins to the report."""

import base64
import csv
import io
import json
import zipfile
import zlib
from pathlib import Path

import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.classroom.assignment import from_code, from_file
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.exports import report_html
from sequence_teach.classroom.hand_in import write_hand_in
from sequence_teach.classroom.spreadsheets import report_csv
from sequence_teach.cli import main
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles.editions import edition

from ..puzzles.test_files import TEXT
from ..windows import on, saved_file
from .containers import report_on, zipped
from .pupils import CODE, Pupil, by_another

SAMPLES = Path(__file__).parents[1] / "samples"
LETTERS = {
    "first try": "r",
    "solved later": "m",
    "wrong": "x",
    "hint only": "?",
    "skipped": "s",
    "not done": ".",
}
ANA, BEN = Pupil("Ana").does("rmxsh"), Pupil("Ben").does("rxrr")
BOTH = {"Ana": "rmxsm", "Ben": "rxrr"}


def report_of(**files):
    return report_on({name.replace("_", "."): content for name, content in files.items()})


def grid(report):
    rows = [row for sheet in report.sheets() for row in sheet.rows]
    return {row.name: "".join(LETTERS[m.result] for m in row.marks).rstrip(".") for row in rows}


def packed(raw):
    return f"SEQ1[{base64.b32encode(zlib.compress(raw)).decode().rstrip('=')}]"


def test_format_1_keeps_opening():
    report = report_of(
        hand_in=(SAMPLES / "hand-ins-1.txt").read_bytes(),
        file=(SAMPLES / "assignment-1.toml").read_bytes(),
    )
    assert (grid(report), report.skipped) == ({"Zoë": "rmxsm", "Ben": "rrm"}, [])


def test_the_grid_the_hardest_exercise_and_what_to_reteach():
    (sheet,) = report_of(a=ANA.text, b=BEN.text).sheets()
    hardest = sheet.hardest[0]
    assert (hardest.item.exercise.id, hardest.right, hardest.tried) == ("blocking-the-gap", 0, 2)
    assert (hardest.mistake, hardest.made_by) == (("9D f10",), 2)
    assert [(one.topic, right, n) for one, right, n in sheet.to_reteach] == [("blocking", 4, 9)]


def test_a_class_that_has_hardly_begun_is_neither_failed_nor_praised():
    html = report_html(report_of(a=Pupil("Ana").does("r").text), whole_page=False)
    assert f"Right at the first try</th><td>1</td>{'<td></td>' * 16}</tr>" in html
    assert "First tries that were right: 1 of 1." in html
    assert "Nobody has tried 16 of the 17 exercises yet." in html


def test_one_pupils_skip_is_not_put_down_to_others():
    html = report_html(report_of(a=Pupil("Ana").does("s").text), whole_page=False)
    assert ("Nobody gave a wrong answer." in html, "The others" in html) == (True, False)


@pytest.mark.parametrize("preset", ["official", "black-wild"])
def test_every_lesson_exercise_is_judged_as_its_board_judged_it(preset):
    everything = from_code(write_code(Recipe(tuple(edition()["lessons"]), "forced win", 0, 6)))
    pupil = Pupil("Ana", everything)
    pupil.progress.set(RULES, preset)
    pupil.board.refresh()
    script = ""
    for number, item in enumerate(everything.items.values()):
        goal = item.exercise.steps[0].asked_of(item.exercise.position.view())
        script += "rmx"[number % 3] if {*goal.options()} - {*goal.answers} else "r"
    report = report_of(a=pupil.does(script).text)
    assert grid(report) == {"Ana": script}
    assert "commonest mistake" in report_html(report, whole_page=True)


def test_what_everyone_skipped_is_the_hardest_and_guessing_is_no_first_try():
    pupil = Pupil("Ana").does("r")
    pupil.board.click("b1")  # no card for it
    (sheet,) = (
        report := report_of(a=pupil.does("rs").text, b=Pupil("Ben").does("rrs").text)
    ).sheets()
    assert grid(report) == {"Ana": "rms", "Ben": "rrs"}
    assert [column.number for column in sheet.hardest] == [3, 2]
    html = report_html(report, whole_page=True)
    assert 'You have no <span class="sq-name">2♠</span> for that space' in html
    assert "No. 2: One chip short" in report_csv(report)


def test_an_edited_score_counts_for_nothing():
    edited = saved_file(BEN.progress).replace('"solved":false', '"solved":true')
    assert edited != saved_file(BEN.progress)
    assert grid(report_of(ben=edited)) == {"Ben": "rxrr"}
    bluff = BEN.hand_in.tries[0]._replace(exercise="blocking-open-three", answers=("c5", "c5"))
    junk = bluff._replace(exercise="blocking-close-in", answers=("<b>no move</b>",))
    report = report_of(ben=write_hand_in(BEN.hand_in._replace(tries=(bluff, junk))))
    assert grid(report) == {"Ben": "....sx"}
    assert "<b>no" not in report_html(report, whole_page=True)


def test_a_second_hand_in_merges_and_a_namesake_does_not():
    pupil = Pupil("Ana").does("rx")
    early = pupil.text
    pupil.progress.rename("ANA")
    late = write_hand_in(pupil.does("rr").hand_in._replace(tries=pupil.hand_in.tries[2:]))
    assert grid(report_of(a=late, b=early, c=early)) == {"ANA (earlier: Ana)": "rxrr"}
    found = grid(report_of(a=late, b=early, c=ANA.text))
    assert found == {
        f"ANA ({pupil.progress.me.id[:4]}) (earlier: Ana)": "rxrr",
        f"Ana ({ANA.progress.me.id[:4]})": "rmxsm",
    }


def wrapped(text):
    return "\r\n> ".join(text[start : start + 70] for start in range(0, len(text), 70))


@pytest.mark.parametrize(
    "files",
    [
        {"a": ANA.text.encode("utf-16"), "b": BEN.text.encode("utf-8-sig")},
        {"pasted": f"Hi Miss!\n{wrapped(ANA.text)}\nfrom Ana\n\n{BEN.text.lower()}"},
        {"all_zip": zipped({"7B/Ana.txt": ANA.text, "b": BEN.text, "__MACOSX/._b": "x"})},
        {"form_csv": f'Time,Work\r\n"25/12, 9:00","{wrapped(ANA.text)}"\r\n,\r\n9:05,{BEN.text}'},
        {"form_csv": f"Zeit;Schüler\n1;{ANA.text}\n2;{BEN.text}".encode("cp1252")},
        {"form_csv": f"{ANA.text}\n{BEN.text}"},
        {"ana": saved_file(ANA.progress), "ben": BEN.text, "again": ANA.text},
    ],
    ids=range(7),
)
def test_hand_ins_as_they_reach_a_teacher(files):
    report = report_of(**files)
    assert (grid(report), report.skipped) == (BOTH, [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("x_txt", "", "no hand-in"),
        ("x_jpg", b"\xff\xd8\xff\x00", "no hand-in"),
        ("x_txt", ANA.text[:-40], "cut short"),
        ("x_txt", ANA.text[:100] + ANA.text[108:], "damaged"),
        ("x_txt", ANA.text[:-9] + "]", "damaged"),
        ("x_txt", ANA.text.replace("SEQ2", "SEQ4"), "newer"),
        ("x_txt", packed(b"[" * 100_000), "damaged"),
        ("x_txt", packed(b" " * 10**7), "too large"),
        ("x_txt", packed(json.dumps(["a", "\ud800", CODE, "", []]).encode()), "damaged"),
        (
            "x_txt",
            packed(json.dumps(["a", "A", CODE, "", [[1, 2, 3, [4], 5]]]).encode()),
            "damaged",
        ),
        ("x_txt", write_hand_in(ANA.hand_in._replace(assignment="ABC")), "not one that"),
        ("x_txt", b" " * 8_000_001, "limit is 8 MB"),
        ("x_txt", '{"format":1}\n', "not a file of saved progress"),
        ("x_csv", f"Name,Work\nBen,{BEN.text}\nCleo,forgot", "no hand-in"),
        ("x_zip", zipped({"a": ANA.text})[:-30], "zip is damaged"),
        ("x_zip", zipped({"big": " " * 9_000_000}), "limit is 8 MB"),
        ("x_zip", zipped({"a": ANA.text}, zipfile.ZIP_BZIP2), "unusual"),
        ("x_zip", zipped({"inner.zip": zipped({"a": "x"})}), "no hand-in"),
        ("x_xlsx", zipped({"sheet.xml": "x"}), "Save it as CSV"),
        ("x_toml", TEXT.replace("9D", "1D"), "Puzzle gap, field hands"),
    ],
    ids=range(20),
)
def test_a_bad_file_is_named_and_skipped_and_the_rest_are_reported(name, content, cause):
    report = report_of(**{name: content}, good=BEN.text)
    ((source, said),) = report.skipped
    assert (source.startswith(name.replace("_", ".")), cause in said) == (True, True), said
    assert grid(report) == {"Ben": "rxrr"}


def test_a_teachers_own_puzzles_are_judged_by_her_file():
    pupil = Pupil("Ana", from_file(TEXT)).does("mr")
    assert "Add that assignment's file" in report_of(a=pupil.text).skipped[0].cause
    assert grid(report_of(a=pupil.text, file=TEXT)) == {"Ana": "mr"}
    easier = Pupil("Ben", from_file(TEXT.replace("9D 3S KC", "9D 3S"))).does("rr")
    assert grid(report_of(b=saved_file(easier.progress), file=TEXT)) == {}


def test_names_in_any_script_survive_and_stay_text():
    names = [
        "=1+1",
        "+x",
        "-x",
        "@x",
        "007",
        "a;=b",
        '<b>"Zoë", x</b>',
        "李明",
        "محمد",
        "{{7*7}} 🎲",
    ]
    report = report_of(pasted="\n".join(Pupil(name).does("r").text for name in names))
    text, html = report_csv(report), report_html(report, whole_page=True)
    assert (text[0], text[-2:]) == ("\ufeff", "\r\n")
    _, *rows = csv.reader(io.StringIO(text))
    assert {row[0] for row in rows} == {*(f"'{name}" for name in names[:5]), "a;'=b", *names[6:]}
    assert rows[0][1:8] == ["pasted", CODE, "17", "1", "1", "first try", "not done"]
    assert ("<b>" in html, "&lt;b&gt;" in html, "{{7*7}} 🎲" in html) == (False, True, True)
    assert "no exam security" in html
    assert "http" not in html.replace("http://www.w3.org/2000/svg", "")


def test_the_command(tmp_path):
    (tmp_path / "Ana Smith").mkdir()
    (tmp_path / "Ana Smith" / "work.txt").write_text(ANA.text)
    (tmp_path / "rest.zip").write_bytes(zipped({"ben.txt": BEN.text, "\x1b[2Jessay.doc": "Hi"}))
    for _ in range(2):  # its own files from last time are not mistaken for hand-ins
        result = CliRunner().invoke(main, ["report", str(tmp_path)], catch_exceptions=False)
        assert (result.exit_code, result.output.count("Skipped")) == (0, 1)
        assert f"{CODE}: two pupils. To reteach: 12. Blocking." in result.output
        assert "\x1b" not in result.output
    assert "Ben" in (tmp_path / "class-report.html").read_text("utf-8")
    assert (tmp_path / "class-report.csv").read_bytes().count(b"\r\n") == 3
    (tmp_path / "empty").mkdir()
    result = CliRunner().invoke(main, ["report", str(tmp_path / "empty")])
    assert (result.exit_code, "no hand-ins" in result.output) == (1, True)


def test_the_page_works_in_steps_under_a_progress_bar():
    page = on(sq.page("report"))
    many = (write_hand_in(by_another(BEN.hand_in, f"{n:04}", "Ben")) for n in range(250))
    page.press(f"paste={' '.join(many)}")
    bars = []
    while "data-more" in page.shown.html:
        bars.append(page.shown.html.partition("<progress ")[2].partition(">")[0])
        page.press("more")
    assert bars == [f'value="{done}" max="250"' for done in (0, 100, 200)]
    assert "250 pupils" in page.shown.html
    page.press("clear")
    assert "pupils" not in page.shown.html
