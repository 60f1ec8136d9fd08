"""`sq.check`, `sq.hint` and `sq.solution`. Each saves what it did as the learner's progress."""

import hashlib
import re
from dataclasses import replace
from inspect import getsource

from ..bots.faults import own_line, with_line
from ..engine.errors import SequenceError
from ..engine.words import quoted, unknown
from ..exercises.chapters import BOT, PROGRAM
from ..exercises.checkpoints import NAMES, Go, assignment_of, record
from ..progress.events import WroteCode
from ..progress.progress import Progress
from . import solutions
from .bot_checks import check_bot
from .functions import check_function
from .gathering import gathered, is_cell_untouched
from .hints import HINTS
from .running import Function
from .saved_code import LONGEST_CODE, code_for, latest_code, size_of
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
        return _not_yet(name, function, progress)
    if fault := signature_fault(name, function):
        return Verdict("not yet", fault)
    try:
        verdict, tried = _judge(name, function)
    except KeyboardInterrupt as interrupt:
        said = "You stopped the check before it finished, so it doesn't count."
        return Verdict("not yet", with_line(said, own_line(interrupt)))
    record(progress, name, Go.RIGHT if verdict.passed else Go.WRONG, tried)
    code = _save_code(progress, name, function, verdict.passed)
    learner = progress.me.name
    saved = f"This check counts for {learner}. {code}" if learner else code
    return replace(verdict, saved=progress.warning or saved)


def _not_yet(name: str, stub: Function, progress: Progress) -> Verdict:
    """Saved code comes back by itself only to a cell that has nothing to lose."""
    earlier = latest_code(progress.me.code).get(name)
    if earlier and is_cell_untouched(stub):
        said = f"Your saved code for {name} is back in this cell. Run the cell again to check it."
        return Verdict("help", said, cell=earlier.source)
    advice = f'Put your own code in place of the three dots, or ask for sq.hint("{name}").'
    rows = (("The code that you checked last time", earlier.source),) if earlier else ()
    return Verdict("not yet", f"Not yet: {name} doesn't return anything. {advice}", rows)


def _save_code(progress: Progress, name: str, function: Function, passed: bool) -> str:
    """Returns what to tell the learner about it."""
    key = assignment_of(progress.me)
    others = {check: one.source for check, one in code_for(progress.me, key).items()}
    others.pop(name, None)
    source = gathered(name, function, others)
    if not source:
        return "Your code isn't saved, because I can't find where it was written."
    if size_of(source) > LONGEST_CODE:
        return "Your code is too long to save, so download this notebook to keep it."
    last = latest_code(progress.me.code).get(name)
    if not last or (last.source, last.passed, last.assignment) != (source, passed, key):
        progress.save(WroteCode(name, source, passed, key))
    return "Your code is saved, and your teacher can read it." if key else "Your code is saved."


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
    """So that a changed function is a new try, and the same one is not."""
    code = getattr(function, "__code__", None)
    plain = [one for one in code.co_consts if not hasattr(one, "co_code")] if code else []
    return hashlib.sha256(repr([code and code.co_code, plain]).encode()).hexdigest()[:8]
