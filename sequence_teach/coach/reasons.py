"""The words and the drawing for each topic. Every sentence is counted from the position."""

from collections.abc import Callable
from typing import NamedTuple

from ..analysis.lines import fork_spaces, fours
from ..analysis.odds import held_gaps
from ..engine.board import CARD_AT, SPACES_OF, Line
from ..engine.cards import pretty
from ..engine.said import Said
from ..engine.table import SIDES, Side
from ..engine.view import View
from ..engine.words import listing, spelled
from ..wording.jacks import wild_jack
from ..wording.moves import direction, gaps_in, has_corner
from .effect import Effect, Topic, has_wild_jack
from .threats import in_red, their_fours


class Reason(NamedTuple):
    """Why a move is good."""

    idea: Said  # leads to the move without naming it
    does: Said  # follows the move
    missed: str = ""  # comes before the idea, when another move was played


def own(text: str, view: View, *lines: Line) -> Said:
    """The words, with these lines marked, and a ghost on each gap whose card is held."""
    side = view.state.table.side_of[view.seat]
    return Said(text, lines, ghosts={gap: side for one in lines for gap in held_gaps(view, one)})


def _filled(view: View, line: Line) -> str:
    """Such as "three in this row, with the corner"."""
    count = spelled(5 - len(gaps_in(view.state, line)))
    return f"{count} in this {direction(line)}{', with the corner' if has_corner(line) else ''}"


def _in_hand(view: View, line: Line) -> str:
    """Such as "the 7♥ and 8♥", for the line's gaps. A wild jack counts if it would finish it."""
    gaps, held = gaps_in(view.state, line), held_gaps(view, line)
    cards = [pretty(CARD_AT[gap]) for gap in held]
    if has_wild_jack(view) and len(gaps) == len(held) + 1:
        jack = f"a {wild_jack(view.rules)}"
        return f"the {listing([*cards, jack])}" if cards else jack
    return f"the {listing(cards)}" if cards else ""


def _wins(effect: Effect) -> Reason:
    view, lines = effect.view, effect.made
    idea = own(f"You can win right now! Look at this {direction(lines[0])}.", view, *lines)
    return Reason(idea, Said("It wins the game!", lines))


def _swaps(effect: Effect) -> Reason:
    card = effect.move.card or ""
    spaces, dead = SPACES_OF[card], f"Both spaces of your {pretty(card)} are covered"
    if effect.view.state.is_free_swap(effect.move):
        idea = Said(f"{dead}, and swapping it first is free.", spaces)
        return Reason(idea, Said("Both its spaces are covered, and you still get to play.", spaces))
    idea = Said(f"{dead}, and swapping it is worth your whole turn here.", spaces)
    return Reason(idea, Said("It takes your turn, but a new card is worth that here.", spaces))


def _scores(effect: Effect) -> Reason:
    view, lines = effect.view, effect.made
    if len(lines) > 1:
        idea = own("One chip can make a sequence in each of these lines.", view, *lines)
        return Reason(idea, Said(f"It makes {spelled(len(lines))} sequences at once!", lines))
    idea = own(f"You can make a sequence in this {direction(lines[0])} now.", view, *lines)
    if view.rules.breakable:
        return Reason(idea, Said("It makes a sequence.", lines))
    return Reason(idea, Said("It makes a sequence, which locks those chips in.", lines))


def _defends(effect: Effect) -> Reason:
    view, left = effect.view, their_fours(effect.view, effect.after)
    if lines := effect.broken:
        sequence = f"{view.sequences[lines[0]]}'s sequence in {in_red(lines)}"
        drawing = Said(threats=lines)
        idea = drawing + f"You can take off a chip, and break {sequence}."
        return Reason(idea, drawing + f"It breaks {sequence}.")
    rival, lines = next(iter(effect.stopped.items()))
    name, where = SIDES[rival], in_red(lines)
    if effect.removes:
        idea = Said(f"{name.title()} is one chip short in {where}, and you can take off a chip.")
        return Reason(idea, Said(f"It breaks up {name}'s four in {where}."))
    stop = "make it harder" if rival in left else "stop it"
    idea = Said(f"{name.title()} is one chip short in {where}, and you can {stop}.")
    return Reason(idea, Said(f"It blocks {name}'s four in {where}."))


def _victim(effect: Effect) -> Side:
    """The side whose chip a removal takes."""
    return SIDES[effect.view.state.owner(effect.move.space or "")]


def _clears(effect: Effect) -> Reason:
    view, after, line = effect.view, effect.after, effect.own_lines[0]
    chip, this = _victim(effect), f"this {direction(line)}"
    idea = f"Just one {chip} chip is spoiling {this} for you, and you can take it off."
    does = f"It clears {this} for you."
    if len(gaps_in(after.state, line)) < 5:
        does = f"It clears your way, and you have {_filled(after, line)}."
    if cards := _in_hand(after, line):
        does = f"It clears {this} for you, and you hold {cards} for it."
    return Reason(own(idea, view, line), own(does, after, line))


def _builds(effect: Effect) -> Reason:
    view, after, line = effect.view, effect.after, effect.own_lines[0]
    gaps, this = len(gaps_in(view.state, line)), f"this {direction(line)}"
    so_far = f"You have {_filled(view, line)}"
    if gaps + has_corner(line) == 5:
        so_far = f"The corner starts {this} for free" if gaps < 5 else f"Nobody is in {this} yet"
    idea = own(f"{so_far}, and you hold {_in_hand(view, line) or 'a jack'} for it.", view, line)
    made = f"That starts {this}" if gaps == 5 else f"That makes {_filled(after, line)}"
    kept = _in_hand(after, line)
    does = own(f"{made}, and you still hold {kept} for it." if kept else f"{made}.", after, line)
    if effect.move.space in fork_spaces(view.state, view.state.side):
        lines = {*fours(after.state, view.state.side)} - {*fours(view.state, view.state.side)}
        does = own(
            "That leaves you one chip short, with two ways to finish.", after, *sorted(lines)
        )
    return Reason(idea, does, "Another move builds more.")


def _theirs(view: View, line: Line) -> tuple[str, Said]:
    """The name and the drawing of a rival's shorter line. It is red unless a four needs to be."""
    if their_fours(view, view):
        return f"this {direction(line)}", Said(named=[line])
    return in_red([line]), Said(threats=[line])


def _blocks(effect: Effect) -> Reason:
    view, threes = effect.view, effect.spoiled(3)
    rival, line = max(threes, key=threes.__getitem__)
    name, (where, drawing) = SIDES[rival], _theirs(view, line)
    three = "three with the corner" if has_corner(line) else "three"
    if effect.removes:
        idea = f"{name.title()} has {three} in {where}, and you can take off one of its chips."
        return Reason(drawing + idea, drawing + f"It breaks up {name}'s {three} in {where}.")
    idea = f"{name.title()} has {three} in {where}, and you can spoil it."
    does = f"It blocks {name}'s {three} in {where}."
    if effect.move.space in fork_spaces(view.state, rival):
        idea = f"One more chip in {where} could give {name} two ways to finish."
        does = f"It blocks {where}, where one more chip would give {name} two ways to finish."
    return Reason(drawing + idea, drawing + does, "A block matters more here.")


def _makes_room(effect: Effect) -> Reason:
    """What a removal does for the shorter lines through its space."""
    view, after, chip = effect.view, effect.after, _victim(effect)
    lines, twos = effect.own_lines[:1], effect.spoiled(2)
    if twos:
        where, drawing = _theirs(view, max(twos, key=twos.__getitem__)[1])
        idea = f"You can take off a {chip} chip in {where}."
        does = f"It takes off a {chip} chip in {where}."
        if lines:
            this = f"this {direction(lines[0])}"
            idea = f"You can take off a {chip} chip in {where}, and open {this} for yourself."
            does = f"It takes off a {chip} chip in {where}, and opens {this} for you."
        return Reason(own(idea, view, *lines) + drawing, own(does, after, *lines) + drawing)
    return _clears(effect) if lines else _does_little(effect)


def _has_room(effect: Effect) -> Reason:
    if effect.removes:
        return _makes_room(effect)
    view, after, lines, twos = effect.view, effect.after, effect.own_lines[:2], effect.spoiled(2)
    if twos:
        rival, line = max(twos, key=twos.__getitem__)
        where, drawing = _theirs(view, line)
        way = f"in {SIDES[rival]}'s way in {where}"
        idea, does = f"You can get {way}.", f"That gets {way}."
        if lines:
            idea = f"One space lets you work on your own {direction(lines[0])}, and get {way}."
            does = f"That works on your own {direction(lines[0])}, and gets {way}."
        return Reason(own(idea, view, *lines[:1]) + drawing, own(does, after, *lines[:1]) + drawing)
    if len(lines) < 2:
        return _builds(effect) if lines else _does_little(effect)
    both = f"this {direction(lines[0])} and this {direction(lines[1])}"
    both = "these two diagonals" if direction(lines[0]) == direction(lines[1]) else both
    idea, does = f"You can play where {both} cross.", f"That space is where {both} cross."
    return Reason(own(idea, view, *lines), own(does, after, *lines), "Another space has more room.")


def _does_little(effect: Effect) -> Reason:
    if effect.move.space is None:
        return Reason(Said("None of your cards can be played."), Said("You have nothing to play."))
    spaces = [effect.move.space]
    if effect.removes:
        idea = Said(f"No move does much now, so take off this {_victim(effect)} chip.", spaces)
        return Reason(idea, Said("It takes off a stray chip, and gets you a new card.", spaces))
    idea = Said("No move does much now, so use up the card that you will miss least.", spaces)
    return Reason(idea, Said("It does little on the board, but it gets you a new card.", spaces))


REASONS: dict[Topic, Callable[[Effect], Reason]] = {
    Topic.WIN: _wins,
    Topic.SWAP: _swaps,
    Topic.SCORE: _scores,
    Topic.DEFEND: _defends,
    Topic.CLEAR: _clears,
    Topic.BUILD: _builds,
    Topic.BLOCK: _blocks,
    Topic.ROOM: _has_room,
}


def main_topic(effect: Effect) -> Topic | None:
    """What the move does most for, if it does anything."""
    if effect.made:
        return Topic.WIN if effect.after.winner else Topic.SCORE
    # Any space has some room, so only a part of it is to this move's credit.
    topic = max(REASONS, key=lambda one: effect.worth(one) / (3 if one is Topic.ROOM else 1))
    return topic if effect.worth(topic) > 0 else None


def reason_for(effect: Effect, topic: Topic | None) -> Reason:
    return REASONS[topic](effect) if topic else _does_little(effect)
