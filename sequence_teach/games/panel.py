"""What is written beside a game: the headline, the scores and the tabs."""

from collections import Counter
from collections.abc import Iterable

from ..bots.sayings import SAYINGS
from ..drawing.svg import face_svg
from ..engine.cards import CARDS, DECK, Card, pretty
from ..engine.notation import PASS
from ..engine.position import Position
from ..engine.table import SIDES, Side
from ..engine.words import counted
from ..ui.screen import Badge, Tab
from ..wording.moves import cheer
from .game import DISTANT, Game


def headline(game: Game) -> str:
    position, state = game.position, game.position.state
    if state.winner is not None:
        return f"{_who_wins(game)} with {counted(len(state.sequences[state.winner]), 'sequence')}!"
    if position.is_over:
        return f"It's a draw: {_why_drawn(game)}."
    name = game.names[position.turn]
    if not game.choosing:
        thinking = game.is_waiting or (game.bot_to_move and not game.paused)
        return f"{name} is thinking…" if thinking else f"{name} is next."
    whose = "Your turn" if position.turn == game.only_human else f"{name}, your turn"
    if not game.aids:
        return f"{whose}. Pick a card, then find its space."
    moves = position.legal_moves()
    if moves == (PASS,):
        return f"{whose}. You can't play or swap any card, so tap Pass."
    if not any(move.space for move in moves):
        return f"{whose}. You can't play any card, so pick a dead one and swap it."
    return f"{whose}. Pick a card, then a space."


def _why_drawn(game: Game) -> str:
    state = game.position.state
    if state.passes < state.table.players:
        turns = state.turns_played - game.positions[0].state.turns_played
        return f"nobody won in {counted(turns, 'turn')}"
    if state.is_full:
        return "the board is full, and nobody took a chip off for a whole round"
    return "everyone had to pass"


def cheer_for(game: Game) -> str:
    """For the last move, if it made a sequence."""
    if not game.log:
        return ""
    return cheer(game.positions[-2].state, game.position.state, f"{_who_wins(game)}!")


def _who_wins(game: Game) -> str:
    winner = game.position.winner
    if winner and game.has_stand_in_for(winner):
        return "The computer wins"
    if game.only_human is not None and game.position.side_of(game.only_human) == winner:
        return "You win"
    return f"{game.side_name(winner)} wins" if winner else ""


def curtain(game: Game) -> str:
    """What stands in the place of a hand that is hidden."""
    position = game.position
    if position.is_over or game.choosing:
        return ""
    if position.turn in game.humans and not (game.is_waiting or game.bot_to_move):
        return f"Pass the device to {game.names[position.turn]}. Everyone else, look away!"
    others = "the others play" if DISTANT in game.seats else "the computer plays"
    return f"The cards stay hidden while {others}." if game.looking is None else ""


def hand_label(game: Game) -> str:
    if game.looking is None:
        return ""
    return f"Your hand (you are {game.position.side_of(game.looking)})"


def scores(game: Game) -> tuple[Badge, ...]:
    state, opponents = game.position.state, _opponents(game)
    active = state.winner if game.position.is_over else state.side

    def score(number: int) -> Badge:
        side = SIDES[number]
        needed = state.table.to_win[number]
        made = min(len(state.sequences[number]), needed)  # one chip can make more than it takes
        text = f"{_shortened(game.side_name(side))} {made}/{needed}"
        face = face_svg(opponents[side], side) if side in opponents else ""
        return Badge(side, text, number == active, face)

    return tuple(map(score, range(state.table.sides)))


def _shortened(name: str) -> str:
    """So that three badges fit across a phone."""
    return name if len(name) <= 9 else f"{name[:7].rstrip()}…"


def greeting(game: Game) -> str:
    """Before the first move, from the first side that the computer plays."""
    for side, opponent in _opponents(game).items():
        return f"{game.side_name(side)} says: “{SAYINGS[opponent]}”"
    return "The cards are dealt."


def _opponents(game: Game) -> dict[Side, str]:
    """The sides that have the same computer player in every seat."""
    teams: dict[Side, set[str]] = {}
    for seat, who in enumerate(game.seats):
        teams.setdefault(game.position.side_of(seat), set()).add(who)
    alike = {side: team.pop() for side, team in teams.items() if len(team) == 1}
    return {side: who for side, who in alike.items() if who in SAYINGS}


def tabs(game: Game) -> tuple[Tab, ...]:
    """The moves, the cards that have gone and, at the end, every card."""
    now, log = game.position, game.log
    numbered = [Badge(entry.side, f"{number}. {entry.text}") for number, entry in enumerate(log, 1)]
    gone = Counter(now.discards)
    left = len(DECK) - len(now.discards) - sum(game.view().hand_sizes)
    piles = (
        "There are two of each card. Half gold means one has gone, and grey means both have. "
        f"The draw pile has {counted(left, 'card')} left."
    )
    during = (
        Tab("Moves", tuple(reversed(numbered)) or ("No moves yet.",)),
        Tab("Cards gone", (piles,), {pretty(card): gone[card] for card in CARDS}),
    )
    return (_all_cards(game.positions[0], now, game.names), *during) if game.is_finished else during


def _all_cards(start: Position, end: Position, names: list[str]) -> Tab:
    def hands(position: Position) -> list[Badge]:
        return [
            Badge(position.side_of(seat), f"{names[seat]}: {_spread(hand)}")
            for seat, hand in enumerate(position.hands)
        ]

    return Tab(
        "The deal",
        (
            "The hands at the end:",
            *hands(end),
            f"Left in the draw pile, from the top: {_spread(end.draw_pile)}",
            "The hands at the start:",
            *hands(start),
            f"The draw pile at the start: {_spread(start.draw_pile)}",
        ),
    )


def _spread(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards)) or "no cards"
