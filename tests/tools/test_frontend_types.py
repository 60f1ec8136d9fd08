from dataclasses import dataclass, make_dataclass
from typing import Literal

import pytest

from tools.content.frontend_types import ROOTS, TARGET, typescript


@dataclass
class Chip:
    side: Literal["blue", "green"] | None
    at: tuple[int, int]


@dataclass
class Line:
    chips: tuple[Chip | None, ...]
    named: dict[str, list[bool]]


def test_python_types_in_typescript():
    assert typescript({"Piece": Line | Chip}).split("\n\n")[1:] == [
        "export type Piece = Line | Chip;",
        "export interface Line {\n  chips: (Chip | null)[];\n"
        "  named: Record<string, boolean[]>;\n}",
        'export interface Chip {\n  side: "blue" | "green" | null;\n  at: [number, number];\n}\n',
    ]


def test_two_types_of_one_name_are_refused():
    with pytest.raises(TypeError, match="Two types are called Chip"):
        typescript({"Piece": Chip | make_dataclass("Chip", [])})


def test_the_front_ends_types_are_up_to_date():
    assert TARGET.read_text("utf-8") == typescript(ROOTS), "Run tools.content.frontend_types"
