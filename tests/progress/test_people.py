"""A second learner: nobody's work goes to someone else."""

import pytest

from sequence_teach.app.requests import Identify, NotMe, Press
from sequence_teach.classroom.assigned import Assigned
from sequence_teach.classroom.assignment import current
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.hand_in import hand_ins_in
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.ui.screen import Banner
from tools.harness.saved_progress import progress_in

from ..classroom.pupils import CODE, Pupil
from ..tabs import Tab, named, names_on, press, restore

JACKS = write_code(Recipe(("jacks",)))


def solve_one(tab, name="turn/play", space="h5"):
    board = tab.board(lambda progress: Lesson(find_set(name), progress))
    board.click(space)
    assert board.screen.stars == 3


def solved_by(server):
    return {one.name: len(one.stars) for one in progress_in(server).history.people}


def test_a_tab_keeps_its_learner_whoever_is_picked_in_another(home):
    ana, _ = named(home, "Ana"), named(home, "Ben")
    solve_one(ana.reloaded())
    assert solved_by(home) == {"Ana": 1, "Ben": 0}


def test_a_tab_whose_learner_the_server_does_not_know_is_nobodys(home, tmp_path):
    ana = named(tmp_path / "yesterday", "Ana")
    named(home, "Ben")
    solve_one(Tab(home, ana.learner))
    assert solved_by(home) == {"Ben": 0, "": 1}


def test_a_name_typed_in_a_tab_that_was_opened_first_renames_nobody(home):
    first = Tab(home).page("map")
    named(home, "Ben")
    press(first, "name=Ana")
    assert names_on(first) == ["Ben", "Ana"]


@pytest.mark.parametrize(
    ("answer", "banner"),
    [("start=Ben", Banner("Ben", "0 of 15")), ("last=", Banner("Ana", "0 of 15"))],
)
def test_a_class_link_asks_who_is_there_before_it_changes_anything(home, answer, banner):
    Pupil("Ana", progress=progress_in(home)).does("r")
    tab = Tab(home)
    page, board, hand_in = tab.page("join"), tab.board(Assigned), tab.page("hand-in")
    press(page, f"linked={JACKS}")
    assert ("Who are you?" in page.shown.html, board.screen.kind) == (True, "notice")
    assert (hand_in.shown.files, current(progress_in(home).me).key) == ({}, CODE)
    press(page, answer)
    assert board.screen.heading.banner == banner
    (ana,) = progress_in(home).history.named("Ana")
    assert current(ana).key == (JACKS if answer == "last=" else CODE)


def test_the_last_pupil_gets_the_code_that_they_typed_and_a_mistyped_one_changes_nothing(home):
    Pupil("Ana", progress=progress_in(home)).does("r")
    page = Tab(home, learner="").page("join")
    press(page, "last=\n7P1-P5H-XVQ")
    assert ("has a mistake in it" in page.shown.remark, page.progress.me.name) == (True, "")
    press(page, f"last=\n{JACKS}")
    assert (page.progress.me.name, current(page.progress.me).key) == ("Ana", JACKS)


def test_earlier_work_is_offered_only_until_someone_says_who_they_are(home):
    for number, answer in enumerate([Press("name=Ben"), NotMe()]):
        page = Tab(home / str(number)).page("map")
        assert page.who.is_unknown
        page.send(answer)
        assert not page.who.is_unknown
        assert not Tab(home / str(number)).page("map").who.is_unknown


def test_forgetting_says_what_the_server_keeps_and_leaves_nobody_nameless(home):
    page = named(home, "Ana").windows[0]
    for name in "Ben", "Cleo":
        press(page, "forget")
        assert "The server still has your name and work" in page.shown.remark
        assert Tab(home).page("map").who.id == ""
        press(page, f"name={name}")
    press(page, "forget", "forget")
    assert "still has" not in page.shown.remark
    assert names_on(page) == ["Choose…", "Ana", "Ben", "Cleo"]


@pytest.mark.parametrize(("is_me", "tries"), [(True, 3), (False, 2)])
def test_typing_a_name_and_then_restoring_asks_is_this_you(home, tmp_path, is_me, tries):
    Pupil("Ana", progress=progress_in(tmp_path / "yesterday")).does("rr")
    earlier = Tab(tmp_path / "yesterday")
    earlier.page("map")
    Pupil("ana", progress=progress_in(home)).does("ssr")
    tab = Tab(home)
    restore(tab.page("map"), earlier.saved_file())

    tab = tab.reloaded()
    page, hand_in = tab.page("map"), tab.page("hand-in")
    assert "Another ana has been here, with one exercise solved" in page.who.question
    page.send(Identify(is_me))
    assert page.who.question == tab.reloaded().page("map").who.question == ""
    (found,) = hand_ins_in(hand_in.shown.files["file"].content)
    assert sum(bool(one.answers) for one in found.tries) == tries
    twins = ["ana (one exercise solved)", "Ana (two exercises solved)"]
    assert names_on(page) == (["Ana"] if is_me else twins)


def test_work_done_before_a_name_was_given_is_asked_about(home):
    page = named(home, "Ana").windows[0]
    press(page, "forget")
    tab = Tab(home)
    page = tab.page("map")
    solve_one(tab)
    press(page, "name=ana")
    assert page.who.question.startswith("Ana has been here")
    page.send(Identify(is_me=True))
    assert solved_by(home) == {"Ana": 1}


def test_a_merge_holds_in_the_other_tab_and_for_files_from_before_it(home, tmp_path):
    ana, annie = named(home, "Ana"), named(home, "Annie")
    solve_one(annie)
    older = annie.saved_file()
    press(ana.windows[0], f"merge {annie.learner}")
    ana.windows[0].send(Identify(is_me=True))
    solve_one(annie, "start/first-win", "f5")
    assert solved_by(home) == {"Ana": 2}
    ana.windows[0].wake()
    page = Tab(tmp_path / "new").page("map")
    for text in older, ana.saved_file(), older:
        restore(page, text)
    assert solved_by(tmp_path / "new") == {"Ana": 2}


def test_someone_who_is_removed_can_be_brought_back_with_their_work(home):
    ben, page = named(home, "Ben"), named(home, "Ana").windows[0]
    solve_one(ben)
    who = ben.learner
    press(page, f"remove {who}")
    assert (names_on(page), ben.reloaded().page("map").who.id) == (["Ana"], "")
    press(Tab(home).page("map"), f"bring back {who}")
    assert solved_by(home) == {"Ben": 1, "Ana": 0}
