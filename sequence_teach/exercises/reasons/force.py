"""Why a move wins against any defence."""

from dataclasses import replace

from ...analysis.force import within_reach
from ...analysis.odds import cards_for, held_gaps, jacks_left, winning_spaces
from ...coach.principles import Principle
from ...engine.board import CARD_AT, LINES, Line, Space
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.view import View
from ...language import _, capitalised, ngettext
from ...wording.jacks import goes_by_eyes
from ...wording.moves import gaps_in, new_sequences
from .by_direction import WINS_NEXT_TURN
from .reason import Reason, card_of, fours_at, gone, next_side, wild_card


def why_next_turn(view: View, move: Move) -> Reason:
    """For a move after which no reply stops a win next turn."""
    after, side, name = view.after(move), view.state.side, next_side(view)
    wins = winning_spaces(after)
    lines = fours_at(after.state, side, wins)
    drawn = Said(named=lines, ghosts=dict.fromkeys(wins, side))
    if len(wins) > 1:
        stop = _too_many_to_stop(view, after, len(wins))
        return Reason(Principle.FORK, drawn + _ways(view, move, wins) + stop)
    if not wins or cards_for(after.state, wins, after.unseen):  # it has no card, or no good one
        sure = _("You win next turn, whatever {side} plays.", side=name)
        return Reason(Principle.HAND, drawn + sure)
    card = CARD_AT[wins[0]]
    kept = pretty(card) if card in after.hand else wild_card(view)
    ready = WINS_NEXT_TURN.of(lines, card=kept)
    if move.space in wins:
        ready = _("With that chip gone, your {card} wins there next turn.", card=kept)
    elif new_sequences(view.state, after.state):
        ready = _("That locks one sequence, and your {card} wins next turn.", card=kept)
    elif view.state.is_placement(move) and all(move.space in LINES[line] for line in lines):
        # Translators: {card} and {kept} are each such as "7♥" or "two-eyed jack".
        ready = _(
            "The {card} makes four, and your {kept} wins next turn.",
            card=card_of(view, move),
            kept=kept,
        )
    if not jacks_left(after)[1]:
        stop = _("{side} can't have a jack to stop you.", side=capitalised(name))
    elif goes_by_eyes(view.rules):
        stop = _("Not even a one-eyed jack can stop you.")
    else:
        stop = _("Not even a removing jack can stop you.")
    return Reason(Principle.COUNT, drawn + ready + gone(after, card) + stop)


def _too_many_to_stop(view: View, after: View, ways: int) -> str:
    by_eyes = goes_by_eyes(view.rules)
    if not jacks_left(after)[1]:
        side = capitalised(next_side(view))
        if by_eyes:
            # Translators: only one of your ways to win. No such jack is left for them to hold.
            return _("{side} can block only one, and can't have a one-eyed jack.", side=side)
        return _("{side} can block only one, and can't have a removing jack.", side=side)
    if ways == 2:
        if by_eyes:
            # Translators: both of your ways to win.
            return _("No block or one-eyed jack can stop both.")
        return _("No block or removing jack can stop both.")
    if by_eyes:
        # Translators: all of your ways to win.
        return _("No block or one-eyed jack can stop them all.")
    return _("No block or removing jack can stop them all.")


def _ways(view: View, move: Move, wins: list[Space]) -> str:
    after, card, ways = view.after(move), card_of(view, move), len(wins)
    needs_jack = any(CARD_AT[gap] not in after.hand for gap in wins)
    if new_sequences(view.state, after.state):
        if needs_jack:
            # Translators: {card} is "two-eyed jack" or "wild jack".
            return ngettext(
                "That locks one sequence, and your {card} has one way to win next turn.",
                "That locks one sequence, and your {card} has {spelled} ways to win next turn.",
                ways,
                card=wild_card(view),
            )
        return ngettext(
            "The {card} locks one sequence, and gives you one way to win next turn.",
            "The {card} locks one sequence, and gives you {spelled} ways to win next turn.",
            ways,
            card=card,
        )
    if needs_jack:
        # Translators: {card} is "two-eyed jack" or "wild jack".
        return ngettext(
            "That gives your {card} one way to win next turn.",
            "That gives your {card} {spelled} ways to win next turn.",
            ways,
            card=wild_card(view),
        )
    return ngettext(
        "The {card} gives you one way to win next turn, with cards that you hold.",
        "The {card} gives you {spelled} ways to win next turn, with cards that you hold.",
        ways,
        card=card,
    )


def why_in_time(view: View, move: Move, turns: int) -> Reason:
    """For a move after which the win may take all of the `turns` that are left."""
    after, side = view.after(move), view.state.side
    lines, card = _in_reach(view, move, turns), card_of(view, move)
    held = {gap: side for line in lines for gap in held_gaps(after, line)}
    stake = ngettext("You win within one more turn.", "You win within {spelled} more turns.", turns)
    if new_sequences(view.state, after.state):
        fact = _(
            "The {card} makes a sequence, and your cards can finish each marked line.", card=card
        )
    elif view.state.is_removal(move):
        fact = _("With that chip gone, your cards can finish each marked line.")
    elif winning_spaces(after):
        fact = _(
            "The {card} threatens to win, and your cards can finish each marked line.", card=card
        )
    else:
        fact = _("After the {card}, your cards can finish each marked line.", card=card)
    stop = _("{side} can't stop everything.", side=capitalised(next_side(view)))
    return Reason(Principle.FORK, Said(stake, lines, ghosts=held) + fact + stop)


def _in_reach(view: View, move: Move, turns: int) -> list[Line]:
    """The fives that the kept cards could fill, if need be after taking off a chip."""
    after, side = view.after(move), view.state.side
    wilds = sum(card in view.state.table.wild_jacks for card in after.hand)
    lines = [
        line
        for line in within_reach(after, turns)
        if len(gaps_in(after.state, line)) - len(held_gaps(after, line)) <= wilds
    ]
    again = View(replace(after.state, turn=view.seat), view.seat, after.hand, after.hand_sizes)
    for take in filter(again.state.is_removal, again.legal_moves()):
        cleared = again.after(take)
        if take.space in winning_spaces(cleared):
            lines += fours_at(cleared.state, side, [take.space])
    return [*dict.fromkeys(lines)]
