"""What a player did, in a sentence for the learner and a sentence for anyone else."""

from typing import NamedTuple

from ..engine.board import Line, Space
from ..language import N_, _, listing, ngettext

YOU = "You"  # in place of a name, it asks for the second person


class Deed(NamedTuple):
    yours: str
    theirs: str

    def of(self, name: str, **blanks: object) -> str:
        return _(self.yours if name == YOU else self.theirs, name=name, **blanks)


# As one would tell it at the table.
PASSED = Deed(N_("You passed."), N_("{name} passed."))
PLAYED = Deed(N_("You played the {card}."), N_("{name} played the {card}."))
SWAPPED = Deed(
    N_("You swapped a dead card, the {card}."), N_("{name} swapped a dead card, the {card}.")
)
TOOK_OFF = Deed(
    N_("You took off a {side} chip with the {card}."),
    N_("{name} took off a {side} chip with the {card}."),
)

# For a move list, with coordinates.
LISTED_PLAY = Deed(N_("You played {card} on {space}."), N_("{name} played {card} on {space}."))
LISTED_SWAP = Deed(N_("You swapped the dead {card}."), N_("{name} swapped the dead {card}."))
LISTED_REMOVAL = Deed(
    N_("You removed the {side} chip on {space} with {card}."),
    N_("{name} removed the {side} chip on {space} with {card}."),
)
LISTED_BREAK = Deed(
    # Translators: {lines} is one sequence or more, such as "b6-f6".
    N_("You removed the {side} chip on {space} with {card}, breaking {lines}."),
    # Translators: {lines} is one sequence or more, such as "b6-f6".
    N_("{name} removed the {side} chip on {space} with {card}, breaking {lines}."),
)


def listed_sequences(name: str, card: str, space: Space, made: list[Line]) -> str:
    blanks = {"name": name, "card": card, "space": space, "lines": listing(made)}
    if name == YOU:
        # Translators: {lines} is such as "b6-f6", or "b6-f6 and d2-d6".
        return ngettext(
            "You played {card} on {space}, making the sequence {lines}.",
            "You played {card} on {space}, making the sequences {lines}.",
            len(made),
            **blanks,
        )
    # Translators: {lines} is such as "b6-f6", or "b6-f6 and d2-d6".
    return ngettext(
        "{name} played {card} on {space}, making the sequence {lines}.",
        "{name} played {card} on {space}, making the sequences {lines}.",
        len(made),
        **blanks,
    )
