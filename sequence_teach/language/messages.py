"""Messages in the learner's language. Each is a whole sentence, with blanks such as {card}."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from .catalogs import translations
from .choice import language
from .formats import number
from .po_files import BLANK

Key = TypeVar("Key")


def _(message: str, /, **blanks: object) -> str:
    return filled(translated(message), blanks)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a message whose English has another meaning elsewhere."""
    return filled(translations(language()).pgettext(context, message), blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The count fills {n} in figures, and {spelled} in words."""
    return filled(plural_form(one, many, count), count_blanks(count) | blanks)


def N_(message: str) -> str:
    """Marks a constant for extraction. `_` translates it when it is shown."""
    return message


class Labels(Mapping[Key, str]):
    """A constant table of messages that are marked with `N_`. It translates each as it is read."""

    def __init__(self, messages: Mapping[Key, str]) -> None:
        self._messages = messages

    def __getitem__(self, key: Key) -> str:
        return _(self._messages[key])

    def __iter__(self) -> Iterator[Key]:
        return iter(self._messages)

    def __len__(self) -> int:
        return len(self._messages)


def spelled(count: int) -> str:
    """Two to ten in words. One has a gender and none is "no", so each needs its own sentence."""
    return _(_NUMBERS[count]) if count in _NUMBERS else number(count)


_NUMBERS = {
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
    10: N_("ten"),
}


def translated(message: str) -> str:
    return message and translations(language()).gettext(message)  # "" would give the file's header


def plural_form(one: str, many: str, count: int) -> str:
    forms = translations(language())
    form = forms.ngettext(one, many, count)
    # French takes the singular for none too, and "one chip" would then be false.
    says_one = count == 0 and "{n}" not in form
    return forms.ngettext(one, many, 2) if says_one else form


def count_blanks(count: int) -> dict[str, object]:
    return {"n": number(count), "spelled": spelled(count)}


def filled(text: str, blanks: Mapping[str, object]) -> str:
    """Not str.format, so that no slip in a translation can raise, or reach into a value."""
    if not blanks:
        return text
    return BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), text)
