"""Why a move wins against any defence."""

from dataclasses import replace

from ...analysis.force import within_reach
from ...analysis.odds import cards_for, held_gaps, jacks_left, next_seat, winning_spaces
from ...coach.principles import Principle
from ...engine.board import CARD_AT, LINES, Line, Space
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.view import View
from ...engine.words import spelled
from ...wording.jacks import removing_jack, wild_jack
from ...wording.moves import gaps_in, new_sequences
from .reason import Reason, card_of, fours_at, gone, shape


def why_next_turn(view: View, move: Move) -> Reason:
    """For a move after which no reply stops a win next turn."""
    after, side, name = view.after(move), view.state.side, view.side_of(next_seat(view))
    wins, jack = winning_spaces(after), removing_jack(view.rules)
    lines = fours_at(after.state, side, wins)
    drawn = Said(named=lines, ghosts=dict.fromkeys(wins, side))
    if len(wins) > 1:
        stop = f"{name.title()} can block only one, and can't have a {jack}."
        if jacks_left(after)[1]:
            stop = f"No block or {jack} can stop {'both' if len(wins) == 2 else 'them all'}."
        return Reason(Principle.FORK, drawn + _ways(view, move, wins) + stop)
    if not wins or cards_for(after.state, wins, after.unseen):  # it has no card, or no good one
        return Reason(Principle.HAND, drawn + f"You win next turn, whatever {name} plays.")
    card = CARD_AT[wins[0]]
    kept = pretty(card) if card in after.hand else wild_jack(view.rules)
    ready = f"Your {kept} wins next turn, in the marked {shape(lines)}."
    if move.space in wins:
        ready = f"With that chip gone, your {kept} wins there next turn."
    elif new_sequences(view.state, after.state):
        ready = f"That locks one sequence, and your {kept} wins next turn."
    elif view.state.is_placement(move) and all(move.space in LINES[line] for line in lines):
        ready = f"The {card_of(view, move)} makes four, and your {kept} wins next turn."
    stop = f"{name.title()} can't have a jack to stop you."
    if jacks_left(after)[1]:
        stop = f"Not even a {jack} can stop you."
    return Reason(Principle.COUNT, drawn + ready + gone(after, card) + stop)


def _ways(view: View, move: Move, wins: list[Space]) -> str:
    after, card, ways = view.after(move), card_of(view, move), spelled(len(wins))
    needs_jack, jack = any(CARD_AT[gap] not in after.hand for gap in wins), wild_jack(view.rules)
    if new_sequences(view.state, after.state):
        if needs_jack:
            return f"That locks one sequence, and your {jack} has {ways} ways to win next turn."
        return f"The {card} locks one sequence, and gives you {ways} ways to win next turn."
    if needs_jack:
        return f"That gives your {jack} {ways} ways to win next turn."
    return f"The {card} gives you {ways} ways to win next turn, with cards that you hold."


def why_in_time(view: View, move: Move, turns: int) -> Reason:
    """For a move after which the win may take all of the `turns` that are left."""
    after, side, name = view.after(move), view.state.side, view.side_of(next_seat(view))
    lines, card = _in_reach(view, move, turns), card_of(view, move)
    held = {gap: side for line in lines for gap in held_gaps(after, line)}
    stake = Said(f"You win within {spelled(turns)} more turns.", lines, ghosts=held)
    if new_sequences(view.state, after.state):
        fact = f"The {card} makes a sequence, and your cards can finish each marked line."
    elif view.state.is_removal(move):
        fact = "With that chip gone, your cards can finish each marked line."
    elif winning_spaces(after):
        fact = f"The {card} threatens to win, and your cards can finish each marked line."
    else:
        fact = f"After the {card}, your cards can finish each marked line."
    return Reason(Principle.FORK, stake + fact + f"{name.title()} can't stop everything.")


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
