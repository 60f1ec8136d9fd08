"""What is written beside an exercise's hand, on the board and on paper."""

from collections import Counter

from ..analysis.odds import jacks_left, next_seat
from ..engine.cards import CARDS, pretty
from ..engine.table import side_name
from ..engine.view import View
from ..language import _, capitalised, ngettext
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
        # Translators: {cards} is two jacks, such as "J♦ and J♣".
        jacks = _("{cards} are wild.", cards=jack_names(view.rules, wild=True))
    elif goes_by_eyes(view.rules):
        # Translators: each blank is a number from 0 to 4, so choose words that suit any.
        jacks = _("Jacks left: {wild} two-eyed, {removing} one-eyed.", wild=wild, removing=removing)
    else:
        # Translators: each blank is a number from 0 to 4, so choose words that suit any.
        jacks = _("Jacks left: {wild} wild, {removing} removing.", wild=wild, removing=removing)
    # Translators: the number of cards that the learner hasn't seen.
    unseen = ngettext("{n} unseen.", "{n} unseen.", len(view.unseen))
    side = capitalised(side_name(view.side_of(rival)))
    # Translators: the number of cards in that side's hand.
    held = ngettext("{side} holds {n}.", "{side} holds {n}.", view.hand_sizes[rival], side=side)
    # Translators: the key to a chart of all the cards, each of which has two copies.
    key = _("Played or in your hand: one copy (half gold), or both (grey).")
    rows = key, f"{unseen} {jacks} {held}"
    return Tab(_("Cards seen"), rows, {pretty(card): seen[card] for card in CARDS})
