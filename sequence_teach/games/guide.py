"""The guide of a first game, which stops to explain each rule the first time that it comes up."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ..analysis.lines import finishing_spaces, possible_fives
from ..engine.board import CORNERS, LINES, LINES_THROUGH, SPACES_OF, Space
from ..engine.cards import JACKS, pretty
from ..engine.notation import PASS
from ..engine.view import View
from ..engine.words import listing
from ..ui.screen import Tab
from ..wording.house_rules import DEAD_CARDS, how_to_win
from ..wording.moves import new_sequences
from .game import Game


class Stop(NamedTuple):
    rule: str
    text: str
    spaces: tuple[Space, ...] = ()


class Guide:
    """For one person in seat 0, against the computer."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.explained: dict[str, Stop] = {}

    def stop(self, choosing_a_five: bool) -> Stop | None:
        """The first rule that applies now and hasn't been explained."""
        stops = chain(self._stops(), [_LONG_LINE] if choosing_a_five else [])
        return next((stop for stop in stops if stop.rule not in self.explained), None)

    def skip_stops(self) -> None:
        """When a saved game is replayed, its rules have been met already."""
        self.explained = {stop.rule: stop for stop in self._stops()} | self.explained

    def tab(self) -> Tab:
        met = (f"{stop.rule}. {stop.text}" for stop in reversed(self.explained.values()))
        return Tab("Rules so far", tuple(met))

    def _stops(self) -> Iterator[Stop]:
        game = self.game
        view = game.position.view(0)  # the guide sees no more than the learner does
        if game.log:
            yield from _after_a_move(game.positions[-2].view(0), view)
        if game.choosing:
            yield from _on_your_turn(view)


_LONG_LINE = Stop(
    "Six or more in a line",
    "Only five chips lock, and you choose which. The spare ones stay on the board, "
    "but a one-eyed jack can take them.",
)


def _on_your_turn(view: View) -> Iterator[Stop]:
    state = view.state
    yield Stop(
        "Taking a turn",
        f"You are blue. {how_to_win(state.table)} Each turn you play one card, "
        "and put a chip on an open space that shows it. Click a card to see where it can go.",
    )
    if state.turns_played >= 8:
        yield Stop(
            "Your coach",
            "Stuck? Press Hint for an idea, and again for a move. Turn the Tutor on, and it will "
            "stop you before a blunder.",
        )
    for card in view.hand:
        name = pretty(card)
        if card in state.table.wild_jacks:
            yield Stop(
                "Two-eyed jacks",
                f"Your {name} has two eyes, so it is wild: pick it, then click any open space. "
                "It is worth keeping until you are one chip from a sequence.",
            )
        elif card in JACKS:
            yield Stop(
                "One-eyed jacks",
                f"Your {name} has one eye. It removes a green chip that is not locked, and that "
                "is your whole turn. It is worth keeping until green gets close.",
            )
        elif state.is_dead(card):
            yield Stop(
                "Dead cards",
                f"Your {name} is dead: {listing(SPACES_OF[card])} are both covered. "
                f"{DEAD_CARDS[view.rules.dead_cards]} Pick it and press Swap.",
                SPACES_OF[card],
            )
    if gaps := tuple(finishing_spaces(state, 0)):
        yield Stop(
            "One chip to go",
            f"A blue chip on {listing(gaps, 'or')} would make a sequence. "
            "Do you hold that card, or a two-eyed jack?",
            gaps,
        )
    if threats := tuple(finishing_spaces(state, 1)):
        yield Stop(
            "Blocking",
            f"One more green chip on {listing(threats, 'or')} makes a sequence. "
            "To stop it, put your own chip there, or remove one of green's with a one-eyed jack.",
            threats,
        )
    if view.legal_moves() == (PASS,):
        yield Stop("Passing", "You have no card to play and none to swap. Only then may you pass.")


def _after_a_move(before: View, view: View) -> Iterator[Stop]:
    move, mine = view.last_move or PASS, before.turn == 0
    state, side, space = view.state, before.state.side, move.space
    who = "You" if mine else "Green"
    if mine and space:
        yield Stop(
            "Drawing",
            f"You have drawn {pretty(view.hand[-1])}, so your hand is full again. The computer "
            "draws for you here. At a real table, remember to do it yourself.",
        )
    if not mine and move.card in JACKS and space:
        jack = pretty(move.card or "")
        if space in view.chips:
            text = (
                f"Green's {jack} had two eyes. It is wild, so its chip could go on any open space."
            )
            if not any(space in finishing_spaces(before.state, anyone) for anyone in (0, 1)):
                text += " Green spent it early. You can do better by saving yours."
            yield Stop("Green's wild jack", text, (space,))
        else:
            text = f"Green's {jack} had one eye, so it removed your chip. {space} is open again."
            yield Stop("Losing a chip", text, (space,))
    if not mine and move.card and not space:
        text = f"Both {pretty(move.card)} spaces are covered, so green swapped that dead card."
        yield Stop("Green's dead card", text, SPACES_OF[move.card])
    for line, chips in possible_fives(state, side, LINES_THROUGH[space] if space else ()).items():
        if chips >= 3 and set(LINES[line]) & set(CORNERS):
            text = (
                f"{'You have' if mine else 'Green has'} started a line from a corner. "
                "A corner is a free chip for everyone, so that line needs only four real ones."
            )
            yield Stop("Free corners", text, LINES[line])
    if view.is_over:
        result = f"{view.winner.title()} has done it." if view.winner else "This game is a draw."
        yield Stop("The end", f"{how_to_win(state.table)} {result}")
        return
    for line in new_sequences(before.state, state):
        yield Stop(
            "Sequences",
            f"{who} made five in a line, {line}. Those chips are locked: no jack can remove them.",
            LINES[line],
        )
        if mine:
            text = "Your second sequence may use one space of your first, but no more than one."
            yield Stop("Sharing a chip", text, LINES[line])
    if move.card and not view.discards:
        yield Stop(
            "The empty pile", "The draw pile ran out, so the discards were shuffled to refill it."
        )
