"""The learner's copy of the notebooks, through upgrades."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from sequence_teach.cli import main
from sequence_teach.launch.folder import refresh


def write(path, *sources, **extra):
    path.write_text(json.dumps({"cells": [{"source": source, **extra} for source in sources]}))


@pytest.fixture
def folders(tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "my cöurse" / "here"
    ours.mkdir()
    write(ours / "a.ipynb", "one\ntwo")
    assert refresh(theirs, ours) == []
    return ours, theirs


def upgrade(ours, theirs):
    write(ours / "a.ipynb", "new")
    remarks = refresh(theirs, ours)
    return (theirs / "a.ipynb").read_bytes() == (ours / "a.ipynb").read_bytes(), remarks


def test_a_notebook_that_was_only_run_is_refreshed(folders):
    write(folders[1] / "a.ipynb", ["one\n", "two"], "", outputs=["a board"])
    assert upgrade(*folders) == (True, [])


@pytest.mark.parametrize("edit", ['{"cells": [{"source": "my notes"}]}', "half a noteb"])
def test_an_edited_notebook_is_never_overwritten(folders, edit):
    ours, theirs = folders
    (theirs / "a.ipynb").write_text(edit)
    assert refresh(theirs, ours) == []
    for _ in range(2):
        _, (remark,) = upgrade(ours, theirs)
        assert "edited a.ipynb" in remark
        assert (theirs / "a.ipynb").read_text() == edit
    (theirs / "a.ipynb").rename(theirs / "mine.ipynb")
    assert upgrade(ours, theirs) == (True, [])


@pytest.mark.parametrize("ledger", ["", "[]", '{"format": 1, "notebooks": 5}', '{"format": 2}'])
def test_with_a_damaged_or_newer_ledger_nothing_is_overwritten(folders, ledger):
    (folders[1] / ".sequence-teach.json").write_text(ledger)
    refreshed, remarks = upgrade(*folders)
    assert (refreshed, len(remarks)) == (False, 1)


def test_a_format_1_ledger_still_opens(folders):
    sample = Path(__file__).parents[1] / "samples" / "ledger-1.json"
    (folders[1] / ".sequence-teach.json").write_bytes(sample.read_bytes())
    assert upgrade(*folders) == (True, [])


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(main, ["--dir", str(tmp_path / "file" / "course")])
    assert result.exit_code == 1
    assert "Can't put the notebooks in" in result.output
