"""A puzzle is shown and judged as an exercise, like any step of a lesson."""

from collections import Counter
from dataclasses import replace

from ..analysis.odds import next_seat
from ..engine.cards import JACKS, Card, pretty
from ..engine.table import side_name
from ..engine.view import View
from ..engine.words import fingerprint
from ..exercises.exercise import RETIRED, Exercise
from ..exercises.goals.best import TASK, YOUR_MOVE
from ..exercises.live_words import Live, ours
from ..language import N_, _, capitalised, ngettext
from ..wording.house_rules import unusual_rules
from ..wording.moves import JackKind, jack_kind
from .puzzle import Puzzle

# By the new card and then the old, with None for a plain one. A jack goes by what it does, since
# its suit and its eyes change with the learner's table.
_NEW_CARD = {
    (None, None): N_("You hold the {card} in place of the {old}."),
    (None, JackKind.WILD): N_("You hold the {card} in place of a wild jack."),
    (None, JackKind.REMOVING): N_("You hold the {card} in place of a removing jack."),
    (JackKind.WILD, None): N_("You hold a wild jack in place of the {old}."),
    (JackKind.REMOVING, None): N_("You hold a removing jack in place of the {old}."),
    (JackKind.WILD, JackKind.REMOVING): N_("You hold a wild jack in place of a removing jack."),
    (JackKind.REMOVING, JackKind.WILD): N_("You hold a removing jack in place of a wild jack."),
}


def goal_in_words(puzzle: Puzzle) -> str:
    view = puzzle.position.view()
    rival = side_name(view.side_of(next_seat(view)))
    match puzzle.goal:
        case "score":
            return _("Make a sequence now, or two if one chip can do it.")
        case "defend":
            return _(
                "{side} is about to score. Make that as hard as you can!", side=capitalised(rival)
            )
        case "outs":
            return _("Give yourself the best chance of a sequence next turn, if nobody blocks you.")
        case "force":
            return ngettext(
                "Win in one turn with only these cards, whatever {side} plays.",
                "Win in {spelled} turns with only these cards, whatever {side} plays.",
                puzzle.turns,
                side=rival,
            )
    return _(YOUR_MOVE if puzzle.tempting else TASK)


def task_of(puzzle: Puzzle, asked: str = "") -> str:
    """It follows the language, since a teacher's lesson is put together once and then kept."""

    def say() -> str:
        rules = unusual_rules(puzzle.position.state)  # first, since a long task has to be scrolled
        parts = *rules, puzzle.text, asked or goal_in_words(puzzle)
        return " ".join(part for part in parts if part).strip()

    return Live(say)


def exercise_of(puzzle: Puzzle, asked: str = "") -> Exercise:
    """`asked` takes the place of the words that state its goal."""
    name = puzzle.id
    if not puzzle.is_ours:  # two teachers may well choose the same id
        name += f"@{fingerprint([puzzle.goal, puzzle.turns, puzzle.position.to_dict()])}"
    step = replace(puzzle.step, text=task_of(puzzle, asked))
    moral = ours(RETIRED) if puzzle.replaced_by else puzzle.moral
    return Exercise(name, puzzle.position, (step,), moral=moral, cards_seen=True)


def twin_exercise(puzzle: Puzzle, before: Puzzle) -> Exercise:
    """For someone who has just solved its twin, so the task says what has changed."""
    new, old = puzzle.position.view(), before.position.view()
    if moved := tuple(sorted(new.chips.keys() ^ old.chips.keys())):
        change = _("One chip has moved between the marked spaces.")
    else:
        (gone,), (come,) = (Counter(a.hand) - Counter(b.hand) for a, b in ((old, new), (new, old)))
        sentence = _NEW_CARD[_kind(come, new), _kind(gone, old)]
        change = _(sentence, card=pretty(come), old=pretty(gone))
    exercise = exercise_of(puzzle, " ".join([change, _("What would you play now?")]))
    return replace(exercise, steps=(replace(exercise.steps[0], point=moved),))


def _kind(card: Card, view: View) -> JackKind | None:
    return jack_kind(view.state, card) if card in JACKS else None
