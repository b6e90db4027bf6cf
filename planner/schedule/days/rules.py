"""Judges the stops of a plan as they are written, with none of the planner's own reckoning."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise

from planner.schedule.brief import Brief, StayBrief
from planner.schedule.days.hours import daylight, open_spells
from planner.schedule.days.outing import FAR_KM, MEAL_STARTS, own_hours
from planner.schedule.days.recall import whole_stops
from planner.schedule.days.visit import needs_daylight
from planner.schedule.route.clock import minute_of, minutes_between
from planner.trip.marks import VISITS
from planner.trip.plan import Day, Plan, Stop
from planner.trip.text import clock, duration, long_day
from planner.trip.units import DAY, HOUR

Conflict = tuple[Stop, str]

SHORTEST = {"sight": 10, "meal": 20, "journey": 10}  # minutes
NEXT_DOOR_KM = 0.15
WAKING = 4 * HOUR
AIRLINER_KMH = 900


def check(plan: Plan, brief: Brief) -> Plan:
    found: defaultdict[tuple[date, str], list[str]] = defaultdict(list)
    travelling = _travelling_days(plan.days)
    for day in plan.days:
        full = brief.request.start <= day.date <= brief.request.end and day.date not in travelling
        for stop, conflict in _day_conflicts(day, brief, full):
            found[day.date, stop.id].append(conflict)
    for day, (stop, conflict) in _trip_conflicts(plan.days):
        found[day.date, stop.id].append(conflict)

    def judged(day: Day, stop: Stop) -> Stop:
        conflicts = tuple(dict.fromkeys(found.get((day.date, stop.id), ())))
        overruled = stop.overruled and bool(conflicts)
        same = (conflicts, overruled) == (stop.conflicts, stop.overruled)
        return stop if same else stop.but(conflicts=conflicts, overruled=overruled)

    return plan.but(days=tuple(day.but(stops=tuple(judged(day, stop) for stop in day.stops)) for day in plan.days))


def _travelling_days(days: Sequence[Day]) -> set[date]:
    return {at.date() for day in days for stop in day.stops if stop.kind == "journey" for at in (stop.start, stop.end)}


def _day_conflicts(day: Day, brief: Brief, full: bool) -> Iterator[Conflict]:
    yield from _overlaps(day.stops)
    yield from _travel(day)
    for stop in day.stops:
        if stop.minutes < SHORTEST.get(stop.kind, 0):
            yield stop, f"{duration(max(stop.minutes, 0))} is too short for {stop.name}."
        if stop.kind in ("sight", "meal") and (stop.start.date() != day.date or minute_of(stop.start) < WAKING):
            yield stop, f"{stop.name} would start at {stop.start:%H:%M}, in the middle of the night."
        if stop.kind == "sight" and stop.source is None:
            yield stop, f"Nothing says where {stop.name} came from."
    if day.stay is not None:
        for stop in whole_stops(day.stops):
            if stop.kind in VISITS and not stop.fixed:
                yield from ((stop, conflict) for conflict in _opening(stop, brief.stays[day.stay], brief))
        yield from _own_hours(day, brief)
    if full and day.stops:
        yield from _meals(day)


def _overlaps(stops: Sequence[Stop]) -> Iterator[Conflict]:
    ends = [stop.end.timestamp() for stop in stops]
    for index, later in enumerate(stops):
        start = later.start.timestamp()
        for earlier, end in zip(stops[:index], ends, strict=False):
            if start < end:
                culprit, other = (later, earlier) if later.kind in VISITS or earlier.fixed else (earlier, later)
                yield culprit, f"{culprit.name} clashes with {other.name} ({other.start:%H:%M}–{other.end:%H:%M})."
                if culprit.booking and other.booking and not other.fixed:
                    yield (
                        other,
                        f"{other.name} clashes with {culprit.name} ({culprit.start:%H:%M}–{culprit.end:%H:%M}).",
                    )


def _travel(day: Day) -> Iterator[Conflict]:
    """Each leg must fit its gap, and no gap may be shorter than anyone could cover the distance in."""
    for a, b in pairwise(day.stops):
        if b.leg and not (a.fixed and b.fixed) and 0 <= minutes_between(a.end, b.start) < b.leg.minutes:
            yield b if b.kind in VISITS else a, _too_far(a, b, b.leg.minutes)
    for a, b in pairwise(stop for stop in day.stops if stop.point or stop.kind == "journey"):
        if a.point and b.point and "journey" not in (a.kind, b.kind):
            km = a.point.km_to(b.point)
            quickest = min(10 * km, 5 + km)
            gap = minutes_between(a.end, b.start)
            if km > NEXT_DOOR_KM and 0 <= gap < quickest and not (b.leg and gap < b.leg.minutes):
                yield b if b.kind in VISITS else a, _too_far(a, b, round(quickest) + 1)


def _too_far(a: Stop, b: Stop, minutes: int) -> str:
    gap = duration(minutes_between(a.end, b.start))
    return f"It takes about {duration(minutes)} from {a.name} to {b.name}, and there is only {gap}."


def _opening(stop: Stop, stay: StayBrief, brief: Brief) -> Iterator[str]:
    town, day = stay.stay.town, stop.start.date()
    start = minute_of(stop.start)
    end = start + stop.minutes
    # A meal or a rest with no place of its own is wherever the day already is.
    in_town = stop.place and all(trip.name != stop.place.day_trip for trip in stay.day_trips)
    if stop.point and stay.bed.point and in_town and (km := stop.point.km_to(stay.bed.point)) > FAR_KM:
        yield f"{stop.name} is {km:.0f} km from {town.name}, too far for a day there."
    if stop.hours:
        spells = list(open_spells(stop.hours, day, stop.point, town, day in brief.holidays))
        tomorrow = day + timedelta(days=1)
        overnight = open_spells(stop.hours, tomorrow, stop.point, town, tomorrow in brief.holidays)[:1]
        if spells and overnight and spells[-1][1] == DAY and overnight[0][0] == 0:
            spells[-1] = (spells[-1][0], DAY + overnight[0][1])
        closes = next((closes for opens, closes in spells if opens <= start and end <= closes), None)
        it_is = f"{stop.name} is {'probably ' if stop.hours_assumed else ''}"
        if not spells:
            yield f"{it_is}closed on {long_day(day)}."
        elif closes is None:
            hours = ", ".join(f"{clock(opens)}–{clock(min(closes, DAY))}" for opens, closes in spells)
            yield f"{it_is}open {hours} that day, but the visit runs {stop.start:%H:%M}–{stop.end:%H:%M}."
        elif stop.place and not stop.booking and start > closes - stop.place.last_entry:
            yield f"Last entry to {stop.name} is at {clock(closes - stop.place.last_entry)}."
    if stop.place and needs_daylight(stop.place) and not stop.booking:
        light = daylight(day, town)
        if light is None or start < light[0] or end > light[1]:
            lit = f"it is light only from {clock(light[0])} to {clock(light[1])}" if light else "there is no daylight"
            yield f"{stop.name} is outdoors, and {lit} that day."


def _own_hours(day: Day, brief: Brief) -> Iterator[Conflict]:
    """The free time and the traveller's own hours. A booking, or anything at the bed, may lie outside the latter."""
    free = day.free
    if free is None:
        return
    earliest, latest = own_hours(brief.request)
    stops = [stop for stop in whole_stops(day.stops) if not stop.fixed]
    for index, stop in enumerate(stops):
        if stop.kind not in VISITS:
            continue
        way_there = stop.leg.minutes if stop.leg else 0
        if index == 0 and not stop.booking and minutes_between(free.start, stop.start) < way_there:
            yield stop, f"You cannot be at {stop.name} by {stop.start:%H:%M}: your day starts at {free.start:%H:%M}."
        if stop.booking or stop.point in (free.start_at, free.end_at):
            continue
        if minute_of(stop.start) - way_there < earliest:
            yield stop, f"{stop.name} means setting off before {clock(earliest)}, your earliest start."
        back = _back_by(stop, stops[index + 1 :])
        if back.date() > day.date or minute_of(back) > latest:
            limit = f"{clock(latest)}, your latest end" if brief.request.latest_end else "midnight"
            yield stop, f"After {stop.name} you would not be back until {back:%H:%M}, which is past {limit}."


def _back_by(stop: Stop, following: Sequence[Stop]) -> datetime:
    if following and all(other.kind in ("return", "journey") for other in following):
        return following[-1].start
    return stop.end


def _meals(day: Day) -> Iterator[Conflict]:
    for meal, (first, last) in MEAL_STARTS.items():
        if not any(stop.kind == "meal" and first <= minute_of(stop.start) <= last for stop in day.stops):
            if late := next((stop for stop in day.stops if stop.meal == meal), None):
                yield (
                    late,
                    f"{meal.title()} would be at {late.start:%H:%M}; it should start {clock(first)}–{clock(last)}.",
                )
            else:
                yield day.stops[-1], f"This day has no {meal}."
    if not any(stop.kind in ("sight", "event", "rest") for stop in day.stops):
        yield day.stops[-1], "This day has nothing planned."


def _trip_conflicts(days: Sequence[Day]) -> Iterator[tuple[Day, Conflict]]:
    visits = [(day, stop) for day in days for stop in day.stops if stop.kind in ("sight", "meal")]
    sights = Counter((stop.name, stop.lat) for _, stop in visits if stop.kind == "sight")
    for day, stop in reversed(visits):
        if stop.kind == "sight" and sights[stop.name, stop.lat] > 1:
            sights[stop.name, stop.lat] -= 1
            yield day, (stop, f"{stop.name} is in the plan twice.")
    located = [(day, stop, point) for day, stop in visits if (point := stop.point)]
    for (_, a, here), (day, b, there) in pairwise(located):
        km = here.km_to(there)
        if km > FAR_KM and minutes_between(a.end, b.start) < 30 + km / AIRLINER_KMH * HOUR:
            yield day, (b, f"No journey gets from {a.name} to {b.name} in time.")
