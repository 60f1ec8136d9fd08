"""The log and the browser's copy. The browser's own side is tested in frontend/tests."""

import json
from pathlib import Path

from sequence_teach.app.requests import Identify
from sequence_teach.progress.exchange import Cover, Describe, describe
from tools.harness.saved_progress import progress_in

from ..tabs import Tab, named, play_out, press

SAMPLES = Path(__file__).parents[1] / "samples"


def logged(server):
    return {event.id for event in progress_in(server).me.events.values()}


def kept(tab):
    return {learner: {*lines} for learner, lines in tab.copy.lines.items() if lines}


def test_the_copy_follows_a_game_and_keeps_no_save_that_was_replaced(home):
    tab = named(home, "Ana")
    tab.exchange()
    play_out(tab.table("start"))
    assert kept(tab) == {tab.learner: logged(home)}
    assert [json.loads(line)["type"] for line in tab.copy.lines[tab.learner].values()] == [
        "learner", "game",
    ]  # fmt: skip


def test_two_servers_meet_through_one_browser(home, tmp_path):
    here = named(home, "Ana")
    there = Tab(tmp_path / "there", copy=here.copy)
    there.page("map").upload("restore", ["saved.txt"], [here.saved_file().encode()])
    press(here.windows[0], "rules=red-wild")
    play_out(here.table("start"))
    press(there.windows[0], "rules=black-wild")
    for tab in there, here:
        tab.exchange()
        assert (tab.me.preset, tab.me.finished) == ("black-wild", {"start"})
    assert kept(here) == {here.learner: logged(home)} == {here.learner: logged(there.server)}
    here.exchange()
    assert here.copy.comparison.wanted == {}


def test_two_learners_who_are_one_person_end_in_one_copy(home):
    annie = named(home, "Annie")
    play_out(annie.table("start"))
    annie.exchange()
    ana = Tab(home, copy=annie.copy)
    press(page := ana.page("map"), "add=Ana", f"merge {annie.learner}")
    page.send(Identify(is_me=True))
    ana.exchange()
    assert kept(ana) == {ana.learner: logged(home)}
    assert ana.me.finished == {"start"}


def test_other_peoples_lines_are_not_asked_for_and_a_damaged_one_stays(home):
    tab = named(home, "Ana")
    tab.copy.lines["someone"]["1"] = '{"type":"learner","id":"1","learner":"someone","name":"Ben"}'
    tab.copy.lines[tab.learner]["torn"] = '{"type":"attem'
    tab.exchange()
    assert tab.copy.comparison.strangers == ["someone"]
    assert [one.name for one in tab.history.learners] == ["Ana"]
    assert kept(tab) == {"someone": {"1"}, tab.learner: {"torn", *logged(home)}}


def old_copies():
    """Browser storage 1, as the front end carries it over: by learner, under its old keys."""
    copies = {}
    for key, line in json.loads((SAMPLES / "browser-storage-1.json").read_text("utf-8")).items():
        if key.startswith("sequence-teach 1 "):
            copies.setdefault(key.split()[2], {})[key] = line
    return copies


def test_copies_from_browser_storage_1_get_covers():
    covers = describe(Describe({who: [*lines.values()] for who, lines in old_copies().items()}))
    found = [(one.name, one.solved, one.is_worth_offering) for one in covers.covers.values()]
    assert sorted(found) == [("Ben", 0, True), ("Zoë", 1, True)]
    assert describe(Describe({"x": ["{"]})).covers == {"x": Cover("", 0, 0, False)}


def test_lines_from_browser_storage_1_are_all_taken_in_and_filed_by_id(home):
    learner, lines = max(old_copies().items(), key=lambda copy: len(copy[1]))
    name = next(line for key, line in lines.items() if key.endswith("learner learner"))
    tab = Tab(home)
    tab.page("map").upload("restore", ["name.txt"], [name.encode()])
    tab.copy.lines[learner] = dict(lines)
    tab.exchange()
    assert kept(tab) == {learner: logged(home)}
    now = [*map(json.loads, tab.copy.lines[learner].values())]
    assert all(json.loads(line) in now for line in lines.values())


def test_the_browser_is_sent_only_what_it_lacks(home):
    tab = named(home, "Ana")
    tab.exchange()
    tab.copy.lines[tab.learner] = dict.fromkeys(logged(home), "as it was")
    press(tab.windows[0], "rules=red-wild")
    tab.exchange()
    assert ["red-wild" in line for line in tab.copy.lines[tab.learner].values()] == [False, True]
    assert "as it was" in tab.copy.lines[tab.learner].values()
