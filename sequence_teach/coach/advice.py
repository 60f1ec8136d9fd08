"""What the coach says. Each reason is a fact; with none to give, it only states its preference."""

from ..engine.notation import Move
from ..engine.words import listing
from ..wording.moves import in_words
from .facts import Fact, facts_of
from .opinion import Opinion

_MOST_REASONS = 2


def idea(opinion: Opinion) -> str:
    """The first hint."""
    ideas = (fact.idea for fact in facts_of(opinion.view, opinion.best) if fact.idea)
    return next(ideas, "The coach has a favourite here, but no simple fact that points to it.")


def named(opinion: Opinion, move: Move) -> str:
    lock = f", locking {listing(move.lines)}" if move.lines else ""
    return in_words(opinion.view.state, move) + lock


def merits(opinion: Opinion, move: Move) -> str:
    said = [fact.does for fact in facts_of(opinion.view, move) if fact.does]
    return " ".join(said[:_MOST_REASONS])


def recommendation(opinion: Opinion) -> str:
    """The second hint."""
    best = opinion.best
    return f"The coach's move: {named(opinion, best)}. {merits(opinion, best)}".strip()


def objection(opinion: Opinion, move: Move) -> str:
    """What is wrong with a move, without giving the better one away."""
    reason = next((ours.lacks for ours, _ in _differences(opinion, move) if ours.lacks), "")
    return f"{reason} The coach prefers another move, {opinion.margin(move)}.".strip()


def comparison(opinion: Opinion, move: Move) -> str:
    """The coach's own move, set beside this one."""
    best = named(opinion, opinion.best)
    if move == opinion.best:
        return f"That is the coach's choice too. {merits(opinion, move)}".strip()
    if opinion.grade(move) == "good":
        return f"That is about as good as the coach's choice, {best}."
    ours, theirs = next(iter(_differences(opinion, move)), (Fact(0), Fact(0)))
    preference = f"The coach prefers {best}, {opinion.margin(move)}."
    return f"{preference} {theirs.does}" if theirs.does else f"{ours.lacks} {preference}".strip()


def _differences(opinion: Opinion, move: Move) -> list[tuple[Fact, Fact]]:
    """This move's fact and the best one's, wherever the best has more."""
    pairs = zip(facts_of(opinion.view, move), facts_of(opinion.view, opinion.best), strict=False)
    return [(ours, best) for ours, best in pairs if best.size > ours.size + ours.margin]
