"""`sq.check`, `sq.hint` and `sq.solution`. Each saves what it did as the learner's progress."""

import hashlib
import re
from dataclasses import replace
from inspect import getsource

from ..bots.faults import own_line, with_line
from ..engine.errors import SequenceError
from ..engine.words import quoted, unknown
from ..exercises.chapters import BOT, PROGRAM
from ..exercises.checkpoints import NAMES, Go, record
from ..progress.progress import Progress
from . import solutions
from .bot_checks import check_bot
from .functions import check_function
from .hints import HINTS
from .running import Function
from .signatures import is_stub, parameters_of, signature_fault
from .verdict import Verdict

_HELPERS = {"builder": ["building"], "blocker": ["building", "both_ways"]}
_HELPERS["thrifty"] = _HELPERS["blocker"]


def check(name: str, function: Function, progress: Progress) -> Verdict:
    _known(name)
    if not callable(function):
        raise SequenceError(
            f"{quoted(function)} is not a function. Give its name, with no quotes or brackets."
        )
    if is_stub(function):
        advice = f'Put your own code in place of the three dots, or ask for sq.hint("{name}").'
        return Verdict("not yet", f"Not yet: {name} doesn't return anything. {advice}")
    if fault := signature_fault(name, function):
        return Verdict("not yet", fault)
    try:
        verdict, tried = _judge(name, function)
    except KeyboardInterrupt as interrupt:
        said = "You stopped the check before it finished, so it doesn't count."
        return Verdict("not yet", with_line(said, own_line(interrupt)))
    record(progress, name, Go.RIGHT if verdict.passed else Go.WRONG, tried)
    learner = progress.me.name
    return replace(verdict, saved=progress.warning or (f"Saved for {learner}." if learner else ""))


def _judge(name: str, function: Function) -> tuple[Verdict, str]:
    """The verdict, and what is saved as having been tried."""
    if name in NAMES[PROGRAM]:
        return check_function(name, function), _fingerprint(function)
    verdict, result = check_bot(name, function)
    return verdict, str(result.won) if result else _fingerprint(function)


def hint(name: str, progress: Progress) -> Verdict:
    _known(name)
    record(progress, name, Go.HINT)
    return Verdict("help", HINTS[name])


def solution(name: str, progress: Progress) -> Verdict:
    _known(name)
    if name == "league":
        return Verdict("help", "The league has no solution. Start from your best bot so far.")
    record(progress, name, Go.SOLUTION)
    return Verdict("help", "Here is one way to write it.", (("", source_of(name)),))


def source_of(name: str) -> str:
    return "\n\n".join(map(_without_annotations, [*_HELPERS.get(name, []), name]))


def _without_annotations(name: str) -> str:
    heading = f"def {name}({', '.join(parameters_of(name))}):"
    return re.sub(r"\A.*", heading, getsource(getattr(solutions, name)))


def _known(name: object) -> None:
    names = *NAMES[PROGRAM], *NAMES[BOT]
    if not isinstance(name, str) or name not in names:
        raise SequenceError(unknown(name, "check", names))


def _fingerprint(function: Function) -> str:
    """So that a changed function is a new try, and the same one is not. Its code isn't saved."""
    code = getattr(function, "__code__", None)
    plain = [one for one in code.co_consts if not hasattr(one, "co_code")] if code else []
    return hashlib.sha256(repr([code and code.co_code, plain]).encode()).hexdigest()[:8]
