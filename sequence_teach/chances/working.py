"""The steps between the checkpoints. They carry no marks, so they are kept as settings."""

from dataclasses import dataclass, replace

from ..exercises.checkpoints import assignment_of
from ..progress.learner import Learner
from ..progress.settings import Setting


@dataclass(frozen=True)
class Working:
    assignment: str = ""
    seed: int = 0  # of a practice position
    done: tuple[str, ...] = ()

    def with_done(self, name: str) -> "Working":
        return replace(self, done=(*self.done, name))


TREE = Setting("chances tree", Working, Working())
PRACTICE = Setting("chances practice", Working, Working())


def working_of(learner: Learner, setting: Setting[Working]) -> Working:
    """Each new assignment starts afresh, as its checkpoints do."""
    saved, assignment = learner.setting(setting), assignment_of(learner)
    return saved if saved.assignment == assignment else Working(assignment)
