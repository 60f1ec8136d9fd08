"""What a JupyterHub runs for each learner: their notebooks, and then the usual server."""

import sys

from .folder import default_folder, refresh

if __name__ == "__main__":
    from jupyterhub.singleuser import main

    refresh(default_folder())
    sys.exit(main())
