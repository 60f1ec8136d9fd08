"""Try a learner's function on the engine's cases, and report the simplest that it gets wrong."""

import io
import reprlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from inspect import signature
from math import comb, isclose, sqrt
from numbers import Real
from typing import Any, NamedTuple

from ..bots.faults import own_line
from . import cases, solutions
from .cases import Case
from .verdict import Verdict

Function = Callable[..., Any]

_SHORT = reprlib.Repr()
_SHORT.maxlist, _SHORT.maxstring, _SHORT.maxother = 12, 60, 60
_DEALS, _HAND = 10_000, 7
_MOST_ERRORS = 5  # standard errors: a right simulation fails less than once in 100,000 checks


class _Outcome(NamedTuple):
    got: Any
    printed: str
    error: Exception | None


def check_function(name: str, function: Function) -> Verdict:
    if name == "simulate":
        return _check_simulation(function)
    tried = [*getattr(cases, name)()]
    wrong = next(_misses(function, tried), None)
    if wrong is None:
        return Verdict("right", f"{name} agrees with the engine in all {len(tried):,} cases.")
    outcomes = (_call(function, case.arguments) for case in tried)
    if all(one.got is None and not one.error and not one.printed for one in outcomes):
        return not_yet(name)
    return _failure(name, *wrong)


def not_yet(name: str) -> Verdict:
    advice = f'Put your own code in place of the three dots, or ask for sq.hint("{name}").'
    return Verdict("not yet", f"Not yet: {name} doesn't return anything. {advice}")


def _misses(function: Function, tried: Iterable[Case]) -> Iterator[tuple[Case, _Outcome]]:
    for case in tried:
        outcome = _call(function, case.arguments)
        if outcome.error or not _is_same(outcome.got, case.expected):
            yield case, outcome


def _call(function: Function, arguments: tuple[Any, ...]) -> _Outcome:
    """It is given copies, and what it prints is kept back: there may be thousands of calls."""
    with redirect_stdout(io.StringIO()) as printed:
        try:
            return _Outcome(function(*deepcopy(arguments)), printed.getvalue(), None)
        except Exception as error:
            return _Outcome(None, printed.getvalue(), error)


def _is_same(got: Any, expected: Any) -> bool:
    if isinstance(expected, float):
        return isinstance(got, Real) and isclose(got, expected, abs_tol=1e-6)
    with suppress(ValueError):  # an array has no one truth
        return bool(got == expected) and (isinstance(expected, bool) or not isinstance(got, bool))
    return False


def _failure(name: str, case: Case, outcome: _Outcome, said: str = "") -> Verdict:
    names = signature(getattr(solutions, name)).parameters
    shown = (
        "the board in the picture" if each == "board" else _SHORT.repr(value)
        for each, value in zip(names, case.arguments, strict=True)
    )
    given = "\n".join(f"{each} = {value}" for each, value in zip(names, shown, strict=True))
    rows = [("Given", given), ("Expected", _SHORT.repr(case.expected))]
    if error := outcome.error:
        said = f"{name} raised {type(error).__name__} ({error}){own_line(error)}"
    else:
        said = said or f"Here is the simplest case that {name} gets wrong."
        said += " Did it reach a return?" * (outcome.got is None)
        rows.append(("Got", _SHORT.repr(outcome.got)))
    rows += [("It printed", outcome.printed[:500])] if outcome.printed else []
    return Verdict("wrong", said, (*rows,), case.scene)


def _check_simulation(function: Function) -> Verdict:
    """The small pile shows up a card that is dealt twice."""
    for outs, unseen in (1, 10), (5, 93), (20, 40):
        outcome = _call(function, arguments := (outs, unseen, _DEALS))
        if outcome == (None, "", None):
            return not_yet("simulate")
        got = outcome.got
        if not (isinstance(got, list) and [*map(type, got)] == [int] * _DEALS):
            case = Case(arguments, f"a list of {_DEALS} whole numbers")
            return _failure(
                "simulate", case, outcome, "simulate should give a number for each deal."
            )
        for held in range(_HAND + 1):
            share = comb(outs, held) * comb(unseen - outs, _HAND - held) / comb(unseen, _HAND)
            margin = _MOST_ERRORS * sqrt(_DEALS * share * (1 - share)) + 3 * bool(share)
            if abs(got.count(held) - _DEALS * share) > margin:
                case = Case(arguments, f"about {_DEALS * share:.0f} hands with {held} outs")
                outcome = outcome._replace(got=got.count(held))
                return _failure("simulate", case, outcome, "That is too far out to be luck.")
    return Verdict("right", "simulate gives each number of outs as often as it should.")
