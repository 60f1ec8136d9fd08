"""What the environment says about this host, and where its progress is kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

from ..progress.host import Host


def this_host() -> Host:
    """Binder keeps no files, and the browser's copy is tied to one of its several addresses."""
    commit = os.environ.get("BINDER_PERSISTENT_REQUEST") or os.environ.get("BINDER_REF_URL", "")
    return Host(
        keeps_work="BINDER_REPO_URL" not in os.environ,
        repository=os.environ.get("BINDER_REPO_URL", ""),
        commit=commit.rpartition("/")[2],
        launcher=os.environ.get("BINDER_LAUNCH_HOST", "").rstrip("/"),
    )


def progress_folder() -> Path:
    home = os.environ.get("SEQUENCE_TEACH_HOME")
    return Path(home).expanduser() if home else user_data_path("sequence-teach", False)
