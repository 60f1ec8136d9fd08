"""The "Beat your family" card, with what it scores when a bot obeys it."""

from typing import Any

from ..engine.rules import Rules
from ..lab.results import stored
from ..ui.page import Page, render
from ..wording.family_card import family_card


def _facts(rules: Rules) -> dict[str, Any]:
    scores = {name: stored()[f"card-{name}"] for name in ("casual", "steady")}
    return {"rules": family_card(rules), "scores": scores}


class FamilyCard(Page):
    def html(self) -> str:
        return render("family", **_facts(self.rules))

    def download(self, key: str = "") -> tuple[str, str]:
        return "beat-your-family.html", render("family-to-print", **_facts(self.rules))
