"""The "Beat your family" card, with what it scores when a bot obeys it."""

from typing import Any

from ..bots.family import NO_FREE_SWAP
from ..coach.principles import Principle
from ..engine.rules import Rules
from ..lab.results import stored
from ..ui.page import Page, render
from ..wording.family_card import family_card

# What each of the card's six rules stands for.
_PRINCIPLES = (
    (Principle.SWAP,),
    (Principle.SCORE,),
    (Principle.STOP,),
    (Principle.CLEAR,),
    (Principle.FULLEST, Principle.HAND),
    (Principle.ROOM,),
)


def _headed_rules(rules: Rules) -> list[tuple[str, str]]:
    """Each rule's words, under its principles. A swap that costs the turn stands for none."""
    card = []
    for rule, principles in zip(family_card(rules), _PRINCIPLES, strict=True):
        title, words = rule
        heading = " ".join(principle.words for principle in principles)
        card.append((f"{title}." if rule == NO_FREE_SWAP else heading, words))
    return card


def _facts(rules: Rules) -> dict[str, Any]:
    scores = {name: stored()[f"card-{name}"] for name in ("casual", "steady")}
    return {"rules": _headed_rules(rules), "scores": scores}


class FamilyCard(Page):
    def html(self) -> str:
        return render("family", **_facts(self.rules))

    def download(self, key: str = "") -> tuple[str, str]:
        return "beat-your-family.html", render("family-to-print", **_facts(self.rules))
