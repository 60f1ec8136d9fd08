"""A check saves the code with all that it needs, and an untouched cell gets it back."""

import runpy

import pytest

from tools.harness.saved_progress import progress_in

from .notebooks import Notebook

CHECK = 'sq.check("is_dead", is_dead)'
RIGHT = f'def is_dead(spaces):\n    return "open" not in spaces\n\n\n{CHECK}'
STUB = f"import sequence_teach as sq\n\n\ndef is_dead(spaces):\n    ...\n\n\n{CHECK}"
NOT_NEEDED = 'diary = "private"\n\ndef spaces():\n    return diary'

WAYS = {
    "helpers in other cells": [
        'FREE = "shut"',
        'FREE = "open"  # the latest holds\n\ndef is_free(space):\n    return space == FREE',
        "def count(spaces):\n    return sum(is_free(one) for one in spaces)",
        f"def is_dead(spaces):\n    return count(spaces) == 0\n{CHECK}",
    ],
    "imports": [
        "import math as maths\nfrom operator import *\nfrom functools import cache",
        '@cache\ndef ones(space):\n    return maths.floor(ne(space, "open"))',
        f"def is_dead(spaces):\n    return ones(spaces[0]) * ones(spaces[1])\n{CHECK}",
    ],
    "a table that is filled in": [
        'taken = {}\nfor word in "blue", "green":\n    taken[word] = 1',
        "taken.update(open=0)\nneeded = 1",
        "needed += 1",
        f"def is_dead(spaces):\n    return sum(map(taken.get, spaces)) == needed\n{CHECK}",
    ],
    "recursion": [
        "def rest(spaces):\n    return is_dead(spaces[1:])",
        'def is_dead(spaces):\n    return not spaces or spaces[0] != "open" and rest(spaces)',
        CHECK,
    ],
    "a lambda": ['is_dead = lambda spaces: "open" not in spaces', CHECK],
    "a lambda with no name": ['word = "open"\nsq.check("is_dead",\n  lambda two: word not in two)'],
    "a closure": [
        "def lacking(word):\n    return lambda spaces: word not in spaces",
        f'is_dead = lacking("open")\n{CHECK}',
    ],
    "a partial": [
        "from functools import partial\ndef lacks(word, spaces):\n    return word not in spaces",
        'sq.check("is_dead", partial(lacks, "open"))',
    ],
    "an object": [
        'class Judge:\n    def __call__(self, spaces):\n        return "open" not in spaces',
        f"is_dead = Judge()\n{CHECK}",
    ],
    "a later definition that never ran": [
        'def is_dead(spaces):\n    return "open" not in spaces',
        f"if False:\n    def is_dead(spaces):\n        return 1\n{CHECK}",
    ],
}


@pytest.mark.parametrize("way", WAYS)
def test_the_saved_code_passes_by_itself_in_a_new_kernel(way):
    first, second = Notebook(), Notebook()
    verdict = first.run(
        NOT_NEEDED,
        *WAYS[way],
    )
    assert (verdict.passed, verdict.saved) == (True, "Your code is saved.")
    saved = first.saved("is_dead")
    assert "diary" not in saved
    assert second.run(saved).passed
    assert second.saved("is_dead") == saved


def test_it_is_saved_as_it_was_written_and_only_when_it_changes():
    notebook, code = Notebook(), f"# Two chips kill it.\n{RIGHT}"
    notebook.run(code.replace("not in", "in"), code, code)
    assert [one.passed for one in notebook.progress.me.code] == [False, True]
    assert notebook.saved("is_dead") == f"import sequence_teach as sq\n\n\n{code}"


def test_a_function_that_has_its_own_check_is_not_copied_into_the_next():
    counts = 'def count_chips(line, side):\n    return line.count(side) + line.count("free")'
    finds = 'def find_gap(line, side):\n    count_chips(line, side)\nsq.check("find_gap", find_gap)'
    notebook = Notebook()
    notebook.run(counts, finds)
    assert counts in notebook.saved("find_gap")
    notebook.run('sq.check("count_chips", count_chips)', finds)
    assert "def count_chips" not in notebook.saved("find_gap")


def test_code_in_a_script_is_saved_too(tmp_path, home):
    (tmp_path / "mine.py").write_text(script := f"import sequence_teach as sq\n\n\n{RIGHT}")
    runpy.run_path(str(tmp_path / "mine.py"))
    assert [one.source for one in progress_in(home).me.code] == [script]


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        (f"exec('is_dead = lambda spaces: \"open\" not in spaces')\n{CHECK}", "can't find where"),
        (RIGHT.replace(":\n", f":\n    # {'é' * 2000}\n"), "too long to save"),
    ],
)
def test_code_that_cannot_be_saved_still_passes_and_the_last_version_is_kept(cell, said):
    notebook = Notebook()
    notebook.run(RIGHT, "del is_dead")
    notebook = Notebook(notebook.progress)
    verdict = notebook.run(cell)
    assert (verdict.passed, said in verdict.saved) == (True, True)
    assert notebook.saved("is_dead").endswith(RIGHT)


def test_a_helper_with_no_source_is_named():
    notebook = Notebook()
    notebook.run("exec('word = \"open\"')", RIGHT.replace('"open"', "word"))
    assert "# The code for word couldn't be found." in notebook.saved("is_dead")


def test_after_a_restart_only_its_author_gets_it_back_and_only_into_an_untouched_cell(home):
    (progress := progress_in(home)).rename("Ana")
    Notebook(progress).run(RIGHT)
    notebook = Notebook(progress_in(home))
    assert notebook.run(STUB).cell.endswith(RIGHT)
    begun = notebook.run(f"# my plan: count the chips\n{STUB}")
    assert (begun.cell, begun.rows[0][1].endswith(RIGHT)) == ("", True)
    notebook.progress.add_learner("Ben")
    for_ben = notebook.run(STUB)
    assert (for_ben.tone, for_ben.cell, for_ben.rows) == ("not yet", "", ())
