import os
import shutil
import sys
import tempfile
from functools import partial

import nbval.kernel
import pytest
from jupyter_client.manager import KernelManager

_HOME = tempfile.TemporaryDirectory()


def pytest_configure():
    """The notebooks that nbval runs must not read the progress of whoever runs the tests."""
    os.environ["SEQUENCE_TEACH_HOME"] = _HOME.name
    if os.name == "posix":
        # A browser test could take a kernel's TCP port before the kernel binds it.
        sockets = {"transport": "ipc", "ip": f"{_HOME.name}/kernel"}
        nbval.kernel.KernelManager = partial(KernelManager, **sockets)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SEQUENCE_TEACH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("longest") is None)


@pytest.fixture
def compiler():
    """tools/fast needs a C compiler on Linux. CI has to have one."""
    if sys.platform != "linux" or not shutil.which("cc"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("There is no cc for Linux")
