"""What is written beside an exercise's hand, on the board and on paper."""

from collections import Counter

from ..analysis.odds import jacks_left, next_seat
from ..engine.cards import CARDS, pretty
from ..engine.view import View
from ..ui.screen import Tab
from ..wording.house_rules import jack_names, table_name
from ..wording.jacks import goes_by_eyes
from .attempt import Attempt


def hand_label(attempt: Attempt) -> str:
    goal = attempt.task.goal
    label = goal.hand_label()
    return with_players(label, goal.view) if attempt.exercise.cards_seen else label


def with_players(label: str, view: View) -> str:
    """The odds depend on how many are playing, so a table of more than two is named."""
    return f"{label} · {table_name(view.players, view.sides)}" if view.players > 2 else label


def cards_seen(view: View, hide_jacks: bool = False) -> Tab:
    """All that a proof relies on besides the board."""
    seen, (wild, removing) = Counter(view.hand + view.discards), jacks_left(view)
    rival = next_seat(view)
    if hide_jacks:
        jacks = f"{jack_names(view.rules, wild=True)} are wild."
    elif goes_by_eyes(view.rules):
        jacks = f"Jacks left: {wild} two-eyed, {removing} one-eyed."
    else:
        jacks = f"Jacks left: {wild} wild, {removing} removing."
    rows = (
        "Played or in your hand: one copy (half gold), or both (grey).",
        f"{len(view.unseen)} unseen. {jacks} "
        f"{view.side_of(rival).title()} holds {view.hand_sizes[rival]}.",
    )
    return Tab("Cards seen", rows, {pretty(card): seen[card] for card in CARDS})
