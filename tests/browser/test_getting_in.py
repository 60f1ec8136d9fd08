"""The teacher's first page on a new server, opened as Binder opens it."""

import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, until_alive

pytestmark = pytest.mark.slow


def test_the_first_request_is_let_in_and_the_qr_code_fills_the_screen(visit):
    page = visit("live-class")
    until_alive(page)
    assert "_xsrf" in [cookie["name"] for cookie in page.context.cookies()]
    with page.expect_request("**/sequence-teach/class") as first:
        page.get_by_role("button", name="Start a class").click()
    assert first.value.response().status == 200

    page.get_by_role("button", name="Make the QR code fill the screen").click()
    picture = page.locator(".sq-qr:fullscreen svg")
    expect(picture).to_have_css("height", f"{LAPTOP[1]}px")
    picture.click()
    expect(picture).to_have_count(0)
