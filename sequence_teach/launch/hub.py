"""What a JupyterHub runs for each learner: their notebooks, and then the usual server."""

import os
import sys
from pathlib import Path

from .folder import default_folder, refresh

if __name__ == "__main__":
    from jupyterhub.singleuser import main

    refresh(default_folder())
    os.chdir(Path.home())  # Jupyter serves the folder that it starts in
    sys.exit(main())
