"""The words of HTML and of rich text."""

import re
from contextlib import suppress
from html.parser import HTMLParser

from ...language import _
from .formats import refusing

_HTML = re.compile(r"</?[a-zA-Z][\w:]{0,20}[\s/>]|&#?\w{2,20};")
_NEW_LINE = {"br", "div", "li", "p", "tr"}


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _NEW_LINE:
            self.words.append("\n")

    def handle_data(self, data: str) -> None:
        self.words.append(data)


def without_markup(text: str) -> str:
    """Plain text comes back as it is."""
    if text.lstrip().startswith("{\\rtf"):
        return _rtf_words(text)
    return _html_words(text) if _HTML.search(text) else text


def _html_words(text: str) -> str:
    parser = _Words()
    # A last tag flushes the text: close() would take quadratic time over unfinished tags.
    with suppress(AssertionError, ValueError):  # which is how it rejects <![odd]> and &#999…
        parser.feed(f"{text}<br>")
    return "".join(parser.words)


def _rtf_words(text: str) -> str:
    from striprtf.striprtf import rtf_to_text

    # striprtf's searches for fonts and links can take cubic time, and we need neither.
    text = re.sub(r"(?i)\\(fonttbl|fldinst)", r"\\*\\unwanted ", text)
    with refusing(_("The rich text is damaged.")):
        return str(rtf_to_text(text, errors="replace"))  # type: ignore[no-untyped-call]
