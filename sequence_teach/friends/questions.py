"""What is asked before something that can't be undone, in place of the board."""

from collections.abc import Callable
from functools import partial

from ..engine.table import SIDES
from ..language import _, pgettext
from ..together.names import describe, shown_name
from ..ui.controls import Button, Handler
from ..ui.screen import Badge, Heading, LobbyScreen, Note, SeatRow
from .hosting import Hosting
from .kept import FriendsTable
from .visiting import Visiting

Keep = Callable[[Hosting], object]
Question = Callable[[Hosting, Button, Keep], LobbyScreen | None]


def asking(
    title: str, words: str, *buttons: Button, seats: tuple[SeatRow, ...] = ()
) -> LobbyScreen:
    return LobbyScreen(
        heading=Heading(title), note=Note(), buttons=buttons, words=(words,), seats=seats
    )


def leaving(table: FriendsTable, back: Button, leave: Handler) -> LobbyScreen:
    if isinstance(table, Hosting):
        title, label = _("Close the table?"), _("Close table")
    else:
        title, label = _("Leave the table?"), _("Leave table")
    return asking(title, cost_of_leaving(table), back, Button("yes", label, leave, primary=True))


def changing_tables(table: FriendsTable, stay: Handler, leave: Handler) -> LobbyScreen:
    # Translators: "one" is a table.
    first = _("To join the new one, leave this one first.")
    words = f"{first} {cost_of_leaving(table)}"
    # Translators: "it" is a table.
    yes = Button("yes", _("Leave it"), leave, primary=True)
    return asking(_("You're already at a table"), words, Button("stay", _("Stay here"), stay), yes)


def removing(device: str, table: Hosting, back: Button, keep: Keep) -> LobbyScreen | None:
    """Nothing, if they have gone meanwhile."""
    if device not in table.guests:
        return None
    yes = Button(
        "yes", pgettext("a player", "Remove"), lambda: keep(table.remove(device)), primary=True
    )
    # Translators: "their" is one person, who is about to be removed.
    words = _("The computer takes their seat, and the table gets a new link in place of the old.")
    # Translators: take a person off the table.
    return asking(_("Remove {name}?", name=shown_name(table.name_of(device))), words, back, yes)


def letting_in(device: str, table: Hosting, back: Button, keep: Keep) -> LobbyScreen | None:
    if not (name := table.knocking.get(device)):
        return None
    side_of = table.dealer.public.table.side_of

    def give(place: int) -> None:
        keep(table.let_in(device, place))

    seats = tuple(
        SeatRow(
            Badge(SIDES[side_of[place]], describe(seat)),
            Button(
                f"give {place}",
                pgettext("a player", "Replace") if seat.device else _("Give this seat"),
                partial(give, place),
            ),
        )
        for place, seat in enumerate(table.dealer.seats)
        if seat.device != table.keys.public
    )
    # Translators: "they" is one person, who is asking to join a game that has begun.
    words = _(
        "They take over a seat and its cards, and anyone they replace has to leave the table. "
        "To keep everyone, go back, and tap Set up when this game ends."
    )
    no = Button("no", _("Say no"), lambda: keep(table.turn_away(device)))
    return asking(_("Let {name} in?", name=shown_name(name)), words, back, no, seats=seats)


def cost_of_leaving(table: FriendsTable) -> str:
    """Nothing, if nothing would be lost."""
    is_playing = bool(table.sight and table.sight.public.is_playing)
    if isinstance(table, Visiting):
        return _("The computer will finish the game for you.") if is_playing else ""
    if is_playing:
        return _("That ends this game for everyone, and the link stops working.")
    return _("Your friends lose their seats, and the link stops working.") if table.guests else ""
