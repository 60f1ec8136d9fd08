"""A language's messages that are missing, stale or unlike the English."""

import re

from babel.messages import Catalog, Message

from sequence_teach.language.markup import TAG
from sequence_teach.language.po_files import forms_of, has_its_blanks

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
    return unlike if has_its_blanks(translation) else ["Its blanks differ", *unlike]
