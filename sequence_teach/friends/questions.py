"""What is asked before something that can't be undone, in place of the board."""

from collections.abc import Callable
from functools import partial

from ..engine.table import SIDES
from ..together.seat_play import describe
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
    verb = "Close" if isinstance(table, Hosting) else "Leave"
    yes = Button("yes", f"{verb} table", leave, primary=True)
    return asking(f"{verb} the table?", cost_of_leaving(table), back, yes)


def changing_tables(table: FriendsTable, stay: Handler, leave: Handler) -> LobbyScreen:
    words = f"To join the new one, leave this one first. {cost_of_leaving(table)}"
    buttons = Button("stay", "Stay here", stay), Button("yes", "Leave it", leave, primary=True)
    return asking("You're already at a table", words, *buttons)


def removing(device: str, table: Hosting, back: Button, keep: Keep) -> LobbyScreen | None:
    """Nothing, if they have gone meanwhile."""
    if device not in table.guests:
        return None
    yes = Button("yes", "Remove", lambda: keep(table.remove(device)), primary=True)
    words = "The computer takes their seat, and the table gets a new link in place of the old."
    return asking(f"Remove {table.name_of(device)}?", words, back, yes)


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
                "Replace" if seat.device else "Give this seat",
                partial(give, place),
            ),
        )
        for place, seat in enumerate(table.dealer.seats)
        if seat.device != table.keys.public
    )
    words = (
        "They take over a seat and its cards, and anyone they replace has to leave the table. "
        "To keep everyone, go back, and tap Set up when this game ends."
    )
    no = Button("no", "Say no", lambda: keep(table.turn_away(device)))
    return asking(f"Let {name} in?", words, back, no, seats=seats)


def cost_of_leaving(table: FriendsTable) -> str:
    """Nothing, if nothing would be lost."""
    is_playing = bool(table.sight and table.sight.public.is_playing)
    if isinstance(table, Visiting):
        return "The computer will finish the game for you." if is_playing else ""
    if is_playing:
        return "That ends this game for everyone, and the link stops working."
    return "Your friends lose their seats, and the link stops working." if table.guests else ""
