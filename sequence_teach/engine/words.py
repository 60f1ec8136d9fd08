"""Small helpers for names and text that people have typed."""

import hashlib
import json
import re
import reprlib
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from ..language import ENGLISH, _, listing, speaking

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"  # letters and symbols with no ink


def quoted(value: object) -> str:
    """The value's repr, cut short so that it can't swamp a message."""
    return reprlib.repr(value)


def nearest(name: object, known: Iterable[str]) -> str | None:
    """The known name that this may be a misspelling of."""
    return next(iter(get_close_matches(str(name)[:50].lower(), list(known), n=1)), None)


def advice_on(name: object, known: Iterable[str]) -> str:
    """A sentence to follow "There is no such name", with the nearest name or a list of them all."""
    names = list(known)
    if close := nearest(name, names):
        return _("Did you mean '{name}'?", name=close)
    # Translators: {names} is the words that a file may have there, such as "blue, green or red".
    return _("Choose from {names}.", names=listing(names, "or"))


def unknown(name: object, kind: str, known: Iterable[str]) -> str:
    """For a programmer, and so in English: no `kind` has this name."""
    with speaking(ENGLISH):
        return f"There is no {kind} called {quoted(name)}. {advice_on(name, known)}"


def printable(text: str) -> str:
    """The text with spaces for control characters, so that it can't command a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)


def fingerprint(facts: object) -> str:
    """A short name for any JSON. Such names are stored, so this must never change."""
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:10]


def is_legible(text: str) -> bool:
    """Whether any of it would show on a screen."""
    return any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANKS for char in text)
