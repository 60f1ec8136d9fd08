"""The "Beat your family" card, with what it scores when a bot obeys it."""

from typing import Any

from ..bots import family
from ..lab.results import stored
from ..ui.page import Page, render


def _facts() -> dict[str, Any]:
    rules = [(rule.title, rule.words) for rule in family.RULES]
    scores = {name: stored()[f"card-{name}"] for name in ("casual", "steady")}
    return {"rules": [*rules, family.TIE], "scores": scores}


class FamilyCard(Page):
    def html(self) -> str:
        return render("family", **_facts())

    def download(self, key: str = "") -> tuple[str, str]:
        return "beat-your-family.html", render("family-to-print", **_facts())
