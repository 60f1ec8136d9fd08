"""Every goal that an exercise can set, by the name that exercise files use."""

from . import moves, pointing, questions
from .base import Goal

GOALS: dict[str, type[Goal]] = {
    "place": moves.Place,
    "extend": moves.Extend,
    "prepare": moves.Prepare,
    "score": moves.Score,
    "lock": moves.Lock,
    "block": moves.Block,
    "named": pointing.Named,
    "corners": pointing.Corners,
    "find": pointing.Find,
    "onward": pointing.Onward,
    "finish": pointing.Finish,
    "copies": questions.Copies,
    "card-on": questions.CardOn,
    "allowed": questions.Allowed,
    "is-sequence": questions.IsSequence,
    "hand-after": questions.HandAfter,
}
