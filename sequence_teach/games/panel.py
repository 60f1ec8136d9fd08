"""What is written beside a game: the headline, the scores and the tabs."""

from collections import Counter
from collections.abc import Iterable

from ..bots.sayings import SAYINGS
from ..drawing.svg import face_svg
from ..engine.cards import CARDS, DECK, Card, pretty
from ..engine.notation import PASS
from ..engine.position import Position
from ..engine.table import SIDES, Side, side_name
from ..language import _, ngettext
from ..ui.screen import Badge, Tab
from ..wording.moves import cheer
from .game import DISTANT, Game


def headline(game: Game) -> str:
    position = game.position
    if position.winner:
        return _who_won(game, position.winner)
    if position.is_over:
        return _why_drawn(game)
    name = game.name_of(position.turn)
    if game.choosing:
        is_alone = position.turn == game.only_human
        whose = _("Your turn.") if is_alone else _("{name}, your turn.", name=name)
        return f"{whose} {_what_to_do(game)}"
    if game.is_waiting or (game.bot_to_move and not game.paused):
        return _("{name} is thinking…", name=name)
    return _("{name} is next.", name=name)


def _what_to_do(game: Game) -> str:
    if not game.aids:
        return _("Pick a card, then find its space.")
    moves = game.position.legal_moves()
    if moves == (PASS,):
        return _("You can't play or swap any card, so tap Pass.")
    if not any(move.space for move in moves):
        return _("You can't play any card, so pick a dead one and swap it.")
    return _("Pick a card, then a space.")


def _who_won(game: Game, winner: Side) -> str:
    made = len(game.position.state.sequences[SIDES.index(winner)])
    if game.has_stand_in_for(winner):
        return ngettext(
            "The computer wins with one sequence!",
            "The computer wins with {spelled} sequences!",
            made,
        )
    if _is_ours(game, winner):
        return ngettext("You win with one sequence!", "You win with {spelled} sequences!", made)
    # Translators: {name} is a person or a side, such as "Ana" or "Green".
    return ngettext(
        "{name} wins with one sequence!",
        "{name} wins with {spelled} sequences!",
        made,
        name=game.side_label(winner),
    )


def _why_drawn(game: Game) -> str:
    state = game.position.state
    if state.passes < state.table.players:
        return ngettext(
            "It's a draw: nobody won in one turn.",
            "It's a draw: nobody won in {spelled} turns.",
            state.turns_played - game.positions[0].state.turns_played,
        )
    if state.is_full:
        return _("It's a draw: the board is full, and nobody took a chip off for a whole round.")
    return _("It's a draw: everyone had to pass.")


def cheer_for(game: Game) -> str:
    """For the last move, if it made a sequence."""
    if not game.log:
        return ""
    winner = game.position.winner
    return (
        _who_wins(game, winner) if winner else cheer(game.positions[-2].state, game.position.state)
    )


def _who_wins(game: Game, winner: Side) -> str:
    if game.has_stand_in_for(winner):
        return _("The computer wins!")
    if _is_ours(game, winner):
        return _("You win!")
    # Translators: {name} is a person or a side, such as "Ana" or "Green".
    return _("{name} wins!", name=game.side_label(winner))


def _is_ours(game: Game, side: Side) -> bool:
    return game.only_human is not None and game.position.side_of(game.only_human) == side


def drew(game: Game, seat: int) -> str:
    if seat == game.only_human:
        return _("You drew a card.")
    return _("{name} drew a card.", name=game.name_of(seat))


def forgot_to_draw(game: Game, seat: int) -> str:
    if seat == game.only_human:
        forgot = _("You forgot to draw!")
    else:
        forgot = _("{name} forgot to draw!", name=game.name_of(seat))
    if held := len(game.hand(seat)):
        # Translators: the cards in the hand of someone who forgot to draw.
        left = ngettext("That leaves one card.", "That leaves {spelled} cards.", held)
    else:
        left = _("That leaves no cards.")
    return f"{forgot} {left}"


def curtain(game: Game) -> str:
    """What stands in the place of a hand that is hidden."""
    position = game.position
    if position.is_over or game.choosing:
        return ""
    if position.turn in game.humans and not (game.is_waiting or game.bot_to_move):
        name = game.name_of(position.turn)
        return _("Pass the device to {name}. Everyone else, look away!", name=name)
    if game.looking is not None:
        return ""
    if DISTANT in game.seats:
        return _("The cards stay hidden while the others play.")
    return _("The cards stay hidden while the computer plays.")


def hand_label(game: Game) -> str:
    if game.looking is None:
        return ""
    return _("Your hand (you are {side})", side=side_name(game.position.side_of(game.looking)))


def scores(game: Game) -> tuple[Badge, ...]:
    state, opponents = game.position.state, _opponents(game)
    active = state.winner if game.position.is_over else state.side

    def score(number: int) -> Badge:
        side = SIDES[number]
        needed = state.table.to_win[number]
        made = min(len(state.sequences[number]), needed)  # one chip can make more than it takes
        text = f"{_shortened(game.side_label(side))} {made}/{needed}"
        face = face_svg(opponents[side], side) if side in opponents else ""
        return Badge(side, text, number == active, face)

    return tuple(map(score, range(state.table.sides)))


def _shortened(name: str) -> str:
    """So that three badges fit across a phone."""
    return name if len(name) <= 9 else f"{name[:7].rstrip()}…"


def greeting(game: Game) -> str:
    """Before the first move, from the first side that the computer plays."""
    for side, opponent in _opponents(game).items():
        # Translators: {name} is a computer player, such as "Green", and {words} is its greeting.
        return _("{name} says: “{words}”", name=game.side_label(side), words=SAYINGS[opponent])
    return _("The cards are dealt.")


def _opponents(game: Game) -> dict[Side, str]:
    """The sides that have the same computer player in every seat."""
    teams: dict[Side, set[str]] = {}
    for seat, who in enumerate(game.seats):
        teams.setdefault(game.position.side_of(seat), set()).add(who)
    alike = {side: team.pop() for side, team in teams.items() if len(team) == 1}
    return {side: who for side, who in alike.items() if who in SAYINGS}


def tabs(game: Game) -> tuple[Tab, ...]:
    """The moves, the cards that have gone and, at the end, every card."""
    now, log = game.position, game.reports()
    numbered = [Badge(entry.side, f"{number}. {entry.text}") for number, entry in enumerate(log, 1)]
    gone = Counter(now.discards)
    left = len(DECK) - len(now.discards) - sum(game.view().hand_sizes)
    key = _("There are two of each card. Half gold means one has gone, and grey means both have.")
    piles = f"{key} {_cards_left(left)}"
    during = (
        # Translators: a narrow tab, which lists the moves so far.
        Tab(_("Moves"), tuple(reversed(numbered)) or (_("No moves yet."),)),
        # Translators: a narrow tab, which shows the cards that have been played.
        Tab(_("Cards gone"), (piles,), {pretty(card): gone[card] for card in CARDS}),
    )
    return (_all_cards(game), *during) if game.is_finished else during


def _cards_left(left: int) -> str:
    if not left:
        return _("The draw pile has no cards left.")
    return ngettext(
        "The draw pile has one card left.", "The draw pile has {spelled} cards left.", left
    )


def _all_cards(game: Game) -> Tab:
    start, end = game.positions[0], game.position

    def hands(position: Position) -> list[Badge]:
        return [
            # Translators: a player and their hand, such as "Ana: 7♥ 2♠".
            Badge(
                position.side_of(seat),
                _("{name}: {cards}", name=game.label_of(seat), cards=_spread(hand)),
            )
            for seat, hand in enumerate(position.hands)
        ]

    return Tab(
        # Translators: a narrow tab, which shows how all the cards were dealt.
        _("The deal"),
        (
            _("The hands at the end:"),
            *hands(end),
            _("Left in the draw pile, from the top: {cards}", cards=_spread(end.draw_pile)),
            _("The hands at the start:"),
            *hands(start),
            _("The draw pile at the start: {cards}", cards=_spread(start.draw_pile)),
        ),
    )


def _spread(cards: Iterable[Card]) -> str:
    # Translators: in place of a list of cards, as in "Ana: no cards".
    return " ".join(map(pretty, cards)) or _("no cards")
