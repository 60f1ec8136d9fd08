"""Why a move that makes a sequence is right."""

from ...analysis.lines import fours, opponents, possible_fives
from ...analysis.odds import cards_for, next_seat, threat
from ...coach.principles import Principle
from ...coach.threats import one_for_each_gap
from ...engine.board import CORNERS, LINES, LINES_THROUGH, Line, Space
from ...engine.cards import JACKS
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import spelled
from ...wording.moves import direction, has_corner, new_sequences, run_along
from .reason import Reason, can_win, card_of, shape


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
    card, where = card_of(view, move), direction(line)
    if has_corner(line):
        return Said(f"With the free corner, the {card} makes a sequence in your {where}.", [line])
    return Said(f"The {card} makes a sequence in your {where}.", [line])


def _several(view: View, move: Move, made: list[Line]) -> Reason:
    card, count = card_of(view, move), spelled(len(made))
    if not view.after(move).winner:
        return Reason(Principle.TWICE, Said(f"The {card} makes {count} sequences at once.", made))
    wins = Said(f"That wins at once: the {card} makes {count} sequences with one chip.", made)
    needed = view.state.needs(view.state.side) > 1
    return Reason(Principle.TWICE, wins, Said("One alone wouldn't win." if needed else ""))


def _win(view: View, move: Move, line: Line) -> Reason:
    state, card, where = view.state, card_of(view, move), direction(line)
    wins = Said(f"That wins at once: the {card} finishes your {where}.", [line])
    if has_corner(line):
        wins = Said(
            f"That wins at once: the {card} and the free corner finish your {where}.", [line]
        )
    for rival in opponents(state):
        if theirs := fours(state, rival):
            race = f"There's no need to block {SIDES[rival]}'s {shape(theirs)}."
            return Reason(Principle.WIN, wins + Said(race, threats=one_for_each_gap(state, theirs)))
    if len(shared := [space for space in LINES[line] if state.is_locked(space)]) == 1:
        again = Said("The marked chip is already locked, but it can count again.", shared)
        return Reason(Principle.TWICE, wins + again)
    if move.card in JACKS:
        return Reason(Principle.WIN, wins + "There's nothing better to save a jack for.")
    return Reason(Principle.WIN, wins, _if_you_wait(view, move))


def _which_five(view: View, move: Move, best: Move) -> Said | None:
    (chips, spare), (most, other_spare) = head_start(view, move), head_start(view, best)
    if chips < most and best.space == move.space:
        better = "You could lock another five, and keep the marked chip to start your next."
        return Said(better, other_spare[:1])
    if len(spare) > 1:
        return Said("Lock these five, and the marked spare chips start your next sequence.", spare)
    if spare:
        return Said("Lock these five, and the marked spare chip starts your next sequence.", spare)
    return None


def _sequence(view: View, move: Move, line: Line) -> Reason:
    state, after, said = view.state, view.after(move), _finishes(view, move, line)
    danger, left = threat(view, next_seat(view)), threat(after, next_seat(view))
    name = SIDES[danger.side]
    if left.spaces:
        race = f"{name.title()} is one chip short too, but that chip wouldn't win the game."
        if not left.outs:
            race = f"{name.title()} is one chip short too, but no card is left to finish with."
        elif can_win(after, left):
            race = f"Watch out, though: {name} wins with one more chip."
        return Reason(
            Principle.SCORE,
            said + Said(race, threats=one_for_each_gap(after.state, fours(after.state, left.side))),
        )
    if danger.spaces:
        theirs = fours(state, danger.side)
        blocks = Said(
            f"The same chip blocks {name}'s {shape(theirs)}.",
            threats=one_for_each_gap(state, theirs),
        )
        return Reason(Principle.TWICE, said + blocks)
    ways = [way for way in view.legal_moves() if way.space == move.space and way.lines]
    if ways and not any(head_start(view, way)[0] for way in ways):
        spare = [
            space for space in run_along(after.state, state.side, line) if space not in LINES[line]
        ]
        either = "Lock any five of those, since there's no room there for a second."
        return Reason(Principle.SCORE, said + Said(either, spare))
    if move.card in JACKS:
        said += "That's worth a jack."
    return Reason(Principle.SCORE, said, _if_you_wait(view, move))


def _if_you_wait(view: View, move: Move) -> Said:
    name = view.side_of(next_seat(view))
    if cards_for(view.state, [move.space or ""], view.unseen):
        return Said(f"If you wait, {name} could take that space.")
    return Said()
