"""How quickly the computer moves."""

from collections.abc import Callable

from ..language import N_, Labels, _, pgettext
from ..ui.controls import Menu, menu

PACES = {"slow": 2.5, "normal": 1.3, "fast": 0.3}  # seconds for a computer's move
_HELP = Labels(
    {
        # Translators: "it" is the computer.
        "slow": N_("It leaves you time to follow each move."),
        # Translators: "it" is the computer.
        "normal": N_("It takes a moment over each move."),
        # Translators: "it" is the computer.
        "fast": N_("It answers at once."),
    }
)


def pace_menu(pace: str, on_choose: Callable[[str], object]) -> Menu:
    paces = {
        "slow": pgettext("a speed", "Slow"),
        "normal": pgettext("a speed", "Normal"),
        "fast": pgettext("a speed", "Fast"),
    }
    return menu("pace", _("Computer's speed"), paces, pace, on_choose, help=_HELP[pace])
