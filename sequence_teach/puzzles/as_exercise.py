"""A puzzle is shown and judged as an exercise, like any step of a lesson."""

import hashlib
import json
import re

from ..analysis.odds import next_seat
from ..engine.cards import JACKS, pretty
from ..engine.notation import read_move
from ..engine.words import spelled
from ..exercises.exercise import RETIRED, Exercise, Step
from ..exercises.goals.best import TASK
from ..wording.house_rules import unusual_rules
from . import bank
from .puzzle import Puzzle


def goal_in_words(puzzle: Puzzle) -> str:
    view = puzzle.position.view()
    rival = view.side_of(next_seat(view))
    return {
        "score": "Make a sequence now, or two if one chip can do it.",
        "defend": f"{rival.title()} is about to score. Make that as hard as you can!",
        "outs": "Give yourself the best chance of a sequence next turn, if nobody blocks you.",
        "force": f"Win in {spelled(puzzle.turns)} turns with only these cards, "
        f"whatever {rival} plays.",
        "best": TASK,
    }[puzzle.goal]


def _task(puzzle: Puzzle, own_words: str) -> str:
    """The rules come first, since a long task has to be scrolled."""
    parts = *unusual_rules(puzzle.position.state), own_words, goal_in_words(puzzle)
    return " ".join(part for part in parts if part).strip()


def exercise_of(puzzle: Puzzle) -> Exercise:
    name = puzzle.id
    if bank.by_id().get(name) is not puzzle:  # two teachers may well choose the same id
        facts = json.dumps([puzzle.goal, puzzle.turns, puzzle.position.to_dict()])
        name = f"{name}@{hashlib.sha256(facts.encode()).hexdigest()[:10]}"
    text = _task(puzzle, puzzle.text)
    turns = puzzle.turns if puzzle.goal == "force" else None
    answers = tuple(map(read_move, puzzle.stored_answers))
    step = Step(puzzle.goal, text, turns, answers, _template(puzzle))
    moral = RETIRED if puzzle.replaced_by else ""
    return Exercise(name, puzzle.position, (step,), moral=moral, cards_seen=True)


def _template(puzzle: Puzzle) -> str:
    """The task with a blank for each jack that the teacher's own text names, as J♠ or as JS.

    A learner sees the jacks of their own table, so those names must change with the cards.
    """
    text = puzzle.text.replace("{", "{{").replace("}", "}}")
    for jack in JACKS:
        text = re.sub(rf"\b{jack}\b|{pretty(jack)}", "{" + jack + "}", text)
    return _task(puzzle, text)
