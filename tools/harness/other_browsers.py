"""Firefox and WebKit, the engine of Safari, as Debian ships them. Playwright can't drive these."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from .browser import program


@contextmanager
def firefox(downloads: Path) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)  # the folder that is named next
    options.set_preference("browser.download.dir", str(downloads))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(downloads: Path) -> Iterator[WebDriver]:
    driver_path = program("WebKitWebDriver")
    with _screen() as display:
        env = os.environ | {"DISPLAY": display, "HOME": str(downloads)}
        service = webdriver.WebKitGTKService(driver_path, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _screen() -> Iterator[str]:
    """WebKit has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
