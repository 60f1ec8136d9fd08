"""Links as people paste them: out of an email or a chat, and often wrapped in another link."""

import re
from urllib.parse import parse_qs

from ..engine.errors import NotationError
from ..language import _
from .short_links import MARK

LONGEST_LINK = 4000  # a wrapper can add a thousand characters, and be wrapped in its turn
_SHORTEST_MAIL_LINE = 70

_IN_ANGLE_BRACKETS = re.compile(r"<(https?://.*)>", re.DOTALL)
_AFTER_WORDS = re.compile(r"(?:^|[\s<(\[\"'“])(https?://.*)", re.DOTALL)
_LINE_BREAK = re.compile(r"\s*[\r\n][\s>]*")  # with the marks of a quoted reply
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_WRAPPER = re.compile(
    r"""(https?://)?(
        [\w.-]+\.safelinks\.protection\.[\w.]+/[\w/.-]*  # Outlook
        | [\w.-]+/[\w/-]*/atp-safelinks\.html            # Teams
        | (\w+\.)?google(\.[a-z]+){1,2}/url              # Gmail, Docs and Classroom
    )\?""",
    re.VERBOSE | re.IGNORECASE,
)
_CARRIERS = "urlpath", "next"  # Binder's and a hub's links have the page's link inside


def unwrapped(text: str) -> str:
    """The link as its sender wrote it. A wrapper has the link in its query, so none is visited."""
    link = _tidied(text[:LONGEST_LINK])
    while _WRAPPER.match(link) and (inner := _value_in(link, "url", "q")):
        link = _tidied(inner)
    return link


def carried_by(link: str, name: str) -> str:
    """The value of that name in the query of the page that a link opens, or nothing."""
    while link and not _value_in(link, name):
        link = _value_in(link, *_CARRIERS)
    return _value_in(link, name)


def code_in(text: str) -> str:
    """An assignment's code, from that alone or from a link that carries it."""
    link = unwrapped(text)
    if not re.search(rf"://|\?\w+=|{MARK}", link):
        return text
    if code := carried_by(link, "code"):
        return code
    if MARK in link or carried_by(link, "class"):
        raise NotationError(
            _(
                "That link is for a live class, and has no code in it. "
                "To join, open it in a new tab."
            )
        )
    raise NotationError(_("That link has no code in it. Check that you have copied all of it."))


def _tidied(text: str) -> str:
    found = _IN_ANGLE_BRACKETS.search(text) or _AFTER_WORDS.search(text)
    link = _INVISIBLE.sub("", _LINE_BREAK.sub("", found[1] if found else text))
    # A box turns line breaks into spaces. In a link too short to be broken, a space is a mistake.
    if len(link) > _SHORTEST_MAIL_LINE:
        link = re.sub(r"[\s>]", "", link)
    return link.strip().lstrip("<").rstrip(".,;!>)]\"'”")


def _value_in(link: str, *names: str) -> str:
    query = parse_qs(link.partition("?")[2].partition("#")[0])
    return next((query[name][0] for name in names if name in query), "")
