"""Two learners, two servers with two tabs each, wrong clocks, and everything done in any order.

The test keeps its own ledger of what each board told its pupil. In the end the work of both
servers is brought together, and has to agree with that ledger.
"""

import tempfile
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from sequence_teach.app.requests import Identify, Press
from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.inbox import unpack
from sequence_teach.classroom.report import Report
from sequence_teach.engine.notation import read_move
from sequence_teach.games.saved import saved_games
from sequence_teach.progress import clock, history

from ..boards import WordsAlreadyRead
from ..tabs import Tab, moves_on, press, restore, take_turn
from .test_second_tab import on_step, write_puzzle

CODE = write_code(Recipe(puzzles=3, theme="complete", difficulty=1))
NAMES = "Ana", "Ben"
START = datetime(2027, 1, 4, 12, tzinfo=UTC)
SKEWS = [timedelta(hours=hours) for hours in (0, 1, -1, 24 * 365, 24 * 365 * 7977)]

tabs, people = st.integers(0, 3), st.sampled_from(NAMES)


class Desk:
    """A tab with everything open in it, and the person who is really sitting there."""

    def __init__(self, tab, person):
        self.tab, self.person = tab, person
        self.map, self.join, self.hand_in = map(tab.page, ("map", "join", "hand-in"))
        self.board, self.game = tab.board(WordsAlreadyRead), tab.table(seed=NAMES.index(person))
        self.editor = tab.board(StepEditor)
        self.last_press = None

    def follow_the_class_link(self):
        press(self.join, f"linked={CODE}", f"start={self.person}", "same")

    def restore(self, text):
        restore(self.map, text)
        while self.map.who.question:
            assert self.person in self.map.who.question
            self.map.send(Identify(is_me=True))


class Classroom(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.desks, self.ticks = tempfile.TemporaryDirectory(), [], count()
        self.skews, self.skew = [SKEWS[0]] * 2, SKEWS[0]
        self.patches = [patch.object(clock, "now", self.now), patch.object(history, "_SLACK", 5)]
        for one in self.patches:
            one.start()
        self.files, self.hand_ins = defaultdict(list), []
        self.told = defaultdict(set)  # by person and exercise, while it was unsolved on that board
        self.games, self.puzzles = defaultdict(set), defaultdict(set)  # by person

    def now(self):
        return START + self.skew + timedelta(seconds=next(self.ticks))

    def at(self, tab):
        self.skew = self.skews[tab // 2]
        return self.desks[tab]

    def sit(self, tab, person):
        self.skew = self.skews[tab // 2]
        desk = Desk(Tab(Path(self.folder.name) / str(tab // 2)), person)
        desk.follow_the_class_link()
        return desk

    @initialize(sitting=st.tuples(*[people] * 4))
    def arrive(self, sitting):
        self.desks = [self.sit(tab, person) for tab, person in enumerate(sitting)]

    @rule(server=st.integers(0, 1), skew=st.sampled_from(SKEWS))
    def set_the_clock(self, server, skew):
        self.skews[server] = skew

    @rule(tab=tabs, person=people)
    def someone_sits_down(self, tab, person):
        self.desks[tab] = self.sit(tab, person)

    @rule(tab=tabs)
    def reload(self, tab):
        desk = self.at(tab)
        self.desks[tab] = Desk(desk.tab.reloaded(), desk.person)
        assert self.desks[tab].tab.me.name == desk.person

    @rule(tab=tabs, steps=st.lists(st.sampled_from(["right", "wrong", "hint", "skip"]), max_size=4))
    def work(self, tab, steps):
        for step in steps:
            self._work(self.at(tab), step)

    def _work(self, desk, step):
        board = desk.board
        board.wake()
        if board.screen.stars:
            self.press_twice(desk, board, "next" if step == "skip" else "retry")
            return
        exercise, goal = board.session.exercise.id, board.session.attempt.task.goal
        told = self.told[desk.person, exercise]
        if any(one.solved for one in desk.tab.me.tries.get(exercise, ())):
            told = set()  # it is only practice now
        if step in ("hint", "skip"):
            self.press_twice(desk, board, step)
            told.add(step)
            return
        wrong = (one for one in goal.options() if one not in goal.answers and read_move(one).space)
        move = read_move(goal.answers[0] if step == "right" else next(wrong))
        press(board, "retry")
        board.pick(goal.view.hand.index(move.card))
        board.click(move.space)
        assert board.screen.note.tone == step
        told.add(board.screen.stars or "wrong")

    def press_twice(self, desk, window, action):
        desk.last_press = window, action, window.status.number
        window.send(Press(action), desk.last_press[2])
        self.repeat(desk)

    def repeat(self, desk):
        window, action, seen = desk.last_press
        window.wake()
        before = dict(desk.tab.me.events)
        window.send(Press(action), seen)
        assert desk.tab.me.events == before

    @rule(tab=tabs)
    def a_press_arrives_again_much_later(self, tab):
        if self.at(tab).last_press:
            self.repeat(self.at(tab))

    @rule(tab=tabs, turns=st.integers(1, 4), undo=st.booleans())
    def play(self, tab, turns, undo):
        desk = self.at(tab)
        for turn in range(turns):
            play, before = desk.game.session.play, tuple(moves_on(desk.game))
            if undo and turn == turns - 1:
                press(desk.game, "undo")
            else:
                take_turn(desk.game)
            games, now = self.games[desk.person], tuple(moves_on(desk.game))
            if desk.game.session.play is not play:  # it caught up, and may have moved on from there
                before = max((one for one in games if one == now[: len(one)]), key=len, default=now)
            if now != before:
                games -= {before}
                games |= {now} - {()}

    @rule(tab=tabs, unsave=st.booleans())
    def write_a_puzzle(self, tab, unsave):
        desk, title = self.at(tab), f"Number {next(self.ticks)}"
        desk.editor.wake()
        write_puzzle(desk.editor, title)
        if unsave:
            steps = desk.tab.page("my-lesson")
            self.press_twice(desk, steps, on_step(steps, "remove", title))
        else:
            self.puzzles[desk.person].add(title)

    @rule(tab=tabs)
    def save_a_file_and_hand_in(self, tab):
        desk = self.at(tab)
        desk.hand_in.wake()
        self.files[desk.person].append(desk.tab.saved_file())
        if any(desk.tab.me.work.values()):
            self.hand_ins.append(desk.hand_in.shown.files["file"].content)

    @rule(tab=tabs, which=st.integers(0, 20))
    def restore_a_file(self, tab, which):
        desk = self.at(tab)
        if files := self.files[desk.person]:
            desk.restore(files[which % len(files)])

    def teardown(self):
        try:
            if self.desks:
                self.bring_it_all_together()
        finally:
            for one in self.patches:
                one.stop()
            self.folder.cleanup()

    def bring_it_all_together(self):
        for person in NAMES:
            for tab in 0, 2:
                self.someone_sits_down(tab, person)
                self.save_a_file_and_hand_in(tab)
            self.at(2).restore(self.files[person][-2])
            self.reload(2)
            self.save_a_file_and_hand_in(2)
            me = self.at(2).tab.me
            games = {tuple(one.event.moves.split(",")) for one in saved_games(me)}
            assert games >= self.games[person]
            assert {one["title"] for one in me.puzzles.values()} == self.puzzles[person]
            assert [one.name for one in self.at(2).tab.history.people].count(person) == 1
        report = Report()
        for found in unpack("all.txt", "\n".join(self.hand_ins).encode()):
            report.add(found)
        rows = [row for sheet in report.sheets() for row in sheet.rows]
        results = [(row.name, [mark.result for mark in row.marks]) for row in rows]
        expected = [
            (who, [self.result(who, one) for one in from_code(CODE).items]) for who in NAMES
        ]
        assert results == [row for row in expected if {*row[1]} != {"not done"}]

    def result(self, person, exercise):
        told = self.told[person, exercise]
        if told & {2, 3}:
            return "solved later" if told & {2, "wrong", "hint"} else "first try"
        unsolved = {"wrong": "wrong", "hint": "hint only", "skip": "skipped"}
        return next((result for what, result in unsolved.items() if what in told), "not done")


@pytest.mark.parametrize(
    "runs", [4, pytest.param(20, marks=[pytest.mark.slow, pytest.mark.thorough])]
)
def test_nothing_is_lost_or_misplaced_and_the_report_agrees_with_the_boards(runs):
    how = settings(
        max_examples=runs,
        stateful_step_count=40,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(12)(Classroom), settings=how)
