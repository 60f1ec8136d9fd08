"""The screens with the link and the seats: the inviter's, and a guest's."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from ..bots import STRATEGIES
from ..classroom.addresses import is_loopback
from ..classroom.links import qr_code
from ..engine.rules import PRESETS, Rules, write_rules
from ..engine.table import SIDES, SIDES_FOR, Table, side_name
from ..engine.words import is_legible
from ..games.lobby import player_counts, summary, table_warning, wild_jacks
from ..language import N_, _, pgettext
from ..progress.progress import one_line
from ..together.dealer import Dealer
from ..together.messages import Public, Seat
from ..together.names import GUEST, as_you, describe, shown_name
from ..ui.controls import Button, Entry, Menu, menu
from ..ui.rule_menus import house_menus
from ..ui.screen import Badge, Heading, LobbyScreen, Note, SeatRow, Sharing
from ..wording.house_rules import DEAD_CARDS, PRESET_NAMES
from . import seating
from .hosting import Hosting
from .messages import LONGEST_NAME
from .visiting import Visiting

_SEND_IT = N_("Send this link, or let your friends scan the code. Keep this page open.")
_ONLY_HERE = N_(
    "This link opens only on this computer, but a friend who has the course can paste it into "
    "their own Play with friends."
)
_GIVE_SITE = N_(
    "If the course is also on a website, type its address for a link that opens anywhere."
)


class Room:
    """The inviter's. `on_change` is given the table after each choice."""

    def __init__(self, table: Hosting, on_change: Callable[[Hosting], object]) -> None:
        self.table, self.dealer, self._on_change = table, table.dealer, on_change

    def screen(
        self, link: str, note: Note, deal: Button, close: Button, site: tuple[Entry, ...]
    ) -> LobbyScreen:
        table, seats = self.dealer.public.table, self.dealer.seats
        is_local = is_loopback(link)
        words = (_ONLY_HERE, *([_GIVE_SITE] if site else [])) if is_local else (_SEND_IT,)
        can_deal = bool(self.table.guests)
        has_empty = can_deal and any(seat.is_empty for seat in seats)
        warning = table_warning(table) or (_("The computer will play any empty seat.") * has_empty)
        return LobbyScreen(
            heading=Heading(_("Invite your friends")),
            note=Note(
                f"{note.text} {warning}".strip(), "wrong" if note.tone == "wrong" else "hint"
            ),
            buttons=(close, deal) if can_deal else (close,),
            words=tuple(map(_, words)),
            entries=(*self._name_boxes(), *(site if is_local else ())),
            sharing=Sharing(link, _qr_picture(link)),
            seats=tuple(self._row(table, number) for number in range(len(seats))),
            fold=_("Players and rules"),
            menus=(*self._table_menus(table), *self._rule_menus(table.rules)),
            folded_entries=() if is_local else site,
        )

    def _set(self, dealer: Dealer) -> None:
        self._on_change(self.table.with_dealer(dealer))

    def _name_boxes(self) -> list[Entry]:
        """Only when several people share the inviter's device."""

        def rename(place: int, typed: str) -> None:
            seat, name = self.dealer.seats[place], one_line(typed)[:LONGEST_NAME]
            others = seating.with_seat(self.dealer, place, Seat())
            if is_legible(name) and name != shown_name(seat.name):
                renamed = replace(seat, name=seating.free_name(others, name))
                self._set(seating.with_seat(self.dealer, place, renamed))

        here = [(place, self.dealer.seats[place].name) for place, _cards in self.table.sight.cards]
        return [
            Entry(
                f"name {n}",
                partial(rename, n),
                _("Name in seat {n}", n=n + 1),
                shown_name(name),
                LONGEST_NAME,
            )
            for n, name in here
            if len(here) > 1
        ]

    def _row(self, table: Table, place: int) -> SeatRow:
        dealer, me = self.dealer, self.table.keys.public
        seat, side = dealer.seats[place], SIDES[table.side_of[place]]
        choices: dict[str, tuple[str, Dealer]] = {
            f"person {number}": (describe(other), seating.swapped(dealer, place, number))
            for number, other in enumerate(dealer.seats)
            if other.name
        }
        if not seat.name:
            others = {"friend": Seat()} | {name: Seat(bot=name) for name in STRATEGIES}
            here = Seat(seating.free_name(dealer, GUEST), me)
            for token, other in others.items():
                choices[token] = describe(other), seating.with_seat(dealer, place, other)
            choices["here"] = _("Someone on this device"), seating.with_seat(dealer, place, here)
        labels = {token: label for token, (label, _dealer) in choices.items()}
        now = f"person {place}" if seat.name else seat.bot or "friend"

        def choose(token: str) -> None:
            self._set(choices[token][1])

        label = _("Seat {n}, {side}", n=place + 1, side=side_name(side))
        who = menu(f"seat {place}", label, labels, now, choose, side=side)
        return SeatRow(who, self._remove_button(place))

    def _remove_button(self, place: int) -> Button | None:
        seat, me = self.dealer.seats[place], self.table.keys.public
        if seat.device and seat.device != me:
            after = self.table.remove(seat.device)
        elif seat.device and sum(other.device == me for other in self.dealer.seats) > 1:
            after = self.table.with_dealer(seating.vacated(self.dealer, place))
        else:
            return None
        return Button(
            f"remove {seat.name}", pgettext("a player", "Remove"), partial(self._on_change, after)
        )

    def _table_menus(self, table: Table) -> list[Menu]:
        dealer = self.dealer
        people = sum(bool(seat.name) for seat in dealer.seats)
        counts = player_counts(n for n in SIDES_FOR if n >= people)
        sides = {n: str(n) for n in SIDES_FOR[table.players]}

        def resize(players: int) -> None:
            self._set(seating.resized(dealer, players))

        def set_sides(count: int) -> None:
            self._set(dealer.changed(sides=count))

        help = _("The table grows as friends join. Partners share a colour.")
        menus = [menu("players", _("Players"), counts, table.players, resize, help=help)]
        if len(sides) > 1:
            menus.append(menu("sides", _("Sides"), sides, table.sides, set_sides))
        return menus

    def _rule_menus(self, rules: Rules) -> list[Menu]:
        def set_rules(chosen: Rules) -> None:
            self._set(self.dealer.changed(rules=write_rules(chosen)))

        def set_preset(name: str) -> None:
            set_rules(replace(PRESETS[name], sequences_to_win=rules.sequences_to_win))

        plain = replace(rules, sequences_to_win=None)
        preset = next((name for name in PRESETS if PRESETS[name] == plain), None)
        # Translators: our own rules, in a menu of sets of rules.
        own = "" if preset else _("Our own")
        presets = menu("rules", _("Rules"), PRESET_NAMES, preset, set_preset, prompt=own)
        return [presets, *house_menus(rules, set_rules)]


def link_screen(link: str, back: Button) -> LobbyScreen:
    """Once the cards are dealt."""
    words = (
        _(_ONLY_HERE)
        if is_loopback(link)
        else _("Whoever opens this link asks you to let them in.")
    )
    return LobbyScreen(
        heading=Heading(_("The table's link")),
        note=Note(),
        buttons=(back,),
        words=(words,),
        sharing=Sharing(link, _qr_picture(link)),
    )


def guests_screen(table: Visiting, note: Note, leave: Button) -> LobbyScreen:
    if not (sight := table.sight) and table.refusal:
        words = _(
            "We've asked your friend to let you in, to this game or the next. Keep this page open."
        )
        return LobbyScreen(
            heading=Heading(_("The game has started")), note=note, buttons=(leave,), words=(words,)
        )
    if not sight:
        silence = _(
            "Nobody is answering. Your friend needs to have their table open on their screen. "
            "If they have closed it, ask for a new link."
        )
        return LobbyScreen(
            heading=Heading(_("Asking for a seat…")),
            note=note if note.text or not table.is_dealer_away else Note(silence, "hint"),
            buttons=(leave,),
            # Translators: "one" is a seat.
            words=(_("You'll get one as soon as your friend's device answers."),),
        )
    start = _("The game starts when {name} deals.", name=shown_name(table.inviter))
    return LobbyScreen(
        heading=Heading(_("You have a seat")),
        note=note,
        buttons=(leave,),
        words=(start, _rules_in_brief(sight.public.table)),
        seats=_guests_rows(sight.public, sight.cards[0][0]),
    )


def _guests_rows(public: Public, own: int) -> tuple[SeatRow, ...]:
    sides = (SIDES[side] for side in public.table.side_of)
    return tuple(
        SeatRow(Badge(side, as_you(shown_name(seat.name)) if number == own else describe(seat)))
        for number, (side, seat) in enumerate(zip(sides, public.seats, strict=True))
    )


def _rules_in_brief(table: Table) -> str:
    rules = table.rules
    sentences = (
        summary(table),
        wild_jacks(table),
        DEAD_CARDS[rules.dead_cards],
        _("A jack can break a sequence.") if rules.breakable else "",
    )
    return " ".join(filter(None, sentences))


@lru_cache(maxsize=1)
def _qr_picture(link: str) -> str:
    return str(qr_code(link).svg_inline(light="#fff", omitsize=True))
