"""The settings that jupyter_server_config.json can't hold."""

from tornado.web import RequestHandler


def set_xsrf_cookie(handler: RequestHandler, **_notebook: object) -> None:
    """Jupyter refuses a POST without this cookie, and Voilà's page would not set it."""
    handler.xsrf_token  # noqa: B018  Reading it sets the cookie.


c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.VoilaConfiguration.prelaunch_hook = set_xsrf_cookie
