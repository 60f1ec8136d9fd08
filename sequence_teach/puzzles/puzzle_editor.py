"""The position editor with a goal: the solver shows the answers, and the puzzle can be saved."""

from collections import Counter
from dataclasses import replace
from typing import Any

from ..drawing.scene import Mark
from ..engine.board import CARD_AT
from ..engine.cards import CARDS, Card, deck_without, pretty, spoken
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.rules import write_rules
from ..engine.words import counted, listing
from ..exercises.session import cards_seen
from ..progress.store import Progress
from ..ui.screen import Button, Entry, Menu, Note, Screen, Tab, menu
from ..wording.moves import in_words
from .as_exercise import exercise_of
from .files import LONGEST, fault_in, read_puzzle, write_puzzles
from .position_editor import Editor
from .puzzle import Puzzle

_GOALS = {
    "score 1": "Make a sequence",
    "defend 1": "Defend",
    "outs 1": "Best chance next turn",
    "force 2": "Win in two turns",
    "force 3": "Win in three turns",
    "best 1": "The coach's choice",
}


class PuzzleMaker(Editor):
    name = "writing"
    advice = "Click spaces to put down chips, and click a chip to lift it. Then add blue's cards."

    def __init__(self, progress: Progress | None = None) -> None:
        self.words: dict[str, str] | None = None  # the title and text, while they are being typed
        self._last_words = {"title": "", "text": ""}
        self._solved: tuple[Puzzle, tuple[str, ...], tuple[Move, ...]] | None = None
        super().__init__(progress)

    def discards(self, position: Position) -> list[Card]:
        """Each chip's own card and those marked as gone, as far as the two decks allow."""
        left, gone = list(deck_without(position.view().hand)), []
        for card in (*self.chosen.get("gone", "").split(), *_under_chips(position)):
            if card in left:
                left.remove(card)
                gone.append(card)
        return gone

    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        if self.words is None:
            if action == "save" and self._solve()[2]:
                self.words = dict(self._last_words)
                self.note = Note("Add a title and a few words, if you like. The goal is said too.")
            elif action == "delete" and self.progress.me.puzzles:
                self._take_back()
            else:
                super().press(action)
        elif name in self.words:
            self.words[name] = value.encode(errors="replace").decode().strip()[: LONGEST[name]]
        elif action == "keep" and self._solve()[2]:
            self._keep(self.words)
        elif action == "back":
            self.words, self.note = None, Note(self.advice)

    def screen(self) -> Screen:
        screen, (puzzle, verdict, answers) = super().screen(), self._solve()
        marks = {move.space: Mark.RIGHT for move in answers if move.space}
        saved = self.progress.me.puzzles
        titles = [str(table.get("title") or name) for name, table in saved.items()]
        screen = replace(
            screen,
            scene=replace(screen.scene, marks={**marks, **screen.scene.marks}),
            tabs=(
                Tab("Answers", verdict),
                cards_seen(puzzle.position.view()),
                Tab(f"Saved ({len(saved)})", tuple(titles) or ("Nothing yet.",)),
            ),
        )
        if self.words is not None:
            return replace(
                screen,
                menus=(),
                choices=(),
                entries=(
                    Entry("title", "Title", self.words["title"], LONGEST["title"]),
                    Entry("text", "Words to go with it", self.words["text"], LONGEST["text"]),
                ),
                buttons=(Button("back", "Back"), Button("keep", "Save", True, bool(answers))),
            )
        file = "Download file", "my-puzzles.toml", write_puzzles(saved.values())
        return replace(
            screen,
            download=file if saved else None,
            buttons=(
                *[Button("delete", "Unsave last")] * bool(saved),
                Button("save", "Save puzzle…", bool(answers), bool(answers)),
            ),
        )

    def menus(self) -> tuple[Menu, ...]:
        rules, table, length, *_, card = super().menus()
        gone = {"": "Choose…"} | {one: spoken(one).capitalize() for one in CARDS}
        goal = menu("goal", "Goal", _GOALS, self.chosen.get("goal", "score 1"))
        return rules, table, length, goal, card, menu("gone", "Mark a card as gone", gone, "")

    def choose(self, name: str, value: str) -> None:
        if name == "gone":
            if value not in self.position.view().unseen:
                self.note = Note(f"Both copies of {pretty(value)} have been seen already.", "wrong")
                return
            value = f"{self.chosen.get('gone', '')} {value}".strip()
        super().choose(name, value)

    def _table_of(self, puzzle: Puzzle) -> dict[str, Any]:
        fields = puzzle.position.to_dict()
        mover = puzzle.position.turn
        named = "players", "sides", "rules", "blue", "green", "red", "sequences", "turn"
        return {
            "goal": puzzle.goal,
            **({"turns": puzzle.turns} if puzzle.goal == "force" else {}),
            **{name: fields[name] for name in named if fields[name]},
            "hands": fields["hands"][: mover + 1],
            "discards": fields["discards"],
        }

    def _keep(self, words: dict[str, str]) -> None:
        self.progress.catch_up()
        saved = self.progress.me.puzzles
        name = next(f"mine-{n}" for n in range(1, len(saved) + 2) if f"mine-{n}" not in saved)
        said = {key: text for key, text in words.items() if text}
        self.progress.save(
            "puzzle", name=name, puzzle={"id": name, **said, **self._table_of(self._solve()[0])}
        )
        self.words, self._last_words = None, dict.fromkeys(words, "")
        count = counted(len(self.progress.me.puzzles), "puzzle")
        self.note = Note(f"Saved. You have {count}, to try below or download as a file.", "right")

    def _take_back(self) -> None:
        """The last puzzle leaves the list and returns to the board, so that nothing is lost."""
        name, table = [*self.progress.me.puzzles.items()][-1]
        self.progress.save("puzzle", name=name, puzzle={})
        puzzle = next(read_puzzle(table, 1))
        if isinstance(puzzle, Puzzle):
            position, self.words = puzzle.position, None
            self.earlier.append((self.position, self.chosen))
            gone = Counter(position.discards) - Counter(_under_chips(position))
            rules = replace(position.rules, sequences_to_win=None)
            self.position, self.chosen = (
                position,
                {
                    "rules": str(write_rules(rules)),
                    "table": f"{position.players} {position.sides}",
                    "length": str(position.rules.sequences_to_win or 0),
                    "goal": f"{puzzle.goal} {puzzle.turns}",
                    "gone": " ".join(gone.elements()),
                },
            )
            self.choose("goal", self.chosen["goal"])
            self._last_words = {"title": puzzle.title, "text": puzzle.text}
            self.note = Note("It is off your list and back on the board, to change and save again.")

    def _solve(self) -> tuple[Puzzle, tuple[str, ...], tuple[Move, ...]]:
        """The puzzle as it stands, what to say of it, and its answers if it is sound."""
        goal, turns = self.chosen.get("goal", "score 1").split()
        fields = self.position.to_dict()
        # The other seats get real hands, since the odds depend on how many cards they hold.
        mover, unseen = self.position.turn, self.position.view().unseen
        before = [" ".join(unseen[: self.position.state.table.hand_size])] * mover
        fields |= {"hands": [*before, fields["hands"][mover]], "draw_pile": None}
        puzzle = Puzzle("draft", goal, int(turns), fields)
        if self._solved is None or self._solved[0] != puzzle:
            self._solved = puzzle, *_verdict(puzzle)
        return self._solved


def _under_chips(position: Position) -> list[Card]:
    return [CARD_AT[space] for space in position.chips]


def _verdict(puzzle: Puzzle) -> tuple[tuple[str, ...], tuple[Move, ...]]:
    view = puzzle.position.view()
    if not view.hand:
        return ("Add some cards to the hand, and the answers will appear here.",), ()
    if fault := fault_in(puzzle):
        return (fault.cause,), ()
    answers = puzzle.answers
    plays = [*dict.fromkeys(in_words(view.state, move) for move in answers)]
    shown = listing(plays if len(plays) <= 6 else [*plays[:5], f"{len(plays) - 5} more"])
    why = exercise_of(puzzle).steps[0].asked_of(view).judge(str(puzzle.proof.move)).text
    return (f"Right: {shown} ({len(answers)} of {len(puzzle.proof.values)} moves).", why), answers
