"""Jacks in exercises wear the suits of the learner's own table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial

from ..engine.cards import JACKS, Card, pretty
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.rules import Rules
from .exercise import Exercise, Reading, Step
from .goals.about import About
from .live_words import changed

_JACK = re.compile(r"\bJ(?:[SHDC]\b|[♠♥♦♣])")


class Suits:
    """An exercise with its jacks changed to the suits that are wild at the learner's table."""

    def __init__(self, original: Exercise, table: Rules) -> None:
        self._original = original
        ours = original.position.rules
        # An exercise that sets its own wild jacks is about them, and keeps them.
        self._rules = ours
        if ours.wild_jacks == Rules().wild_jacks:
            self._rules = replace(ours, wild_jacks=table.wild_jacks)
        self._theirs = dict(zip(_wild_first(ours), _wild_first(self._rules), strict=True))

    @cached_property
    def exercise(self) -> Exercise:
        old = self._original
        if self._rules == old.position.rules:
            return old
        return replace(
            old,
            position=self._position(old.position, self._rules),
            steps=tuple(map(self._step, old.steps)),
            moral=self._words(old.moral),
            before=tuple(map(self._reading, old.before)),
            after=tuple(map(self._reading, old.after)),
        )

    def as_written(self, answer: str) -> str:
        """A stored answer, such as "JH d6", in the original's suits, which is how it is saved."""
        ours = {new: old for old, new in self._theirs.items()}
        return " ".join(ours.get(part, part) for part in answer.split(" "))

    def _position(self, old: Position, rules: Rules) -> Position:
        fields = {
            "rules": rules,
            "hands": [" ".join(self._cards(hand)) for hand in old.hands],
            "discards": " ".join(self._cards(old.discards)),
            "draw_pile": " ".join(self._cards(old.draw_pile)),
            "last_move": str(self._move(old.last_move)) if old.last_move else "",
        }
        return Position.setup(**(old.to_dict() | fields))

    def _step(self, old: Step) -> Step:
        return replace(
            old,
            text=self._words(old.text),
            hint=self._words(old.hint),
            about=self._about(old.about),
            answers=tuple(map(self._move, old.answers)),
            fair=tuple(map(self._move, old.fair)),
            tempting=old.tempting and self._move(old.tempting),
        )

    def _reading(self, old: Reading) -> Reading:
        if position := old.position:
            if position.rules.wild_jacks != Rules().wild_jacks:
                return old
            rules = replace(position.rules, wild_jacks=self._rules.wild_jacks)
            position = self._position(position, rules)
        return replace(old, text=self._words(old.text), position=position)

    def _words(self, text: str) -> str:
        """A jack that is named as J♠ or as JS changes with the cards."""
        names = {
            name: pretty(new) for old, new in self._theirs.items() for name in (old, pretty(old))
        }
        return changed(text, partial(_JACK.sub, lambda jack: names[jack[0]]))

    def _about(self, about: About) -> About:
        if isinstance(about, Move):
            return self._move(about)
        if isinstance(about, tuple):
            return self._cards(about)  # spaces and lines come back as they are
        return self._card(about) if isinstance(about, str) else about

    def _move(self, move: Move) -> Move:
        return replace(move, card=self._card(move.card)) if move.card else move

    def _cards(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(map(self._card, cards))

    def _card(self, card: Card) -> Card:
        return self._theirs.get(card, card)


def _wild_first(rules: Rules) -> list[str]:
    return sorted(JACKS, key=lambda jack: jack not in rules.wild_jacks)
