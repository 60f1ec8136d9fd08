"""The language belongs to the learner."""

import pytest

from sequence_teach.app.app import App
from sequence_teach.app.requests import Become, Click, Press, Ready
from sequence_teach.notebook import run_cell
from sequence_teach.progress.history import History
from sequence_teach.progress.host import Host
from sequence_teach.progress.log_file import LogFile


class Tab:
    """A lesson and the menu, in a browser."""

    def __init__(self, home, **ready):
        self.app = App(History(LogFile(home)), Host())
        cell = 'import sequence_teach as sq; sq.lesson("start/first-win"); sq.page("menu")'
        self.board, self.menu = (self.app.open(one, id) for one in run_cell(cell, self.app))
        for pane in self.board, self.menu:
            self.app.handle(pane, Ready(**ready))

    def choose(self, code):
        self.app.handle(self.menu, Press(f"language={code}"))

    def add(self, name):
        self.app.handle(self.menu, Press(f"add={name}"))
        assert self.menu.progress.me.name == name
        return self.menu.progress.me.id

    @property
    def says(self):
        """Its word for blue, from the task of the first exercise."""
        task = self.board.shown.screen.task.lower()
        return next(word for word in ("blue", "azul", "bleu", "blau") if word in task)


def test_it_starts_as_the_browsers(home):
    assert Tab(home, preferred=("ja", "fr-CA", "en")).says == "bleu"


@pytest.mark.parametrize(("on_device", "says"), [("", "blau"), ("es", "azul")])
def test_the_default_outranks_the_browser_but_not_a_choice(home, monkeypatch, on_device, says):
    monkeypatch.setenv("SEQUENCE_TEACH_LANGUAGE", "de")
    assert Tab(home, language=on_device, preferred=("fr",)).says == says


def test_a_choice_rewords_every_pane_keeps_the_work_and_is_saved(home):
    tab = Tab(home)
    tab.app.handle(tab.board, Click("f5"))
    tab.choose("es")
    assert tab.board.shown.screen.heading.dots[0].state == "solved"
    assert {pane.shown.status.language for pane in (tab.board, tab.menu)} == {"es"}
    assert Tab(home, language="fr", preferred=("de",)).menu.shown.status.language == "es"


def test_each_learner_of_a_device_has_their_own(home):
    tab, ids = Tab(home), {}
    for name, code in ("Ana", "es"), ("Jan", "de"):
        ids[name] = tab.add(name)
        tab.choose(code)
    assert tab.says == "blau"
    tab.app.handle(tab.menu, Become(ids["Ana"]))
    assert tab.says == "azul"


def test_a_choice_that_was_made_before_giving_a_name_is_kept(home):
    tab = Tab(home)
    tab.choose("fr")
    tab.add("Ana")
    assert Tab(home).says == "bleu"


def test_someone_who_never_had_to_choose_keeps_the_browsers_language(home):
    tab = Tab(home, preferred=("es-MX",))
    ana = tab.add("Ana")
    tab.add("Zoé")
    tab.choose("fr")
    tab.app.handle(tab.menu, Become(ana))
    assert tab.says == "azul"
    assert Tab(home, learner=ana, language="fr", preferred=("es-MX",)).says == "azul"


def test_a_newcomer_carries_on_in_the_language_that_is_on_show(home):
    tab = Tab(home, language="de", preferred=("es",))
    tab.add("Jan")
    assert (tab.says, Tab(home, preferred=("es",)).says) == ("blau", "blau")


def test_a_language_that_is_not_offered_is_ignored(home):
    tab = Tab(home)
    tab.choose("xx")
    assert tab.says == "blue"
