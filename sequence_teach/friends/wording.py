"""What is said when the relay, or the table, won't have us."""

from ..ui.post import Trouble
from .invitation import relay_name
from .messages import Reason

REFUSALS = {
    Reason.FULL: "That table is full: it has twelve people.",
    Reason.STARTED: "That game has already started. Ask your friend to tap Set up when it ends.",
    Reason.OLD_LINK: "That link no longer works. Ask your friend for the new one.",
    Reason.REMOVED: "You've been taken off that table.",
    Reason.CLOSED: "Your friend has closed the table.",
}
_TROUBLES: dict[Trouble, str] = {
    "unreachable": "We can't reach {relay}. Check that you're online. We'll keep trying.",
    "busy": "That's faster than {relay} allows. We'll carry on in a few seconds.",
    "used up": "{relay} takes no more messages from your network today. "
    "Your game is saved, so carry on tomorrow or on another network.",
    "refused": "{relay} has refused us. It may need a login, or may not be an ntfy relay.",
    "other tab": "Your table is open in another tab, and only one can play at a time.",
    "insecure": "This page's address isn't secure (https), so the browser can't encrypt a game.",
}


def trouble_in_words(trouble: Trouble, relay: str) -> str:
    return _TROUBLES[trouble].format(relay=relay_name(relay)) if trouble else ""
