"""What a friends' table adds to the game's screen, for the inviter and for a guest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..language import _, pgettext
from ..together.names import shown_name
from ..together.seat_play import Extras
from ..ui.controls import Button
from . import questions
from .hosting import Hosting
from .kept import FriendsTable
from .visiting import Visiting

Keep = Callable[[FriendsTable], object]


def for_guest(table: Visiting, is_finished: bool, leave: Button, keep: Keep) -> Extras:
    inviter = shown_name(table.inviter)
    if is_finished:
        remark = "" if table.is_dealer_away else _("{name} can deal again.", name=inviter)
        return Extras((replace(leave, label=pgettext("a table", "Leave")),), remark=remark)
    if table.has_stand_in:
        back = Button(
            "take back", _("Take my seat back"), partial(keep, table.asking_again()), True
        )
        return Extras((back,), (leave,), remark=_("The computer is playing for you."))
    waits = _("The game may have to wait, since {name}'s device deals.", name=inviter)
    return Extras((), (leave,), remark=waits if table.is_dealer_away else "")


def for_inviter(
    table: Hosting,
    at_end: tuple[Button, ...],
    controls: tuple[Button, ...],
    keep: Keep,
    ask: Callable[[questions.Question], object],
) -> Extras:
    seating = [
        Button(
            f"remove {name}",
            _("Remove {name}", name=shown_name(name)),
            partial(ask, partial(questions.removing, guest)),
        )
        for guest, name in ((guest, table.name_of(guest)) for guest in table.guests)
    ]
    dealer, buttons, remark = table.dealer, [*at_end], ""
    moving = dealer.seats[dealer.position.turn]
    if table.knocking:
        device, name = next(iter(table.knocking.items()))
        remark = _("{name} is asking to join.", name=shown_name(name))
        if dealer.is_playing:
            question = partial(questions.letting_in, device)
            # Translators: a short button that admits a person to the game.
            buttons.append(Button("let in", _("Let in"), partial(ask, question), primary=True))
        else:
            remark += " " + _("Tap Set up to add a seat.")
    if dealer.is_playing and moving.is_away:

        def stand_in() -> None:
            keep(table.with_dealer(dealer.stand_in(moving.device)))

        # Translators: a short button that has the computer play for someone who is away.
        buttons.append(Button("stand in", _("Computer plays"), stand_in))
    return Extras(tuple(buttons), (*seating, *controls), remark=remark)
