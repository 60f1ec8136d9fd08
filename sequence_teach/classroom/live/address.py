"""Where a pupil's page sends its work: the teacher's server, and the class's secret."""

import re
import secrets
from urllib.parse import urlsplit

from ...engine.errors import NotationError
from ...language import _
from ..addresses import LONGEST_ADDRESS
from ..pasted import carried_by, unwrapped
from ..short_links import MARK, class_in
from .door import DOOR

# Strict, so that Python and the browser can't read different hosts from one address.
_HOME = re.compile(
    r"(https://[a-z0-9.-]+|http://(localhost|127\.0\.0\.1|\[::1\]))(:[0-9]{1,5})?/[\w.~%@+/-]*",
    re.ASCII,
)
_CLASS = re.compile(rf"(.*/){DOOR}/[0-9a-f]{{32}}")


def new_secret() -> str:
    return secrets.token_hex(16)


def is_private(home: str) -> bool:
    """Whether work can travel to that server without being read on the way."""
    return bool(_HOME.fullmatch(home))


def is_class_link(text: str) -> bool:
    """Whether it is meant as one, though it may be damaged."""
    link = unwrapped(text)
    return DOOR in link or MARK in link


def read_address(text: str) -> str:
    """The class's address, from that alone or from any link that carries it."""
    link = unwrapped(text)
    if short := class_in(link):
        home, secret = short
        link = f"{home}{DOOR}/{secret}"
    address = (carried_by(link, "class") or link)[:LONGEST_ADDRESS]
    found = _CLASS.fullmatch(address)
    if not found:
        raise NotationError(_("That class link is cut short or mistyped. Ask your teacher for it."))
    if not is_private(found[1]):
        raise NotationError(
            _("That class link is not a secure (https) address, so it can't be used.")
        )
    return address


def host_of(address: str) -> str:
    return urlsplit(address).netloc
