"""What every page has: a template, and the choices that are remembered for the learner."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from ..drawing.scene import HandCard
from ..drawing.svg import card_svg
from ..engine.cards import pretty
from ..engine.errors import SequenceError
from ..engine.rules import PRESETS, Rules
from ..language import _, catalogs, language, markup
from ..language.catalogs import offered
from ..language.formats import own_name
from ..progress.progress import Progress
from ..progress.settings import LANGUAGE, RULES, Setting, Value
from ..wording.house_rules import PRESET_NAMES
from .controls import Control, Menu, dispatch, menu

if TYPE_CHECKING:
    from jinja2 import Environment

ReadyFile = tuple[str, str | bytes]  # its name and its content
_CARD_CLASSES = {False: "sq-name", True: "sq-name sq-red"}  # by whether it is red


def _cards(text: str) -> Markup:
    """Escape the text, and make each card in it look like one."""
    return Markup(
        re.sub(
            r"(?:10|[2-9JQKA])([♠♥♦♣])",
            lambda card: f'<span class="{_CARD_CLASSES[card[1] in "♥♦"]}">{card[0]}</span>',
            str(escape(text)),
        )
    )


def _card(held: HandCard) -> Markup:
    picture = Markup('<span class="sq-held" role="img" aria-label="{}">{}</span>')
    return picture.format(held, Markup(card_svg(held)))


def _source_of(template: str) -> str | None:
    """Looked for only when it is wanted, since the site fetches some features later."""
    found = Path(__file__).parents[1].glob(f"*/templates/{template}")
    return next((path.read_text("utf-8") for path in found), None)


@cache
def _templates() -> "Environment":
    import jinja2  # slow to import, and a board has no need of it

    templates = jinja2.Environment(
        loader=jinja2.FunctionLoader(_source_of),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    templates.globals |= markup.GLOBALS
    templates.filters |= markup.FILTERS | {"cards": _cards, "card": _card, "pretty": pretty}
    return templates


def render(template: str, **values: Any) -> str:
    return _templates().get_template(f"{template}.html").render(values)


class Page(ABC):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.remark = ""  # on the last thing that was done, or what was wrong with it

    @abstractmethod
    def html(self) -> str: ...

    def refresh(self) -> None:  # noqa: B027
        """Another pane may have changed who is learning."""

    def controls(self) -> Sequence[Control]:
        """Whatever the page's template can show, by the same names."""
        return ()

    def press(self, action: str) -> None:
        dispatch(self.controls(), action)

    def hear(self, news: Any) -> None:  # noqa: B027
        """Word from a live class, which the browser has fetched."""

    def receive(self, key: str, name: str, content: bytes) -> None:
        """A file that was chosen in the page's box of that key."""
        raise SequenceError(_("This page takes no files."))

    def download(self, key: str = "") -> tuple[str, str] | None:
        """A file's name and text, for the page's save button of that key."""
        return None

    def ready_files(self) -> dict[str, ReadyFile]:
        """Downloads that go to the browser at once, so that they outlive the kernel."""
        return {}

    @property
    def rules(self) -> Rules:
        return PRESETS[self.progress.me.preset]

    def setting_menu(
        self,
        setting: Setting[Value],
        label: str,
        options: Mapping[Value, str],
        value: Value | None = None,
    ) -> Menu:
        """A menu that saves its choice as the setting. It shows `value`, or else the saved one."""
        shown = self.progress.me.setting(setting) if value is None else value
        return menu(setting.name, label, options, shown, partial(self.progress.set, setting))

    def language_menu(self) -> Menu:
        def choose(code: str) -> None:
            catalogs.source.make_sure_of(code)
            self.progress.set(LANGUAGE, code)

        names = {code: own_name(code) for code in offered()}
        return menu(LANGUAGE.name, _("Language"), names, language(), choose)

    def rules_menu(self) -> Menu:
        return self.setting_menu(RULES, _("My table's rules"), PRESET_NAMES)
