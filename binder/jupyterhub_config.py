"""The course on a JupyterHub: jupyterhub -f binder/jupyterhub_config.py

The hub's Python needs this package, and nbgitpuller for the teacher's links. This file says nothing
of logins or spawners: add your school's own below. docs/teaching.md has the sizes.
"""

import sys

from sequence_teach.launch.server import FIRST_NOTEBOOK, JUPYTER_FILES

c = get_config()  # noqa: F821

# The course's page, kernel and settings, as the sequence-teach command has them.
c.Spawner.environment = {
    "JUPYTER_PATH": str(JUPYTER_FILES),
    "JUPYTER_CONFIG_PATH": str(JUPYTER_FILES),
}
# Each learner's own copy of the notebooks is brought up to date first, as that learner.
c.Spawner.cmd = [sys.executable, "-m", "sequence_teach.launch.hub"]
c.Spawner.default_url = f"/voila/render/sequence-course/{FIRST_NOTEBOOK}"

# A whole class logs in at once, and each server takes a second or two of CPU to start.
c.Spawner.start_timeout = c.Spawner.http_timeout = 180
c.JupyterHub.concurrent_spawn_limit = 0
