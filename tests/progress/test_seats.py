"""What a teacher's progress keeps of one seat of a live class."""

from itertools import permutations

from sequence_teach.progress.events import Archived, Received
from sequence_teach.progress.learner import Learner


def test_an_archive_replaces_the_lines_before_it_in_whatever_order_they_come():
    events = [
        Received("lesson", "ana", ["early"], id="a", order=1),
        Received("lesson", "ben", ["another seat's"], id="b", order=2),
        Archived("lesson", "ana", "old", id="c", order=3),
        Archived("lesson", "ana", "new", id="d", order=4),
        Received("lesson", "ana", ["late"], id="e", order=5),
    ]
    for shuffled in permutations(events):
        teacher = Learner("teacher")
        for event in shuffled * 2:
            teacher.apply(event)
        ana = teacher.seats["lesson"]["ana"]
        assert (ana.archive.packed, [one.lines for one in ana.received]) == ("new", [["late"]])
        assert sorted(one.id for one in teacher.events.values()) == ["b", "d", "e"]
