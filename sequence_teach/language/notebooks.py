"""A notebook in the learner's language, which is made from the English one."""

import re
from collections.abc import Iterator
from copy import deepcopy
from html import escape
from typing import Any

from .messages import _

Notebook = dict[str, Any]

IN_ENGLISH = "program-the-rules", "write-a-bot"  # their readers write Python
_HEADING = re.compile(r"(#+ )(.*)")
_BETWEEN_PARAGRAPHS = "\n\n"


def paragraphs_of(notebook: Notebook) -> Iterator[str]:
    """Its messages: its title, and each heading and paragraph of its words."""
    yield notebook["metadata"]["title"]
    for cell in _cells_of_words(notebook):
        for paragraph in "".join(cell["source"]).split(_BETWEEN_PARAGRAPHS):
            heading = _HEADING.fullmatch(paragraph)
            yield heading[2] if heading else paragraph


def translated_notebook(notebook: Notebook, name: str) -> Notebook:
    """A copy. A paragraph that someone has edited stays as they wrote it."""
    notebook = deepcopy(notebook)
    if name in IN_ENGLISH:
        return notebook
    if title := notebook["metadata"].get("title"):
        notebook["metadata"]["title"] = _(title)
    for cell in _cells_of_words(notebook):
        cell["source"] = translated_markdown("".join(cell["source"]))
    return notebook


def translated_markdown(source: str) -> str:
    return _BETWEEN_PARAGRAPHS.join(map(_paragraph, source.split(_BETWEEN_PARAGRAPHS)))


def _paragraph(paragraph: str) -> str:
    if not (heading := _HEADING.fullmatch(paragraph)):
        return _(paragraph)
    marks, words = heading.groups()
    if _(words) == words:
        return paragraph
    # A link names a screen by its English heading, so that one address suits every language.
    return f'{marks}{_(words)}<a name="{escape(words.replace(" ", "-"))}"></a>'


def _cells_of_words(notebook: Notebook) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
