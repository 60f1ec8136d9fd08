"""The language belongs to the learner, and a longer one still fits a phone."""

import re

import pytest
from playwright.sync_api import expect

from sequence_teach.language.catalogs import translations
from tools.harness.browser import PATIENCE, PHONE, Board, course, run_all, until_alive
from tools.harness.pseudo import PSEUDO, in_pseudo, untranslated
from tools.harness.tour import Tour

from ..classroom.pupils import Pupil
from .conftest import on_both_hosts, on_the_site_too_when_thorough
from .fit import faults
from .problems import note_problems
from .test_classroom import tap_link

pytestmark = pytest.mark.slow

NAMES = "Ana Sequence Binder JupyterLab"
# What is seen, but for code and a hand-in's own text, and what a screen reader hears.
_WORDS = """() => {
  const texts = [document.title];
  const isRead = (part) => !part.closest("code, pre, textarea, [data-key=language]")
    && (part.closest("select") ?? part).checkVisibility({ visibilityProperty: true });
  const read = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (read.nextNode()) {
    if (isRead(read.currentNode.parentElement)) texts.push(read.currentNode.data);
  }
  for (const name of "aria-label aria-description aria-valuetext alt placeholder".split(" ")) {
    const parts = [...document.querySelectorAll(`[${name}]`)].filter(isRead);
    texts.push(...parts.map((part) => part.getAttribute(name)));
  }
  return texts;
}"""


@pytest.fixture
def in_pseudo_language(browser, pseudo_on_offer, tmp_path):
    problems = []
    size = {"width": PHONE[0], "height": PHONE[1]}
    with (
        course(tmp_path, "--port", "0") as server,
        browser.new_context(viewport=size, locale=PSEUDO, reduced_motion="reduce") as context,
    ):
        note_problems(context, server.root, problems)
        yield context.new_page(), server
    assert problems == []


@pytest.mark.longest
def test_in_a_longer_language_every_kind_of_screen_is_translated_and_fits(in_pseudo_language):
    page, server = in_pseudo_language
    found = {}
    for name, may_scroll in Tour(page, server, in_pseudo).stops():
        texts = [] if name == "a coding notebook" else page.evaluate(_WORDS)
        found[name] = [text for text in texts if untranslated(text, allowed=NAMES)]
        found[name] += faults(page, may_scroll)
    assert len(found) > 60
    assert {where: what for where, what in found.items() if what} == {}


@pytest.mark.thorough
@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_every_kind_of_screen_fits_in_each_of_our_languages(visit, server, code):
    page = visit("00-start-here", size=PHONE, locale=code, reduced_motion="reduce")
    stops = Tour(page, server, translations(code).gettext).stops()
    found = {name: faults(page, may_scroll) for name, may_scroll in stops}
    assert {where: what for where, what in found.items() if what} == {}


def open_menu(page):
    page.locator(".course-nav > button").click()
    expect(page.locator(".course-menu [data-live]")).to_be_visible(timeout=PATIENCE)


def choose(page, code):
    open_menu(page)
    page.locator(".course-menu [data-key=language]").select_option(code)
    until_in(page, code)


def until_in(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code, timeout=PATIENCE)
    expect(page.locator(".course-menu[open]")).to_have_count(0)
    until_alive(page)


def expect_jacks_in(page, code):
    """The nav, the notebook's words, the board and a screen reader each have their own source."""
    nav, words, task, space = {
        "es": ("Reglas", "quitafichas", "ficha", "corazones"),
        "de": ("Regeln", "Räuber", "Chip", "Herz"),
    }[code]
    step = page.locator(".course-screen:visible")
    expect(page.get_by_role("navigation")).to_contain_text(nav)
    expect(step.locator(".course-words")).to_contain_text(words)
    expect(step.locator(".sq-task")).to_contain_text(task)
    expect(step.get_by_role("gridcell", name=space).first).to_be_attached()


@on_both_hosts
def test_it_starts_as_the_browsers_and_the_learners_choice_then_holds(visit, served):
    page = visit("04-jacks", size=PHONE, locale="es-MX")
    until_in(page, "es")
    board = Board(page)
    board.pick(0)
    board.click("f5")
    page.locator(".sq-foot .sq-primary:visible").click()
    expect_jacks_in(page, "es")
    choose(page, "de")
    expect_jacks_in(page, "de")
    expect(page.locator(".sq-dot").first).to_have_attribute("data-state", "solved")

    page.context.clear_cookies(name="sequence-teach-language")
    for storage in "localStorage", "sessionStorage":
        page.evaluate(f"{storage}.removeItem('sequence-teach language')")
    page.reload()  # so that only the learner's progress has it
    until_in(page, "de")
    expect_jacks_in(page, "de")

    page.goto(served.url("teacher") + "#Lesson-plans")
    expect(page.locator('[data-address="#Lesson-plans"]')).to_be_visible(timeout=PATIENCE)


@on_the_site_too_when_thorough
def test_a_teachers_link_outlasts_a_change_of_language(visit, served):
    page = visit("rules-reference", size=PHONE)
    page.goto("about:blank")
    address = served.url("assignment")
    page.goto(f"{address}{'&' if '?' in address else '?'}code=BQ5-1C1-4FA-13E-809-230-VQV-SSZ")
    until_alive(page)
    choose(page, "fr")
    page.locator("form input:visible").first.fill("Ana")
    page.keyboard.press("Enter")
    expect(page.locator(".sq-reading")).to_contain_text("jetons")


@on_the_site_too_when_thorough
def test_a_teacher_is_asked_before_a_change_of_language_clears_a_report(visit, tmp_path):
    page = visit("teacher", size=PHONE)
    until_alive(page)
    tap_link(page, "Read a report")
    (tmp_path / "ana.txt").write_text(Pupil("Ana").does("r").text, "utf-8")
    page.get_by_label("Choose files").set_input_files(tmp_path / "ana.txt")
    expect(page.locator(".sq-results tbody tr")).to_contain_text(["Ana"], timeout=PATIENCE)

    asked, languages = [], page.locator(".course-menu [data-key=language]")
    open_menu(page)
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    languages.select_option("fr")
    expect(languages).to_have_value("en")
    assert "clears the report" in asked[0]
    expect(page.locator(".sq-results tbody tr")).to_contain_text(["Ana"])

    page.once("dialog", lambda dialog: dialog.accept())
    languages.select_option("fr")
    until_in(page, "fr")


def languages_sent(site):
    return {found[1] for name, _size in site.sent if (found := re.match(r"files/(..)\.", name))}


def test_the_site_fetches_and_keeps_only_the_languages_in_use(browser, site):
    with browser.new_context(locale="es") as context:
        page = context.new_page()
        page.goto(site.url("04-jacks"))
        expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=PATIENCE)
        assert languages_sent(site) == {"es"}
        choose(page, "de")
        expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=PATIENCE)
        assert languages_sent(site) == {"es", "de"}

        site.is_down = True
        page.goto(site.url("rules-reference"))
        until_in(page, "de")
        choose(page, "es")
        for code in "fr", "en":  # neither has arrived, so nothing changes
            open_menu(page)
            page.locator(".course-menu [data-key=language]").select_option(code)
            expect(page.locator("[data-for=no-server]")).to_be_visible()
            page.reload()
            until_in(page, "es")


@pytest.mark.thorough
def test_jupyterlab_opens_the_default_languages_copies(browser, tmp_path):
    with course(tmp_path, "--port", "0", "--lab", "--language", "fr") as server:
        page = browser.new_page()
        page.goto(server.address)
        run_all(page)
        expect(page.locator(".jp-MarkdownCell").first).to_contain_text("jetons")
        expect(Board(page).part("task")).to_contain_text("Bleu", ignore_case=True)
        page.close()
