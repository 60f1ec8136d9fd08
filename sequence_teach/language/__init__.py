"""The learner's language: its messages, and how it writes lists, numbers and dates."""

from .choice import ENGLISH, language, speaking
from .formats import capitalised, dated, listing, number, percent
from .messages import N_, Labels, _, ngettext, pgettext, spelled

__all__ = [
    "ENGLISH",
    "N_",
    "Labels",
    "_",
    "capitalised",
    "dated",
    "language",
    "listing",
    "ngettext",
    "number",
    "percent",
    "pgettext",
    "speaking",
    "spelled",
]
