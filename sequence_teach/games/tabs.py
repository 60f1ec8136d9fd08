"""The tabs beside a game: the moves, the cards that have gone and, at the end, every card."""

from collections import Counter
from collections.abc import Iterable

from ..engine.cards import CARDS, Card, pretty
from ..engine.position import Position
from ..ui.screen import Badge, Tab


def tabs(start: Position, now: Position, names: list[str], log: list[Badge]) -> tuple[Tab, ...]:
    numbered = [Badge(entry.side, f"{number}. {entry.text}") for number, entry in enumerate(log, 1)]
    gone = Counter(now.discards)
    piles = f"Half gold: one copy gone. Grey: both. {len(now.draw_pile)} cards left to draw."
    during = (
        Tab("Moves", tuple(reversed(numbered)) or ("No moves yet.",)),
        Tab("Cards gone", (piles,), {pretty(card): gone[card] for card in CARDS}),
    )
    return (_all_cards(start, now, names), *during) if now.is_over else during


def _all_cards(start: Position, end: Position, names: list[str]) -> Tab:
    def hands(position: Position) -> list[Badge]:
        return [
            Badge(position.side_of(seat), f"{names[seat]}: {_spread(hand)}")
            for seat, hand in enumerate(position.hands)
        ]

    return Tab(
        "Hands and deck",
        (
            "The hands at the end:",
            *hands(end),
            f"Still to be drawn, top first: {_spread(end.draw_pile)}",
            "The hands as dealt:",
            *hands(start),
            f"The draw pile as it was shuffled before the first move: {_spread(start.draw_pile)}",
        ),
    )


def _spread(cards: Iterable[Card]) -> str:
    return " ".join(map(pretty, cards)) or "no cards"
