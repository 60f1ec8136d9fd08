"""Email: one message, or a saved mailbox of them."""

import base64
import codecs
import email
import email.policy
import re
from email.message import Message
from typing import NamedTuple

from ...language import _
from .formats import refusing
from .limits import DEEPEST_FOLDER, MOST_FILES, too_deep, too_many

_HEADERS = re.compile(rb"(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*+)++")
_MAIL_ONLY = re.compile(rb"(?im)^(from|mime-version|content-transfer-encoding|content-type):")
_NEXT_MESSAGE = re.compile(rb"(?m)^From \S.*\n(?=[\w-]+:)")
_SIGNATURES = ".p7s", ".asc", ".vcf"
_LONGEST_HEADER = 2000


class Attachment(NamedTuple):
    name: str  # nothing for the message's own text
    content: bytes
    decoration: bool  # such as a logo or a signature


class Mail(NamedTuple):
    sender: str
    parts: list[Attachment]
    enclosed: list["Mail"]


class _Part(Message):
    """Stops the parser early, as it slows down badly on deep nesting and on long headers."""

    depth = 0

    def attach(self, payload: "Message | str") -> None:
        if self.depth >= DEEPEST_FOLDER:
            raise too_deep()
        if len(self.get_payload() or ()) >= MOST_FILES:
            raise too_many()
        if isinstance(payload, _Part):
            payload.depth = self.depth + 1
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        super().set_raw(name, value[:_LONGEST_HEADER])


def is_mail(raw: bytes) -> bool:
    headers = _HEADERS.match(_trimmed(raw)[:100_000])
    return bool(headers and _MAIL_ONLY.search(headers[0]))


def messages_in(raw: bytes) -> list[bytes]:
    """The mailbox module needs a file on disk, so this splits a mailbox itself."""
    raw = _trimmed(raw)
    return _NEXT_MESSAGE.split(raw)[1:] if _NEXT_MESSAGE.match(raw) else [raw]


def _trimmed(raw: bytes) -> bytes:
    return raw.removeprefix(codecs.BOM_UTF8).lstrip()


def read_mail(raw: bytes) -> Mail:
    with refusing(_("The email is damaged.")):
        return _mail_of(email.message_from_bytes(raw, _Part))


def _mail_of(message: Message) -> Mail:
    mail = Mail(_header(message, "from"), [], [])
    _collect(message, mail)
    return mail


def _collect(part: Message, mail: Mail) -> None:
    if not part.is_multipart():
        name, content = _file_name(part), part.get_payload(decode=True)
        shown_inline = "content-id" in part or part.get_content_disposition() != "attachment"
        is_logo = shown_inline and part.get_content_maintype() == "image"
        if isinstance(content, bytes):
            mail.parts.append(Attachment(name, content, is_logo or name.endswith(_SIGNATURES)))
        return
    for inner in part.get_payload():
        if not isinstance(inner, Message):
            continue
        if part.get_content_type() not in ("message/rfc822", "message/global"):
            _collect(inner, mail)
        elif _header(part, "content-transfer-encoding").lower() == "base64":
            # The standard forbids this, so the parser has left it encoded.
            content = base64.b64decode(str(inner.get_payload()))
            mail.parts.append(Attachment(_file_name(part) or _("attached email"), content, False))
        else:
            mail.enclosed.append(_mail_of(inner))


def _header(message: Message, name: str) -> str:
    return _readable(next((text for key, text in message.raw_items() if key.lower() == name), ""))


def _file_name(part: Message) -> str:
    return _readable(part.get_filename(""))


def _readable(header: str) -> str:
    """With =?utf-8?…?= and the like decoded."""
    return str(email.policy.default.header_fetch_parse("subject", header[:500]))
