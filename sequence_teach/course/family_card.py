"""The "Beat your family" card, with what it scores when a bot obeys it."""

from typing import Any

from ..bots.family import CLEAR, NO_FREE_SWAP, SCORE, STOP, SWAP, TIE
from ..coach.principles import Principle
from ..engine.rules import Rules
from ..lab.results import stored
from ..language import N_, _
from ..ui.page import Page, render
from ..wording.family_card import words_of

# Its two principles say the rest of this rule.
_BUILD = N_("Play an ordinary card, and don't count your jacks.")


def _headed_rules(rules: Rules) -> list[tuple[str, str]]:
    """Each rule, headed by the principles that it stands for. A costly swap stands for none."""
    swap = Principle.SWAP.words, words_of(SWAP, rules)
    if rules.dead_cards == "lose-turn":
        swap = _("No free swap."), _(NO_FREE_SWAP[1])
    return [
        swap,
        (Principle.SCORE.words, words_of(SCORE, rules)),
        (Principle.STOP.words, words_of(STOP, rules)),
        (Principle.CLEAR.words, words_of(CLEAR, rules)),
        (f"{Principle.FULLEST.words} {Principle.HAND.words}", _(_BUILD)),
        (Principle.ROOM.words, _(TIE[1])),
    ]


def _facts(rules: Rules) -> dict[str, Any]:
    scores = {name: stored()[f"card-{name}"] for name in ("casual", "steady")}
    return {"rules": _headed_rules(rules), "scores": scores}


class FamilyCard(Page):
    def html(self) -> str:
        return render("family", **_facts(self.rules))

    def download(self, key: str = "") -> tuple[str, str]:
        return "beat-your-family.html", render("family-to-print", **_facts(self.rules))
