"""A school day in any order. Each row is what that pupil's board told them in that class."""

from dataclasses import dataclass, field

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.live.kept import classes_of, report_of

from ..test_report import grid
from .classes import HOME, Class, Member

NAMES = "Ana", "Ben", "Cleo"
pupils = st.sampled_from(NAMES)
PUZZLES = 8


@dataclass
class Register:
    """What should be true of one class, by name. It is kept without the code under test."""

    is_joining: bool = True
    is_paused: bool = False
    has_ended: bool = False
    told: dict[str, str] = field(default_factory=dict)  # a letter for each mark on their board
    rows: dict[str, str] = field(default_factory=dict)  # the part that has been carried
    removed: list[str] = field(default_factory=list)
    settled: set[str] = field(default_factory=set)
    votes: dict[str, str] | None = None  # during a vote


def code_for(number):
    return write_code(Recipe(theme="block", difficulty=2, puzzles=PUZZLES + number))


class SchoolDay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.class_, self.registers = Class(code_for(0)), [Register()]
        self.pupils = {name: Member(name, self.class_.plan.address) for name in NAMES}
        self.with_the_link, self.cut_off = {*NAMES}, {"Cleo"}

    @property
    def register(self):
        return self.registers[-1]

    def is_on(self):
        return not self.register.has_ended

    @rule(name=pupils, mark=st.sampled_from("rmhxs"))
    def a_pupil_answers(self, name, mark):
        told, pupil = self.register.told, self.pupils[name]
        if (
            name in told
            and len(told[name]) < PUZZLES - 1
            and pupil.class_board.showing is pupil.board
        ):
            pupil.does(mark)
            told[name] += mark.replace("h", "m")

    @rule(name=pupils)
    def a_pupil_is_cut_off_or_comes_back(self, name):
        self.cut_off ^= {name}

    @rule(name=pupils)
    def a_pupil_follows_the_link(self, name):
        self.pupils[name].follow(self.class_.plan.address)
        self.with_the_link.add(name)

    @rule(name=pupils)
    def a_pupils_server_restarts(self, name):
        self.pupils[name].restart()

    @rule(name=pupils, choice=st.integers(0, 3))
    def a_pupil_votes(self, name, choice):
        question, pupil = self.class_.plan.notice.question, self.pupils[name]
        is_asked = self.register.votes is not None and self.is_on()
        if is_asked and self.status_of(name) == "in touch":
            move = str(question.view.legal_moves()[choice])
            pupil.votes(move)
            self.register.votes[name] = move

    @precondition(is_on)
    @rule()
    def the_teacher_closes_or_opens_joining(self):
        self.register.is_joining ^= True
        self.class_.press("tab Link", f"joining={'yes' if self.register.is_joining else 'no'}")

    @precondition(is_on)
    @rule(name=pupils)
    def the_teacher_removes_or_lets_back(self, name):
        removed = self.register.removed
        if name in removed:
            self.class_.press("tab Pupils", "let back")
            removed.pop()
        elif name in self.register.rows:
            self.class_.press("tab Pupils", f"remove {self.pupils[name].progress.me.id}")
            removed.append(name)

    @precondition(is_on)
    @rule()
    def the_teacher_pauses_or_goes_on(self):
        self.register.is_paused ^= True
        self.class_.press("pause" if self.register.is_paused else "go on")

    @precondition(is_on)
    @rule()
    def the_teacher_asks_or_counts(self):
        register = self.register
        if register.votes is None:
            self.class_.press("tab Vote", "puzzle")
            register.votes, register.is_paused = {}, False
            return
        self.class_.press("tab Vote", "count")
        cast = [move for name, move in register.votes.items() if name not in register.removed]
        assert self.class_.plan.notice.question.votes == {one: cast.count(one) for one in cast}
        self.class_.press("back to work")
        register.votes = None

    @precondition(lambda self: self.register.votes is None)
    @rule(is_elsewhere=st.booleans())
    def the_teachers_server_restarts(self, is_elsewhere):
        home = self.class_.plan.home
        if is_elsewhere and self.is_on():
            home, self.with_the_link, self.register.is_paused = (
                f"{HOME}{self.class_.now}/",
                set(),
                False,
            )
        self.class_.restart(home)

    @rule()
    def the_teacher_ends_it_or_starts_another(self):
        if self.is_on():
            self.class_.press("end")
            self.register.has_ended = True
        else:
            self.class_ = Class(code_for(len(self.registers)), self.class_.desk.progress)
            self.registers.append(Register())
            self.with_the_link = set()

    def status_of(self, name):
        register = self.register
        if name in self.cut_off or name not in self.with_the_link:
            return "unreachable"
        if name in register.removed:
            return "REMOVED"
        if register.has_ended:
            return "ENDED" if name in register.rows else "NO_CLASS"
        return "in touch" if name in register.rows or register.is_joining else "CLOSED"

    @invariant()
    def each_row_is_what_the_board_said(self):
        class_, register = self.class_, self.register
        class_.settle()
        for name, pupil in self.pupils.items():
            status = self.status_of(name)
            if status == "unreachable":
                pupil.class_board.hear(None)
                continue
            assert class_.visit(pupil) == status
            if status in ("in touch", "ENDED") and name not in register.settled:
                register.rows[name] = register.told.setdefault(name, "")
            if status == "ENDED":
                register.settled.add(name)
            if status == "in touch":
                assert pupil.notice["paused"] == register.is_paused
        class_.tell_teacher()
        teacher = class_.desk.progress.me
        for plan, kept in zip(classes_of(teacher)[::-1], self.registers, strict=True):
            report = report_of(teacher, plan)
            rows = {name: row for name, row in kept.rows.items() if name not in kept.removed}
            assert [row.name for row in report.pupils()] == sorted(rows)
            assert (grid(report) if report.sheets() else {}) == rows
            assert len(report.sheets()) <= 1


@pytest.mark.parametrize("days", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_any_school_day(days):
    options = settings(max_examples=days, stateful_step_count=60, deadline=None, database=None)
    run_state_machine_as_test(seed(23)(SchoolDay), settings=options)
