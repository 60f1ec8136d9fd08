"""A Jupyter server extension that compresses what is sent. Binder and hubs pass it on as it is.

Jupyter has settings for this, but a host's own `tornado_settings` would replace ours.
"""

from typing import Any

from tornado.web import GZipContentEncoding


def _load_jupyter_server_extension(app: Any) -> None:
    if GZipContentEncoding not in app.web_app.transforms:
        app.web_app.add_transform(GZipContentEncoding)
    # The boards themselves arrive over the kernel's socket.
    app.web_app.settings["websocket_compression_options"] = {}


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
