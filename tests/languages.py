"""Finding what is left in English, in a test that has the `pseudo` fixture."""

import html
import re

from tools.harness.pseudo import untranslated

_UNREAD = re.compile(
    r"(?s)<(script|style|code|pre)\b.*?</\1>|<select data-key=.language.*?</select>"
)
_SPOKEN = re.compile(r'\b(?:aria-label|title|placeholder|alt)="([^"]*)"')


def english_in_html(page, allowed=""):
    """What is left in English, of its text and of what a screen reader hears."""
    page = _UNREAD.sub(" ", page)
    text = " ".join([re.sub(r"<[^<>]*>", " ", page), *_SPOKEN.findall(page)])
    return untranslated(html.unescape(text), allowed)
