"""Help in a whole game: a tip when a new player first holds a special card, and the Help tab."""

from collections.abc import Iterator

from ..engine.cards import JACKS, pretty
from ..engine.view import View
from ..language import _
from ..progress.learner import Learner
from ..ui.screen import Tab
from ..wording.house_rules import DEAD_CARDS, how_to_win, jack_names
from ..wording.jacks import what_a_jack_does
from .game import Game
from .saved import saved_games
from .tips import Tip, Tipster, dead_card

GAMES_WITH_TIPS = 3


def tipsters_for(learner: Learner) -> tuple[Tipster, ...]:
    """None for someone who has finished a few whole games."""
    finished = sum(game.is_over and game.counts for game in saved_games(learner))
    return (dead_card, _wild_jack, _removing_jack) if finished < GAMES_WITH_TIPS else ()


def _wild_jack(view: View) -> Tip | None:
    for card in view.hand:
        if card in view.state.table.wild_jacks:
            # Translators: "it" is a wild jack.
            use = _("To use it, tap it, then any open space.")
            return Tip(f"{what_a_jack_does(view.rules, card)} {use}", card=card)
    return None


def _removing_jack(view: View) -> Tip | None:
    for card in view.hand:
        if card in JACKS and card not in view.state.table.wild_jacks:
            # Translators: "it" is a jack that takes a chip off, and {card} is that jack.
            use = _("To use it, tap the {card}, then the chip.", card=pretty(card))
            return Tip(f"{what_a_jack_does(view.rules, card)} {use}", card=card)
    return None


def help_tab(game: Game) -> Tab:
    return Tab(_("Help"), tuple(_help(game)))


def _help(game: Game) -> Iterator[str]:
    table, rules = game.position.state.table, game.position.rules
    sequences = _("A sequence is five chips in a line, and a corner is a free chip.")
    yield f"{sequences} {how_to_win(table)}"
    wild, removers = jack_names(rules, wild=True), jack_names(rules, wild=False)
    # Translators: {cards} is two jacks, such as "J♦ and J♣".
    yield _("{cards} are wild: they go on any open space.", cards=wild)
    if rules.breakable:
        # Translators: {cards} is two jacks, such as "J♠ and J♥".
        yield _("{cards} take off another side's chip, even from a sequence.", cards=removers)
    else:
        # Translators: {cards} is two jacks, such as "J♠ and J♥".
        yield _("{cards} take off another side's chip, unless it is in a sequence.", cards=removers)
    dead = _("A card is dead when both its spaces are covered.")
    yield f"{dead} {DEAD_CARDS[rules.dead_cards]}"
    yield _(
        "In a longer line, you choose which five count. Two sequences may share only one space."
    )
    if game.hints:
        yield _("A hint draws your line in purple, your cards as pale chips, and threats in red.")
    if game.bots:
        yield _("The computer sees only its own cards. At the end, you can check the whole deal.")
    yield _("Every move is saved, so you can leave and come back.")
