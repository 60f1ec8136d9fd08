"""Every set of exercises in the course."""

from sequence_teach.exercises.chapters import CHAPTERS
from sequence_teach.exercises.course_sets import sets_of


def all_sets():
    return [found for topic in CHAPTERS for found in sets_of(topic)]
