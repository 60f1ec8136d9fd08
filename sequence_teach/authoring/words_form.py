"""The boxes and menus for everything about a step that isn't on its board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..exercises.goals import about_label
from ..exercises.goals.about import as_typed
from ..exercises.step_table import LONGEST, MOST_LATER, Table
from ..puzzles.draft import WORDS, Words
from ..ui.controls import Entry, Menu, menu
from .goal_names import GOAL_NAMES

_HELP = {
    "lights": "A card lights its spaces",
    "none": "No lights",
    "answer": "The answer is pointed out",
}
_LATER_GOALS = {
    goal: name
    for (goal, turns), name in GOAL_NAMES.items()
    if goal not in (WORDS, "best") and (goal != "force" or turns == 2)
}
_LONGEST_LIST = 200  # characters, of spaces or moves


class WordsForm:
    def __init__(self, words: Words, goal: str, on_change: Callable[[Words], object]) -> None:
        self._words, self._goal, self._on_change = words, goal, on_change
        self._later: list[Table] = words.more.get("then", [])

    def entries(self) -> tuple[Entry, ...]:
        title = self._own("title", "Title, if you like", LONGEST["title"])
        if self._goal == WORDS:
            return title, self._own("text", "Your words", LONGEST["words"], lines=8)
        about = [self._about()] if self._needs_about else []
        return (
            *about,
            self._own("text", "The task", LONGEST["text"], lines=2),
            self._more("hint", "A hint, if you like", LONGEST["hint"], lines=2),
            self._more("moral", "The moral, said once it is solved", LONGEST["moral"], lines=2),
            title,
        )

    def folded_entries(self) -> tuple[Entry, ...]:
        entries = [self._more("point", "Mark spaces or lines, such as e5 c5-g5", _LONGEST_LIST)]
        if self._goal == WORDS:
            return tuple(entries)
        if about_label(self._goal) and not self._needs_about:
            entries.append(self._about())
        if self._goal == "chosen":
            entries.append(self._moves("answers", "Right moves, such as 4H f5, swap 7H"))
        entries.append(self._moves("fair", "Moves that aren't right, but count as no miss"))
        if "assigned_text" in self._words.more:
            label = "The task in an assignment"
            entries.append(self._more("assigned_text", label, LONGEST["text"], lines=2))
        return *(one for n in range(len(self._later)) for one in self._later_entries(n)), *entries

    def menus(self) -> tuple[Menu, ...]:
        if self._goal == WORDS:
            return ()
        more, seen = self._words.more, {False: "Only if the goal needs them", True: "Always"}
        tasks = range(min(len(self._later) + 1, MOST_LATER)) if self._goal != "force" else ()
        return (
            menu("help", "Help", _HELP, more.get("help", "lights"), partial(self._set, "help")),
            menu(
                "seen",
                "Show the cards seen",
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
        options = {"": "None"} | _LATER_GOALS | ({goal: goal} if goal == "best" else {})
        return menu(f"then {index}", f"Task {index + 2}, on the next turn", options, goal, choose)

    def _later_entries(self, index: int) -> list[Entry]:
        task = self._later[index]
        goal, number = str(task.get("goal", "chosen")), index + 2

        def entry(key: str, label: str, read: Callable[[str], object] = str) -> Entry:
            def keep(text: str) -> None:
                later = [*self._later]
                later[index] = {k: v for k, v in (task | {key: read(text)}).items() if v}
                self._set("then", later)

            shown = as_typed(task.get(key, ""), ", " if key == "answers" else " ")
            label = f"Task {number}: {label}"
            return self._entry(f"{key} {index}", label, shown, keep, LONGEST["text"], 1)

        about = [entry("about", about_label(goal))] if about_label(goal) else []
        answers = [entry("answers", "right moves", _split)] if goal in ("chosen", "best") else []
        return [entry("text", "its words"), entry("hint", "a hint"), *about, *answers]


def _split(moves: str) -> list[str]:
    return [move.strip() for move in moves.split(",") if move.strip()]
