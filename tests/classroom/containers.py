"""Files in the shapes that mail, archivers and office programs give to a hand-in."""

import io
import tarfile
import zipfile
from email.message import EmailMessage

import docx
import openpyxl

from sequence_teach.classroom.inbox import unpack
from sequence_teach.classroom.report import Report

PDF, PNG = b"%PDF-1.7\n\xe2\xe3", b"\x89PNG\r\n\x1a\n\0\0"


def as_bytes(content):
    return content.encode() if isinstance(content, str) else bytes(content)


def report_on(files):
    report = Report()
    for name, content in files.items():
        for found in unpack(name, as_bytes(content)):
            report.add(found)
    return report


def origins_in(report):
    return {row.name: row.origins for sheet in report.sheets() for row in sheet.rows}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return out.getvalue()


def tarred(files, mode="w:gz"):
    out = io.BytesIO()
    with tarfile.open(None, mode, out) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(content))
            member.type = tarfile.DIRTYPE if name.endswith("/") else tarfile.REGTYPE
            archive.addfile(member, io.BytesIO(as_bytes(content)))
    return out.getvalue()


def mailed(text, sender="", encoding="quoted-printable", html="", attached=None, subject="Work"):
    message = EmailMessage()
    message["Subject"] = subject
    if sender:
        message["From"] = sender
    message.set_content(text, cte=encoding)
    if html:
        message.add_alternative(html, "html", cte=encoding)
    for name, content in (attached or {}).items():
        if isinstance(content, EmailMessage):
            message.add_attachment(content)
        else:
            message.add_attachment(as_bytes(content), "application", "octet-stream", filename=name)
    return message


def mailbox(*messages):
    return b"\n".join(b"From someone Mon Jan 12 10:00:00 2026\n" + bytes(one) for one in messages)


def _saved(document):
    document.save(out := io.BytesIO())
    return out.getvalue()


def workbook(rows, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for place, value in cells.items():
        book.active[place] = value
    book.create_sheet("Notes").append(["Nothing to see"])
    return _saved(book)


def document(paragraphs=(), table=()):
    made = docx.Document()
    for text in paragraphs:
        paragraph = made.add_paragraph()
        for piece in pieces(text):
            paragraph.add_run(piece)
    if table:
        grid = made.add_table(len(table), len(table[0]))
        for row, values in zip(grid.rows, table, strict=True):
            for cell, value in zip(row.cells, values, strict=True):
                cell.text = value
    return _saved(made)


def pieces(text, size=36):
    return [text[start : start + size] for start in range(0, len(text), size)]
