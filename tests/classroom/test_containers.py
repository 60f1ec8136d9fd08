"""A hand-in is read in whatever it comes, and what can't be read is named with its cause."""

import base64
import gzip
import io
import subprocess
import sys
import zipfile

import pytest

import sequence_teach as sq
from sequence_teach.classroom.inbox import open_path

from ..windows import on
from .containers import (
    PDF,
    PNG,
    as_bytes,
    document,
    mailbox,
    mailed,
    origins_in,
    pieces,
    report_on,
    tarred,
    workbook,
    zipped,
)  # fmt: skip
from .pupils import Pupil
from .test_report import SAMPLES

ANA, BEN = Pupil("Ana").does("rm").text, Pupil("Ben").does("rxr").text
RTF = r"{\rtf1\ansi{\fonttbl{\f0\fcharset0 Arial;}}\f0 " + "}\\par\n{\\b ".join(pieces("{" + ANA))
SHAPES = {
    "quoted-printable": mailed(ANA),
    "base64": mailed(ANA, encoding="base64"),
    "plain and HTML": mailed(ANA, html="<br>".join(pieces(ANA))),
    "HTML beside a cut plain part": mailed(ANA[:90], html=f"<p>{ANA}</p>"),
    "attached beside a damaged copy": mailed(ANA[:60] + ANA[70:], attached={"a.txt": ANA}),
    "attached beside its own end": mailed(ANA[-80:], attached={"a.txt": ANA}),
    "attached email": mailed("See this", attached={"": mailed(ANA, encoding="base64")}),
    "attached email in base64": b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64"
    + b"\n\n"
    + base64.encodebytes(bytes(mailed(ANA))),
    "mailbox": mailbox(mailed(ANA), mailed(ANA, encoding="base64")),
    "text that looks like mail": f"From: me\nWork: {ANA}\n",
    "br": "<br>".join(pieces(ANA)),
    "wbr and entities": "<wbr>&shy;".join(pieces(ANA)).replace("[", "&#91;").replace("]", "&rsqb;"),
    "an attribute": f'<input value="{ANA}">',
    "RTF": RTF + "}}",
    **{f"U+{ord(mark):04X}": mark.join(ANA) for mark in "\u200b\u200d\u2060\xad\ufeff\u200e\xa0"},
    "PK": f"PK here, Miss. {ANA}",
    "UTF-16 with no mark": ANA.encode("utf-16-le"),
    "zip of zips": zipped({"1.zip": zipped({"2.zip": zipped({"a": ANA})})}),
    "tar": tarred({"./a": ANA}, "w"),
    "tar.gz": tarred({"1/": "", "1/a": ANA}),
    "gzip": gzip.compress(ANA.encode()),
    "xlsx": workbook([["ID", "Work"], [1, ANA]]),
    "docx": document(["My work:", ANA]),
    "docx table": document(table=[["Question", "Answer"], ["Paste it", ANA], ["Fun?", "Yes"]]),
}
WRAPPERS = {
    "alone": as_bytes,
    "zipped": lambda content: zipped({"1": content}),
    "tarred": lambda content: tarred({"1": content}),
    "attached": lambda content: bytes(mailed("Here it is", attached={"1": content})),
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_read_by_its_content_with_no_complaint(shape, wrapper):
    report = report_on({"upload": WRAPPERS[wrapper](SHAPES[shape])})
    ((row,),) = (sheet.rows for sheet in report.sheets())
    assert (row.name, row.count("first try"), row.count("solved later")) == ("Ana", 1, 1)
    assert report.skipped == []


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pupil_restores_from_the_same_shapes(shape):
    page = on(sq.page("join"))
    page.upload("assignment", ["upload"], [as_bytes(SHAPES[shape])])
    assert page.shown.remark == "Welcome back, Ana. Your progress is restored."


def test_a_pupil_is_not_turned_into_a_classmate():
    page, both = on(sq.page("map")), ("restore", ["7B.zip"], [zipped({"a": ANA, "b": BEN})])
    page.upload(*both)
    assert "several people's work" in page.shown.remark
    page.press("name=ben")
    page.upload(*both)
    assert page.shown.remark.startswith("Welcome back, Ben.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PDF, "a PDF"),
        (PNG, "a picture"),
        (b"7z\xbc\xaf\x27\x1c", ".7z"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".doc, .xls or .msg"),
        (zipped({"Index/Document.iwa": "x", "preview.jpg": PNG}), "Pages"),
        (workbook([[ANA]]).replace(b"sheet1.xml", b"sheet9.xml", 1), "damaged"),
        (zipped({"word/document.xml": "<"}), "document is damaged"),
        (tarred({"a": ANA})[:-40], "gzip file is damaged"),
        (ANA[-200:], "lost its start"),
        (ANA[:100] + "?" + ANA[101:], "damaged"),
        (mailed(ANA[:150], attached={"b.txt": BEN}), "cut short"),
        (mailed("Two more", attached={"b.txt": BEN, "Cleo.pdf": PDF}), "a PDF"),
        (mailbox(mailed(BEN), mailed("I forgot")), "no hand-in"),
        (ANA[:150] + BEN[BEN.index("SEQ2") :], "cut short"),
        ("[Not one word of this long aside belongs to any piece of work]", "no hand-in"),
    ],
    ids=range(15),
)
def test_what_cannot_be_read_gets_one_line_with_its_cause(content, cause):
    report = report_on({"x": content, "y": BEN})
    ((_, said),) = report.skipped
    assert cause in said
    assert [*origins_in(report)] == ["Ben"]


@pytest.mark.parametrize("sample", ["hand-ins-1.txt", "hand-ins-2.txt"])
def test_a_damaged_copy_beside_the_whole_one_is_passed_over_in_either_format(sample):
    whole = (SAMPLES / sample).read_text("utf-8").splitlines()[0]
    report = report_on({"x": mailed(whole[-200:], attached={"a.txt": whole})})
    assert (report.skipped, len(report.pupils())) == ([], 1)


def nested(content, pack, times):
    for _ in range(times):
        content = pack(content)
    return content


def sheet_with_row(number):
    with zipfile.ZipFile(io.BytesIO(workbook([["x"]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(parts | {sheet: parts[sheet].replace(b'<row r="1"', b'<row r="%d"' % number)})


TOO_MUCH = {
    "zips": (lambda: nested(ANA, lambda inner: zipped({"z": inner}), 9), "nested too deeply"),
    "gzips": (lambda: nested(ANA.encode(), gzip.compress, 9), "nested too deeply"),
    "mail": (lambda: "Content-Type: message/rfc822\n\n" * 5000, "nested too deeply"),
    "folders": (lambda: zipped({"a/" * 5000 + "a": ANA}), "nested too deeply"),
    "files": (lambda: zipped({str(n): "" for n in range(10_001)}), "10,000 files"),
    "gzip": (lambda: gzip.compress(bytes(60_000_000), 1), "50 MB unpacked"),
    "docx": (lambda: zipped({"word/document.xml": bytes(26_000_000)}), "25 MB unpacked"),
    "rows": (lambda: sheet_with_row(10**12), "25 MB unpacked"),
    "a long table": (lambda: f"Name,Work\nBen,{BEN}\n" + "a,b\n" * 50_000, "50,000 rows"),
    "in all": (
        lambda: zipped({str(n): zipped({"a.pdf": PDF + bytes(7_900_000)}) for n in range(13)}),
        "100 MB unpacked",
    ),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_a_limit_is_stated_and_costs_no_other_work(kind):
    make, cause = TOO_MUCH[kind]
    report = report_on({"all.zip": zipped({"a": make(), "b": BEN})})
    assert any(cause in said for _, said in report.skipped), report.skipped
    assert [*origins_in(report)] == ["Ben"]


def test_a_crowded_folder_on_disk_costs_no_other_work(tmp_path):
    (tmp_path / "photos").mkdir()
    for number in range(10_001):
        (tmp_path / "photos" / str(number)).touch()
    (tmp_path / "work.txt").write_text(BEN)
    crowded, work = open_path(tmp_path)
    assert (crowded.source, "10,000 files" in crowded.cause) == ("photos", True)
    assert work.item.name == "Ben"


def test_blank_rows_and_a_far_cell_hide_nothing():
    form = "Time,Work\n" + ",\n" * 65_000 + "\n" * 65_000 + f"1,{ANA}\n2,forgot"
    report = report_on({"a.csv": form, "b": workbook([["Work"], [BEN]], XFD1048576=" ")})
    assert [*origins_in(report)] == ["Ana", "Ben"]
    assert [source for source, _ in report.skipped] == ["a.csv, row 130003 (forgot · 2)"]


WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def by_hand(body, part="document", word=WORD, prolog=""):
    xml = f'{prolog}<w:document xmlns:w="{word}"><w:body>{body}</w:body></w:document>'
    return zipped({f"word/{part}.xml": xml})


@pytest.mark.parametrize(
    "kind",
    [{}, {"part": "document2"}, {"word": "http://purl.oclc.org/ooxml/wordprocessingml/main"}],
    ids=["Word", "Word for the web", "Strict"],
)
def test_a_document_is_read_with_its_insertions_and_without_its_deletions(kind):
    runs = (
        f"<w:r><w:t>{ANA[:20]}</w:t></w:r><w:del><w:r><w:delText>oops</w:delText></w:r></w:del>"
        f"<w:ins><w:r><w:t>{ANA[20:]}</w:t></w:r></w:ins>"
    )
    assert [*origins_in(report_on({"a.docx": by_hand(f"<w:p>{runs}</w:p>", **kind)}))] == ["Ana"]


@pytest.mark.parametrize(
    "damaged",
    [
        by_hand("<w:p>"),
        zipped({"word/document.xml": "<a/>"}),
        by_hand("<w:t>&a;</w:t>", prolog='<!DOCTYPE d [<!ENTITY a "more">]>'),
        by_hand("<a>" * 300 + "</a>" * 300),
    ],
    ids=["unfinished", "no body", "entities", "too deep"],
)
def test_a_damaged_document_costs_no_other_work(damaged):
    report = report_on({"a.docx": damaged, "b.txt": BEN})
    [(_, cause)] = report.skipped
    assert ([*origins_in(report)], "document is damaged" in cause) == (["Ben"], True)


def test_a_learners_page_loads_none_of_the_readers():
    script = "import sys, sequence_teach.classroom.pages; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    heavy = {"openpyxl", "pyuca", "striprtf", "tarfile"}
    assert ("sequence_teach" in loaded, heavy & {*loaded.split()}) == (True, set())
