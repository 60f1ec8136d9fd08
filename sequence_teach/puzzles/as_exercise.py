"""A puzzle is shown and judged as an exercise, like any step of a lesson."""

from collections import Counter
from dataclasses import replace

from ..analysis.odds import next_seat
from ..engine.cards import JACKS, Card, pretty
from ..engine.view import View
from ..engine.words import fingerprint, spelled
from ..exercises.exercise import RETIRED, Exercise
from ..exercises.goals.best import TASK, YOUR_MOVE
from ..wording.house_rules import unusual_rules
from ..wording.moves import jack_kind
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
        "best": YOUR_MOVE if puzzle.tempting else TASK,
    }[puzzle.goal]


def task_of(puzzle: Puzzle, asked: str = "") -> str:
    """The rules come first, since a long task has to be scrolled."""
    parts = *unusual_rules(puzzle.position.state), puzzle.text, asked or goal_in_words(puzzle)
    return " ".join(part for part in parts if part).strip()


def exercise_of(puzzle: Puzzle, asked: str = "") -> Exercise:
    """`asked` takes the place of the words that state its goal."""
    name = puzzle.id
    if not puzzle.is_ours:  # two teachers may well choose the same id
        name += f"@{fingerprint([puzzle.goal, puzzle.turns, puzzle.position.to_dict()])}"
    step = replace(puzzle.step, text=task_of(puzzle, asked))
    moral = RETIRED if puzzle.replaced_by else puzzle.moral
    return Exercise(name, puzzle.position, (step,), moral=moral, cards_seen=True)


def twin_exercise(puzzle: Puzzle, before: Puzzle) -> Exercise:
    """For someone who has just solved its twin, so the task says what has changed."""
    new, old = puzzle.position.view(), before.position.view()
    if moved := tuple(sorted(new.chips.keys() ^ old.chips.keys())):
        change = "One chip has moved between the marked spaces."
    else:
        (gone,), (come,) = (Counter(a.hand) - Counter(b.hand) for a, b in ((old, new), (new, old)))
        change = f"You hold {_named(come, new)} in place of {_named(gone, old)}."
    exercise = exercise_of(puzzle, f"{change} What would you play now?")
    return replace(exercise, steps=(replace(exercise.steps[0], point=moved),))


def _named(card: Card, view: View) -> str:
    """A jack goes by what it does, since its suit and its eyes change with the learner's table."""
    return f"a {jack_kind(view.state, card).value} jack" if card in JACKS else f"the {pretty(card)}"
