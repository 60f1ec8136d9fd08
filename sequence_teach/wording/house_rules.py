"""House rules in words, and the table rules that the engine does not enforce."""

from ..engine.cards import JACKS, pretty
from ..engine.rules import Rules
from ..engine.state import MOST_TURNS, State
from ..engine.table import Table
from ..engine.words import counted, listing
from .jacks import removing_jack

PRESET_NAMES = {
    "official": "Official",
    "red-wild": "Red jacks wild",
    "black-wild": "Black jacks wild",
}
DEAD_CARDS = {
    "swap-one": "You may swap one dead card a turn, and then play as usual.",
    "swap-all": "You may swap several dead cards, up to a hand's worth, and then play as usual.",
    "lose-turn": "You may swap a dead card, but that is your whole turn.",
}
TALK = {
    "official": "No hints or coaching. If it happens, everyone on that side gives up a card.",
    "red-wild": "Partners may talk about plans and areas, but may not name cards or spaces.",
    "black-wild": "Partners may talk, but may say nothing about their cards.",
}


def jack_names(rules: Rules, wild: bool) -> str:
    return listing(pretty(jack) for jack in JACKS if (jack in rules.wild_jacks) == wild)


def how_to_win(table: Table) -> str:
    if len(set(table.to_win)) > 1:
        blue, green = (counted(target, "sequence") for target in table.to_win)
        return f"Green needs {green} to win, and blue needs {blue}."
    return f"The first side to make {counted(table.to_win[0], 'sequence')} wins."


def unusual_rules(state: State) -> list[str]:
    """A sentence for each thing that the usual game would lead a player to get wrong."""
    table, rules, official = state.table, state.table.rules, Rules()
    said, target = [], table.to_win[0]
    if len(set(table.to_win)) > 1:
        said.append(how_to_win(table))
    elif target != 2:
        said.append(f"It takes {counted(target, 'sequence')} to win.")
    if rules.wild_jacks != official.wild_jacks:
        said.append(f"{jack_names(rules, wild=True)} are wild.")
    if rules.breakable:
        said.append(f"A {removing_jack(rules)} can break a sequence.")
    if rules.dead_cards != official.dead_cards:
        said.append(DEAD_CARDS[rules.dead_cards])
    if (left := MOST_TURNS - state.turns_played) <= 3 * table.players:  # as far as a puzzle looks
        said.append(f"The game is a draw after {counted(left, 'more turn')}.")
    return said


def table_name(players: int, sides: int) -> str:
    teams = f" in {sides} teams" if players > sides else ""
    return "5 players (house rule)" if players == 5 else f"{players} players{teams}"
