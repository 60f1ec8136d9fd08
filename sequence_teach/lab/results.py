"""The stored results, which `python -m tools.lab` writes, and what a result means."""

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
    """In plain words, and whether that is good, bad or plain news for the claim."""
    (low, high), edge = score.interval, abs(score.share - 0.5)
    if experiment.kind == "fairness":
        if low > 0.6 or high < 0.4:
            return "Unfair", "bad"
        return (
            ("Fair enough", "good")
            if low >= 0.4 and high <= 0.6
            else ("Too few games to say", "plain")
        )
    if low <= 0.5 <= high:
        return (
            "Makes no measurable difference" if high - low < 0.04 else "Too few games to say"
        ), "plain"
    if experiment.kind == "edge":
        return (
            f"{'Worth' if low > 0.5 else 'Costs'} {points(edge)}",
            "good" if low > 0.5 else "bad",
        )
    return ("Holds", "good") if low > 0.5 else ("Wrong", "bad")
