"""Clock times across zones. Python adds to a zoned time by the wall clock, so all sums here go through UTC."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from planner.trip.units import HOUR

STEP_MINUTES = 5


def instant(day: date, clock: time, zone: str) -> datetime:
    """When the clocks of a zone show this time, in UTC."""
    return datetime.combine(day, clock, ZoneInfo(zone)).astimezone(UTC)


def local(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(ZoneInfo(zone))


def after(moment: datetime, minutes: int) -> datetime:
    """In UTC."""
    return moment.astimezone(UTC) + timedelta(minutes=minutes)


def minute_of(moment: datetime | time) -> int:
    return moment.hour * HOUR + moment.minute


def minutes_between(start: datetime, end: datetime) -> int:
    return int((end.timestamp() - start.timestamp()) // 60)


def rounded_up(minutes: float) -> int:
    return int(-(-minutes // STEP_MINUTES)) * STEP_MINUTES


def step_before(moment: datetime) -> datetime:
    """The latest five-minute mark that is not after the moment."""
    return after(moment, -(moment.minute % STEP_MINUTES)).replace(second=0, microsecond=0)


def step_after(moment: datetime) -> datetime:
    """The earliest five-minute mark that is not before the moment."""
    mark = step_before(moment)
    return mark if mark == moment.astimezone(UTC) else after(mark, STEP_MINUTES)
