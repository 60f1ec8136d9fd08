"""The editor of one step of a lesson: its board and goal, and then its words."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from ..drawing.scene import Mark
from ..engine.board import Line, Space
from ..engine.errors import SequenceError
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.table import side_name
from ..engine.words import fingerprint
from ..exercises.chapters import WRITING
from ..exercises.goals import GOALS, about
from ..exercises.step_table import Table, moves_meant
from ..language import N_, _, pgettext
from ..progress.history import new_id
from ..progress.progress import Progress
from ..progress.writing import lesson_of
from ..puzzles.draft import WORDS, Draft, Words
from ..puzzles.position_editor import PositionEditor
from ..puzzles.proving import NO_COORDINATES, names_a_space
from ..puzzles.shelf import OPEN, Shelved
from ..ui.controls import Button, Menu, menu
from ..ui.screen import Download, EditorScreen, Heading, Link, LobbyScreen, Note, Screen, Tab
from .goal_names import GOAL_NAMES
from .outline import file_of, gists_of
from .solving import Solved, fault_of, solve
from .step_draft import board_of, draft_of, table_of
from .words_form import WordsForm

_TYPED = ("about", "point", "fair", "then", "help")  # faults that are mended with the words
_SPACES = about.spaces, about.one_space, about.spiral_space
# Translators: "Steps" is the heading of the page that lists a lesson's steps.
_UNSAVED = N_("This step isn't saved yet. Finish it first, or discard it under Steps.")
_GOOD_EXERCISE = N_("A good exercise has few right moves, and a wrong one that looks tempting.")
_GONE_HELP = N_(
    "Each chip's own card has gone already. In a forced win, the other side may play any card "
    "that hasn't been seen, jacks too."
)


class Phase(Enum):
    BOARD = auto()
    WORDS = auto()
    SAVED = auto()


class StepEditor(PositionEditor):
    def __init__(self, progress: Progress) -> None:
        self.words, self.phase, self.is_marking = Words(), Phase.BOARD, False
        super().__init__(progress, WRITING.topic)

    @property
    def stage(self) -> object:
        return super().stage, self.phase

    def draft(self) -> Draft:
        return replace(super().draft(), words=self.words)

    def take_up(self, draft: Draft) -> None:
        self.words = draft.words or self.words
        super().take_up(draft)
        has_board = self.position.chips or self.position.view().hand
        self.phase = Phase.WORDS if self._goal == WORDS and not has_board else Phase.BOARD

    def refresh(self) -> None:
        opening = self.words.opening
        super().refresh()
        if self.words.opening != opening:  # from the list of steps, which is no surprise
            self.note = Note(_(_UNSAVED), "hint") if self.unsaved else Note()
            self.is_marking = False

    @property
    def unsaved(self) -> str:
        """What to say of a step that has been begun or changed, but not saved."""
        if not self._has_anything or self.words.kept == self._fingerprint():
            return ""
        if number := self._place()[0]:
            return _("Your changes to step {number} aren't saved yet.", number=number)
        return _("A new step isn't saved yet.")

    def turn_to_step(self, table: Table, replaces: str = "") -> None:
        """One that isn't saved stays on the board, until it is saved or discarded."""
        if self.unsaved:
            with self.saving_draft():
                self.words = replace(self.words, opening=new_id()[:8])
        else:
            self._open_step(table, replaces)

    def begin_step(self, is_words: bool) -> None:
        self.turn_to_step({"words": ""} if is_words else {"rules": self.progress.me.preset})

    def discard(self) -> None:
        self._open_step({"rules": self.progress.me.preset})

    def open(self, position: Position) -> None:
        self._open_step({k: v for k, v in position.to_dict().items() if v is not None})

    def _open_step(self, table: Table, replaces: str = "") -> None:
        """Whatever was on the board can be had back with Undo."""
        with self.saving_draft():
            self.replace_draft(draft_of(table))
            self.words = replace(
                self.words,
                shown=board_of(self.position, self.chosen),
                replaces=replaces,
                kept=self._fingerprint(),
                opening=new_id()[:8],
            )
        self.is_marking = False

    def _fingerprint(self) -> str:
        words, board = self.words, board_of(self.position, self.chosen)
        more = sorted((key, value) for key, value in words.more.items() if value)
        return fingerprint([board, self.chosen.goal, words.title, words.text, more])

    def click(self, space: Space) -> None:
        if self.phase is not Phase.BOARD:
            return
        if self._goal == "chosen" and (card := self.picker.card):
            with self.saving_draft():
                self._choose_answer(Move(card, space))
        elif self.is_marking and not self.picker.card:
            with self.saving_draft():
                marked = dict.fromkeys(self._marked(self._marks_field))
                self._reword_more(**{self._marks_field: " ".join(_toggled([*marked], [space]))})
        else:
            super().click(space)

    def use_brush(self, side: int) -> None:
        self.is_marking = False
        super().use_brush(side)

    def choices(self) -> tuple[Button, ...]:
        brushes = super().choices()
        if self.locks:
            return brushes
        if self.is_marking:
            brushes = tuple(replace(brush, primary=False) for brush in brushes)
        return *brushes, Button(
            "mark", pgettext("put marks on spaces", "Mark"), self._mark, primary=self.is_marking
        )

    def _mark(self) -> None:
        self.put_card_down()
        self.is_marking = not self.is_marking
        if self.is_marking:
            self.note = Note(
                _("Tap spaces to mark them, or to unmark them. Choose a colour to stop.")
            )

    @property
    def _marks_field(self) -> str:
        """A goal that is about some spaces takes the marks. Otherwise they only point."""
        is_about_spaces = self._goal in GOALS and GOALS[self._goal].read in _SPACES
        return "about" if is_about_spaces else "point"

    def _marked(self, field: str) -> tuple[Space | Line, ...]:
        try:
            return about.spaces_and_lines(self.words.more.get(field, ""))
        except SequenceError:  # the verdict says why
            return ()

    def pick(self, place: int) -> None:
        super().pick(place)
        if self._goal == "chosen" and self.picker.card:
            self.note = Note(_("Tap a lit space to make that a right move, or to untick it."))

    def screen(self) -> Screen:
        if self.phase is Phase.BOARD:
            return self._board_screen()
        return self._words_screen() if self.phase is Phase.WORDS else self._saved_screen()

    def brief(self) -> Note:
        view, solved = self.picker.view, self._solved
        if not (view.hand or view.chips or self._marks_field == "about"):
            return Note(
                _("Choose a colour, and tap spaces to put down chips. Tap a chip to lift it.")
            )
        if solved.fault == "hands" and not view.hand:
            return Note(
                _(
                    "Now add {side}'s cards, and choose a goal. Right moves get a tick.",
                    side=side_name(view.side),
                )
            )
        if self._goal == "chosen" and not self.words.more.get("answers"):
            return Note(_("Tap a card and then a space, for each move that is right."))
        if solved.fault == "about" and not self.words.more.get("about"):
            if self._marks_field == "about":
                return Note(_("Tap Mark, and then the spaces that this goal is about."))
            return Note(_("This goal needs one more detail. Tap Next to give it."))
        return Note(solved.said[0], "hint" if solved.fault else "right")

    @property
    def _goal(self) -> str:
        return self.chosen.goal[0]

    @property
    def _step(self) -> Table:
        return table_of(self.position, self.chosen, self.words)

    @property
    def _solved(self) -> Solved:
        return solve(self._step)

    def _board_screen(self) -> EditorScreen:
        marked = *self._marked("point"), *self._marked(self._marks_field)
        scene, solved = self.scene().pointing_at(marked), self._solved
        marks = dict.fromkeys(solved.right, Mark.RIGHT)
        can_go_on = solved.fault in ("", *_TYPED) or self._goal == "chosen"
        can_go_on &= solved.fault != "hands"
        on = Button("save", _("Next"), lambda: self._turn_to(Phase.WORDS), True, can_go_on)
        return EditorScreen(
            scene=replace(scene, marks={**scene.marks, **marks}),
            note=self.note if self.note.text else self.brief(),
            hand=self.hand(),
            choices=self.choices(),
            menus=(self.add_card_menu(), self._goal_menu()),
            tabs=(
                Tab(_("Answers"), (*solved.said, _(_GOOD_EXERCISE))),
                self.cards_seen_tab(self.position.view(), _(_GONE_HELP)),
                Tab(_("Table"), menus=(*self.table_menus(), self.turn_menu())),
                self._lesson_tab(),
            ),
            buttons=(*self.tools(), on),
        )

    def _words_screen(self) -> LobbyScreen:
        form, solved = WordsForm(self.words, self._goal, self._reword), self._solved
        stated = solve(self._step | {"text": ""}).task if self._goal != WORDS else ""
        said = _("If you leave the task empty, pupils read: “{task}”", task=stated)
        if solved.task and self.words.text:
            said = _("After your task, pupils read: “{task}”", task=stated)
        verdict = Note(solved.said[0], "hint" if solved.fault else "right")
        if self._goal == WORDS and not solved.fault:
            verdict = Note()
        typed = self.words.text, self.words.more.get("hint"), self.words.more.get("moral")
        if self._goal != WORDS and not solved.fault and names_a_space(str(typed)):
            verdict = Note(_(NO_COORDINATES), "hint")
        number, lesson = self._place()
        board = _("Back") if self._goal != WORDS else _("Board")
        return LobbyScreen(
            heading=Heading(
                _("Step {number}", number=number) if number else _("A new step"), lesson.title
            ),
            note=self.note if self.note.text else verdict,
            words=(said,) if stated else (),
            entries=form.entries(),
            menus=form.menus(),
            folded_entries=form.folded_entries(),
            fold=_("More choices") if form.menus() else "",
            buttons=(
                Button("back", board, lambda: self._turn_to(Phase.BOARD)),
                Button("keep", _("Save"), self._keep, primary=True),
            ),
        )

    def _saved_screen(self) -> LobbyScreen:
        lesson, has_board = Shelved(self.progress), bool(self.position.chips)
        return LobbyScreen(
            heading=Heading(lesson.title),
            note=self.note,
            words=gists_of(lesson),
            buttons=(
                Button("add words", _("Add words"), partial(self.begin_step, is_words=True)),
                Button("another", _("Same board"), self._use_again, enabled=has_board),
                Button("add", _("Add an exercise"), partial(self.begin_step, is_words=False), True),
            ),
            elsewhere=Link(_("Move or change the steps"), f"{WRITING.link}#Steps"),
        )

    def _lesson_tab(self) -> Tab:
        lesson = Shelved(self.progress)
        download = Download(_("Download file"), *file_of(lesson)) if lesson.tables else None
        return Tab(_("Lesson"), gists_of(lesson) or (_("It has no steps yet."),), download=download)

    def _goal_menu(self) -> Menu:
        def choose(goal: tuple[str, int]) -> None:
            if goal != self.chosen.goal:
                self._reword_more(about="", answers=[], fair=[])
            self.choose(goal=goal)

        return menu(
            "goal", pgettext("what an exercise asks", "Goal"), GOAL_NAMES, self.chosen.goal, choose
        )

    def _choose_answer(self, move: Move) -> None:
        view, answers = self.position.view(), []
        for text in self.words.more.get("answers", ()):
            with suppress(SequenceError):  # its card or its space has gone
                answers += moves_meant(text, view)
        try:
            tapped = moves_meant(str(move), view)
        except SequenceError as error:
            self.note = Note(str(error), "wrong")
            return
        self._reword_more(answers=_toggled([*map(str, answers)], [*map(str, tapped)]))
        self.put_card_down()

    def _reword(self, words: Words) -> None:
        self.words, self.note = words, Note()

    def _reword_more(self, **changes: object) -> None:
        self._reword(replace(self.words, more=self.words.more | changes))

    def _turn_to(self, phase: Phase) -> None:
        self.put_card_down()
        self.phase = phase

    def _use_again(self) -> None:
        self._reword(Words(opening=self.words.opening))
        self._reword(replace(self.words, kept=self._fingerprint()))
        self._turn_to(Phase.WORDS if self._goal == WORDS else Phase.BOARD)

    def _place(self) -> tuple[int, Shelved]:
        """The number of the step that is being changed, or 0 for a new one, and its lesson."""
        opened = (one for one in self.progress.me.writing if one.id == self.words.replaces)
        lesson = Shelved(self.progress, next(map(lesson_of, opened), ""))
        ids = [event.id for event in lesson.steps.values()]
        if self.words.replaces in ids:
            return ids.index(self.words.replaces) + 1, lesson
        return 0, lesson

    def _keep(self) -> None:
        step, lesson = self._step, self._place()[1]
        try:
            if fault := fault_of(step):
                raise SequenceError(fault)
            name = lesson.keep(step, self.words.replaces)
        except SequenceError as error:
            self.note = Note(str(error), "wrong")
            return
        self.remember_learner()
        if self.progress.me.setting(OPEN) != lesson.id:
            self.save(OPEN.set_to(lesson.id))
        saved = Shelved(self.progress).steps[name].id
        self.words, self.phase = (
            replace(self.words, replaces=saved, kept=self._fingerprint()),
            Phase.SAVED,
        )
        number = self._place()[0]
        self.note = Note(_("Saved as step {number} of your lesson.", number=number), "right")


def _toggled(chosen: list[str], tapped: list[str]) -> list[str]:
    others = [one for one in chosen if one not in tapped]
    return others if others != chosen else chosen + tapped
