"""The "Beat your family" card, in the words that suit a table's own rules."""

from ..bots import family
from ..engine.rules import Rules
from .jacks import removing_jack, wild_jack


def words_of(rule: family.Rule, rules: Rules) -> str:
    return rule.words.format(wild=wild_jack(rules), removing=removing_jack(rules))


def family_card(rules: Rules) -> list[tuple[str, str]]:
    """Each rule's title and words. The rules have the same numbers at every table."""
    card = {rule: (rule.title, words_of(rule, rules)) for rule in family.RULES}
    if rules.dead_cards == "lose-turn":
        card[family.SWAP] = family.NO_FREE_SWAP
    return [*card.values(), family.TIE]
