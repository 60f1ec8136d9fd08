"""A screen as the one flat table of fields that the browser's scripts read."""

from dataclasses import astuple
from typing import Any

from .screen import Banner, Download, Hand, Heading, Link, Note, Screen

_ABSENT: dict[str, Any] = {
    **dict.fromkeys(("choices", "modes", "menus", "entries", "tabs"), ()),
    **dict.fromkeys(("task", "pointing", "reading", "cheer"), ""),
    **dict.fromkeys(("link", "onward", "graph", "download", "pause", "clock")),
    "note": Note(),
    "room_for_choices": True,
    "stars": 0,
}


def flat(screen: Screen) -> dict[str, Any]:
    fields = _ABSENT | vars(screen)
    fields.pop("scene", None)
    fields |= vars(fields.pop("heading", Heading())) | vars(fields.pop("hand", Hand()))
    fields["hand_label"] = fields.pop("label")
    return {
        name: astuple(value) if isinstance(value, Banner | Download | Link) else value
        for name, value in fields.items()
    }
