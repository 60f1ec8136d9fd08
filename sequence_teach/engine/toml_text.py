"""Read the TOML that people give us: puzzle files and game records."""

import re
import tomllib
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from ..language import _
from .errors import NotationError

# Our files go four deep. tomllib's time and memory grow with the square of the depth.
DEEPEST = 10

# A closing quote is optional, so that one pass is enough even for damaged text.
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\]+ | \\. | "(?!"") )* "{0,5}
    | '{3} (?: [^']+ | '(?!'') )* '{0,5}
    | " (?: [^"\\\n]+ | \\. )* "?
    | ' [^'\n]* '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{DEEPEST}}}")


def read_toml(text: str, what: str, explain: Callable[[ValueError], str]) -> dict[str, Any]:
    """`what` is the kind of file, marked with `N_`. `explain` words a slip in its TOML."""
    if text.lstrip().startswith("{\\rtf"):
        raise NotationError(
            # Translators: {kind} is such as "a game record" or "a lesson or puzzle file".
            _(
                "This is rich text (RTF), and {kind} has to be plain text. Save it again as plain "
                "text: in TextEdit, choose Make Plain Text from the Format menu first.",
                kind=_(what),
            )
        )
    bare = _STRING_OR_COMMENT.sub("x", text)
    if _LONG_KEY.search(bare):
        raise NotationError(
            # Translators: {kind} is such as "a game record" or "a lesson or puzzle file".
            _(
                "This is not {kind}, or it is damaged: a name has over {n} parts joined by dots.",
                kind=_(what),
                n=DEEPEST,
            )
        )
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if any(depth > DEEPEST for depth in depths):
        raise NotationError(
            # Translators: {kind} is such as "a game record" or "a lesson or puzzle file".
            _(
                "This is not {kind}, or it is damaged: its brackets go over {n} deep.",
                kind=_(what),
                n=DEEPEST,
            )
        )
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise NotationError(explain(error)) from None
