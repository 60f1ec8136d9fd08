"""What every page has: a template, and the choices that are remembered for the learner."""

import re
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from ..drawing.scene import HandCard
from ..drawing.svg import card_svg
from ..engine.cards import pretty
from ..engine.errors import SequenceError
from ..engine.rules import PRESETS, Rules
from ..progress.store import Progress
from ..wording.house_rules import PRESET_NAMES
from .screen import Menu, menu

ReadyFile = tuple[str, str | bytes]  # its name and its content


def _cards(text: str) -> Markup:
    """Escape the text, and make each card in it look like one."""
    return Markup(
        re.sub(
            r"(?:10|[2-9JQKA])([♠♥♦♣])",
            lambda card: f'<span class="sq-name{" sq-red" * (card[1] in "♥♦")}">{card[0]}</span>',
            str(escape(text)),
        )
    )


def _card(held: HandCard) -> Markup:
    picture = Markup('<span class="sq-held" role="img" aria-label="{}">{}</span>')
    return picture.format(held, Markup(card_svg(held)))


_TEMPLATES = Environment(
    loader=FileSystemLoader(sorted(Path(__file__).parents[1].glob("*/templates"))),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
)
_TEMPLATES.filters |= {"cards": _cards, "card": _card, "pretty": pretty}


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)


class Page(ABC):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.remark = ""  # on the last thing that was done, or what was wrong with it

    @abstractmethod
    def html(self) -> str: ...

    def refresh(self) -> None:  # noqa: B027
        """Another widget may have changed who is learning."""

    def settings(self) -> tuple[Menu, ...]:
        """The page's menus. Each is saved as a setting of the same name."""
        return ()

    def press(self, action: str) -> None:
        if any(each.offers(action) for each in self.settings()):
            self.progress.set(*action.split("=", 1))

    def receive(self, key: str, name: str, content: bytes) -> None:
        """A file that was chosen in the page's box of that key."""
        raise SequenceError("This page takes no files.")

    def download(self, key: str = "") -> tuple[str, str] | None:
        """A file's name and text, for the page's save button of that key."""
        return None

    def ready_files(self) -> dict[str, ReadyFile]:
        """Downloads that go to the browser at once, so that they outlive the kernel."""
        return {}

    @property
    def rules(self) -> Rules:
        return PRESETS[self.progress.me.preset]

    def rules_menu(self) -> Menu:
        return menu("rules", "My table's rules", PRESET_NAMES, self.progress.me.preset)
