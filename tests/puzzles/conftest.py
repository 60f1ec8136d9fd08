from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from sequence_teach.progress import clock
from sequence_teach.puzzles.source import PuzzleSource
from tools.harness.saved_progress import progress_in


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """The real ones go by the learner's id, which is random."""
    random = Random(0)
    monkeypatch.setattr(PuzzleSource, "dice", lambda _: random)


@pytest.fixture
def progress(home):
    return progress_in(home)


@pytest.fixture
def wait(monkeypatch):
    time = datetime(2027, 1, 1, tzinfo=UTC)

    def wait(**gap):
        nonlocal time
        time += timedelta(**gap)
        return time

    monkeypatch.setattr(clock, "now", lambda: wait(milliseconds=1))
    return wait
