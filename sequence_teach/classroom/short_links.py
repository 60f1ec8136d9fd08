"""A class's link on the static site, SITE#c=SERVER/SECRET, short enough to scan across a room.

A browser sends no host what follows the #. SECRET is all 16 bytes of the class's secret, in
base64url, and comes last so that a link that is cut short can't pass for a whole one. SERVER is:

    2i2c/NAME        for https://hub.2i2c.mybinder.org/user/NAME, and so for Binder's other hosts
    g/NAME           for https://notebooks.gesis.org/binder/jupyter/user/NAME
    a.example/PATH   for https://a.example/PATH
    anything else    written in full

frontend/src/site/class-link.ts reads the same links.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

MARK = "#c="
_WHOLE = re.compile(r"([^?&]+/)([\w-]{21}[AQgw])[/.,;!)]*([?&].*)?", re.ASCII)
_GESIS = "https://notebooks.gesis.org/binder/jupyter/user/"


def short_link(site: str, home: str, secret: str) -> str:
    spellings = (
        home,
        home.removeprefix("https://"),
        home.replace(_GESIS, "g/"),
        re.sub(r"^https://hub\.([^/]+)\.mybinder\.org/user", r"\1", home),
    )
    server = min((one for one in spellings if _home_of(one) == home), key=len, default=home)
    return f"{site}{MARK}{server}{urlsafe_b64encode(bytes.fromhex(secret)).decode().rstrip('=')}"


def class_in(link: str) -> tuple[str, str] | None:
    """The server's address and the secret, or nothing if it is no whole short link."""
    found = _WHOLE.fullmatch(link.partition(MARK)[2])
    return (_home_of(found[1]), urlsafe_b64decode(f"{found[2]}==").hex()) if found else None


def _home_of(server: str) -> str:
    if re.match("https?://", server):
        return server
    on_binder = re.fullmatch(r"([a-z0-9-]+)/(.+)", server)
    if not on_binder:
        return f"https://{server}"
    member, user = on_binder.groups()
    return _GESIS + user if member == "g" else f"https://hub.{member}.mybinder.org/user/{user}"
