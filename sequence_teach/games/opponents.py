"""What the computer's players are called. Their keys, such as "steady", are what is saved."""

from ..language import N_, Labels

_NAMES = Labels(
    {
        # Translators: the name of a computer opponent.
        "random": N_("Random"),
        # Translators: the name of a computer opponent.
        "beginner": N_("Beginner"),
        # Translators: the name of a computer opponent.
        "casual": N_("Casual"),
        # Translators: the name of a computer opponent.
        "steady": N_("Steady"),
        # Translators: the name of a computer opponent.
        "expert": N_("Expert"),
    }
)


def opponent_name(key: str) -> str:
    return _NAMES[key]
