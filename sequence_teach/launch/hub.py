"""What a JupyterHub runs for each learner: their notebooks, and then the usual server."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .folder import default_folder, refresh

if __name__ == "__main__":
    from jupyterhub.singleuser import main

    refresh(default_folder())
    os.chdir(Path.home())  # Jupyter serves the folder that it starts in
    # Kernels that start together on one machine take each other's TCP ports, so they use socket
    # files. A socket's path can have only about 100 characters, which rules out many homes.
    with TemporaryDirectory(dir="/tmp") as sockets:
        os.environ["JUPYTER_RUNTIME_DIR"] = sockets
        sys.exit(main([*sys.argv[1:], "--KernelManager.transport=ipc"]))
