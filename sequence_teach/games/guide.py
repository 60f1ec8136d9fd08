"""The guide of a first game, which stops to explain each rule the first time that it comes up."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..analysis.lines import fours, possible_fives
from ..engine.board import CORNERS, LINES, LINES_THROUGH, SPACES_OF, Line, Space
from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import PASS
from ..engine.rules import Rules
from ..engine.view import View
from ..ui.screen import Tab
from ..wording.house_rules import DEAD_CARDS, how_to_win
from ..wording.jacks import removing_jack, what_a_jack_does, wild_jack
from ..wording.moves import gaps_in, new_sequences
from .game import Game, was_reshuffled
from .tips import BLUE, GREEN


class Stop(NamedTuple):
    rule: str
    occasion: str  # what brought the rule up, which may point at the board
    explanation: str  # still makes sense later, in the list of rules so far
    named: tuple[Space | Line, ...] = ()
    card: Card | None = None  # the one in the hand that it speaks of

    @property
    def text(self) -> str:
        return f"{self.occasion} {self.explanation}".strip()


class Guide:
    """For one person in seat 0, against the computer."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.explained: dict[str, Stop] = {}

    def stop(self, choosing_a_five: bool) -> Stop | None:
        """The first rule that applies now and hasn't been explained."""
        stops = chain(
            self._stops(), [_long_line(self.game.position.rules)] if choosing_a_five else []
        )
        return next((stop for stop in stops if stop.rule not in self.explained), None)

    def skip_stops(self) -> None:
        """When a saved game is replayed, its rules have been met already."""
        self.explained = {stop.rule: stop for stop in self._stops()} | self.explained

    def tab(self) -> Tab:
        met = (f"{stop.rule}. {stop.explanation}" for stop in reversed(self.explained.values()))
        return Tab("Rules so far", tuple(met))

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


def _long_line(rules: Rules) -> Stop:
    return Stop(
        "Six or more in a line",
        "That's more than five!",
        "You choose which five chips to lock. "
        f"The rest stay, but a {removing_jack(rules)} can take them off.",
    )


def _about_your_hand(view: View) -> Iterator[Stop]:
    state, wild, removing = view.state, wild_jack(view.rules), removing_jack(view.rules)
    yield Stop(
        "Taking a turn",
        f"You are blue. {how_to_win(state.table)}",
        "On your turn, pick a card. Then put your chip on an open space that shows the same card.",
    )
    if state.turns_played >= 8:
        yield Stop(
            "Your coach",
            "Stuck?",
            "Tap Hint for an idea, and again to see a move. "
            "Under Options, you can ask the tutor to warn you before a big mistake.",
        )
    for card in view.hand:
        name = pretty(card)
        if card in state.table.wild_jacks:
            yield Stop(
                f"{wild.capitalize()}s",
                what_a_jack_does(view.rules, card),
                f"A {wild} can go on any open space. "
                "Try saving it to finish your line, or to block green's.",
                card=card,
            )
        elif card in JACKS:
            yield Stop(
                f"{removing.capitalize()}s",
                what_a_jack_does(view.rules, card),
                "Taking a chip is your whole turn, and chips in a sequence are safe. "
                f"Save a {removing} until green gets close.",
                card=card,
            )
        elif state.is_dead(card):
            yield Stop(
                "Dead cards",
                f"Your {name} is dead: both its spaces are covered.",
                f"{DEAD_CARDS[view.rules.dead_cards]} To swap, pick the card and tap Swap.",
                SPACES_OF[card],
                card,
            )


def _about_your_chances(view: View) -> Iterator[Stop]:
    state, wild, removing = view.state, wild_jack(view.rules), removing_jack(view.rules)
    for line in fours(state, BLUE):
        yield Stop(
            "One chip to go",
            "You need just one more chip in this line!",
            f"To finish a line, you need the card for its last space, or a {wild}.",
            (line, *gaps_in(state, line)),
        )
    for line in fours(state, GREEN):
        yield Stop(
            "Blocking",
            "Look out! Green needs just one more chip in this line.",
            f"To stop a line, put your own chip in it, or take one out with a {removing}.",
            (line, *gaps_in(state, line)),
        )
    if view.legal_moves() == (PASS,):
        yield Stop(
            "Passing",
            "You'll have to pass.",
            "You may only pass when you can't play a card or swap one.",
        )


def _about_the_card_played(before: View, view: View) -> Iterator[Stop]:
    move = view.last_move or PASS
    if move.card is None:
        return
    name, removing = pretty(move.card), removing_jack(view.rules)
    if before.turn == BLUE:
        if move.space:
            yield Stop(
                "Drawing",
                f"Your new card is the {pretty(view.hand[-1])}.",
                "After you play a card, you draw another. We do it for you here, "
                "but at a real table you have to remember!",
            )
    elif move.space is None:
        yield Stop(
            "Green's dead card",
            f"Green swapped its {name}, because both these spaces are covered.",
            "A card with nowhere to go is called a dead card.",
            SPACES_OF[move.card],
        )
    elif before.state.is_removal(move):
        yield Stop(
            "Losing a chip",
            f"Green's {name} took your chip off this space.",
            f"After a {removing} takes a chip off, anyone can play on that space again.",
            (move.space,),
        )
    elif move.card in JACKS:
        yield Stop(
            "Green's wild jack",
            f"Green put a chip here with the {name}.",
            f"Green's {wild_jack(view.rules)}s can go on any open space, just like yours.",
            (move.space,),
        )
    if was_reshuffled(view):
        yield Stop(
            "The empty pile",
            "That was the last card in the pile.",
            "When the draw pile runs out, we shuffle the played cards to make a new one.",
        )


def _about_the_lines_made(before: View, view: View) -> Iterator[Stop]:
    state, mine, space = view.state, before.turn == BLUE, (view.last_move or PASS).space
    through = LINES_THROUGH[space] if space else ()
    for line, chips in possible_fives(state, before.state.side, through).items():
        if chips >= 3 and set(LINES[line]) & set(CORNERS):
            yield Stop(
                "Free corners",
                f"{'Your' if mine else 'The green'} chips in this line lead to a corner.",
                "A corner is a free chip for everyone, so its lines take only four real chips.",
                (line,),
            )
    if view.is_over:
        results = {"blue": "You did it!", "green": "Green got there first."}
        yield Stop(
            "The end", results.get(view.winner or "", "It's a draw."), how_to_win(state.table)
        )
        return
    for line in new_sequences(before.state, state):
        yield Stop(
            "Sequences",
            f"{'You' if mine else 'Green'} filled this line!",
            "Five in a line is a sequence. Its chips are locked, so no jack can take them off.",
            (line,),
        )
        if mine:
            yield Stop(
                "Sharing a chip",
                "Now for another!",
                "Your second sequence can share one chip with your first, but only one.",
                (line,),
            )
