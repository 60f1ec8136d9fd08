"""Why a move gives the best chance of a sequence next turn."""

from collections.abc import Iterable

from ...analysis.lines import finishing_spaces, fours
from ...analysis.odds import Threat, own_threat, ready_spaces, winning_spaces
from ...coach.principles import Principle
from ...engine.board import CARD_AT, Space
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.view import View
from ...language import _, ngettext, spelled
from ...wording.moves import any_of
from .by_direction import CLEARS_THE_WAY, MAKES_FOUR_AND_KEEPS, MAKES_FOUR_AND_NEEDS
from .reason import (
    Reason,
    as_long_as_english,
    card_of,
    fours_at,
    gone,
    next_side,
    scarcest,
    wild_card,
)


@as_long_as_english
def why_outs(view: View, move: Move, wrong: Iterable[Move], uncounted: Move | None) -> Reason:
    """`uncounted` is a wrong move that looks as good to someone who ignores the discards."""
    after = view.after(move)
    if ready := winning_spaces(after) or ready_spaces(after):
        return _held(view, move, max(ready, key=lambda gap: CARD_AT[gap] in after.hand))
    if uncounted and (count := _by_counting(view, move, uncounted)):
        return count
    return _draw(view, move, [own_threat(view.after(other)) for other in wrong])


def _held(view: View, move: Move, gap: Space) -> Reason:
    after, side = view.after(move), view.state.side
    line, is_plain = fours_at(after.state, side, [gap])[0], CARD_AT[gap] in after.hand
    kept = pretty(CARD_AT[gap]) if is_plain else wild_card(view)
    fact = MAKES_FOUR_AND_KEEPS.of([line], card=card_of(view, move), kept=kept)
    principle = Principle.HAND if is_plain else Principle.SAVE_JACK
    if view.state.is_removal(move):
        fact, principle = CLEARS_THE_WAY.of([line], card=kept), Principle.CLEAR
    stake = _unless_stopped(view, wins=bool(winning_spaces(after)))
    return Reason(principle, Said(stake, [line], ghosts={gap: side}) + fact)


def _unless_stopped(view: View, wins: bool) -> str:
    if view.sides > 2:
        if wins:
            return _("You win next turn unless someone stops it.")
        return _("You make a sequence next turn unless someone stops it.")
    if wins:
        return _("You win next turn unless {side} stops it.", side=next_side(view))
    return _("You make a sequence next turn unless {side} stops it.", side=next_side(view))


def _stake(view: View, move: Move) -> Said:
    """With the new fours drawn, and every gap that a draw could fill."""
    after, side = view.after(move).state, view.state.side
    new = [line for line in fours(after, side) if line not in fours(view.state, side)]
    drawn = [*new, *finishing_spaces(after, side)]
    if after.needs(side) == 1:
        return Said(_("You're one card from winning."), drawn)
    return Said(_("You're one card from a sequence."), drawn)


def _draw(view: View, move: Move, others: list[Threat]) -> Reason:
    after = view.after(move)
    hope, card, said = own_threat(after), card_of(view, move), _stake(view, move)
    outs, ways = len(hope.outs), len(hope.spaces)
    fewer_outs = max((len(other.outs) for other in others), default=0)
    fewer_ways = max((len(other.spaces) for other in others), default=0)
    # Translators: it counts the cards that would finish a sequence.
    next_best = ngettext(
        "The next best move leaves one.", "The next best move leaves {spelled}.", fewer_outs
    )
    in_cards = Said(next_best if fewer_outs else "")
    if view.state.is_removal(move):
        said += ngettext(
            "That chip was in your way, and now you have one card to hope for.",
            "That chip was in your way, and now you have {spelled} cards to hope for.",
            outs,
        )
        return Reason(Principle.CLEAR, said, in_cards)
    if ways == 1:
        needed = any_of(view.state, hope.outs)
        said += MAKES_FOUR_AND_NEEDS.of(fours(after.state, hope.side), card=card, cards=needed)
        alone = Said("" if fewer_ways else _("No other line gets that close."))
        return Reason(Principle.FULLEST, said, alone)
    if fewer_ways >= ways:
        cards = ngettext("one card", "{spelled} cards", outs)
        # Translators: {cards} is such as "four cards".
        said += ngettext(
            "The {card} leaves one way to finish, and {cards} to hope for.",
            "The {card} leaves {spelled} ways to finish, and {cards} to hope for.",
            ways,
            card=card,
            cards=cards,
        )
        return Reason(Principle.FORK, said, in_cards)
    if fours(view.state, hope.side):
        said += ngettext(
            "The {card} makes another four, so you have one way to finish.",
            "The {card} makes another four, so you have {spelled} ways to finish.",
            ways,
            card=card,
        )
    else:
        said += ngettext(
            "The {card} gives you one way to finish, on the marked space.",
            "The {card} gives you {spelled} ways to finish, on the marked spaces.",
            ways,
            card=card,
        )
    # Translators: it counts the ways to finish.
    in_ways = ngettext(
        "The next best move leaves only one.",
        "The next best move leaves only {spelled}.",
        fewer_ways,
    )
    return Reason(Principle.FORK, said, Said(in_ways if fewer_ways else ""))


def _by_counting(view: View, move: Move, uncounted: Move) -> Reason | None:
    hope, instead = (own_threat(view.after(one)) for one in (move, uncounted))
    gap = scarcest(view, (gap for gap in instead.spaces if gap not in hope.spaces))
    if gap is None:
        return None
    choice = _more_cards(card_of(view, move), len(hope.outs), len(instead.outs))
    poorer = fours_at(view.after(uncounted).state, hope.side, [gap])
    said = _stake(view, move) + gone(view, CARD_AT[gap]) + Said(choice, [*poorer, gap])
    return Reason(Principle.COUNT, said)


def _more_cards(card: str, outs: int, fewer: int) -> str:
    if fewer == 1:
        # Translators: it follows "Both 9♦ cards have gone", and "needs one" means a 9♦.
        return ngettext(
            "Don't build the line that needs one: the {card} leaves one card to hope for, not one.",
            "Don't build the line that needs one: "
            "the {card} leaves {spelled} cards to hope for, not one.",
            outs,
            card=card,
        )
    # Translators: "needs one" means a card that has gone. {other} is a number, such as "two".
    return ngettext(
        "Don't build the line that needs one: the {card} leaves one card to hope for, not {other}.",
        "Don't build the line that needs one: "
        "the {card} leaves {spelled} cards to hope for, not {other}.",
        outs,
        card=card,
        other=spelled(fewer),
    )
