"""Times, and the order of events, which holds even when a clock is wrong.

An event's order is its time in milliseconds, unless that is no later than something that the
learner has already done. Then it is one more than that.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

LAST_ORDER = 2**52  # a browser can't count exactly much beyond this
_EPOCH = datetime.fromtimestamp(0, UTC)
_MILLISECOND = timedelta(milliseconds=1)
_END_OF_TIME = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // _MILLISECOND

_zone: ZoneInfo | None = None  # the browser's. Until it has said, the computer's own is used


def now() -> datetime:
    return datetime.now(UTC)


def stamp(after: int) -> tuple[str, int]:
    """The time, and the order, of an event that happens now."""
    time = now().isoformat(timespec="milliseconds")
    return time, min(max(order_at(time), after + 1), LAST_ORDER)


def order_at(time: str) -> int:
    """0 if it is not a time."""
    try:
        return max(0, (datetime.fromisoformat(time) - _EPOCH) // _MILLISECOND)
    except (ValueError, TypeError):
        return 0


def moment_of(order: int) -> datetime:
    return _EPOCH + min(order, _END_OF_TIME) * _MILLISECOND


def use_zone(name: str) -> None:
    """Show times in that zone, such as "Europe/London", unless it is not a known one."""
    global _zone
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        _zone = ZoneInfo(name)


def local(moment: datetime) -> datetime:
    """The moment by the clock of whoever is reading, which a server's seldom agrees with."""
    with suppress(OverflowError, ValueError, OSError):  # at either end of the calendar
        return moment.astimezone(_zone)
    return moment
