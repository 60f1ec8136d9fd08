"""The short games that end the first lessons. `tools.content.lesson_games` finds their deals."""

import json
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from ..engine.cards import JACKS
from ..engine.position import Position
from ..engine.rules import PRESETS, Rules
from ..language import N_
from . import tips

DEALS = files("sequence_teach") / "content" / "lesson-games.json"


class LessonGame(NamedTuple):
    aim: str
    tipsters: tuple[tips.Tipster, ...]
    sequences_to_win: int = 1


_FIVE, _ONE = N_("In this short game, one line of five wins."), N_("The first sequence wins.")

LESSON_GAMES = {
    "start": LessonGame(_FIVE, (tips.how_to_play, tips.line_to_fill)),
    "turn": LessonGame(_FIVE, (tips.covered_space, tips.boxed_in_space)),
    "sequences": LessonGame(_ONE, (tips.block, tips.free_corner)),
    # A wild jack can leave a card dead, a lesson before that is taught.
    "jacks": LessonGame(_ONE, (tips.one_eyed_jack, tips.two_eyed_jack, tips.dead_card)),
    "dead-cards": LessonGame(_ONE, (tips.dead_card,)),
    "winning": LessonGame(N_("First to two sequences wins."), (tips.shared_chip,), 2),
}


@cache
def deals_of(topic: str) -> list[dict[str, Any]]:
    """Fields for `Position.setup`, with the jacks in their official suits."""
    return list(json.loads(DEALS.read_text("utf-8"))[topic])


def set_out(topic: str, deal: dict[str, Any], preset: str) -> Position:
    """The deal under a table's own rules. A wild jack stays wild, in whichever suit that takes."""
    rules = PRESETS[preset]
    if LESSON_GAMES[topic].sequences_to_win == 1:
        rules = replace(rules, sequences_to_win=1)
    suited = dict(zip(_wild_first(Rules()), _wild_first(rules), strict=True))

    def cards(written: str) -> str:
        return " ".join(suited.get(card, card) for card in written.split())

    piles = {name: cards(deal[name]) for name in ("discards", "draw_pile")}
    return Position.setup(**deal | piles | {"hands": [*map(cards, deal["hands"])]}, rules=rules)


def _wild_first(rules: Rules) -> list[str]:
    return sorted(JACKS, key=lambda jack: jack not in rules.wild_jacks)
