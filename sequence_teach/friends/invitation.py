"""A table's link, PAGE#t=RELAY/CODE. A browser sends no host what follows the #.

CODE is base64url of the table's secret, the ticket, the dealer's public key and a check. It comes
last, so that a link that is cut short can't pass for a whole one.
"""

import re
import secrets
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace
from urllib.parse import unquote, urlsplit

from ..classroom.addresses import binder_link, is_loopback
from ..classroom.links import page_of
from ..classroom.live.address import is_private
from ..classroom.pages.assigning import site_of
from ..classroom.pasted import unwrapped
from ..engine.errors import NotationError
from ..engine.words import quoted
from ..exercises.chapters import FRIENDS
from ..language import _
from ..progress.progress import Progress
from ..progress.settings import Setting

PUBLIC_RELAY = "https://ntfy.sh"
MARK = "#t="
LONGEST_RELAY = 200
_SECRET, _TICKET = 16, 5  # bytes
_WHOLE = re.compile(rf"{MARK}([^?&#]+)/([\w-]{{118}})(?![\w-])", re.ASCII)


def _is_relay(address: str) -> bool:
    return len(address) <= LONGEST_RELAY and is_private(f"{address}/")


RELAY = Setting("relay", str, PUBLIC_RELAY, _is_relay)


@dataclass(frozen=True)
class Invitation:
    relay: str
    secret: str  # in hex. The relay's topic is made from it
    ticket: str  # in hex. It earns a seat, and changes when someone is removed
    dealer: str  # the public key of the inviter's device, in base64url

    @classmethod
    def new(cls, relay: str, dealer: str) -> "Invitation":
        return cls(relay, secrets.token_hex(_SECRET), "", dealer).with_new_ticket()

    def with_new_ticket(self) -> "Invitation":
        return replace(self, ticket=secrets.token_hex(_TICKET))

    @property
    def fragment(self) -> str:
        parts = bytes.fromhex(self.secret + self.ticket) + _decoded(self.dealer)
        code = _encoded(parts + _check(parts))
        return f"{MARK}{self.relay.removeprefix('https://')}/{code}"


def read_invitation(text: str) -> Invitation:
    link = unquote(unwrapped(text))  # a link to Binder has the page's link inside
    if MARK not in link:
        raise NotationError(
            _("That isn't a link to a table. Ask your friend to send theirs again.")
        )
    found = _WHOLE.search(link)
    code = _decoded(found[2]) if found else b""
    parts, check = code[:-2], code[-2:]
    if not found or check != _check(parts):
        raise NotationError(
            _("That link is cut short or mistyped. Ask your friend to send it again.")
        )
    secret, ticket, dealer = parts[:_SECRET], parts[_SECRET:][:_TICKET], parts[_SECRET + _TICKET :]
    return Invitation(read_relay(found[1]), secret.hex(), ticket.hex(), _encoded(dealer))


def read_relay(typed: str) -> str:
    """The address of an ntfy server. With nothing typed, it is the public one."""
    text = typed.strip().rstrip("/") or PUBLIC_RELAY
    scheme = "" if "://" in text else "http://" if is_loopback(text) else "https://"
    address = re.sub(r"^\w+://[^/]*", lambda start: start[0].lower(), scheme + text)
    if not _is_relay(address):
        raise NotationError(
            # Translators: {typed} is what was typed, in quotation marks.
            _(
                "{typed} can't be a relay. It needs a secure address, such as {address}.",
                typed=quoted(text),
                address=PUBLIC_RELAY,
            )
        )
    return address


def relay_name(relay: str) -> str:
    return urlsplit(relay).netloc


def link_to(invitation: Invitation, progress: Progress, home: str, folder: str) -> str:
    """To the site if one is known, or else to Jupyter where the inviter has it."""
    if site := site_of(progress):
        return f"{site}{FRIENDS.notebook}.html{invitation.fragment}"
    if on_binder := binder_link(progress.host, page_of(FRIENDS.notebook) + invitation.fragment):
        return on_binder
    hub, is_on_hub, _ = home.rpartition("/user/")
    server = f"{hub}/hub/user-redirect/" if is_on_hub else home
    return f"{server}voila/render/{folder}{FRIENDS.link}{invitation.fragment}"


def _check(parts: bytes) -> bytes:
    return zlib.crc32(parts).to_bytes(4)[:2]


def _encoded(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(f"{text}==")
