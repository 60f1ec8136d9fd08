"""Where each hand-in came from, who sent none, and the tables that say so."""

import csv
import io

import openpyxl
import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.classroom.exports import report_html
from sequence_teach.classroom.hand_in import write_hand_in
from sequence_teach.classroom.spreadsheets import report_csv, report_xlsx
from sequence_teach.cli import main

from ..windows import on
from .containers import (
    PDF,
    document,
    mailbox,
    mailed,
    origins_in,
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
ROWS = f"{ZOE} · 1", f"{JOSE} · 2"
# Each shape of download, with what is shown for Fox and for Owl.
SHAPES = {
    **{encoding: (FORM.encode(encoding), *ROWS) for encoding in ("utf-8", "utf-16", "cp1252")},
    "a title, and semicolons": ("Week 1, class 7B, set 2\n\n" + FORM.replace(",", ";"), *ROWS),
    "pasted from a sheet": (FORM.replace(",", "\t"), *ROWS),
    "no headings": (FORM.partition("\n")[2], *ROWS),
    "commas in every row": (
        f"Name, Vorname;Abgabe\nMüller, Zoë;{FOX}\nMuñoz, José;{OWL}", "Müller, Zoë", "Muñoz, José"
    ),
    "any headings, and a long answer": (
        f"姓,名,感想,提出\n山田,太郎,{'Fun. ' * 30},{FOX}\n佐藤,花子,,{OWL}",
        "山田 · 太郎", "佐藤 · 花子"
    ),
    "Microsoft Forms": (
        workbook(
            [
                ["ID", "Email", "Name", "Name2", "Your hand-in"],
                [1, "z@example.org", ZOE, ZOE, FOX],
                [2, "anonymous", None, JOSE, OWL],
            ]
        ),
        f"{ZOE} · 1 · z@example.org", f"anonymous · {JOSE} · 2",
    ),
    "a Word table": (document(table=[["Wer", "Was"], [ZOE, FOX], [JOSE, OWL]]), ZOE, JOSE),
    "Moodle": (
        zipped(
            {
                f"{ZOE}_101_assignsubmission_file_/hand-in-Fox-Fox.txt": FOX,
                f"{ZOE}_101_assignsubmission_onlinetext_/onlinetext.html": "<p>See my file</p>",
                "Teilnehmerin_102_assignsubmission_onlinetext.html": f"<p>{OWL}</p>",
            }
        ),
        f"{ZOE}_101_assignsubmission_file_", "Teilnehmerin_102_assignsubmission_onlinetext.html",
    ),
    "Canvas": (
        zipped({"o'neilzoe_1234_56789_a.txt": FOX, "munozjose_LATE_1235_text.html": OWL}),
        "o'neilzoe_1234_56789_a.txt", "munozjose_LATE_1235_text.html",
    ),
    "Blackboard": (
        zipped(
            {
                f"W_zm1_{WHEN}.txt": f"Name: {ZOE} (zm1)\nAssignment: W\n",
                f"W_zm1_{WHEN}_a.txt": FOX,
                f"W_jm2_{WHEN}.txt": f"Name: {JOSE} (jm2)\nSubmission Field:\n{OWL}",
            }
        ),
        f"W_zm1_{WHEN}_a.txt", f"W_jm2_{WHEN}.txt",
    ),
    "Google Classroom": (
        zipped({f"7B/{ZOE} - Five Alive.docx": document([FOX]), "7B/Five Alive.txt": OWL}),
        f"{ZOE} - Five Alive.docx", "Five Alive.txt",
    ),
    "Teams": (
        zipped(
            {
                f"Submitted files/{ZOE}/Version 1/a.txt": FOX,
                f"Submitted files/{ZOE}/Version 1/selfie.pdf": PDF,
                f"Submitted files/{JOSE}/Version 2/a.txt": OWL,
            }
        ),
        f"{ZOE}/Version 1/a.txt", f"{JOSE}/Version 2/a.txt",
    ),
    "a zip each": (
        tarred({f"{ZOE}.zip": zipped({"a": FOX}), "hand-in-Owl-Owl.txt": OWL}),
        f"{ZOE}.zip/a", "hand-in-Owl-Owl.txt",
    ),
    "senders": (
        mailbox(
            mailed("Look", "Mr Park <p@x.org>", attached={"": mailed(FOX, f"{ZOE} <z@x.org>")}),
            mailed("Here", "j@x.org", attached={"hand-in-Owl-Owl.txt": OWL}),
        ),
        f"{ZOE} <z@x.org>", "j@x.org",
    ),
    "one file for all": (f"Hi, here it is\n{FOX}\n\nMine, too\n{OWL}", "download", "download"),
}  # fmt: skip


@pytest.mark.parametrize("shape", SHAPES)
def test_where_each_came_from_is_shown_as_it_was_written(shape):
    content, fox, owl = SHAPES[shape]
    report = report_on({"download": content})
    assert (origins_in(report), report.skipped) == ({"Fox": [fox], "Owl": [owl]}, [])


def test_a_pupil_with_several_hand_ins_has_each_origin_once():
    report = report_on({"Monday.txt": FOX + FOX, "late.eml": mailed(FOX, "z@x.org")})
    assert origins_in(report) == {"Fox": ["Monday.txt", "z@x.org · late.eml"]}
    assert "\r\nFox,Monday.txt | z@x.org · late.eml," in report_csv(report)


def test_the_rows_to_join_say_where_they_came_from():
    page = on(sq.page("report"))
    namesakes = [write_hand_in(by_another(_WORK, who, "Fox")).encode() for who in ("aaaa", "bbbb")]
    page.upload("hand-ins", ["Oak.txt", "Elm.txt"], namesakes)
    page.press("more")
    assert "<bdi>Fox (aaaa)</bdi>: <bdi>Oak.txt</bdi>" in page.shown.html
    assert ">Fox (bbbb): Elm.txt</option>" in page.shown.html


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
        f"all/W_s7_{WHEN}.txt", "receipt.txt",
    }  # fmt: skip


def test_a_classmates_unreadable_file_in_a_shared_folder_is_named():
    report = report_on({"all": zipped({"Red Table/a.txt": FOX, "Red Table/Di.pdf": PDF})})
    assert [source for source, _ in report.skipped] == ["all/Red Table/Di.pdf"]


def test_a_folder_for_each_class_is_not_one_for_each_pupil():
    files = {"Oak/a": FOX, "Oak/Di.pdf": PDF, "Elm/a": OWL, "Elm/b": by("Elk")}
    report = report_on({"all": zipped(files)})
    assert [source for source, _ in report.skipped] == ["all/Oak/Di.pdf"]


def test_a_forms_row_with_no_hand_in_says_whose_it_is():
    report = report_on({"form.csv": f"{FORM}3,Di Lo,I forgot\r\n"})
    assert report.skipped == [
        ("form.csv, row 4 (Di Lo · I forgot · 3)", "There is no hand-in in it.")
    ]


def test_a_thousand_folders_with_a_receipt_each_fit():
    files = {}
    for n in range(1000):
        files |= {f"s{n}/": "", f"s{n}/a.txt": by(f"P{n}"), f"s{n}/receipt.txt": "Thanks"}
    report = report_on({"all.zip": zipped(files)})
    assert (len(origins_in(report)), report.skipped) == (1000, [])


def test_names_are_in_a_persons_order():
    order = ["ana", "Émile", "Eva", "Lars", "Łukasz", "Mia", "Øystein", "Pupil 2", "Pupil 10"]
    order += ["Zoe", "Вера", "Галя"]  # noqa: RUF001
    assert [*origins_in(report_on({"x": " ".join(map(by, sorted(order)))}))] == order


def test_nicknames_and_origins_stay_text_in_every_table():
    names = ["=1+1", "007", "1/2", "#N/A", "<i>x", "TRUE"]
    form = "Name,Work\n" + "".join(f"{name},{by(name)}\n" for name in [*names, "a\uffff"])
    report = report_on({"form.csv": form})
    sheet = openpyxl.load_workbook(io.BytesIO(report_xlsx(report))).active
    headings, *rows = sheet.iter_rows()
    assert [cell.value for cell in headings[:3]] == ["Pupil", "From", "Assignment"]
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
    assert (sheet["A2"].value, sheet["B2"].value) == ("Fox", f"{ZOE}/work.txt")
