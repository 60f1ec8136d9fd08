"""What is said when the relay, or the table, won't have us."""

from typing import NamedTuple

from ..ui.post import Trouble
from .invitation import relay_name
from .messages import Reason


class Parting(NamedTuple):
    title: str
    words: str


PARTINGS = {
    Reason.FULL: Parting("That table is full", "It already has twelve people."),
    Reason.DECLINED: Parting("Not this time", "Your friend has no seat for you in this game."),
    Reason.OLD_LINK: Parting("That link no longer works", "Ask your friend for the new one."),
    Reason.REMOVED: Parting("You're no longer at the table", "Your friend has taken you off it."),
    Reason.CLOSED: Parting("The table is closed", "Your friend has closed it. Thanks for playing!"),
}
_TROUBLES: dict[Trouble, str] = {
    "unreachable": "We can't reach {relay}. Check that you're online. We'll keep trying.",
    "busy": "Moves may take a few seconds, to stay within the limits of {relay}.",
    "used up": "{relay} takes no more messages from your network today. "
    "Your game is saved, so carry on tomorrow or on another network.",
    "refused": "{relay} has refused us. It may need a login, or may not be an ntfy relay.",
    "other tab": "Your table is open in another tab, and only one can play at a time.",
    "insecure": "This page's address isn't secure (https), so the browser can't encrypt a game.",
}


def trouble_in_words(trouble: Trouble, relay: str) -> str:
    return _TROUBLES[trouble].format(relay=relay_name(relay)) if trouble else ""
