"""What the editor calls each goal, and what it asks for where a goal has an `about`."""

from collections.abc import Callable

from ..engine.notation import read_cards, read_lines, read_move, read_spaces
from ..exercises.goals import GOALS, about
from ..puzzles.draft import WORDS

_MOVES = {
    "place": "Put down a chip",
    "extend": "Make the longest line",
    "prepare": "Get one chip short, holding its card",
    "block": "Block a four",
    "fork": "Make two ways to finish",
    "forestall": "Stop two ways to finish",
    "thrifty": "Make a sequence, saving the jack",
    "lock": "Lock the right five",
    "remove": "Take off a chip",
    "revive": "Bring a dead card to life",
    "break": "Break a sequence",
    "swap": "Swap a dead card",
    "use-up": "Play a card with one space left",
    "busiest": "Take the space on the most fives",
    "secure": "Keep the gap that is hardest to block",
    "assist": "Set up a partner",
    "by-the-card": "Follow the family card",
}
_TAPS = {
    "named": "Spaces that I choose",
    "find": "The spaces for some cards",
    "finish": "Where a side could finish",
    "forks": "Where a side could make a fork",
    "removable": "The chips that a jack could take",
    "shared": "The spaces in two sequences",
    "corners": "The free corners",
    "centre": "The spaces on the most fives",
    "onward": "The next space on the spiral",
    "wild": "The wild jacks",
    "removing": "The removing jacks",
    "dead": "The dead cards",
    "last-space": "The cards with one space left",
    "dealer": "The card that deals",
    "starter": "The card that starts",
}
_QUESTIONS = {
    "is-sequence": "Is this a sequence?",
    "count": "How many sequences has a side?",
    "allowed": "Is this move legal?",
    "fault": "What is wrong with this move?",
    "makes": "How many sequences does this make?",
    "whose-turn": "Does this move end the turn?",
    "copies": "How many spaces show a card?",
    "card-on": "Which card is on a space?",
    "fives-through": "How many fives pass through a space?",
    "chips-to-go": "How many chips would fill these lines?",
    "busier-line": "Which line is crossed the most?",
    "unseen": "How many of a card are unseen?",
    "out-count": "How many outs has the opponent?",
    "chance": "How likely is the opponent to score?",
    "hand-after": "How many cards after the turn?",
    "hand-size": "How many cards each?",
    "to-win": "How many sequences win?",
    "seat": "Which colour is a seat?",
    "can-play": "Can that many people play?",
    "turns-a-round": "How many turns has a side in a round?",
    "forgot": "How many cards after a forgotten draw?",
    "talk": "What does coaching a partner cost?",
    "empty-pile": "What if the draw pile is empty?",
}
# By the goal, with its turns.
GOAL_NAMES = {
    ("score", 1): "Make a sequence",
    ("defend", 1): "Defend",
    ("chosen", 1): "Moves that I choose",
    ("best", 1): "The coach's choice",
    ("outs", 1): "Best chance next turn",
    ("force", 2): "Win in two turns",
    ("force", 3): "Win in three turns",
    (WORDS, 1): "No task, only words",
    ("force", 1): "Move: Win at once",
    **{(goal, 1): f"Move: {name}" for goal, name in _MOVES.items()},
    **{(goal, 1): f"Tap: {name}" for goal, name in _TAPS.items()},
    **{(goal, 1): f"Ask: {name}" for goal, name in _QUESTIONS.items()},
}

_ABOUT: dict[Callable[[str], object], str] = {
    read_spaces: "Which spaces? Such as c5 d5",
    read_lines: "Which lines? Such as c5-g5 e3-e7",
    read_cards: "Which cards? Such as 7H 2S",
    read_move: "Which move? Such as 7H d6",
    about.play_or_swap: "Which move? Such as 7H d6, or swap 7H",
    about.one_card: "Which card? Such as 7H",
    about.card_or_jacks: "Which card? Such as 7H, wild or removing",
    about.one_space: "Which space? Such as d6",
    about.spiral_space: "After which space? Such as d6",
    about.side: "Which side? blue, green or red",
    about.number: "Which number?",
    about.noticed: "When did they see it? noticed, or too late",
    about.thrifty: "To count a jack as wrong, type thrifty",
}


def about_label(goal: str) -> str:
    """Nothing if the goal takes no `about`, or the menu says it."""
    read = GOALS[goal].read if goal in GOALS else None
    return _ABOUT.get(read, "") if read else ""
