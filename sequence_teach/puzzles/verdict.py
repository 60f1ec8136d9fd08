"""The position editor's verdict: what counts, and what is locked, dead or legal."""

from ..engine.cards import JACKS, pretty
from ..engine.notation import Move
from ..engine.table import SIDES
from ..engine.view import View
from ..engine.words import counted, listing
from ..ui.screen import Badge
from ..wording.ruling import long_runs, ruling


def in_full(view: View) -> tuple[Badge | str, ...]:
    return *_about_the_board(view), *_about_the_hand(view)


def in_brief(view: View) -> str:
    reasons = [why for side in range(view.sides) for why in long_runs(view.state, side)]
    if view.hand:
        parts = [_scores(view), _about_the_hand(view)[-1]]
    elif view.is_over:
        parts = [_scores(view), *reasons[:1]]
    else:
        parts = reasons[:1] or [_scores(view), "Add a card to see where it can go."]
    return " ".join(parts)


def _scores(view: View) -> str:
    if view.winner:
        return f"{view.winner.title()} has won."
    counts = [
        f"{SIDES[side].title()} has {counted(len(lines), 'sequence')}."
        for side, lines in enumerate(view.state.sequences)
        if lines
    ]
    return " ".join(counts) or "Nobody has a sequence."


def _about_the_board(view: View) -> list[Badge]:
    state, rows = view.state, []
    for index, lines in enumerate(state.sequences):
        side = SIDES[index]
        fate = "which a jack may break" if view.rules.breakable else "locked"
        which = f" ({listing(lines)}, {fate})" if lines else ""
        result = f"needs {state.needs(index)} more"
        if view.winner:
            result = "has won" if view.winner == side else "has lost"
        count = f"{side.title()} has {counted(len(lines), 'sequence')}{which} and {result}."
        rows.append(Badge(side, " ".join([count, *long_runs(state, index)])))
    return rows


def _about_the_hand(view: View) -> list[str]:
    if view.is_over:
        return ["The game is over, so no move is legal."]
    rows, moves = [], view.legal_moves()
    for card in dict.fromkeys(view.hand):
        spaces = list(
            dict.fromkeys(move.space for move in moves if move.card == card and move.space)
        )
        name = pretty(card)
        if view.state.is_dead(card):
            rows.append(ruling(view, Move(card))[1].text)
        elif card not in JACKS:
            rows.append(f"{name} can go on {listing(spaces, 'or')}.")
        elif card in view.state.table.wild_jacks:
            rows.append(f"{name} is wild: it can go on {counted(len(spaces), 'open space')}.")
        else:
            rows.append(f"{name} can remove {listing(spaces, 'or') or 'nothing, and is not dead'}.")
    return rows
