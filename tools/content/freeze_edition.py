"""Freeze today's lesson and puzzle ids as the next edition that assignment codes can name.

    python -m tools.content.freeze_edition

Then raise EDITION in puzzles/editions.py. An edition that has been released must never change.
"""

import json
from itertools import count

import sequence_teach as sq
from sequence_teach.classroom.activities import CHECKPOINTS, GAMES, RUSH
from sequence_teach.classroom.codes import MOST_LESSONS
from sequence_teach.exercises.chapters import CHAPTERS, LESSONS, ROUTE, STRATEGY
from sequence_teach.exercises.course_sets import exercise_ids, sets_of
from sequence_teach.puzzles.themes import BLURBS

from ..harness.browser import ROOT


def parts() -> dict[str, list[str]]:
    """Each notebook's sets of exercises, and then its activities."""
    found = {}
    for chapter in CHAPTERS.values():
        for one in sets_of(chapter.topic) if chapter in ROUTE else ():
            found[one.name] = [exercise.id for exercise in one.exercises]
        found |= {one.id: [one.id] for one in (*GAMES, RUSH) if one.chapter is chapter}
        if ids := [one.id for one in CHECKPOINTS if one.chapter is chapter]:
            found[chapter.topic] = ids
    return found


def main() -> None:
    themes = list(BLURBS)
    lessons = [
        (one.topic, ids) for one in (*LESSONS, *STRATEGY) if (ids := exercise_ids(one.topic))
    ]
    edition = {
        "lessons": dict(lessons[:MOST_LESSONS]),
        "themes": themes,
        "puzzles": [
            [one.id, one.difficulty, [*map(themes.index, one.themes)]] for one in sq.puzzles()
        ],
        "parts": parts(),
    }
    paths = (ROOT / "sequence_teach" / "content" / f"edition-{n}.json" for n in count(1))
    path = next(path for path in paths if not path.exists())
    path.write_text(json.dumps(edition, separators=(",", ":")) + "\n")
    print(f"Wrote {path.name}")


if __name__ == "__main__":
    main()
