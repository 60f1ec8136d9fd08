"""Every kind of screen: all that is needed is in view, and axe has nothing against it."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tools.harness.browser import LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, resize, until_alive
from tools.harness.tour import Tour

from .conftest import on_the_site_too_when_thorough
from .fit import faults, losses

pytestmark = pytest.mark.slow


def objections(page):
    found = Axe().run(page).response["violations"]
    return [f"{one['id']}: {one['nodes'][0]['html'][:150]}" for one in found]


@pytest.mark.longest
@on_the_site_too_when_thorough
def test_every_kind_of_screen_fits_a_phone_and_a_laptop(visit, served):
    page, found = visit("00-start-here", size=PHONE, reduced_motion="reduce"), {}
    for number, (name, may_scroll) in enumerate(Tour(page, served).stops()):
        for size in SMALL_PHONE, SIDEWAYS:
            resize(page, size)
            found[name, size] = losses(page)
        for size in LAPTOP, PHONE:
            resize(page, size)
            found[name, size] = faults(page, may_scroll)
        theme = "dark" if number % 2 else "light"
        page.emulate_media(color_scheme=theme)
        found[name, theme] = objections(page)
    assert len(found) > 300
    assert {where: what for where, what in found.items() if what} == {}


SPOILERS = {
    "spaces of": ".sq-board { flex: 0 0 300px !important; min-height: 0 !important }",
    "the page scrolls by": ".sq-foot { padding-top: 400px }",
    "cut off by": ".sq-task { padding-bottom: 200px !important }",
    "too small": ".sq-tool { min-height: 0 !important; height: 20px }",
    "covered": ".course-bar::after { content: ''; position: fixed; inset: 670px 0 0; z-index: 9 }",
}


def test_the_check_notices_each_kind_of_fault(visit):
    page = visit("04-jacks", size=PHONE)
    until_alive(page)
    assert faults(page) == []
    for fault, style in SPOILERS.items():
        spoiler = page.add_style_tag(content=style)
        assert any(one.startswith(fault) for one in faults(page)), fault
        spoiler.evaluate("style => style.remove()")
