"""A pseudo-language: English in Greek letters, and 40% longer. Any Latin word is untranslated."""

import re
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.content.extraction import extracted

PSEUDO = "el"  # so that Babel's lists and dates are in Greek letters too
LONGER = 0.4

_LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_GREEK = "αβςδεξγηιϳκίμπορφτσζυνωχψζΑΒΓΔΕΦΘΗΙΪΚΛΜΝΟΡΩΠΣΤΥΔΨΧΫΖ"
# Blanks, tags, code, the addresses of links, cards and spaces are the same in any language.
_KEPT = r"\{\w+\}|</?[a-z][^<>]*>|`[^`]*`|\|[-|]*|\]\([^)]*\)|\b[JQKA](?=[♠♥♦♣])|\b[a-j]\d+\b"
_WORD = re.compile(rf"{_KEPT}|([A-Za-z]+)")


def in_pseudo(english: str) -> str:
    """Each word grows by its share of the whole message's extra length, blanks aside."""
    letters = sum(len(word) for word in _WORD.findall(english))
    share = LONGER * len(re.sub(_KEPT, "", english)) / max(letters, 1)
    owed = 0.5

    def longer(found: re.Match[str]) -> str:
        nonlocal owed
        if not (word := found[1]):
            return found[0]
        more, owed = divmod(owed + share * len(word), 1)
        return (word + (word.lower() * 9)[: int(more)]).translate(str.maketrans(_LATIN, _GREEK))

    return _WORD.sub(longer, english)


def write_pseudo(folder: Path) -> Path:
    """A folder for SEQUENCE_TEACH_CATALOGS."""
    catalog = Catalog(PSEUDO, fuzzy=False)
    for message in extracted():
        if english := message.id:
            words = in_pseudo(english) if isinstance(english, str) else [*map(in_pseudo, english)]
            catalog.add(english, words, message.locations, context=message.context)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, catalog)
    return folder


def untranslated(text: str, allowed: str = "") -> list[str]:
    """Its Latin words, but for cards, spaces, codes, addresses and the `allowed` names."""
    unspaced = r"\S*(?:[/@_\d]|\.\w)\S*"  # no sentence's word has any of these
    words = re.findall(r"[A-Za-z]{2,}", re.sub(unspaced, "", text))
    return [word for word in words if not word.isupper() and word not in allowed.split()]
