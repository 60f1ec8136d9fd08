"""The "Beat your family" card, in the words that suit a table's own rules."""

from ..bots import family
from ..engine.rules import Rules
from ..language import _
from .jacks import goes_by_eyes


def words_of(rule: family.Rule, rules: Rules) -> str:
    return _(rule.words_by_eyes if rule.words_by_eyes and goes_by_eyes(rules) else rule.words)


def family_card(rules: Rules) -> list[tuple[str, str]]:
    """Each rule's title and words. The rules have the same numbers at every table."""
    card = {rule: (_(rule.title), words_of(rule, rules)) for rule in family.RULES}
    if rules.dead_cards == "lose-turn":
        card[family.SWAP] = _translated(*family.NO_FREE_SWAP)
    return [*card.values(), _translated(*family.TIE)]


def _translated(title: str, words: str) -> tuple[str, str]:
    return _(title), _(words)
