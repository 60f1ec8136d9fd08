"""The stored results, which `python -m tools.content.lab` writes, and what a result means."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from ..bots.match import Score
from ..coach.opinion import points
from .experiments import Experiment

# From github.com/asad-exo/Sequence-Game-Theory (FINDINGS.md), for the same two tests.
STUDY = {
    "save-jacks": (0.558, 0.570, "From the lowest to the highest of its three runs."),
    "never-block": (0.432, 0.452, "44.2%, give or take one point."),
}


@cache
def measured() -> dict[str, Any]:
    return dict(json.loads((files("sequence_teach") / "content" / "lab.json").read_text("utf-8")))


def stored() -> dict[str, Score]:
    return {name: Score(**fields) for name, fields in measured()["experiments"].items()}


def verdict(experiment: Experiment, score: Score) -> tuple[str, str]:
    """The verdict in words, and its tone: "good", "bad" or "plain"."""
    (low, high), edge = score.interval, abs(score.share - 0.5)
    if experiment.kind == "fairness":
        if low > 0.6 or high < 0.4:
            return "Unfair", "bad"
        if low >= 0.4 and high <= 0.6:
            return "Fair enough", "good"
        return "Too few games to say", "plain"
    if low <= 0.5 <= high:
        if high - low < 0.04:
            return "Makes no measurable difference", "plain"
        return "Too few games to say", "plain"
    if experiment.kind == "edge":
        return (f"Worth {points(edge)}", "good") if low > 0.5 else (f"Costs {points(edge)}", "bad")
    return ("Holds", "good") if low > 0.5 else ("Wrong", "bad")
