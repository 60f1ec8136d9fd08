"""The position editor's verdict: what counts, and what is locked, dead or legal."""

from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import Move
from ..engine.table import SIDES, side_name
from ..engine.view import View
from ..language import _, capitalised, listing, ngettext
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
        parts = reasons[:1] or [_scores(view), _("Add a card to see where it can go.")]
    return " ".join(parts)


def _scores(view: View) -> str:
    if view.winner:
        return _("{side} has won.", side=capitalised(side_name(view.winner)))
    counts = [
        ngettext(
            "{side} has one sequence.",
            "{side} has {spelled} sequences.",
            len(lines),
            side=capitalised(side_name(side)),
        )
        for side, lines in enumerate(view.state.sequences)
        if lines
    ]
    return " ".join(counts) or _("Nobody has a sequence.")


def _about_the_board(view: View) -> list[Badge]:
    return [
        Badge(SIDES[side], " ".join([_standing(view, side), *long_runs(view.state, side)]))
        for side in range(view.sides)
    ]


def _standing(view: View, side: int) -> str:
    name, needs = capitalised(side_name(side)), view.state.needs(side)
    if not view.state.sequences[side]:
        if view.winner:
            return _("{side} has no sequences and has lost.", side=name)
        return ngettext(
            "{side} has no sequences and needs {n} more.",
            "{side} has no sequences and needs {n} more.",
            needs,
            side=name,
        )
    made = _sequences(view, side)
    if view.winner == SIDES[side]:
        # Translators: {sequences} is such as "two sequences (a2-e2 and c5-g5, locked)".
        return _("{side} has {sequences} and has won.", side=name, sequences=made)
    if view.winner:
        # Translators: {sequences} is such as "one sequence (c5-g5, locked)".
        return _("{side} has {sequences} and has lost.", side=name, sequences=made)
    # Translators: {sequences} is such as "one sequence (c5-g5, locked)".
    return ngettext(
        "{side} has {sequences} and needs {n} more.",
        "{side} has {sequences} and needs {n} more.",
        needs,
        side=name,
        sequences=made,
    )


def _sequences(view: View, side: int) -> str:
    lines = view.state.sequences[side]
    if view.rules.breakable:
        # Translators: it follows "Blue has". {lines} is such as "c5-g5".
        return ngettext(
            "one sequence ({lines}, which a jack may break)",
            "{spelled} sequences ({lines}, which a jack may break)",
            len(lines),
            lines=listing(lines),
        )
    # Translators: it follows "Blue has". {lines} is such as "c5-g5".
    return ngettext(
        "one sequence ({lines}, locked)",
        "{spelled} sequences ({lines}, locked)",
        len(lines),
        lines=listing(lines),
    )


def _about_the_hand(view: View) -> list[str]:
    if view.is_over:
        return [_("The game is over, so no move is legal.")]
    return [_about_a_card(view, card) for card in dict.fromkeys(view.hand)]


def _about_a_card(view: View, card: Card) -> str:
    if view.state.is_dead(card):
        return ruling(view, Move(card))[1].text
    moves = (move for move in view.legal_moves() if move.card == card)
    spaces, name = [*dict.fromkeys(move.space for move in moves if move.space)], pretty(card)
    if card not in JACKS:
        return _("{card} can go on {spaces}.", card=name, spaces=listing(spaces, "or"))
    if card in view.state.table.wild_jacks:
        if not spaces:
            return _("{card} is wild: it can go on no open spaces.", card=name)
        return ngettext(
            "{card} is wild: it can go on one open space.",
            "{card} is wild: it can go on {spelled} open spaces.",
            len(spaces),
            card=name,
        )
    if not spaces:
        return _("{card} can remove nothing, and is not dead.", card=name)
    # Translators: {spaces} is where the chips are, such as "c5 or d6".
    return _("{card} can remove {spaces}.", card=name, spaces=listing(spaces, "or"))
