"""Every goal that an exercise can set, by the name that exercise files use."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...engine.errors import NotationError, SequenceError
from ...engine.notation import read_cards, read_lines, read_move
from ...engine.words import quoted
from ...language import N_, _
from . import (
    about,
    best,
    by_the_card,
    cards,
    chosen,
    counting,
    force,
    moves,
    outs,
    pointing,
    proved,
    questions,
    referee,
    scoring,
    shapes,
    table,
)
from .base import Goal


class GoalKind(NamedTuple):
    make: Callable[..., Goal[Any]]  # called with the View, and with `about` if there is one
    read: Callable[[str], about.About] | None = None  # None if the goal takes no `about`
    optional: bool = False  # whether `about` may be left out
    needs_board: bool = True  # or else it is about only the cards, or the people at the table
    counts_cards: bool = False  # so the cards that have been seen have to be on show

    @property
    def is_a_move(self) -> bool:
        return isinstance(self.make, type) and issubclass(self.make, moves.MoveGoal)


GOALS = {
    # Make a move.
    "place": GoalKind(moves.Place, about.spaces, optional=True),
    "extend": GoalKind(moves.Extend),
    "prepare": GoalKind(moves.Prepare),
    "block": GoalKind(moves.Block),
    "remove": GoalKind(moves.Remove),
    "revive": GoalKind(moves.Revive),
    "break": GoalKind(moves.Break),
    "swap": GoalKind(moves.Swap),
    "score": GoalKind(scoring.Score, about.thrifty, optional=True),
    "thrifty": GoalKind(scoring.Thrifty),
    "lock": GoalKind(scoring.Lock, about.spaces),
    "defend": GoalKind(proved.Defend, about.thrifty, optional=True, counts_cards=True),
    "outs": GoalKind(outs.Outs, about.thrifty, optional=True, counts_cards=True),
    "assist": GoalKind(outs.Assist, about.thrifty, optional=True, counts_cards=True),
    "force": GoalKind(force.Force, about.turns, optional=True, counts_cards=True),
    "best": GoalKind(best.Best),
    "chosen": GoalKind(chosen.Chosen),
    "by-the-card": GoalKind(by_the_card.ByTheCard),
    "secure": GoalKind(counting.Secure, counts_cards=True),
    "use-up": GoalKind(counting.UseUp),
    "busiest": GoalKind(shapes.Busiest),
    "fork": GoalKind(shapes.Fork),
    "forestall": GoalKind(shapes.Forestall),
    # Point at spaces.
    "named": GoalKind(pointing.named, about.spaces),
    "corners": GoalKind(pointing.corners),
    "find": GoalKind(pointing.find, read_cards, optional=True),
    "onward": GoalKind(pointing.onward, about.spiral_space),
    "finish": GoalKind(pointing.finish, about.side),
    "removable": GoalKind(pointing.removable),
    "shared": GoalKind(pointing.shared),
    "centre": GoalKind(shapes.centre),
    "forks": GoalKind(shapes.forks, about.side),
    # Point at cards.
    "wild": GoalKind(cards.wild, needs_board=False),
    "removing": GoalKind(cards.removing, needs_board=False),
    "dead": GoalKind(cards.dead),
    "last-space": GoalKind(cards.last_space),
    "dealer": GoalKind(cards.dealer, needs_board=False),
    "starter": GoalKind(cards.starter, needs_board=False),
    # Choose an answer.
    "copies": GoalKind(questions.copies, about.one_card),
    "card-on": GoalKind(questions.card_on, about.one_space),
    "is-sequence": GoalKind(questions.is_sequence, about.spaces),
    "hand-after": GoalKind(questions.hand_after, needs_board=False),
    "allowed": GoalKind(referee.allowed, read_move),
    "fault": GoalKind(referee.fault, about.play_or_swap),
    "makes": GoalKind(referee.makes, about.play_or_swap),
    "count": GoalKind(referee.count, about.side),
    "whose-turn": GoalKind(referee.whose_turn, about.play_or_swap),
    "unseen": GoalKind(counting.unseen, about.card_or_jacks, counts_cards=True),
    "out-count": GoalKind(counting.out_count, counts_cards=True),
    "chance": GoalKind(counting.chance, counts_cards=True),
    "fives-through": GoalKind(shapes.count_fives, about.one_space),
    "chips-to-go": GoalKind(shapes.chips_to_go, read_lines),
    "busier-line": GoalKind(shapes.busier_line, read_lines),
    "hand-size": GoalKind(table.hand_size, needs_board=False),
    "to-win": GoalKind(table.to_win, needs_board=False),
    "seat": GoalKind(table.seat, about.number, needs_board=False),
    "turns-a-round": GoalKind(table.turns_a_round, about.side, needs_board=False),
    "can-play": GoalKind(table.can_play, about.number, needs_board=False),
    "forgot": GoalKind(table.forgot, about.noticed, needs_board=False),
    "talk": GoalKind(table.talk, needs_board=False),
    "empty-pile": GoalKind(table.empty_pile, about.play_or_swap, needs_board=False),
}

_ABOUT: dict[Callable[[str], object], str] = {
    about.spaces: N_("Which spaces? Such as c5 d5, or c5-g5"),
    read_lines: N_("Which lines? Such as c5-g5 e3-e7"),
    # Translators: keep 7H and 2S, which are cards as they have to be typed.
    read_cards: N_("Which cards? Such as 7H 2S"),
    read_move: N_("Which move? Such as 7H d6"),
    # Translators: keep "swap 7H" in English, since that is what has to be typed.
    about.play_or_swap: N_("Which move? Such as 7H d6, or swap 7H"),
    about.one_card: N_("Which card? Such as 7H"),
    # Translators: keep "wild" and "removing" in English, since they are what has to be typed.
    about.card_or_jacks: N_("Which card? Such as 7H, wild or removing"),
    about.one_space: N_("Which space? Such as d6"),
    about.spiral_space: N_("After which space? Such as d6"),
    # Translators: keep "blue", "green" and "red" in English, since they are what has to be typed.
    about.side: N_("Which side? blue, green or red"),
    about.number: N_("Which number? Such as 4"),
    # Translators: "it" is that a player forgot to draw. Keep "noticed" and "too late" in English,
    # since they are what has to be typed.
    about.noticed: N_("When did they see it? noticed, or too late"),
    # Translators: keep "thrifty" in English, since that is what has to be typed.
    about.thrifty: N_("To count a jack as wrong, type thrifty"),
}


def about_label(goal: str) -> str:
    """Nothing if the goal takes no `about`, or the goal is a force."""
    read = GOALS[goal].read if goal in GOALS else None
    return _(_ABOUT[read]) if read and read in _ABOUT else ""


def goal_kind(name: str) -> GoalKind:
    if name not in GOALS:
        raise about.unknown(name, N_("There is no goal called {name}."), GOALS)
    return GOALS[name]


def read_about(goal: str, written: object) -> about.About:
    """The value of a step's `about` field, or None if it is empty."""
    kind = goal_kind(goal)
    text = about.as_typed(written).strip()
    if not text:
        if kind.read and not kind.optional:
            # Translators: 'about' is a field of a lesson's file, and stays in English. {question}
            # is such as N_("Which card? Such as 7H").
            needs = N_("The goal '{goal}' needs an 'about'. {question}.")
            raise NotationError(_(needs, goal=goal, question=about_label(goal)))
        return None
    if kind.read is None:
        # Translators: 'about' is a field of a lesson's file, and stays in English.
        extra = _(
            "The goal '{goal}' takes no 'about', but has {text}.", goal=goal, text=quoted(text)
        )
        raise NotationError(extra)
    try:
        return kind.read(text)
    except SequenceError as error:
        # Translators: 'about' is a field of a lesson's file, and stays in English.
        unread = _("The goal '{goal}' can't read its 'about'.", goal=goal)
        raise NotationError(f"{unread} {error}") from None
