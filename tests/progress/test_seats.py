"""What a teacher's progress keeps of one seat of a live class."""

from itertools import permutations

from sequence_teach.progress.events import Archived, Received
from sequence_teach.progress.learner import Learner


def test_an_archive_replaces_only_the_lines_that_it_holds_in_whatever_order_they_come():
    """A server that was given an old file may archive less, and later, than another has."""
    events = [
        Received("lesson", "ana", ["early"], id="a", order=1),
        Received("lesson", "ben", ["another seat's"], id="b", order=2),
        Archived("lesson", "ana", "a part", until=0, id="c", order=6),
        Archived("lesson", "ana", "whole", until=1, id="d", order=4),
        Received("lesson", "ana", ["late"], id="e", order=3),
    ]
    for shuffled in permutations(events):
        teacher = Learner("teacher")
        for event in shuffled * 2:
            teacher.apply(event)
        ana = teacher.seats["lesson"]["ana"]
        assert (ana.archive.packed, [one.lines for one in ana.received]) == ("whole", [["late"]])
        assert sorted(one.id for one in teacher.events.values()) == ["b", "d", "e"]
