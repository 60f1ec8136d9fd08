"""The rules that the guide explains. Each still makes sense later, in the list of rules so far."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.table import Table
from ..language import N_, _
from ..wording.house_rules import DEAD_CARDS, how_to_win
from ..wording.jacks import goes_by_eyes


class Rule(NamedTuple):
    title: str
    heading: str
    words: str = ""
    without_eyes: str = ""  # in place of the words, where the jacks don't go by their eyes
    lead: Callable[[Table], str] | None = None  # what this table does, ahead of the words

    def explanation(self, table: Table) -> str:
        words = self.words if goes_by_eyes(table.rules) else self.without_eyes or self.words
        return f"{self.lead(table) if self.lead else ''} {_(words)}".strip()


WHICH_GAME = Rule("", N_("Your guide: which game?"))
TAKING_A_TURN = Rule(
    N_("Taking a turn"),
    N_("Your guide: taking a turn"),
    N_("On your turn, pick a card. Then put your chip on an open space that shows the same card."),
)
COACH = Rule(
    N_("Your coach"),
    N_("Your guide: your coach"),
    N_(
        "Tap Hint for an idea, and again to see a move. "
        "Under Options, you can ask the tutor to warn you before a big mistake."
    ),
)
TWO_EYED_JACKS = Rule(
    N_("Two-eyed jacks"),
    N_("Your guide: two-eyed jacks"),
    N_(
        "A two-eyed jack can go on any open space. "
        "Try saving it to finish your line, or to block green's."
    ),
)
WILD_JACKS = Rule(
    N_("Wild jacks"),
    N_("Your guide: wild jacks"),
    N_(
        "A wild jack can go on any open space. "
        "Try saving it to finish your line, or to block green's."
    ),
)
ONE_EYED_JACKS = Rule(
    N_("One-eyed jacks"),
    N_("Your guide: one-eyed jacks"),
    N_(
        "Taking a chip is your whole turn, and chips in a sequence are safe. "
        "Save a one-eyed jack until green gets close."
    ),
)
REMOVING_JACKS = Rule(
    # Translators: the jacks that remove a chip.
    N_("Removing jacks"),
    N_("Your guide: removing jacks"),
    N_(
        "Taking a chip is your whole turn, and chips in a sequence are safe. "
        "Save a removing jack until green gets close."
    ),
)
DEAD_CARD = Rule(
    N_("Dead cards"),
    N_("Your guide: dead cards"),
    N_("To swap, pick the card and tap Swap."),
    lead=lambda table: DEAD_CARDS[table.rules.dead_cards],
)
ONE_TO_GO = Rule(
    N_("One chip to go"),
    N_("Your guide: one chip to go"),
    N_("To finish a line, you need the card for its last space, or a two-eyed jack."),
    N_("To finish a line, you need the card for its last space, or a wild jack."),
)
BLOCKING = Rule(
    N_("Blocking"),
    N_("Your guide: blocking"),
    N_("To stop a line, put your own chip in it, or take one out with a one-eyed jack."),
    N_("To stop a line, put your own chip in it, or take one out with a removing jack."),
)
PASSING = Rule(
    # Translators: the title of the rule on passing your turn.
    N_("Passing"),
    N_("Your guide: passing"),
    N_("You may only pass when you can't play a card or swap one."),
)
DRAWING = Rule(
    # Translators: the title of the rule on drawing a card.
    N_("Drawing"),
    # Translators: drawing a card.
    N_("Your guide: drawing"),
    N_(
        "After you play a card, you draw another. We do it for you here, "
        "but at a real table you have to remember!"
    ),
)
THEIR_DEAD_CARD = Rule(
    N_("Green's dead card"),
    N_("Your guide: green's dead card"),
    N_("A card with nowhere to go is called a dead card."),
)
LOSING_A_CHIP = Rule(
    N_("Losing a chip"),
    N_("Your guide: losing a chip"),
    N_("After a one-eyed jack takes a chip off, anyone can play on that space again."),
    N_("After a removing jack takes a chip off, anyone can play on that space again."),
)
THEIR_WILD_JACK = Rule(
    N_("Green's wild jack"),
    N_("Your guide: green's wild jack"),
    N_("Green's two-eyed jacks can go on any open space, just like yours."),
    N_("Green's wild jacks can go on any open space, just like yours."),
)
EMPTY_PILE = Rule(
    N_("The empty pile"),
    N_("Your guide: the empty pile"),
    N_("When the draw pile runs out, we shuffle the played cards to make a new one."),
)
FREE_CORNERS = Rule(
    N_("Free corners"),
    N_("Your guide: free corners"),
    N_("A corner is a free chip for everyone, so its lines take only four real chips."),
)
SEQUENCES = Rule(
    N_("Sequences"),
    N_("Your guide: sequences"),
    N_("Five in a line is a sequence. Its chips are locked, so no jack can take them off."),
)
SHARING = Rule(
    N_("Sharing a chip"),
    N_("Your guide: sharing a chip"),
    N_("Your second sequence can share one chip with your first, but only one."),
)
LONG_LINE = Rule(
    N_("Six or more in a line"),
    N_("Your guide: six or more in a line"),
    N_(
        "You choose which five chips to lock. The rest stay, but a one-eyed jack can take them off."
    ),
    N_(
        "You choose which five chips to lock. The rest stay, but a removing jack can take them off."
    ),
)
THE_END = Rule(N_("The end"), N_("Your guide: the end"), lead=how_to_win)
