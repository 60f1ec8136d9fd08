"""A calculator for pupils who have none. It knows nothing of the question."""

from typing import NamedTuple

from ..engine.errors import SequenceError
from ..language import _
from .typed_numbers import as_typed, read_number


class Calculation(NamedTuple):
    working: str
    result: str


def calculate(boxes: str) -> Calculation:
    """The first box, times the second, divided by the third. Each is a line, and may be empty."""
    typed = [box.strip() for box in [*boxes.split("\n"), "", ""][:3]]
    if sum(map(bool, typed)) < 2:
        raise SequenceError(_("Fill in at least two of the calculator's boxes, and then press =."))
    first, second, third = (read_number(box or "1").number for box in typed)
    if not third:
        raise SequenceError(_("You can't divide by 0. Change the calculator's last box."))
    result = float(first * second / third)
    product = " × ".join(filter(None, typed[:2]))
    return Calculation(
        " ÷ ".join(filter(None, [product, typed[2]])),
        as_typed(result, 4 if abs(result) < 1 else 2),
    )
