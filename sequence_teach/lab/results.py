"""The stored results, which `python -m tools.content.lab` writes, and what a result means."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from ..bots.match import Score
from ..language import N_, _, ngettext, pgettext
from .experiments import Experiment

# From github.com/asad-exo/Sequence-Game-Theory (FINDINGS.md), for the same two tests.
STUDY = {
    "save-jacks": (0.558, 0.570, N_("From the lowest to the highest of its three runs.")),
    "never-block": (0.432, 0.452, N_("44.2%, give or take one point.")),
}


@cache
def measured() -> dict[str, Any]:
    return dict(json.loads((files("sequence_teach") / "content" / "lab.json").read_text("utf-8")))


def stored() -> dict[str, Score]:
    return {name: Score(**fields) for name, fields in measured()["experiments"].items()}


def verdict(experiment: Experiment, score: Score) -> tuple[str, str]:
    """The verdict in words, and its tone: "good", "bad" or "plain"."""
    (low, high), points = score.interval, round(100 * abs(score.share - 0.5))
    if experiment.kind == "fairness":
        if low > 0.6 or high < 0.4:
            return pgettext("the verdict on a claim", "Unfair"), "bad"
        if low >= 0.4 and high <= 0.6:
            return _("Fair enough"), "good"
        return _("Too few games to say"), "plain"
    if low <= 0.5 <= high:
        if high - low < 0.04:
            return _("Makes no measurable difference"), "plain"
        return _("Too few games to say"), "plain"
    if experiment.kind == "edge":
        return (_worth(points), "good") if low > 0.5 else (_costs(points), "bad")
    if low > 0.5:
        return pgettext("the verdict on a claim", "Holds"), "good"
    return pgettext("the verdict on a claim", "Wrong"), "bad"


def _worth(points: int) -> str:
    if not points:
        return _("Worth less than a point")
    # Translators: percentage points of the chance to win.
    return ngettext("Worth {n} point", "Worth {n} points", points)


def _costs(points: int) -> str:
    if not points:
        return _("Costs less than a point")
    # Translators: percentage points of the chance to win.
    return ngettext("Costs {n} point", "Costs {n} points", points)
