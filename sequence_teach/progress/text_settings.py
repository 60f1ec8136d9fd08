"""The migration of `setting` lines, which spelled every value as text, to today's shapes."""

import json
from collections.abc import Callable

from .events import ChoseText


def migrated(event: ChoseText) -> object:
    """The value as a `choice` line would hold it. Damaged text raises ValueError or TypeError."""
    return _READERS.get(event.name, str)(event.value)


def _review(text: str) -> object:
    game, seat, retry = [*text.split(","), "", ""][:3]
    return {"game": game, "seat": int(seat) if seat else None, "retry": int(retry or 0)}


def _deals(text: str) -> object:
    return dict(zip(("seed", "dealt"), map(int, text.split()), strict=True))


def _draft(text: str) -> object:
    return dict(zip(("position", "chosen", "words"), json.loads(text), strict=True))


def _trail(text: str) -> object:
    return [_draft(line) for line in text.splitlines()]


_READERS: dict[str, Callable[[str], object]] = {
    "asked": lambda _: True,
    "hide names": lambda text: text == "yes",
    "own puzzles left out": bool,
    "picked": lambda text: text != "no",
    "removed": lambda text: text == "yes",
    "rush clock": lambda text: text != "off",
    "tutor": lambda text: text == "on",
    "damage seen": int,
    "people": int,
    "sides": int,
    "joined rows": json.loads,
    "review": _review,
    "deals": _deals,
    "draft editor": _draft,
    "draft writing": _draft,
    "trail editor": _trail,
    "trail writing": _trail,
}
