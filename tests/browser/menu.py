"""The menu: a dialog in the app view, and the end of the home page in JupyterLab."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tools.harness.browser import PATIENCE


@contextmanager
def menu_of(page, fold=""):
    """Open it, and the fold with that title. The page under it takes no taps until it is closed."""
    is_dialog = "/lab/" not in page.url
    if is_dialog:
        page.get_by_role("navigation").get_by_role("button", name="Menu").click()
    holder = page.get_by_role("dialog", name="Menu") if is_dialog else page
    menu = holder.locator(".sq:has(> [data-live] .sq-main-menu)")
    expect(menu).to_be_visible(timeout=PATIENCE)
    if fold:
        for summary in menu.locator("details:not([open]) > summary", has_text=fold).all():
            summary.click()
    yield menu
    if is_dialog:
        page.keyboard.press("Escape")


def give_name(page, name):
    with menu_of(page) as menu:
        menu.get_by_label("Type a name").fill(name)
        page.keyboard.press("Enter")
        expect(menu.get_by_label("Who is learning?")).to_contain_text(name)


def save_work(page):
    with menu_of(page, "Keep your work") as menu, page.expect_download() as download:
        menu.get_by_role("button", name="Save my work to a file").click()
    return download.value
