"""One Jupyter server on loopback, which serves both Voilà and JupyterLab."""

import logging
import os
import secrets
import signal
import socket
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path

# Settings, the page template and a kernel that is sure to have this package. Binder uses it too.
JUPYTER_FILES = Path(__file__).parent / "jupyter"
FIRST_NOTEBOOK = "00-start-here.ipynb"
LOOPBACK = "127.0.0.1"


def free_port(preferred: int) -> int:
    with socket.socket() as probe:
        if os.name == "posix":  # or a port that we closed a moment ago would look taken
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((LOOPBACK, preferred))
        except OSError:
            probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def serve(
    folder: Path, page: str, port: int, open_browser: bool, announce: Callable[[str], None]
) -> None:
    """Run until Ctrl-C. `announce` is told the address once the server is listening."""
    for name in "JUPYTER_PATH", "JUPYTER_CONFIG_PATH":
        os.environ[name] = os.pathsep.join(filter(None, [str(JUPYTER_FILES), os.environ.get(name)]))

    import voila  # noqa: F401  It turns warnings on, so it has to come before we turn them off.
    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    token = secrets.token_hex(24)
    # Given as command-line settings, which outrank any that the user has for other Jupyter work.
    settings = {
        "ip": LOOPBACK,
        "port": free_port(port),
        "root_dir": str(folder),
        "base_url": "/",
        "default_url": f"/{page}",
        "open_browser": open_browser,
        "allow_root": True,
        "log_level": "ERROR",
    }
    app = ServerApp.instance()
    app.cli_config = Config({"ServerApp": settings, "IdentityProvider": {"token": token}})
    app.update_config(app.cli_config)
    with warnings.catch_warnings(action="ignore"):  # Jupyter's own, and nothing a learner can fix
        app.initialize(argv=[])

    for log in app.log, logging.getLogger("asyncio"):
        log.addFilter(_is_not_about_a_page_that_was_left)

    def stop(*_: object) -> None:
        logging.disable()  # a page that is still loading would report its kernel's death
        app.stop(from_signal=True)

    # Jupyter would ask "are you sure?" or, without a terminal, leave its kernels running.
    signal.signal(signal.SIGINT, stop)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, stop)
    app.io_loop.add_callback(lambda: announce(f"http://{LOOPBACK}:{app.port}/{page}?token={token}"))
    app.start()
    # A page that was still loading leaves a worker thread, which Python would wait for without end.
    last_resort = threading.Timer(2, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()


def _is_not_about_a_page_that_was_left(record: logging.LogRecord) -> bool:
    """Its kernel is stopped in mid-cell, or its socket in mid-reply, and each gives a traceback."""
    from tornado.websocket import WebSocketClosedError

    error = record.exc_info[1] if record.exc_info else record.msg
    return not (isinstance(error, WebSocketClosedError) or str(error).startswith("Kernel died"))
