"""Progress that is there beforehand."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from sequence_teach.progress.events import Event
from sequence_teach.progress.history import History
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.progress import Progress

from .browser import PATIENCE, until_alive


def progress_in(folder: Path) -> Progress:
    """As a new kernel would find it."""
    return Progress(History(LogFile(folder)))


def restore_on_site(page: Page, *events: Event) -> None:
    """Give them to whoever is there, by way of a saved file."""
    until_alive(page)
    page.get_by_role("navigation").get_by_role("button", name="Menu").click()
    menu = page.get_by_role("dialog", name="Menu")
    with TemporaryDirectory() as folder:
        progress = progress_in(Path(folder))
        for event in events:
            progress.save(event)
        menu.locator("[data-live] [data-key=restore]").set_input_files(f"{folder}/progress.jsonl")
        expect(menu).to_contain_text("Your progress is restored", timeout=PATIENCE)
    if (question := page.get_by_role("alertdialog", name="Is this you?")).count():
        question.get_by_role("button", name="Yes").click()
        expect(menu.locator(".sq-people > li")).to_have_count(1)
