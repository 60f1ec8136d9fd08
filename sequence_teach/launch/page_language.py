"""The app view's page in its reader's language. The server has to choose before Python knows them.

So it goes by a cookie, which frontend/src/jupyter/language.ts sets to the learner's own choice.
"""

from dataclasses import asdict
from pathlib import PurePosixPath

from markupsafe import Markup
from nbformat import NotebookNode, v4
from tornado.web import RequestHandler

from ..app.words import words
from ..language import language, speaking
from ..language.choice import default_language, first_offered
from ..language.notebooks import Notebook, translated_notebook
from ..ui.page import render

COOKIE = "sequence-teach-language"


def language_of(handler: RequestHandler) -> str:
    browsers = handler.request.headers.get("Accept-Language", "").split(",")
    return first_offered([handler.get_cookie(COOKIE, ""), default_language(), *browsers])


def in_readers_language(handler: RequestHandler, notebook: NotebookNode) -> Notebook:
    """With what the page's template says round it."""
    code, default = language_of(handler), language()
    with speaking(code):
        page = translated_notebook(notebook, PurePosixPath(handler.request.path).stem)
        page["metadata"]["course"] = {"words": asdict(words()), "notices": render("trouble")}
    if code != default:  # so that the kernel sets out its boards only once
        source = f"from sequence_teach.language.choice import begin_in; begin_in({code!r})"
        page["cells"].insert(0, v4.new_code_cell(source, metadata={"tags": ["lab-only"]}))  # type: ignore[no-untyped-call]
    return page


def error_notice(handler: RequestHandler, status: int, start: str) -> Markup:
    with speaking(language_of(handler)):
        return Markup(render("trouble" if status >= 500 else "no-page", status=status, start=start))
