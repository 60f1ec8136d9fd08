"""Messages for templates. The only markup in one is the tags that its English has."""

import re
from collections.abc import Mapping

from markupsafe import Markup, escape

from . import formats, messages
from .choice import language

TAG = re.compile(r"(</?[a-z][^<>]*>)")
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;"})


def _as_html(text: str, english: str, blanks: Mapping[str, object]) -> Markup:
    tags = TAG.findall(english)
    parts = (part if part in tags else part.translate(_ESCAPES) for part in TAG.split(text))
    return Markup(messages.filled("".join(parts), {k: escape(v) for k, v in blanks.items()}))


def _gettext(message: str, /, **blanks: object) -> Markup:
    return _as_html(messages.translated(message), message, blanks)


def _pgettext(context: str, message: str, /, **blanks: object) -> Markup:
    return _as_html(messages.pgettext(context, message), message, blanks)


def _ngettext(one: str, many: str, count: int, /, **blanks: object) -> Markup:
    form = messages.plural_form(one, many, count)
    return _as_html(form, one + many, messages.count_blanks(count) | blanks)


GLOBALS = {"_": _gettext, "pgettext": _pgettext, "ngettext": _ngettext, "language": language}
FILTERS = {
    "listing": formats.listing,
    "number": formats.number,
    "percent": formats.percent,
    "capitalised": formats.capitalised,
    "spelled": messages.spelled,
}
