import os
import shutil
import sys
import tempfile
from functools import partial

import nbval.kernel
import pytest
from jupyter_client.manager import KernelManager

from sequence_teach.bots import evaluator
from sequence_teach.coach.opinion import opinion
from sequence_teach.language import catalogs
from tools.harness.pseudo import PSEUDO, write_pseudo

_HOME = tempfile.TemporaryDirectory()


def pytest_configure():
    """The notebooks that nbval runs must not read the progress of whoever runs the tests."""
    os.environ["SEQUENCE_TEACH_HOME"] = _HOME.name
    for name in "SEQUENCE_TEACH_LANGUAGE", "SEQUENCE_TEACH_CATALOGS":
        os.environ.pop(name, None)
    if os.name == "posix":
        # A browser test could take a kernel's TCP port before the kernel binds it.
        sockets = {"transport": "ipc", "ip": f"{_HOME.name}/kernel"}
        nbval.kernel.KernelManager = partial(KernelManager, **sockets)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SEQUENCE_TEACH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    return write_pseudo(tmp_path_factory.mktemp("catalogs"))


@pytest.fixture
def pseudo_on_offer(pseudo_folder, monkeypatch):
    monkeypatch.setenv("SEQUENCE_TEACH_CATALOGS", str(pseudo_folder))
    catalogs.offered.cache_clear()
    yield PSEUDO
    catalogs.offered.cache_clear()


@pytest.fixture
def pseudo(pseudo_on_offer, monkeypatch):
    """The test runs in the pseudo-language, in which any Latin word is an untranslated one."""
    monkeypatch.setenv("SEQUENCE_TEACH_LANGUAGE", pseudo_on_offer)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("longest") is None)


@pytest.fixture
def compiler():
    """tools/content/fast needs a C compiler on Linux. CI has to have one."""
    if sys.platform != "linux" or not shutil.which("cc"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("There is no cc for Linux")


@pytest.fixture
def change_the_coach(monkeypatch):
    """Call it, and the coach likes best what it liked least."""
    chances = evaluator.chances

    def upside_down(choices):
        return [[1 - chance for chance in row] for row in chances(choices)]

    def change():
        monkeypatch.setattr(evaluator, "chances", upside_down)
        opinion.cache_clear()

    yield change
    opinion.cache_clear()
