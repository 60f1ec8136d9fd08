"""Merged people stay one person, and the best stars stay, in whatever order the events come."""

from itertools import permutations

import pytest

from sequence_teach.classroom.people import person_ids
from sequence_teach.course.standing import standing
from sequence_teach.exercises.chapters import CHAPTERS
from sequence_teach.exercises.course_sets import find_set, main_route
from sequence_teach.progress.events import Merged, Tried
from sequence_teach.progress.history import History
from sequence_teach.progress.progress import Progress
from tools.harness.saved_progress import progress_in

from ..boards import lesson_on


def solved(exercise, misses=0, shown=False):
    return Tried(exercise, [], solved=True, misses=misses, hints=0, shown=shown)


def test_a_chain_of_merges_leaves_one_person_with_all_the_work(home):
    progress, boards = progress_in(home), {}
    for name in "Ana", "Annie", "Anna":
        earlier = progress.me
        progress.start_afresh(name)
        progress.save(solved(name))
        boards[name] = Progress(progress.history)
        if earlier.name:
            progress.merge_with(earlier)
    boards["Ana"].save(solved("later"))  # it has been open all along
    assert boards["Ana"].me is progress.me
    for history in progress.history, progress_in(home).history:
        (person,) = history.people
        assert (person.name, {*person.stars}) == ("Anna", {"Ana", "Annie", "Anna", "later"})


@pytest.mark.parametrize("pairs", [["ba", "cb", "dc"], ["ab", "cb", "dc"], ["ab", "cd", "bd"]])
def test_merges_chain_in_any_order(pairs):
    merges = [Merged(other, id=who + other, learner=who, order=1) for who, other in pairs]
    for events in permutations(merges):
        history = History()
        history.merge(events)
        assert (len(history.learners), {*history.by_id}) == (1, {*"abcd"})


def test_a_teachers_joined_rows_chain_in_any_order():
    for joins in permutations([("a", "b"), ("c", "b"), ("c", "d")]):
        assert person_ids(joins) == dict.fromkeys("abcd", "a")


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_best_stars_count_whichever_go_earned_them(home, order):
    progress, (first,) = progress_in(home), main_route("start")
    goes = solved(first), solved(first, misses=1), solved(first, shown=True)
    for index in order:
        progress.save(goes[index])
    for one in progress, progress_in(home):
        assert one.me.stars == {first: 3}
        assert standing(CHAPTERS["start"], one.me).stars == 3
        board = lesson_on(find_set("start/first-win", main=True), one)
        assert board.screen().heading.dots[0].state == "solved"


def test_the_best_stars_outlast_a_merge_with_someone_who_did_worse():
    for kept, other in permutations([solved("x"), solved("x", shown=True)]):
        progress = Progress()
        progress.start_afresh("Annie")
        progress.save(other)
        annie = progress.me
        progress.start_afresh("Ana")
        progress.save(kept)
        progress.merge_with(annie)
        assert progress.me.stars == {"x": 3}
