"""What every page has: a template, and the choices that are remembered for the learner."""

import re
from abc import ABC, abstractmethod
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from ...drawing.scene import HandCard
from ...drawing.svg import card_svg
from ...engine.rules import PRESETS, Rules
from ..house import PRESET_NAMES
from ..progress.store import Progress
from ..screen import Menu, menu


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
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)
_TEMPLATES.filters |= {"cards": _cards, "card": _card}


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)


class Page(ABC):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @abstractmethod
    def html(self) -> str: ...

    def settings(self) -> tuple[Menu, ...]:
        """The page's menus. Each is saved as a setting of the same name."""
        return ()

    def press(self, action: str) -> None:
        if any(each.offers(action) for each in self.settings()):
            self.progress.set(*action.split("=", 1))

    def download(self) -> tuple[str, str] | None:
        """A file's name and text, for a page with a save button."""
        return None

    @property
    def rules(self) -> Rules:
        return PRESETS[self.progress.me.preset]

    def rules_menu(self) -> Menu:
        return menu("rules", "My table's rules", PRESET_NAMES, self.progress.me.preset)
