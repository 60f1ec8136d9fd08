"""The Python in the site's worker, with a store that outlasts it."""

import gzip
import io
import json
import sys
from zipfile import ZipFile

import pytest

from sequence_teach.site import deep_json
from sequence_teach.site.parts import NotFetched, PartFinder

from .tabs import Tab

LESSON, MENU = 'lesson("start/first-win")', 'page("menu")'


def solved(shown):
    return [dot["state"] == "solved" for dot in shown["screen"]["heading"]["dots"]]


def press(tab, pane, action):
    return tab.send(pane, kind="press", action=action)


def test_work_outlasts_the_tab():
    tab = Tab(store := {})
    board = tab.open(LESSON)
    before = tab.pictures[board]
    assert solved(tab.send(board, kind="click", space="f5"))[:2] == [True, False]
    assert tab.pictures[board] != before

    later = Tab(store)
    assert solved(later.shown[later.open(LESSON)])[:2] == [True, False]
    assert later.updates == []


def test_two_tabs_that_save_without_hearing_of_each_other_lose_nothing():
    one, other = Tab(store := {}), Tab(store)
    press(one, menu := one.open(MENU), "name=Ana")
    mine, theirs = one.open(LESSON), other.open(LESSON)
    one.is_asleep = other.is_asleep = True
    one.send(mine, kind="click", space="f5")
    press(other, theirs, "go 1")
    other.send(theirs, kind="pick", place=2)
    other.send(theirs, kind="click", space="h8")
    one.is_asleep = other.is_asleep = False

    assert solved(one.send(mine, kind="wake"))[:3] == [True, True, False]
    assert solved(other.send(theirs, kind="wake"))[:3] == [True, True, False]
    later = Tab(store)
    assert solved(later.shown[later.open(LESSON)])[:3] == [True, True, False]
    assert one.shown[menu]["status"]["who"]["name"] == "Ana"


def test_a_line_that_no_longer_matters_is_dropped_and_one_that_cannot_be_read_is_not():
    from_the_future = {("ana", "x"): '{"type":"hologram","id":"x","learner":"ana"}'}
    tab = Tab(store := dict(from_the_future))
    menu = tab.open(MENU)
    for name in "Ana", "Anna", "Annie":
        press(tab, menu, f"name={name}")
    lines = [json.loads(line) for line in store.values()]
    assert [line["name"] for line in lines if line["type"] == "learner"] == ["Annie"]
    assert from_the_future.items() <= store.items()


def test_someone_who_is_removed_can_be_brought_back_on_another_day():
    tab = Tab(store := {})
    ana = press(tab, menu := tab.open(MENU), "name=Ana")["status"]["who"]["id"]
    tab.send(tab.open(LESSON), kind="click", space="f5")
    press(tab, menu, "add=Ben")
    assert press(tab, menu, f"remove {ana}")["status"]["who"]["people"] == 1

    later = Tab(store)
    menu = later.open(MENU)
    assert later.shown[menu]["status"]["who"]["name"] == "Ben"
    press(later, menu, f"bring back {ana}")
    press(later, menu, f"who={ana}")
    assert solved(later.shown[later.open(LESSON)])[0]


def test_the_next_page_has_the_learner_of_a_pane_that_has_been_closed():
    tab, other = Tab(store := {}), Tab(store)
    press(tab, menu := tab.open(MENU), "name=Ana")
    tab.call(menu)
    press(other, other.open(MENU), "add=Ben")
    assert tab.shown[tab.open(LESSON)]["status"]["who"]["name"] == "Ana"


def test_a_cell_that_fails_leaves_the_rest_working(caplog):
    tab = Tab({})
    assert tab.call(9, source='import sequence_teach as sq; sq.page("nowhere")')["failed"]
    assert "nowhere" in caplog.text
    assert solved(tab.send(tab.open(LESSON), kind="click", space="f5"))[0]


def test_a_part_is_fetched_once_at_its_first_import_and_again_if_that_failed(tmp_path, monkeypatch):
    with ZipFile(archive := io.BytesIO(), "w") as zipped:
        zipped.writestr("late_one.py", "VALUE = 1")
        zipped.writestr("late_two.py", "VALUE = 2")
    replies, asked = [b"", gzip.compress(archive.getvalue())], []

    def fetch(part):
        asked.append(part)
        return replies.pop(0)

    finder = PartFinder({"late_one": "late", "late_two": "late"}, fetch, tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    with pytest.raises(NotFetched):
        __import__("late_one")
    assert (__import__("late_one").VALUE, __import__("late_two").VALUE) == (1, 2)
    assert asked == ["late", "late"]


@pytest.mark.parametrize("opening", ["[", '{"a":', '["]",', '["\\"]",', '["\\\\",', "[[],"])
def test_json_that_would_overflow_the_browsers_stack_is_refused_first(opening):
    with pytest.raises(RecursionError):
        deep_json.loads(opening * 300)


def test_brackets_in_text_are_not_depth():
    value = {"name": '\\"[' * 500, "moves": [[]] * 500, "é": "{" * 500}
    assert (
        deep_json.loads(json.dumps(value)) == deep_json.loads(json.dumps(value).encode()) == value
    )
