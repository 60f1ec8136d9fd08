"""A card that is dragged to a space: a pick and a click, made as one action."""

from ..engine.board import CARD_AT, Space
from ..engine.cards import JACKS, Card
from ..ui.session import Session


def drop(session: Session, place: int, card: Card, space: Space) -> None:
    """Does nothing unless `card` is still at that place in the hand."""
    screen, stage = session.screen(), session.stage
    hand = [held.card for held in screen.scene.hand]
    if (place, card) not in enumerate(hand):
        return
    if place not in screen.hand.picked:  # a second pick would put it down
        session.pick(place)
        if session.stage != stage or session.screen().note.tone in ("right", "wrong"):
            return  # the card itself was the answer
    shown = CARD_AT.get(space)
    # A click on another held card's space would play that card, and not the one that was dragged.
    if card in JACKS or shown == card or shown not in hand:
        session.click(space)
