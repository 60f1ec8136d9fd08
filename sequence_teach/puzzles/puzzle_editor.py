"""The position editor with a goal: the solver shows the answers, and the puzzle can be saved."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from ..drawing.scene import Mark
from ..engine.notation import Move
from ..engine.words import counted, listing
from ..progress.events import WrotePuzzle
from ..progress.progress import Progress
from ..progress.writing import free_name, last_unsave, saved_puzzles
from ..ui.controls import Button, Entry, Menu, menu
from ..ui.screen import Download, EditorScreen, Note, Tab
from ..wording.moves import in_words
from .as_exercise import exercise_of
from .draft import GOALS, Draft, Words, choices_for
from .files import LONGEST, fault_in, has_nothing_to_find, read_puzzle, with_answers
from .position_editor import PositionEditor
from .proof import graded
from .puzzle import Puzzle
from .sharing import puzzle_file, titles

_GOOD_PUZZLE = "A good puzzle has few right moves, and a wrong one that looks tempting."
_GONE_HELP = (
    "Each chip's own card has gone already. In a forced win, the other side may play any card "
    "that hasn't been seen, jacks too."
)


class PuzzleEditor(PositionEditor):
    def __init__(self, progress: Progress) -> None:
        self.words = Words()
        self.is_naming = False  # the title and text are being typed
        self._solved: tuple[Puzzle, tuple[str, ...], tuple[Move, ...]] | None = None
        super().__init__(progress, "writing")

    def draft(self) -> Draft:
        return replace(super().draft(), words=self.words)

    def take_up(self, draft: Draft) -> None:
        self.words, self.is_naming = draft.words or self.words, False
        super().take_up(draft)

    def undo(self) -> None:
        unsave = last_unsave(self.progress.me.writing)
        if unsave and self._is_on_board(unsave):
            self._put_back(unsave)
        else:
            super().undo()

    def _ask_for_words(self) -> None:
        self.is_naming = True
        self.note = Note("Add a title and a few words, if you like. The goal is said too.")

    def _leave_words(self) -> None:
        self.is_naming, self.note = False, Note()

    def screen(self) -> EditorScreen:
        scene, (puzzle, verdict, answers) = self.scene(), self._solve()
        marks = {move.space: Mark.RIGHT for move in answers if move.space}
        naming = self.is_naming
        entries = self._entry("title", "Title"), self._entry("text", "Words to go with it")
        return EditorScreen(
            scene=replace(scene, marks={**marks, **scene.marks}),
            note=self.note if self.note.text else self.brief(),
            hand=self.hand(),
            choices=() if naming else self.choices(),
            menus=() if naming else (self.add_card_menu(), self._goal_menu()),
            tabs=(
                Tab("Answers", (*verdict, _GOOD_PUZZLE)),
                self.cards_seen_tab(puzzle.position.view(), _GONE_HELP),
                Tab("Table", menus=self.table_menus()),
                self._saved_tab(),
            ),
            entries=entries if naming else (),
            buttons=self._buttons(can_save=bool(answers)),
        )

    def brief(self) -> Note:
        if not self.picker.view.hand and not self.position.chips:
            return Note("Choose a colour, and tap spaces to put down chips. Tap a chip to lift it.")
        if not self.picker.view.hand:
            return Note("Now add blue's cards, and choose a goal. Each right move gets a tick.")
        _, verdict, answers = self._solve()
        return Note(verdict[0], "right" if answers else "hint")

    def _buttons(self, can_save: bool) -> tuple[Button, ...]:
        if self.is_naming:
            keep = Button("keep", "Save", self._keep, primary=True, enabled=can_save)
            return Button("back", "Back", self._leave_words), keep
        save = Button("save", "Name and save", self._ask_for_words, primary=True, enabled=can_save)
        return *self.tools(), save

    def _saved_tab(self) -> Tab:
        me = self.progress.me
        buttons = [Button("delete", "Unsave last", self._take_back)] if me.puzzles else []
        if unsave := last_unsave(me.writing):
            buttons.append(Button("put back", "Put it back", partial(self._put_back, unsave)))
        return Tab(
            "Saved",
            titles(me) or ("Nothing yet.",),
            buttons=tuple(buttons),
            download=Download("Download file", *puzzle_file(me)) if me.puzzles else None,
        )

    def _entry(self, name: str, label: str) -> Entry:
        def keep(typed: str) -> None:
            text = typed.encode(errors="replace").decode().strip()[: LONGEST[name]]
            self.words = replace(self.words, **{name: text})

        return Entry(name, keep, label, getattr(self.words, name), LONGEST[name], as_typed=True)

    def _goal_menu(self) -> Menu:
        return menu("goal", "Goal", GOALS, self.chosen.goal, lambda new: self.choose(goal=new))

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

    def _keep(self) -> None:
        name = free_name(self.progress.me.puzzles)
        said = {key: text for key, text in asdict(self.words).items() if text}
        puzzle = self._solve()[0]
        table = with_answers({"id": name, **said, **self._table_of(puzzle)}, puzzle)
        self.save(WrotePuzzle(name, table))
        self.words, self.is_naming = Words(), False
        count = counted(len(self.progress.me.puzzles), "puzzle")
        self.note = Note(f"Saved. You have {count}, to try out or to share.", "right")

    def _take_back(self) -> None:
        """The last puzzle leaves the list and returns to the board, so that nothing is lost."""
        last = [*saved_puzzles(self.progress.me.writing).values()][-1]
        self.save(WrotePuzzle(last.name, {}, takes_back=last.id))
        puzzle = next(read_puzzle(last.puzzle, 1))
        if isinstance(puzzle, Puzzle):
            self.replace_draft(_draft_of(puzzle))
            self.note = Note("It's off your list and on the board. Undo takes that back.")

    def _put_back(self, unsave: WrotePuzzle) -> None:
        """What it pushed off the board comes back too, unless it has been changed there."""
        if self.earlier and self._is_on_board(unsave):
            super().undo()
        self.save(WrotePuzzle(unsave.name, {}, takes_back=unsave.id))
        self.note = Note("It is on your list again.", "right")

    def _is_on_board(self, unsave: WrotePuzzle) -> bool:
        """Whether the board has that puzzle, just as it was saved."""
        save = next(event for event in self.progress.me.writing if event.id == unsave.takes_back)
        puzzle = next(read_puzzle(save.puzzle, 1))
        return isinstance(puzzle, Puzzle) and _outline(_draft_of(puzzle)) == _outline(self.draft())

    def _solve(self) -> tuple[Puzzle, tuple[str, ...], tuple[Move, ...]]:
        """The puzzle as it stands, what to say of it, and its answers if it is sound."""
        goal, turns = self.chosen.goal
        fields = self.position.to_dict()
        # The other seats get real hands, since the odds depend on how many cards they hold.
        mover, unseen = self.position.turn, self.position.view().unseen
        before = [" ".join(unseen[: self.position.state.table.hand_size])] * mover
        fields |= {"hands": [*before, fields["hands"][mover]], "draw_pile": None}
        puzzle = Puzzle("draft", goal, turns, fields)
        if goal == "best" and self.position.view().hand and not self.position.is_over:
            puzzle.stored_answers = graded(puzzle.position.view(), "good")
        if self._solved is None or self._solved[0] != puzzle:
            self._solved = puzzle, *_verdict(puzzle)
        return self._solved


def _draft_of(puzzle: Puzzle) -> Draft:
    position = puzzle.position
    chosen = replace(choices_for(position), goal=(puzzle.goal, puzzle.turns))
    return Draft(position, chosen, Words(puzzle.title, puzzle.text))


def _outline(draft: Draft) -> tuple[object, ...]:
    """Without the other hands and the pile, which a saved puzzle makes up afresh."""
    return draft.position.chips, draft.position.view().hand, draft.chosen, draft.words


def _verdict(puzzle: Puzzle) -> tuple[tuple[str, ...], tuple[Move, ...]]:
    view = puzzle.position.view()
    if not view.hand:
        return ("Add some cards to the hand, and the answers will appear here.",), ()
    if fault := fault_in(puzzle):
        return (fault.cause,), ()
    if has_nothing_to_find(puzzle):
        return ("Every move is right, so there is nothing to find.",), ()
    answers = puzzle.answers
    plays = [*dict.fromkeys(in_words(view.state, move) for move in answers)]
    shown = listing(plays if len(plays) <= 6 else [*plays[:5], f"{len(plays) - 5} more"])
    why = str(exercise_of(puzzle).steps[0].asked_of(view).judge(puzzle.proof.move).why)
    return (f"Right: {shown} ({len(answers)} of {len(puzzle.proof.values)} moves).", why), answers
