"""The boxes and menus for everything about a step that isn't on its board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..exercises.goals import about_label
from ..exercises.goals.about import as_typed
from ..exercises.step_table import LONGEST, MOST_LATER, Table
from ..language import N_, Labels, _, pgettext
from ..puzzles.draft import WORDS, Words
from ..ui.controls import Entry, Menu, menu
from .goal_names import GOAL_NAMES

_HELP = Labels(
    {
        "lights": N_("A card lights its spaces"),
        # Translators: picking a card doesn't light up its spaces.
        "none": N_("No lights"),
        "answer": N_("The answer is pointed out"),
    }
)
_LONGEST_LIST = 200  # characters, of spaces or moves


class WordsForm:
    def __init__(self, words: Words, goal: str, on_change: Callable[[Words], object]) -> None:
        self._words, self._goal, self._on_change = words, goal, on_change
        self._later: list[Table] = words.more.get("then", [])

    def entries(self) -> tuple[Entry, ...]:
        title = self._own("title", _("Title, if you like"), LONGEST["title"])
        if self._goal == WORDS:
            return title, self._own("text", _("Your words"), LONGEST["words"], lines=8)
        about = [self._about()] if self._needs_about else []
        return (
            *about,
            self._own("text", _("The task"), LONGEST["text"], lines=2),
            self._more("hint", _("A hint, if you like"), LONGEST["hint"], lines=2),
            self._more("moral", _("The moral, said once it is solved"), LONGEST["moral"], lines=2),
            title,
        )

    def folded_entries(self) -> tuple[Entry, ...]:
        entries = [self._more("point", _("Mark spaces or lines, such as e5 c5-g5"), _LONGEST_LIST)]
        if self._goal == WORDS:
            return tuple(entries)
        if about_label(self._goal) and not self._needs_about:
            entries.append(self._about())
        if self._goal == "chosen":
            # Translators: {example} is moves as they are typed, in any language.
            label = _("Right moves, such as {example}", example="4H f5, swap 7H")
            entries.append(self._moves("answers", label))
        entries.append(self._moves("fair", _("Moves that aren't right, but count as no miss")))
        if "assigned_text" in self._words.more:
            label = _("The task in an assignment")
            entries.append(self._more("assigned_text", label, LONGEST["text"], lines=2))
        return *(one for n in range(len(self._later)) for one in self._later_entries(n)), *entries

    def menus(self) -> tuple[Menu, ...]:
        if self._goal == WORDS:
            return ()
        more, seen = self._words.more, {False: _("Only if the goal needs them"), True: _("Always")}
        tasks = range(min(len(self._later) + 1, MOST_LATER)) if self._goal != "force" else ()
        return (
            menu(
                "help",
                pgettext("how much help a pupil gets", "Help"),
                _HELP,
                more.get("help", "lights"),
                partial(self._set, "help"),
            ),
            menu(
                "seen",
                _("Show the cards seen"),
                seen,
                more.get("cards_seen", False),
                partial(self._set, "cards_seen"),
            ),
            *map(self._later_menu, tasks),
        )

    @property
    def _needs_about(self) -> bool:
        return self._goal not in ("score", "defend", "outs") and bool(about_label(self._goal))

    def _about(self) -> Entry:
        return self._more("about", about_label(self._goal), _LONGEST_LIST)

    def _entry(
        self,
        name: str,
        label: str,
        value: str,
        keep: Callable[[str], object],
        most: int,
        lines: int,
    ) -> Entry:
        def on_text(typed: str) -> None:
            keep(typed.encode(errors="replace").decode().strip()[:most])

        subject = f"{self._words.opening} {len(self._later)}"
        return Entry(name, on_text, label, value, most, as_typed=True, lines=lines, subject=subject)

    def _own(self, key: str, label: str, most: int, lines: int = 1) -> Entry:
        def keep(text: str) -> None:
            changes: dict[str, Any] = {key: text}
            self._on_change(replace(self._words, **changes))

        return self._entry(key, label, getattr(self._words, key), keep, most, lines)

    def _more(self, key: str, label: str, most: int, lines: int = 1) -> Entry:
        value = self._words.more.get(key, "")
        return self._entry(key, label, value, partial(self._set, key), most, lines)

    def _moves(self, key: str, label: str) -> Entry:
        def keep(text: str) -> None:
            self._set(key, _split(text))

        return self._entry(key, label, ", ".join(self._words.more.get(key, ())), keep, 2000, 1)

    def _set(self, key: str, value: object) -> None:
        self._on_change(replace(self._words, more=self._words.more | {key: value}))

    def _later_menu(self, index: int) -> Menu:
        """Choosing no goal takes that task away."""

        def choose(goal: str) -> None:
            text = self._later[index].get("text", "") if self._later[index:] else ""
            task = [{"goal": goal, "text": text}] if goal else []
            self._set("then", [*self._later[:index], *task, *self._later[index + 1 :]])

        goal = str(self._later[index].get("goal", "chosen")) if self._later[index:] else ""
        options = {"": pgettext("no further task", "None")} | _later_goals()
        if goal == "best":  # a file may have it, though the menu doesn't offer it
            options[goal] = GOAL_NAMES[goal, 1]
        label = _("Task {number}, on the next turn", number=index + 2)
        return menu(f"then {index}", label, options, goal, choose)

    def _later_entries(self, index: int) -> list[Entry]:
        task = self._later[index]
        goal, number = str(task.get("goal", "chosen")), index + 2

        def entry(key: str, label: str, read: Callable[[str], object] = str) -> Entry:
            def keep(text: str) -> None:
                later = [*self._later]
                later[index] = {k: v for k, v in (task | {key: read(text)}).items() if v}
                self._set("then", later)

            shown = as_typed(task.get(key, ""), ", " if key == "answers" else " ")
            return self._entry(f"{key} {index}", label, shown, keep, LONGEST["text"], 1)

        entries = [
            entry("text", _("Task {number}: its words", number=number)),
            entry("hint", _("Task {number}: a hint", number=number)),
        ]
        if asked := about_label(goal):
            # Translators: {label} is the label of a box, which asks what the task is about.
            entries.append(entry("about", _("Task {number}: {label}", number=number, label=asked)))
        if goal in ("chosen", "best"):
            entries.append(entry("answers", _("Task {number}: right moves", number=number), _split))
        return entries


def _later_goals() -> dict[str, str]:
    return {
        goal: name
        for (goal, turns), name in GOAL_NAMES.items()
        if goal not in (WORDS, "best") and (goal != "force" or turns == 2)
    }


def _split(moves: str) -> list[str]:
    return [move.strip() for move in moves.split(",") if move.strip()]
