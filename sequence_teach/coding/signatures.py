"""What can be told about a learner's function without calling it."""

import dis
from functools import cache
from inspect import isfunction, signature

from . import solutions
from .running import Function

_DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


@cache
def parameters_of(name: str) -> tuple[str, ...]:
    return (*signature(getattr(solutions, "my_bot" if name == "league" else name)).parameters,)


def is_stub(function: Function) -> bool:
    """Whether its body is still the notebook's three dots."""
    if not isfunction(function):
        return False
    steps = [*dis.get_instructions(function)]
    if any(step.opname not in _DOING_NOTHING for step in steps):
        return False
    # `pass` and `return None` compile to the same steps, and a function's source isn't always
    # kept. But the step that gives None knows the width of the text that it came from.
    nones = (step for step in steps if step.opname.endswith("CONST") and step.argval is None)
    places = [step.positions for step in nones]
    return any(
        place and (place.end_col_offset or 0) - (place.col_offset or 0) == len("...")
        for place in places
    )


def signature_fault(name: str, function: Function) -> str:
    """What to say if it can't be called with the values that the check gives."""
    parameters = parameters_of(name)
    try:
        if isfunction(function):
            signature(function, follow_wrapped=False).bind(*parameters)
    except TypeError:
        return f"{name} has to take the same values as in the notebook: ({', '.join(parameters)})."
    return ""
