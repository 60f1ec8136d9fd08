"""Every message is in the template, and every language has each of them, as the English does."""

import ast
import re

import pytest
from babel.messages import Catalog

from sequence_teach.language import catalogs, po_files
from tools.content.extraction import PACKAGE, extracted
from tools.content.messages import as_text
from tools.content.translation_faults import faults_in

UPDATE = "Run python -m tools.content.messages"


@pytest.fixture(scope="module")
def template():
    return extracted()


def test_the_template_has_todays_messages(template):
    is_current = po_files.TEMPLATE.read_bytes() == as_text(template)
    assert is_current, UPDATE


@pytest.mark.parametrize("file", po_files.ours(), ids=lambda file: file.stem)
def test_a_language_has_every_message_with_its_blanks(file, template):
    assert faults_in(po_files.read(file), template) == [], UPDATE


def test_the_four_languages_are_offered():
    assert set(catalogs.offered()) >= {"en", "es", "fr", "de"}


def catalog_of(english, translation=None, **more):
    catalog = Catalog("es")
    catalog.add(english, translation, **more)
    return catalog


CHIPS = "{name} has one chip.", "{name} has {spelled} chips."


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Play {card}.", "Juega {card}.", None),
        ("Play {card}.", "", "Missing"),
        ("Play {card}.", "Juega {carta}.", "Its blanks differ"),
        ("Play {card}.", "Juega.", "Its blanks differ"),
        ("Play 7♥.", "Juega 7♦.", "Its cards differ"),
        ("<b>Go</b>", "<i>Ve</i>", "Its tags differ"),
        ("[Go](a.ipynb)", "[Ve](b.ipynb)", "Its links differ"),
        (CHIPS, ("{name} tiene {n} ficha.", "{name} tiene {n} fichas."), None),
        (CHIPS, ("{name} tiene una ficha.", "{name} tiene fichas."), "Its blanks differ"),
        (CHIPS, ("Tiene una ficha.", "{name} tiene {n} fichas."), "Its blanks differ"),
        (CHIPS, ("{name} tiene una ficha.", ""), "Missing"),
    ],
)
def test_the_check_notices_each_kind_of_fault(english, translation, fault):
    found = faults_in(catalog_of(english, translation), catalog_of(english))
    assert [one.partition(":")[0] for one in found] == ([fault] if fault else [])


def test_the_check_notices_what_is_stale():
    assert faults_in(catalog_of("Go", "Ve", flags=["fuzzy"]), catalog_of("Go")) == ["Stale: 'Go'"]
    found = faults_in(catalog_of("Go", "Ve"), catalog_of("Go on"))
    assert found == ["Missing: 'Go on'", "No longer used: 'Go'"]


def marked_in_python():
    """Each call that has its message written in it, with that message's forms."""
    places = {"_": slice(1), "N_": slice(1), "pgettext": slice(1, 2), "ngettext": slice(2)}
    for file in PACKAGE.rglob("*.py"):
        for call in () if "node_modules" in file.parts else ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in places:
                forms = [getattr(given, "value", None) for given in call.args[places[name]]]
                if all(isinstance(form, str) for form in forms):
                    yield name, call, forms


def test_every_call_is_extracted_and_fills_its_blanks(template):
    known = {one.id if isinstance(one.id, str) else one.id[0] for one in template}
    for name, call, forms in marked_in_python():
        assert forms[0] in known
        given = {keyword.arg for keyword in call.keywords}
        if name != "N_" and None not in given:
            free = {"n", "spelled"} if name == "ngettext" else set()
            assert set(po_files.BLANK.findall("".join(forms))) <= given | free, forms


def test_every_message_of_the_front_end_is_extracted(template):
    """Babel reads TypeScript as JavaScript, and could lose its place."""
    scripts = (file.read_text("utf-8") for file in PACKAGE.glob("frontend/src/**/*.[tj]s"))
    marked = {one for script in scripts for one in re.findall(r'\bN?_\("([^"]*)"', script)}
    assert len(marked) > 50
    assert [message for message in marked if not template.get(message)] == []
