"""The guide of a first game, which stops to explain each rule the first time that it comes up."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..analysis.lines import fours, possible_fives
from ..engine.board import CORNERS, LINES, LINES_THROUGH, SPACES_OF, Line, Space
from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import PASS
from ..engine.table import Table
from ..engine.view import View
from ..language import _
from ..ui.screen import Tab
from ..wording.house_rules import how_to_win
from ..wording.jacks import goes_by_eyes, what_a_jack_does
from ..wording.moves import gaps_in, new_sequences
from . import guide_rules as rules
from .game import Game, was_reshuffled
from .tips import BLUE, GREEN


class Stop(NamedTuple):
    about: rules.Rule
    occasion: str  # what brought the rule up, which may point at the board
    named: tuple[Space | Line, ...] = ()
    card: Card | None = None  # the one in the hand that it speaks of

    @property
    def rule(self) -> str:
        """Its title in English, which is its key in any language."""
        return self.about.title

    def text(self, table: Table) -> str:
        return f"{self.occasion} {self.about.explanation(table)}".strip()


class Guide:
    """For one person in seat 0, against the computer."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.explained: dict[str, rules.Rule] = {}

    def stop(self, choosing_a_five: bool) -> Stop | None:
        """The first rule that applies now and hasn't been explained."""
        long_line = [Stop(rules.LONG_LINE, _("That's more than five!"))] if choosing_a_five else []
        stops = chain(self._stops(), long_line)
        return next((stop for stop in stops if stop.rule not in self.explained), None)

    def skip_stops(self) -> None:
        """When a saved game is replayed, its rules have been met already."""
        self.explained = {stop.rule: stop.about for stop in self._stops()} | self.explained

    def tab(self) -> Tab:
        table, latest_first = self.game.position.state.table, reversed(self.explained.values())
        met = (f"{_(rule.title)}. {rule.explanation(table)}" for rule in latest_first)
        return Tab(_("Rules so far"), tuple(met))

    def _stops(self) -> Iterator[Stop]:
        game = self.game
        view = game.position.view(0)  # the guide sees no more than the learner does
        if game.log:
            before = game.positions[-2].view(0)
            yield from _about_the_card_played(before, view)
            yield from _about_the_lines_made(before, view)
        if game.choosing:
            yield from _about_your_hand(view)
            yield from _about_your_chances(view)


def _about_your_hand(view: View) -> Iterator[Stop]:
    state, by_eyes = view.state, goes_by_eyes(view.rules)
    colour = _("You are blue.")
    yield Stop(rules.TAKING_A_TURN, f"{colour} {how_to_win(state.table)}")
    if state.turns_played >= 8:
        yield Stop(rules.COACH, _("Stuck?"))
    for card in view.hand:
        if card in state.table.wild_jacks:
            rule = rules.TWO_EYED_JACKS if by_eyes else rules.WILD_JACKS
            yield Stop(rule, what_a_jack_does(view.rules, card), card=card)
        elif card in JACKS:
            rule = rules.ONE_EYED_JACKS if by_eyes else rules.REMOVING_JACKS
            yield Stop(rule, what_a_jack_does(view.rules, card), card=card)
        elif state.is_dead(card):
            dead = _("Your {card} is dead: both its spaces are covered.", card=pretty(card))
            yield Stop(rules.DEAD_CARD, dead, SPACES_OF[card], card)


def _about_your_chances(view: View) -> Iterator[Stop]:
    state = view.state
    for line in fours(state, BLUE):
        said = _("You need just one more chip in this line!")
        yield Stop(rules.ONE_TO_GO, said, (line, *gaps_in(state, line)))
    for line in fours(state, GREEN):
        said = _("Look out! Green needs just one more chip in this line.")
        yield Stop(rules.BLOCKING, said, (line, *gaps_in(state, line)))
    if view.legal_moves() == (PASS,):
        yield Stop(rules.PASSING, _("You'll have to pass."))


def _about_the_card_played(before: View, view: View) -> Iterator[Stop]:
    move = view.last_move or PASS
    if move.card is None:
        return
    card = pretty(move.card)
    if before.turn == BLUE:
        if move.space:
            yield Stop(rules.DRAWING, _("Your new card is the {card}.", card=pretty(view.hand[-1])))
    elif move.space is None:
        said = _("Green swapped its {card}, because both these spaces are covered.", card=card)
        yield Stop(rules.THEIR_DEAD_CARD, said, SPACES_OF[move.card])
    elif before.state.is_removal(move):
        said = _("Green's {card} took your chip off this space.", card=card)
        yield Stop(rules.LOSING_A_CHIP, said, (move.space,))
    elif move.card in JACKS:
        said = _("Green put a chip here with the {card}.", card=card)
        yield Stop(rules.THEIR_WILD_JACK, said, (move.space,))
    if was_reshuffled(view):
        yield Stop(rules.EMPTY_PILE, _("That was the last card in the pile."))


def _about_the_lines_made(before: View, view: View) -> Iterator[Stop]:
    state, mine, space = view.state, before.turn == BLUE, (view.last_move or PASS).space
    through = LINES_THROUGH[space] if space else ()
    for line, chips in possible_fives(state, before.state.side, through).items():
        if chips >= 3 and set(LINES[line]) & set(CORNERS):
            said = (
                _("Your chips in this line lead to a corner.")
                if mine
                else _("The green chips in this line lead to a corner.")
            )
            yield Stop(rules.FREE_CORNERS, said, (line,))
    if view.is_over:
        results = {"blue": _("You did it!"), "green": _("Green got there first.")}
        yield Stop(rules.THE_END, results.get(view.winner or "", _("It's a draw.")))
        return
    for line in new_sequences(before.state, state):
        said = _("You filled this line!") if mine else _("Green filled this line!")
        yield Stop(rules.SEQUENCES, said, (line,))
        if mine:
            # Translators: another sequence.
            yield Stop(rules.SHARING, _("Now for another!"), (line,))
