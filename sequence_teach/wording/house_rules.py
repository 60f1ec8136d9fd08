"""House rules in words, and the table rules that the engine does not enforce."""

from ..engine.cards import JACKS, pretty
from ..engine.rules import Rules
from ..engine.state import MOST_TURNS, State
from ..engine.table import Table
from ..language import N_, Labels, _, listing, ngettext
from .jacks import goes_by_eyes

PRESET_NAMES = Labels(
    {
        # Translators: the name of a set of rules.
        "official": N_("Official"),
        "red-wild": N_("Red jacks wild"),
        "black-wild": N_("Black jacks wild"),
    }
)
DEAD_CARDS = Labels(
    {
        "swap-one": N_("You may swap one dead card a turn, and then play as usual."),
        "swap-all": N_(
            "You may swap several dead cards, up to a hand's worth, and then play as usual."
        ),
        "lose-turn": N_("You may swap a dead card, but that is your whole turn."),
    }
)
TALK = Labels(
    {
        "official": N_(
            "No hints or coaching. If it happens, everyone on that side gives up a card."
        ),
        "red-wild": N_(
            "Partners may talk about plans and areas, but may not name cards or spaces."
        ),
        "black-wild": N_("Partners may talk, but may say nothing about their cards."),
    }
)


def jack_names(rules: Rules, wild: bool) -> str:
    return listing(pretty(jack) for jack in JACKS if (jack in rules.wild_jacks) == wild)


def how_to_win(table: Table) -> str:
    if len(set(table.to_win)) > 1:  # only at a table of five
        return _("Green needs one sequence to win, and blue needs two sequences.")
    return ngettext(
        "The first side to make one sequence wins.",
        "The first side to make {spelled} sequences wins.",
        table.to_win[0],
    )


def unusual_rules(state: State) -> list[str]:
    """A sentence for each thing that the usual game would lead a player to get wrong."""
    table, rules, official = state.table, state.table.rules, Rules()
    said, target = [], table.to_win[0]
    if len(set(table.to_win)) > 1:
        said.append(how_to_win(table))
    elif target != 2:
        said.append(
            ngettext(
                "It takes one sequence to win.", "It takes {spelled} sequences to win.", target
            )
        )
    if rules.wild_jacks != official.wild_jacks:
        # Translators: {cards} is two jacks, such as "J♥ and J♦".
        said.append(_("{cards} are wild.", cards=jack_names(rules, wild=True)))
    if rules.breakable:
        said.append(
            _("A one-eyed jack can break a sequence.")
            if goes_by_eyes(rules)
            else _("A removing jack can break a sequence.")
        )
    if rules.dead_cards != official.dead_cards:
        said.append(DEAD_CARDS[rules.dead_cards])
    if (left := MOST_TURNS - state.turns_played) <= 3 * table.players:  # as far as a puzzle looks
        said.append(
            ngettext(
                "The game is a draw after one more turn.",
                "The game is a draw after {spelled} more turns.",
                left,
            )
        )
    return said


def table_name(players: int, sides: int) -> str:
    if players == 5:
        return _("5 players (house rule)")
    if players == sides:
        return ngettext("{n} player", "{n} players", players)
    # Translators: {teams} is 2 or 3.
    return ngettext(
        "{n} player in {teams} teams", "{n} players in {teams} teams", players, teams=sides
    )
