"""Whose work it is, who sent none, and the tables that say so."""

import csv
import io

import openpyxl
import pytest
from click.testing import CliRunner

from sequence_teach.classroom.exports import report_html
from sequence_teach.classroom.hand_in import write_hand_in
from sequence_teach.classroom.spreadsheets import report_csv, report_xlsx
from sequence_teach.cli import main

from .containers import (
    PDF,
    document,
    mailbox,
    mailed,
    names_in,
    report_on,
    tarred,
    workbook,
    zipped,
)  # fmt: skip
from .pupils import CODE, Pupil, by_another

_WORK = Pupil("Ana").does("r").hand_in


def by(nickname):
    return write_hand_in(by_another(_WORK, nickname, nickname))


FOX, OWL = by("Fox"), by("Owl")
ZOE, JOSE = "Zoë Müller", "José Muñoz"
FORM = f"Timestamp,What is your name?,Work\r\n1,{ZOE},{FOX}\r\n2,{JOSE},{OWL}\r\n"
WHEN = "attempt_2026-01-12-10-00-00"
NAMED = {
    **{encoding: FORM.encode(encoding) for encoding in ("utf-8", "utf-16", "cp1252")},
    "a title, and semicolons": "Week 1, class 7B, set 2\n\n" + FORM.replace(",", ";"),
    "pasted from a sheet": FORM.replace(",", "\t"),
    "first and last": f"Surname,First name,Work\nMüller,Zoë,{FOX}\nMuñoz,José,{OWL}",
    "Name as the surname": f"Name;Vorname;Abgabe\nMüller;Zoë;{FOX}\nMuñoz;José;{OWL}",
    "Microsoft Forms": workbook(
        [
            ["ID", "Email", "Name", "Name2", "Your hand-in"],
            [1, "z@example.org", ZOE, "Zo", FOX],
            [2, "anonymous", None, JOSE, OWL],
        ]
    ),
    "a table in a document": document(["7B"], [["Pupil", "Work"], [ZOE, FOX], [JOSE, OWL]]),
    "Moodle": zipped(
        {
            f"{ZOE}_101_assignsubmission_file_/hand-in-Fox-1a2b.txt": FOX,
            f"{ZOE}_101_assignsubmission_onlinetext_/onlinetext.html": "<p>See my file</p>",
            f"{JOSE}_102_assignsubmission_onlinetext_onlinetext.html": f"<p>{OWL}</p>",
        }
    ),
    "Blackboard": zipped(
        {
            f"Week 1_zm1_{WHEN}.txt": f"Name: {ZOE} (zm1)\nAssignment: Week 1\n",
            f"Week 1_zm1_{WHEN}_hand-in-Fox-1a2b.txt": FOX,
            f"Week 1_jm2_{WHEN}.txt": f"Name: {JOSE} (jm2)\nSubmission Field:\n{OWL}",
        }
    ),
    "Google Classroom": zipped(
        {f"7B/{ZOE} - Five Alive.docx": document([FOX]), f"7B/{JOSE} - Five Alive.txt": OWL}
    ),
    "Google Forms uploads": zipped(
        {f"hand-in-Fox-1a2b - {ZOE}.txt": FOX, f"hand-in-Owl-abcd (1) - {JOSE}.txt": OWL}
    ),
    "Teams": zipped(
        {
            f"Submitted files/{ZOE}/Five Alive/Version 1/a.txt": FOX,
            f"Submitted files/{ZOE}/Five Alive/Version 1/selfie.pdf": PDF,
            f"Submitted files/{JOSE}/Five Alive/Version 2/a.txt": OWL,
        }
    ),
    "a zip each": tarred({f"{ZOE}.zip": zipped({"a": FOX}), "José_Muñoz_s02.txt": OWL}),
    "senders": mailbox(mailed(FOX, f"{ZOE} <z@example.org>"), mailed(OWL, f"{JOSE} <j@x.org>")),
    "forwarded": mailbox(
        mailed("Look", "Mr Park <p@x.org>", attached={"": mailed(FOX, f"{ZOE} <z@x.org>")}),
        mailed(f"From: {JOSE} <j@x.org>\n\n{OWL}", "Ms Day <d@x.org>", subject="Fwd: Work"),
    ),
}


@pytest.mark.parametrize("shape", NAMED)
def test_a_real_name_is_found(shape):
    report = report_on({"download": NAMED[shape]})
    assert (names_in(report), report.skipped) == ({"Fox": ZOE, "Owl": JOSE}, [])


def test_canvas_has_names_run_together():
    files = {"mullerzoe_1234_56789_a.txt": FOX, "munozjose_LATE_1235_text.html": OWL}
    assert names_in(report_on(files)) == {"Fox": "mullerzoe", "Owl": "munozjose"}


@pytest.mark.parametrize(
    "files",
    [
        {"hand-in-Fox-abcd (1).txt": FOX, "sequence-progress-Owl.txt": OWL},
        {"onlinetext.html": FOX, "Pasted text 1": OWL},
        {"3f2b8c1e-aaaa-4bbb-8ccc-0123456789ab.txt": FOX, "New Text Document.txt": OWL},
        {"Fox.txt": FOX, "my best go.txt": OWL},
        {"Mary Jones.txt": FOX + OWL},
        {"all.zip": zipped({"Mary Jones/a": FOX, "Mary Jones/b": OWL})},
        {"all.zip": zipped({"1/Five Alive.txt": FOX, "2/Five Alive.txt": OWL})},
        {"a": mailed(FOX, "Mr Park <p@x.org>"), "b": mailed(OWL, "Mr Park <p@x.org>")},
        {
            "Participant_7_assignsubmission_file_a.txt": FOX,
            "Five Alive.csv": f"Nickname,Work\nOwly,{OWL}",
        },
    ],
    ids=range(9),
)
def test_no_name_is_invented_and_the_columns_stay_as_they_were(files):
    report = report_on(files)
    assert names_in(report) == {"Fox": "", "Owl": ""}
    headings = "\ufeffPupil,Assignment,Exercises,Solved,Right at the first try,No. 1: "
    assert report_csv(report).startswith(headings)
    assert "<th>Name</th>" not in report_html(report, whole_page=False)


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_who_sent_no_work_is_named_and_receipts_are_not(pack):
    files = {
        "s1/a.txt": FOX, "s1/receipt.txt": "Thanks", "s1/log.dat": "9:00",
        "s2/a.txt": OWL, "s2/receipt.txt": "Thanks", "s2/log.dat": "9:05",
        "s3/": "",
        "s4/receipt.txt": "Thanks",
        "s5/receipt.txt": "Thanks", "s5/work.pdf": PDF,
        f"W_s6_{WHEN}.txt": "Name: Di Lo (s6)\n", f"W_s6_{WHEN}_work.pdf": PDF,
        f"W_s7_{WHEN}.txt": "Name: Ed Wu (s7)\n",
    }  # fmt: skip
    report = report_on({"all": pack(files), "receipt.txt": "Thanks"})
    assert {source for source, _ in report.skipped} == {
        "all/s3", "all/s4", "all/s5/work.pdf", f"all/W_s6_{WHEN}_work.pdf",
        f"all/W_s7_{WHEN}.txt (Ed Wu)", "receipt.txt",
    }  # fmt: skip


def test_a_classmates_unreadable_file_in_a_shared_folder_is_named():
    report = report_on({"all": zipped({"Red Table/a.txt": FOX, "Red Table/Di.pdf": PDF})})
    assert [source for source, _ in report.skipped] == ["all/Red Table/Di.pdf"]


def test_a_folder_for_each_class_is_not_one_for_each_pupil():
    files = {"Oak/a": FOX, "Oak/Di.pdf": PDF, "Elm/a": OWL, "Elm/b": by("Elk")}
    report = report_on({"all": zipped(files)})
    assert ({*names_in(report).values()}, len(report.skipped)) == ({""}, 1)


def test_a_forms_row_with_no_hand_in_says_whose_it_is():
    report = report_on({"form.csv": f"{FORM}3,Di Lo,I forgot\r\n"})
    assert report.skipped == [("form.csv, row 4 (Di Lo)", "There is no hand-in in it.")]


def test_a_thousand_folders_with_a_receipt_each_fit():
    files = {}
    for n in range(1000):
        files |= {f"s{n}/": "", f"s{n}/a.txt": by(f"P{n}"), f"s{n}/receipt.txt": "Thanks"}
    report = report_on({"all.zip": zipped(files)})
    assert (len(names_in(report)), report.skipped) == (1000, [])


def test_names_are_in_a_persons_order():
    order = ["ana", "Émile", "Eva", "Lars", "Łukasz", "Mia", "Øystein", "Pupil 2", "Pupil 10"]
    order += ["Zoe", "Вера", "Галя"]  # noqa: RUF001
    assert [*names_in(report_on({"x": " ".join(map(by, sorted(order)))}))] == order


def test_both_names_stay_text_in_every_table():
    names = ["=1+1", "007", "1/2", "#N/A", "<i>x", "TRUE"]
    form = "Name,Work\n" + "".join(f"{name},{by(name)}\n" for name in [*names, "a\uffff"])
    report = report_on({"form.csv": form})
    sheet = openpyxl.load_workbook(io.BytesIO(report_xlsx(report))).active
    headings, *rows = sheet.iter_rows()
    assert [cell.value for cell in headings[:3]] == ["Pupil", "Name", "Assignment"]
    for column in 0, 1:
        cells = {(row[column].value, row[column].data_type) for row in rows}
        assert cells == {(name, "s") for name in [*names, "a\ufffd"]}
    assert [cell.value for cell in rows[0][2:7]] == [CODE, 17, 1, 1, "first try"]
    table = csv.reader(io.StringIO(report_csv(report)))
    assert ["'=1+1", "'=1+1", CODE] in [row[:3] for row in table]
    assert "<i>" not in report_html(report, whole_page=True)


def test_the_command_names_folders_on_disk_and_passes_over_its_own_workbook(tmp_path):
    for name in ZOE, "Di Lo":
        (tmp_path / name).mkdir()
    (tmp_path / ZOE / "work.txt").write_text(FOX)
    for _ in range(2):
        output = CliRunner().invoke(main, ["report", str(tmp_path)], catch_exceptions=False).output
        assert (output.count("Skipped"), "Di Lo: The folder is empty" in output) == (1, True)
    sheet = openpyxl.load_workbook(tmp_path / "class-report.xlsx").active
    assert (sheet["A2"].value, sheet["B2"].value) == ("Fox", ZOE)
