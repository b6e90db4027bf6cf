"""The time of day at which a journey is assumed to leave. It is a likely slot, never a timetable's."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from planner.schedule.route.clock import after, instant, local, minute_of, minutes_between
from planner.schedule.route.way import Way
from planner.trip.journey import Hop
from planner.trip.request import Request
from planner.trip.units import DAY, HOUR

SLOT_MINUTES = 15

# Times of day, in minutes after midnight.
LEAVE_DOOR = 8 * HOUR + 30
LEAVE_DOOR_EARLY = 6 * HOUR + 30  # for a flight out, or a long day's travel
LEAVE_DOOR_AT_DAWN = 6 * HOUR  # for a very short stay
LONG_HAUL_DEPARTS = 11 * HOUR
OVERNIGHT_ARRIVES = 7 * HOUR + 30
SLEEPER_ARRIVES = 8 * HOUR
HEADS_HOME = 17 * HOUR
HEADS_HOME_LATE = 20 * HOUR
BACK_HOME_BY = 22 * HOUR + 30
EARLIEST_DOOR = 5 * HOUR + 30
EARLIEST_ARRIVAL = 5 * HOUR + 30
LATEST_ARRIVAL = 22 * HOUR + 30
LATEST_DEPARTURE = 23 * HOUR + 30

# A long flight goes by night when the clock on landing is this far from the clock on leaving.
OVERNIGHT_FORWARD_MINUTES = 9 * HOUR
OVERNIGHT_BACK_MINUTES = -2 * HOUR
SLEEPER_MINUTES = 11 * HOUR
UNSOCIABLE = 6  # a minute in the small hours is as bad as this many away from the usual time
WRONG_DATE = 100 * DAY


class Slot(NamedTuple):
    depart: datetime
    arrive: datetime


def slot_for(way: Way, hop: Hop, request: Request, brief_stay: bool) -> Slot:
    """The best slot that keeps the hop's dates and, where it can, the traveller's hours."""
    day = hop.leave_on or hop.arrive_on or request.start
    usual = _usual_departure(way, day, hop.role, brief_stay)
    earliest = (minute_of(request.earliest_start) if request.earliest_start else EARLIEST_DOOR) + way.minutes_before
    latest = minute_of(request.latest_end) - way.minutes_after if request.latest_end else LATEST_ARRIVAL

    def badness(slot: Slot) -> int:
        departs, arrives = minute_of(slot.depart), minute_of(slot.arrive)
        unsociable = _outside(departs, earliest, LATEST_DEPARTURE) + _outside(arrives, EARLIEST_ARRIVAL, latest)
        days_off = abs((slot.arrive.date() - hop.arrive_on).days) if hop.arrive_on else 0
        return days_off * WRONG_DATE + unsociable * UNSOCIABLE + _apart(departs, usual)

    return min(_leaving(way, day) if hop.leave_on else _arriving(way, day), key=badness)


def nights_on_the_way(way: Way, day: date) -> int:
    """How many dates pass on a journey between two stays."""
    if way.door_to_door + abs(_clock_change(way, day)) < SLEEPER_MINUTES:
        return 0
    departs = _usual_departure(way, day, "between", brief_stay=False)
    arrives = max(departs, EARLIEST_DOOR + way.minutes_before) + way.minutes + _clock_change(way, day)
    return max(arrives // DAY, 0)


def _usual_departure(way: Way, day: date, role: str, brief_stay: bool) -> int:
    on_the_clock = way.minutes + _clock_change(way, day)
    if way.long_haul and not OVERNIGHT_BACK_MINUTES <= on_the_clock < OVERNIGHT_FORWARD_MINUTES:
        usual = (OVERNIGHT_ARRIVES - on_the_clock) % DAY
        usual = LONG_HAUL_DEPARTS if usual < LEAVE_DOOR else usual
    elif way.long_haul:
        usual = LONG_HAUL_DEPARTS
    elif way.mode not in ("car", "flight") and way.minutes >= SLEEPER_MINUTES:
        usual = (SLEEPER_ARRIVES - on_the_clock) % DAY
    elif role == "home":
        in_time = BACK_HOME_BY - way.minutes_after - on_the_clock
        usual = max(min(HEADS_HOME, in_time), LEAVE_DOOR)
    elif brief_stay:
        usual = LEAVE_DOOR_AT_DAWN + way.minutes_before
    else:
        early = way.door_to_door >= SLEEPER_MINUTES or (role == "out" and way.mode == "flight")
        usual = (LEAVE_DOOR_EARLY if early else LEAVE_DOOR) + way.minutes_before
    return max(usual, HEADS_HOME_LATE) if role == "home" and brief_stay else usual


def _leaving(way: Way, day: date) -> Iterator[Slot]:
    for minute in range(0, DAY, SLOT_MINUTES):
        slot = _slot(way, instant(day, time(*divmod(minute, HOUR)), way.origin.zone))
        if slot.depart.date() == day:
            yield slot


def _arriving(way: Way, day: date) -> Iterator[Slot]:
    first = after(instant(day, time(), way.destination.zone), -way.minutes)
    first -= timedelta(minutes=first.minute % SLOT_MINUTES)
    return (_slot(way, after(first, minutes)) for minutes in range(0, DAY, SLOT_MINUTES))


def _slot(way: Way, depart: datetime) -> Slot:
    return Slot(local(depart, way.origin.zone), local(after(depart, way.minutes), way.destination.zone))


def _clock_change(way: Way, day: date) -> int:
    """Minutes that the clocks are ahead on arrival."""
    return minutes_between(*(instant(day, time(12), end.zone) for end in (way.destination, way.origin)))


def _apart(a: int, b: int) -> int:
    return min((a - b) % DAY, (b - a) % DAY)


def _outside(minute: int, first: int, last: int) -> int:
    return 0 if first <= minute <= last else min(_apart(minute, first), _apart(minute, last)) + HOUR
