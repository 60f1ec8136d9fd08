"""A hand-in is the file that a pupil is most likely to have, so it can bring their work back."""

import json

from ..engine.errors import NotationError
from ..progress.store import Progress
from .assignment import current, from_code
from .hand_in import HandIn
from .marking import Marker


def as_log(hand_in: HandIn, progress: Progress) -> str:
    """Its name, assignment and tries as saved progress, less the tries that are here already."""
    key = hand_in.assignment
    assignment = current(progress.me) if key.startswith("file-") else from_code(key)
    if assignment is None or assignment.key != key:
        raise NotationError("It is a hand-in. Open your teacher's file first, and then restore it.")
    known = progress.learners.get(hand_in.learner)
    here = {event["id"][:8] for event in known.work.get(key, ())} if known else set()
    markers = {name: Marker(item.exercise) for name, item in assignment.items.items()}
    time, who = hand_in.time, hand_in.learner
    lines: list[dict[str, object]] = [
        {"type": "learner", "id": f"{who} {time}", "time": time, "name": hand_in.name},
        {"type": "assignment", "id": f"{who} {key} {time}", "time": time, "key": key}
        | {"code": assignment.code, "file": assignment.file},
    ]
    missed = set()
    for one in sorted(hand_in.tries):
        if one.exercise not in markers:
            continue
        marked = markers[one.exercise].mark([one])
        event: dict[str, object] = {"id": one.id, "time": one.time, "exercise": one.exercise}
        event |= {"type": "attempt" if one.answers or one.helped else "skip", "assignment": key}
        if event["type"] == "attempt":
            event |= {"answers": one.answers, "hints": int(one.helped), "shown": False}
            event |= {"misses": int(one.exercise in missed)}
            event |= {"solved": marked.result in ("first try", "solved later")}
        if marked.mistakes:
            missed.add(one.exercise)
        if one.id not in here:
            lines.append(event)
    return "\n".join(json.dumps(line | {"learner": who}) for line in lines)
