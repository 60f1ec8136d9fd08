"""The puzzles that a learner has lately skipped, which stay away in every tab."""

from datetime import datetime

from ..progress import clock
from ..progress.events import Chose
from ..progress.learner import Learner
from ..progress.settings import Setting

# Ids with the times of their skips, oldest first.
SKIPS: Setting[tuple[tuple[str, str], ...]] = Setting(
    "skipped puzzles", tuple[tuple[str, str], ...], ()
)
REMEMBERED = 20


def skip(me: Learner, name: str) -> Chose:
    """The event to save."""
    others = [one for one in me.setting(SKIPS) if one[0] != name]
    now = clock.now().isoformat(timespec="milliseconds")
    return SKIPS.set_to((*others, (name, now))[-REMEMBERED:])


def skipped(me: Learner) -> dict[str, datetime]:
    """When each was skipped, oldest first. A time still to come is from a wrong clock."""
    times = {name: clock.moment_of(clock.order_at(time)) for name, time in me.setting(SKIPS)}
    now = clock.now()
    return {name: time if time <= now else clock.moment_of(0) for name, time in times.items()}
