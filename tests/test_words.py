"""What a learner reads in the app view suits a phone, and is short enough for one."""

import ast
import json
import re
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

import sequence_teach as sq

from .test_notebooks import FOLDER, NAMES

PACKAGE = Path(sq.__file__).parent
CLICK = re.compile(r".{0,40}\bclick.{0,40}", re.IGNORECASE)
MOST_BESIDE_A_BOARD, MOST_BESIDE_A_GAME = 170, 60


def notebook(name):
    return json.loads((FOLDER / f"{name}.ipynb").read_text("utf-8"))


def in_app_view(name):
    cells = notebook(name)["cells"]
    return [cell for cell in cells if "lab-only" not in cell["metadata"].get("tags", ())]


def sentences_in_code(file):
    """Its strings of several words, but not its docstrings."""
    nodes = [*ast.walk(ast.parse(file.read_text("utf-8")))]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = (node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [one.value for one in strings if isinstance(one.value, str) and " " in one.value]


def everything_that_is_read():
    for name in NAMES:
        cells = (cell for cell in in_app_view(name) if cell["cell_type"] == "markdown")
        yield from ((name, "".join(cell["source"])) for cell in cells)
    for file in PACKAGE.glob("content/*.toml"):
        yield file.name, str(tomllib.loads(file.read_text("utf-8")))
    for file in PACKAGE.glob("*/templates/*.html"):
        lines = [line for line in file.read_text("utf-8").splitlines() if "sq-in-lab" not in line]
        yield file.name, re.sub(r"(?s)<script.*?</script>|\{#.*?#\}|<[^<>]*>", "", "\n".join(lines))
    for file in PACKAGE.rglob("*.py"):
        if "node_modules" not in file.parts:
            yield from ((file.name, sentence) for sentence in sentences_in_code(file))


def test_nobody_is_told_to_click():
    found = [
        (where, said) for where, text in everything_that_is_read() for said in CLICK.findall(text)
    ]
    assert found == []


@pytest.mark.parametrize("name", [name for name in NAMES if "steps" in notebook(name)["metadata"]])
def test_a_steps_words_leave_room_for_its_board(name):
    for words, following in pairwise("".join(cell["source"]) for cell in in_app_view(name)):
        if board := re.search(r"sq\.(lesson|play)\(", following):
            read = re.sub(r"(?m)^#.*|\]\(.*?\)|[\[*]", "", words).strip()
            assert len(read) <= (MOST_BESIDE_A_GAME if board[1] == "play" else MOST_BESIDE_A_BOARD)
