import os
import tempfile

import pytest

_HOME = tempfile.TemporaryDirectory()


def pytest_configure():
    """The notebooks that nbval runs must not read the progress of whoever runs the tests."""
    os.environ["SEQUENCE_TEACH_HOME"] = _HOME.name


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SEQUENCE_TEACH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
