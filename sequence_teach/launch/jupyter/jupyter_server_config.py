"""The settings that jupyter_server_config.json can't hold."""

from nbformat import NotebookNode
from tornado.web import RequestHandler

from sequence_teach.launch import page_language


def before_a_page(handler: RequestHandler, notebook: NotebookNode, cwd: str) -> object:
    # Jupyter refuses a POST without this cookie, and Voilà's page would not set it.
    handler.xsrf_token  # noqa: B018  Reading it sets the cookie.
    return page_language.in_readers_language(handler, notebook)


c = get_config()  # type: ignore[name-defined]  # noqa: F821
c.VoilaConfiguration.prelaunch_hook = before_a_page
c.ServerApp.jinja_template_vars = {
    "course_language": page_language.language_of,
    "course_error": page_language.error_notice,
}
