"""Do what Binder would with binder/, short of Docker, and see that the course map comes alive.

    python -m tools.harness.check_binder

repo2docker accepts any requirements file when it doesn't build, so the steps are run here too,
on top of the Python packages that its base image has.
"""

import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import venv
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from sequence_teach.launch.server import LOOPBACK, free_port

from .browser import PATIENCE, ROOT, Board, chromium, until_alive
from .line import line_to

BASE = "/user/someone/"
COMMIT = "0123456789abcdef0123456789abcdef01234567"
PYTHON = (ROOT / "binder" / "runtime.txt").read_text().strip().removeprefix("python-")
_PYPI_NAMES = {
    "brotli-python": "brotli",
    "jupyterhub-base": "jupyterhub",
    "nbconvert-core": "nbconvert",
    "python-fastjsonschema": "fastjsonschema",
}


def base_packages() -> list[str]:
    """The Python packages in repo2docker's own conda lock, as pins for pip."""
    lock = files("repo2docker") / f"buildpacks/conda/environment.py-{PYTHON}-linux-64.lock"
    # Conda's files are NAME-VERSION-BUILD, and a Python package's build begins with "py".
    found = re.findall(r"/([\w.-]+)-([^-/]+)-py\w+\.", lock.read_text())
    if "jupyterlab" not in dict(found):
        sys.exit(f"JupyterLab was not found in {lock}. Has its format changed?")
    return [f"{_PYPI_NAMES.get(name, name)}=={version}" for name, version in found]


def install(repository: Path, env: dict[str, str]) -> None:
    for step in (
        ["pip", "install", "--no-deps", "--no-compile", *base_packages()],
        ["pip", "install", "-r", "binder/requirements.txt"],
        ["binder/postBuild"],
    ):
        subprocess.run(step, cwd=repository, env=env | {"PIP_QUIET": "1"}, check=True)
    # When it installs, pip only warns of a conflict with what was there before.
    if subprocess.run(["pip", "check"], env=env).returncode:
        sys.exit("binder/requirements.txt conflicts with Binder's base image.")


def copy_of_the_repository(folder: Path) -> None:
    for name in "binder", "notebooks", "sequence_teach":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, folder)


def validate(repository: Path) -> None:
    options = ["--no-build", "--user-id", "1000", "--user-name", "jovyan"]
    command = [sys.executable, "-m", "repo2docker", *options, str(repository)]
    said = subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)
    for step in "binder/requirements.txt", "binder/postBuild", "binder/start", f"python={PYTHON}":
        if step not in said:
            sys.exit(f"repo2docker doesn't use {step}.")


def visit(root: str, token: str) -> None:
    with chromium() as browser, line_to(root) as line:
        page = browser.new_page()
        page.goto(f"{line.root}{BASE}?token={token}")
        until_alive(page)
        first = line.received()
        if "_xsrf" not in [cookie["name"] for cookie in page.context.cookies()]:
            sys.exit("The first page set no XSRF cookie, so a teacher's first request would fail.")
        board = Board(page)
        board.click("f5")
        expect(board.part("note")).to_contain_text("You win!")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("dialog").get_by_role("link", name="For teachers").click(timeout=PATIENCE)
        page.get_by_role("link", name="Set work").click(timeout=PATIENCE)
        page.get_by_role("link", name="Five in a line").click()
        link = page.get_by_label("The link", exact=True)
        expect(link).to_contain_text(f"/{COMMIT}?urlpath=voila", timeout=PATIENCE)
        until_alive(page)
        later = line.received()
    print(f"The first page took {first // 1000} kB, and the next {later // 1000} kB.")
    if first > 2_000_000 or later > 200_000:
        sys.exit("That is too much for a class on one line: the limits are 2 MB and 200 kB.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home, tools = Path(folder, "home"), Path(folder, "environment")
        copy_of_the_repository(home)
        validate(home)
        venv.create(tools, with_pip=True)
        env = os.environ | {
            "PATH": os.pathsep.join([str(tools / "bin"), os.environ["PATH"]]),
            "BINDER_REPO_URL": "https://example.org/owner/name",
            "BINDER_REF_URL": f"https://example.org/owner/name/tree/{COMMIT}",
        }
        install(home, env)

        port, token = free_port(0), secrets.token_hex(16)
        options = [f"--ip={LOOPBACK}", f"--port={port}", "--no-browser", "--allow-root"]
        options += [f"--ServerApp.base_url={BASE}", f"--IdentityProvider.token={token}"]
        command = ["binder/start", "jupyter-lab", "--log-level=ERROR", *options]
        with subprocess.Popen(command, cwd=home, env=env | {"HOME": str(home)}) as server:
            try:
                while server.poll() is None and not _listening(port):
                    time.sleep(0.2)
                visit(f"http://{LOOPBACK}:{port}", token)
            finally:
                server.send_signal(signal.SIGTERM)
                try:
                    server.wait(20)
                except subprocess.TimeoutExpired:
                    server.kill()
    print("binder/ installs, starts, and opens on a live board.")


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


if __name__ == "__main__":
    main()
