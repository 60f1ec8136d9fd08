"""The words that the browser says for itself, without asking Python."""

from dataclasses import dataclass
from typing import Literal

from ..drawing.scene import space_name
from ..engine.board import SPACES, Space
from ..language import language
from ..language.catalogs import front_end_messages


@dataclass(frozen=True)
class Words:
    language: str
    messages: dict[str, str]  # by their English
    spaces: dict[Space, str]  # each one's name, for a screen reader
    kind: Literal["words"] = "words"


def words() -> Words:
    names = {space: space_name(space) for space in SPACES}
    return Words(language(), front_end_messages(language()), names)
