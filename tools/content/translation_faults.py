"""A language's messages that are missing, stale or unlike the English."""

import re

from babel.messages import Catalog, Message

from sequence_teach.language.markup import TAG
from sequence_teach.language.messages import BLANK

_COUNT = {"n", "spelled"}  # a plural may use either
_KEPT = {
    "tags": TAG,
    "links": re.compile(r"\]\(([^)]*)\)"),
    "code": re.compile(r"`([^`]*)`"),
    "cards": re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]"),
    "table cells": re.compile(r"\|"),
}


def faults_in(messages: Catalog, template: Catalog) -> list[str]:
    faults = []
    for english in template:
        if english.id:
            found = messages.get(forms_of(english.id)[0], english.context)
            faults += [f"{fault}: {english.id!r}" for fault in faults_of(found, english)]
    stale = (one for one in messages if one.id and not template.get(one.id, one.context))
    return faults + [f"No longer used: {one.id!r}" for one in stale]


def faults_of(translation: Message | None, english: Message) -> list[str]:
    if translation is None or translation.id != english.id:
        return ["Missing"]
    forms = forms_of(translation.string or "")
    if not all(forms):
        return ["Missing"]
    if translation.fuzzy:
        return ["Stale"]
    originals = forms_of(english.id)
    pairs = [(originals[min(index, len(originals) - 1)], form) for index, form in enumerate(forms)]
    unlike = [
        f"Its {what} differ"
        for what, pattern in _KEPT.items()
        if any(sorted(pattern.findall(one)) != sorted(pattern.findall(own)) for one, own in pairs)
    ]
    return unlike if _has_the_blanks(forms, originals) else ["Its blanks differ", *unlike]


def forms_of(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _has_the_blanks(forms: tuple[str, ...], originals: tuple[str, ...]) -> bool:
    first, *others = (set(BLANK.findall(form)) for form in forms)
    one, many = (set(BLANK.findall(originals[index])) for index in (0, -1))
    if len(originals) == 1:
        return first == one
    is_counted = not many & _COUNT or all(form & _COUNT for form in others)
    has_the_rest = all(form - _COUNT == many - _COUNT for form in others)
    return is_counted and has_the_rest and one - _COUNT <= first <= one | many | _COUNT
