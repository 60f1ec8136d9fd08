"""A principle, leading into the sentence that shows why it applies."""

from ...language import N_, _, capitalised, language
from ..principles import Principle

_CAPITAL_AFTER_A_COLON = {"de"}

_BECAUSE = {
    # Translators: in this and its like, the words before the colon are a principle's, which is also
    # a message by itself. {reason} is a whole sentence with its full stop, such as "your 9♦ here
    # covers the gap." It is given a capital in German only.
    Principle.WIN: N_("Look for your own win first: {reason}"),
    Principle.SCORE: N_("Make a sequence while you can: {reason}"),
    Principle.STOP: N_("Stop a four before you build: {reason}"),
    Principle.LET_GO: N_("If you can't stop it, build your own line: {reason}"),
    Principle.SPOIL: N_("With nothing better to build, spoil their line: {reason}"),
    Principle.FORK: N_("Give yourself more than one way to finish: {reason}"),
    Principle.TWICE: N_("Make one chip count twice: {reason}"),
    Principle.HAND: N_("Count the cards in your hand as chips: {reason}"),
    Principle.FULLEST: N_("Build the fullest line that you can: {reason}"),
    Principle.ROOM: N_("Give a new chip room to grow: {reason}"),
    Principle.SAVE_JACK: N_("Spend a jack only when it counts: {reason}"),
    Principle.CLEAR: N_("Take off the chip that matters most: {reason}"),
    Principle.COUNT: N_("Count the cards that are left: {reason}"),
    Principle.SWAP: N_("Don't sit on a useless card: {reason}"),
}
_INSTEAD = {
    # Translators: {reason} is a whole sentence about what to do instead of blocking, such as "your
    # 4♣ here builds this row." Its word order is fixed, so you may put it after a colon. It is
    # given a capital in German only.
    Principle.SAVE_JACK: N_("Spend a jack only when it counts: keep yours while {reason}"),
    # Translators: {reason} is a whole sentence about what to do instead of blocking, such as "your
    # 4♣ here builds this row." Its word order is fixed, so you may put it after a colon. It is
    # given a capital in German only.
    Principle.COUNT: N_("Count the cards that are left: instead, {reason}"),
}


def because(principle: Principle, reason: str, leaves_a_four: bool = False) -> str:
    lead = (_BECAUSE | _INSTEAD if leaves_a_four else _BECAUSE)[principle]
    return _(lead, reason=capitalised(reason) if language() in _CAPITAL_AFTER_A_COLON else reason)
