"""Try a learner's function on the engine's cases, and report the simplest that it gets wrong."""

import reprlib
from copy import deepcopy
from itertools import product
from math import comb, sqrt

from ..bots.progress_bar import ProgressBar
from . import cases
from .answers import is_same, plain, type_fault
from .cases import Case
from .running import Function, Outcome, run
from .signatures import parameters_of
from .verdict import Verdict

_SHORT = reprlib.Repr()
_SHORT.maxlist, _SHORT.maxstring, _SHORT.maxother = 12, 60, 60
_TRIAL_DEALS, _DEALS, _HAND = 200, 10_000, 7
_MOST_ERRORS = 5  # standard errors: a right simulation fails less than once in 100,000 checks


def check_function(name: str, function: Function) -> Verdict:
    if name == "simulate":
        return _check_simulation(function)
    tried = [*getattr(cases, name)()]
    with ProgressBar(f"Cases for {name}", len(tried)) as bar:
        for case in tried:
            if (failure := _try_case(name, function, case)) is not None:
                return failure
            bar.step()
    return Verdict("right", f"{name} agrees with the engine in all {len(tried):,} cases.")


def _try_case(name: str, function: Function, case: Case) -> Verdict | None:
    given = deepcopy(case.arguments)
    outcome = run(name, function, given)
    if outcome.fault:
        return _failure(name, case, outcome, outcome.fault)
    got = plain(outcome.got)
    if not is_same(got, case.expected):
        said = type_fault(name, got) or f"Here is the simplest case that {name} gets wrong."
        expected = _SHORT.repr(case.expected)
        return _failure(name, case, outcome, said, ("Expected", expected), _got(got))
    for parameter, before, after in zip(parameters_of(name), case.arguments, given, strict=True):
        if repr(after) != repr(before):  # == has no one answer if they have put an array in it
            said = (
                f"{name} gave the right answer, but it changed {parameter}, which the game still "
                "needs. Can you leave it as it was, or work on a copy?"
            )
            changed = "Afterwards", f"{parameter} = {_SHORT.repr(after)}"
            return _failure(name, case, outcome, said, changed)
    return None


def _shown(parameter: str, value: object) -> str:
    shown = "the board in the picture" if parameter == "board" else _SHORT.repr(value)
    return f"{parameter} = {shown}"


def _got(got: object) -> tuple[str, str]:
    return "Got", _SHORT.repr(got)


def _failure(name: str, case: Case, outcome: Outcome, said: str, *rows: tuple[str, str]) -> Verdict:
    given = "\n".join(map(_shown, parameters_of(name), case.arguments))
    return Verdict("wrong", said, (("Given", given), *rows, *outcome.printed_rows), case.scene)


def _check_simulation(function: Function) -> Verdict:
    """A short trial finds an endless loop soon. The small pile shows up a card dealt twice."""
    runs = [*product([_TRIAL_DEALS, _DEALS], [(1, 10), (5, 93), (20, 40)])]
    with ProgressBar("Runs of simulate", len(runs)) as bar:
        for deals, (outs, unseen) in runs:
            if (failure := _try_simulation(function, outs, unseen, deals)) is not None:
                return failure
            bar.step()
    return Verdict("right", "simulate gives each number of outs as often as it should.")


def _try_simulation(function: Function, outs: int, unseen: int, deals: int) -> Verdict | None:
    name, case, is_trial = "simulate", Case((outs, unseen, deals), None), deals == _TRIAL_DEALS
    outcome = run(name, function, case.arguments, patience=1 if is_trial else 10)
    if outcome.fault:
        return _failure(name, case, outcome, outcome.fault)
    got = plain(outcome.got)
    if said := type_fault(name, got):
        return _failure(name, case, outcome, said, _got(got))
    if len(got) != deals or not all(held in range(_HAND + 1) for held in got):
        said = f"simulate should give a number from 0 to {_HAND} for each deal."
        lengths = "Length", f"{len(got)}, for {deals} deals"
        return _failure(name, case, outcome, said, _got(got), lengths)
    for held in () if is_trial else range(_HAND + 1):
        share = comb(outs, held) * comb(unseen - outs, _HAND - held) / comb(unseen, _HAND)
        margin = _MOST_ERRORS * sqrt(deals * share * (1 - share)) + 3 * bool(share)
        if abs(got.count(held) - deals * share) > margin:
            expected = "Expected", f"about {deals * share:.0f} hands with {held} outs"
            said = "That is too far out to be luck."
            return _failure(name, case, outcome, said, expected, _got(got.count(held)))
    return None
