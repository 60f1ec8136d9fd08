"""A teacher's page of reports, with a log on disk and a browser's copy."""

import base64
import csv
import re
import zlib
from contextlib import suppress

from sequence_teach.classroom.hand_in import HandIn, hand_ins_in

from ...tabs import Tab
from .classes import Class, words


class Teacher:
    """One tab, with a kernel of its own."""

    def __init__(self, server, copy=None):
        self.tab = Tab(server, copy=copy)
        self.page = self.tab.page("live-reports")

    def reloaded(self):
        return Teacher(self.tab.server, self.tab.copy)

    def teaches(self, **scripts):
        """A whole class, in which each pupil follows their script."""
        class_ = self.begins(**scripts)
        self.ends(class_)
        return class_

    def begins(self, **scripts):
        class_ = Class(progress=self.page.progress)
        class_.lesson = class_.plan.lesson
        for name, script in scripts.items():
            class_.join(name).does(script)
        class_.settle()
        return class_

    def ends(self, class_):
        class_.desk.teaching.end()
        self.page.wake()
        self.tab.exchange()

    def press(self, *actions):
        for action in actions:
            self.page.press(action)

    def adds(self, name, text):
        self.page.upload("hand-ins", [name], [text.encode()])

    def restores(self, text):
        self.page.upload("restore", ["classes.txt"], [text.encode()])
        return self.page.shown.remark

    def deletes(self, class_):
        self.press(f"class={class_.lesson}", "delete", "really delete")

    @property
    def words(self):
        return words(self.page.shown.html)

    @property
    def solved(self):
        """By pupil, in the spreadsheet that the page would save."""
        file = self.page.shown.files.get("csv")
        rows = [*csv.reader(file.content.splitlines()[1:])] if file else []
        return {row[0]: int(row[4]) for row in rows}


def unpacked(text):
    """The text, and whatever is packed in it as an archive or a hand-in."""
    parts = [text, *(repr(one) for one in hand_ins_in(text) if isinstance(one, HandIn))]
    for letters in re.findall(r"[A-Za-z0-9+/]{20,}=*", text):
        with suppress(ValueError, zlib.error):
            parts.append(zlib.decompress(base64.b64decode(letters)).decode())
    return "\n".join(parts)


def on_disk(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return unpacked("\n".join(path.read_text("utf-8", "replace") for path in files))
