"""Learners in words, for the list of people and for "Is this you?"."""

from ..engine.words import counted, listing
from .learner import Learner
from .progress import Progress

NO_NAME = "Someone with no name"


def work_of(learner: Learner) -> str:
    games = sum(bool(game.moves) for game in learner.games.values())
    parts = [
        f"{counted(len(learner.stars), 'exercise')} solved" if learner.stars else "",
        f"{counted(games, 'game')} played" if games else "",
        f"{counted(len(learner.puzzles), 'lesson step')} written" if learner.puzzles else "",
    ]
    return listing([part for part in parts if part]) if any(parts) else "nothing solved yet"


def label_of(learner: Learner, people: list[Learner]) -> str:
    """The name, and their work too if the name doesn't tell them apart."""
    alike = sum(one.name.casefold() == learner.name.casefold() for one in people)
    if learner.name and alike < 2:
        return learner.name
    return f"{learner.name or NO_NAME} ({work_of(learner)})"


def is_this_you(progress: Progress) -> str:
    """The question, or nothing if there is nobody to ask about."""
    other = progress.maybe_me
    if other is None:
        return ""
    who = other.name or NO_NAME
    if other.name and other.name.casefold() == progress.me.name.casefold():
        who = f"Another {other.name}"
    return (
        f"{who} has been here, with {work_of(other)}. Is this you? "
        "If you say yes, their work joins yours for good."
    )
