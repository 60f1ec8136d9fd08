"""Why a move that makes a sequence is right."""

from ...analysis.lines import fours, opponents, possible_fives
from ...analysis.odds import cards_for, next_seat, threat
from ...coach.principles import Principle
from ...coach.threats import one_for_each_gap
from ...engine.board import CORNERS, LINES, LINES_THROUGH, Line, Space
from ...engine.cards import JACKS
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.table import side_name
from ...engine.view import View
from ...language import _, capitalised, ngettext
from ...wording.moves import direction, has_corner, new_sequences, run_along
from .by_direction import (
    BLOCKS_TOO,
    MAKES_A_SEQUENCE,
    MAKES_ONE_WITH_A_CORNER,
    NO_NEED_TO_BLOCK,
    WINS,
    WINS_WITH_A_CORNER,
)
from .reason import Reason, as_long_as_english, can_win, card_of, next_side


@as_long_as_english
def why_score(view: View, move: Move, best: Move) -> Reason:
    """`best` is the answer to teach, which may lock another five."""
    after = view.after(move)
    made = new_sequences(view.state, after.state)
    if len(made) > 1:
        return _several(view, move, made)
    if after.winner:
        return _win(view, move, made[0])
    if move.lines and (choice := _which_five(view, move, best)):
        return Reason(Principle.SCORE, _finishes(view, move, made[0]) + choice)
    return _sequence(view, move, made[0])


def head_start(view: View, move: Move) -> tuple[int, list[Space]]:
    """The chips in the fullest five that carries on from the one locked, and its spare ones."""
    after, side = view.after(move).state, view.state.side
    starts = [(0, list[Space]())]
    for five in move.lines:
        spare = [s for s in run_along(after, side, five) if s not in (*LINES[five], *CORNERS)]
        for space in spare:
            for line, chips in possible_fives(after, side, LINES_THROUGH[space]).items():
                if direction(line) is direction(five) and {*LINES[line]} & {*LINES[five]}:
                    starts.append((chips, [s for s in spare if s in LINES[line]]))
    return max(starts)


def _finishes(view: View, move: Move, line: Line) -> Said:
    words = MAKES_ONE_WITH_A_CORNER if has_corner(line) else MAKES_A_SEQUENCE
    return Said(words.of([line], card=card_of(view, move)), [line])


def _several(view: View, move: Move, made: list[Line]) -> Reason:
    card = card_of(view, move)
    if not view.after(move).winner:
        makes = ngettext(
            "The {card} makes one sequence at once.",
            "The {card} makes {spelled} sequences at once.",
            len(made),
            card=card,
        )
        return Reason(Principle.TWICE, Said(makes, made))
    wins = ngettext(
        "That wins at once: the {card} makes one sequence with one chip.",
        "That wins at once: the {card} makes {spelled} sequences with one chip.",
        len(made),
        card=card,
    )
    needed = view.state.needs(view.state.side) > 1
    # Translators: one sequence alone.
    aside = _("One alone wouldn't win.") if needed else ""
    return Reason(Principle.TWICE, Said(wins, made), Said(aside))


def _win(view: View, move: Move, line: Line) -> Reason:
    state, words = view.state, WINS_WITH_A_CORNER if has_corner(line) else WINS
    wins = Said(words.of([line], card=card_of(view, move)), [line])
    for rival in opponents(state):
        if theirs := fours(state, rival):
            race = NO_NEED_TO_BLOCK.of(theirs, side=side_name(rival))
            return Reason(Principle.WIN, wins + Said(race, threats=one_for_each_gap(state, theirs)))
    if len(shared := [space for space in LINES[line] if state.is_locked(space)]) == 1:
        again = Said(_("The marked chip is already locked, but it can count again."), shared)
        return Reason(Principle.TWICE, wins + again)
    if move.card in JACKS:
        return Reason(Principle.WIN, wins + _("There's nothing better to save a jack for."))
    return Reason(Principle.WIN, wins, _if_you_wait(view, move))


def _which_five(view: View, move: Move, best: Move) -> Said | None:
    (chips, spare), (most, other_spare) = head_start(view, move), head_start(view, best)
    if chips < most and best.space == move.space:
        better = _("You could lock another five, and keep the marked chip to start your next.")
        return Said(better, other_spare[:1])
    if spare:
        keep = ngettext(
            "Lock these five, and the marked spare chip starts your next sequence.",
            "Lock these five, and the marked spare chips start your next sequence.",
            len(spare),
        )
        return Said(keep, spare)
    return None


def _sequence(view: View, move: Move, line: Line) -> Reason:
    state, after, said = view.state, view.after(move), _finishes(view, move, line)
    danger, left = threat(view, next_seat(view)), threat(after, next_seat(view))
    name = side_name(danger.side)
    if left.spaces:
        race = _(
            "{side} is one chip short too, but that chip wouldn't win the game.",
            side=capitalised(name),
        )
        if not left.outs:
            race = _(
                "{side} is one chip short too, but no card is left to finish with.",
                side=capitalised(name),
            )
        elif can_win(after, left):
            race = _("Watch out, though: {side} wins with one more chip.", side=name)
        return Reason(
            Principle.SCORE,
            said + Said(race, threats=one_for_each_gap(after.state, fours(after.state, left.side))),
        )
    if danger.spaces:
        theirs = fours(state, danger.side)
        blocks = Said(BLOCKS_TOO.of(theirs, side=name), threats=one_for_each_gap(state, theirs))
        return Reason(Principle.TWICE, said + blocks)
    ways = [way for way in view.legal_moves() if way.space == move.space and way.lines]
    if ways and not any(head_start(view, way)[0] for way in ways):
        spare = [
            space for space in run_along(after.state, state.side, line) if space not in LINES[line]
        ]
        either = _("Lock any five of those, since there's no room there for a second.")
        return Reason(Principle.SCORE, said + Said(either, spare))
    if move.card in JACKS:
        said += _("That's worth a jack.")
    return Reason(Principle.SCORE, said, _if_you_wait(view, move))


def _if_you_wait(view: View, move: Move) -> Said:
    if cards_for(view.state, [move.space or ""], view.unseen):
        return Said(_("If you wait, {side} could take that space.", side=next_side(view)))
    return Said()
