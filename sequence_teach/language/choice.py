"""Which language is being spoken."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .catalogs import ENGLISH as ENGLISH
from .catalogs import offered

DEFAULT = "SEQUENCE_TEACH_LANGUAGE"

_SPOKEN = ContextVar("language", default="")
_page = ""


def language() -> str:
    """The learner's, while the App is at work for one, and otherwise the default."""
    return _SPOKEN.get() or first_offered([_page, default_language()])


def begin_in(code: str) -> None:
    """For a host that knows its page's language, so that boards are set out only once."""
    global _page
    _page = code


def default_language() -> str:
    return os.environ.get(DEFAULT, "")


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _SPOKEN.set(code)
    try:
        yield
    finally:
        _SPOKEN.reset(token)


def first_offered(wishes: Iterable[str]) -> str:
    """The first of these that we have, or else English."""
    return next(filter(None, map(offered_as, wishes)), ENGLISH)


def offered_as(wish: str) -> str:
    """Our code for "es", "es-MX" or "es_MX.UTF-8", or nothing if that language isn't offered."""
    if not wish:
        return ""
    parts = re.split(r"[-_.;]", wish.strip().lower())
    if parts[0] == ENGLISH:
        return ENGLISH
    codes = {code.lower(): code for code in offered()}
    return codes.get("_".join(parts[:2])) or codes.get(parts[0], "")
