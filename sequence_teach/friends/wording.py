"""What is said when the relay, or the table, won't have us."""

from typing import NamedTuple

from ..language import N_, _
from ..ui.post import Trouble
from .invitation import relay_name
from .messages import Reason


class Parting(NamedTuple):
    title: str
    words: str

    def translated(self) -> "Parting":
        return Parting(_(self.title), _(self.words))


PARTINGS = {
    Reason.FULL: Parting(
        N_("That table is full"),
        # Translators: "it" is the table.
        N_("It already has twelve people."),
    ),
    Reason.DECLINED: Parting(
        N_("Not this time"), N_("Your friend has no seat for you in this game.")
    ),
    Reason.OLD_LINK: Parting(
        N_("That link no longer works"),
        # Translators: "one" is a link.
        N_("Ask your friend for the new one."),
    ),
    Reason.REMOVED: Parting(
        N_("You're no longer at the table"),
        # Translators: "it" is the table.
        N_("Your friend has taken you off it."),
    ),
    Reason.CLOSED: Parting(
        N_("The table is closed"),
        # Translators: "it" is the table.
        N_("Your friend has closed it. Thanks for playing!"),
    ),
}
_TROUBLES: dict[Trouble, str] = {
    # Translators: {relay} is a server, such as "ntfy.sh".
    "unreachable": N_("We can't reach {relay}. Check that you're online. We'll keep trying."),
    # Translators: {relay} is a server, such as "ntfy.sh".
    "busy": N_("Moves may take a few seconds, to stay within the limits of {relay}."),
    # Translators: {relay} is a server, such as "ntfy.sh".
    "used up": N_(
        "{relay} takes no more messages from your network today. "
        "Your game is saved, so carry on tomorrow or on another network."
    ),
    # Translators: {relay} is a server, such as "ntfy.sh".
    "refused": N_("{relay} has refused us. It may need a login, or may not be an ntfy relay."),
    "other tab": N_("Your table is open in another tab, and only one can play at a time."),
    "insecure": N_(
        "This page's address isn't secure (https), so the browser can't encrypt a game."
    ),
}


def trouble_in_words(trouble: Trouble, relay: str) -> str:
    return _(_TROUBLES[trouble], relay=relay_name(relay)) if trouble else ""
