"""Boards without a browser."""

from sequence_teach.classroom.assigned import Assigned
from sequence_teach.exercises.rules_test import lesson_source
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.games.session import GameSession
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.sources import source_for
from sequence_teach.review.walkthrough import Walkthrough


def lesson_on(exercises, progress=None):
    return ExerciseSession(lesson_source(exercises, progress or Progress()))


def puzzles_on(which, progress):
    return ExerciseSession(source_for(which, progress))


class WordsAlreadyRead(Assigned):
    def has_begun(self, exercise):
        return True


def assignment_of(progress):
    return ExerciseSession(WordsAlreadyRead(progress))


def review_of(progress):
    return ExerciseSession(Walkthrough(progress))


def table(name="play", progress=None, seed=None):
    return GameSession(name, progress or Progress(), seed)


def game_from(position, seats, aids=True, seed=0):
    session = table(seed=seed)
    session.start(position, seats, aids)
    return session
