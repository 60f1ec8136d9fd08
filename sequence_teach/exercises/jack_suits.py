"""Jacks in exercises wear the suits of the learner's own table."""

import re
from dataclasses import replace
from functools import cached_property

from ..engine.cards import JACKS, pretty
from ..engine.position import Position
from ..engine.rules import Rules
from .exercise import Exercise, Step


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

        def changed(text: str) -> str:
            return _with_jacks(text, self._theirs)

        fields = old.position.to_dict()
        for name in "discards", "draw_pile", "last_move":
            fields[name] = fields[name] and changed(fields[name])
        fields |= {"hands": [*map(changed, fields["hands"])], "rules": self._rules}
        steps = tuple(
            Step(
                step.goal,
                changed(step.text),
                changed(step.about),
                tuple(map(changed, step.answers)),
            )
            for step in old.steps
        )
        return replace(
            old, position=Position.setup(**fields), steps=steps, moral=changed(old.moral)
        )

    def as_written(self, answer: str) -> str:
        """The answer in the original's suits, which is how it is saved."""
        return _with_jacks(answer, {new: old for old, new in self._theirs.items()})


def _wild_first(rules: Rules) -> list[str]:
    return sorted(JACKS, key=lambda jack: jack not in rules.wild_jacks)


def _with_jacks(text: str, jacks: dict[str, str]) -> str:
    both = jacks | {pretty(old): pretty(new) for old, new in jacks.items()}
    return re.sub(r"\bJ[SHDC]\b|J[♠♥♦♣]", lambda found: both[found[0]], text)
