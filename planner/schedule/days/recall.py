"""Reads a day's stops back into visits, so that it can be planned again with the traveller's edits intact."""

from collections.abc import Sequence
from datetime import date

from planner.schedule.days.agenda import Agenda
from planner.schedule.days.hours import minute_on
from planner.schedule.days.outing import Outing, meal_at
from planner.schedule.days.visit import Order, Visit
from planner.schedule.route.clock import minute_of
from planner.trip.marks import VISITS
from planner.trip.plan import Booking, Day, Stop


def frame_of(day: Day) -> Day:
    """The day without what was planned into its free time."""
    free = day.free
    kept = (
        stop
        for stop in day.stops
        if stop.fixed or (stop.booking and not (free and free.start <= stop.start < free.end))
    )
    return day.but(stops=tuple(kept))


def whole_stops(stops: Sequence[Stop]) -> list[Stop]:
    """With each visit that a meal breaks joined up again."""
    ends = {stop.part_of: stop.end for stop in stops if stop.part_of}
    return [stop.but(end=ends[stop.id]) if stop.id in ends else stop for stop in stops if not stop.part_of]


def is_filler(stop: Stop) -> bool:
    """Whether it only follows from the other stops, and is made anew whenever they change."""
    own_rest = stop.pinned or stop.placed or stop.own_length
    return not stop.fixed and (stop.kind in ("return", "journey") or (stop.kind == "rest" and not own_rest))


def recalled(day: Day, outing: Outing) -> Order:
    """The visits and meals of a day, in order, as they would be on this outing. A booking keeps its own date."""
    booked = {visit.id: visit for visit in booked_visits(outing)}
    visits = []
    for stop in whole_stops(day.stops):
        if stop.booking and stop.id in booked:
            visits.append(booked[stop.id].but(note=stop.note, overruled=stop.overruled))
        elif not (stop.fixed or stop.booking or is_filler(stop)):
            visits.append(visit_of(stop, day.date, outing))
    return tuple(visits)


def visit_of(stop: Stop, was_on: date, outing: Outing) -> Visit:
    town, same_day = outing.town, was_on == outing.date
    if stop.kind == "meal":
        visit = outing.table_for(stop.meal) if stop.meal else Visit("", "meal", stop.name, stop.minutes)
        if stop.place:
            visit = visit.but(name=stop.name, place=stop.place, spot=town.spot(stop.place))
        elif usual := next((table for table in outing.meals if table.meal == stop.meal and not stop.placed), None):
            visit = usual
    elif stop.place:
        visit = town.sight(town.picks[stop.place.id].place if stop.place.id in town.picks else stop.place)
    else:
        at_bed = stop.point is not None and town.spot_at(stop.point) is town.bed
        name = stop.name if at_bed else "Free time"
        visit = Visit("", "rest", name, stop.minutes, town.bed if at_bed else None, why="Time that you set aside.")
    keeps_id = same_day or (stop.place is not None and stop.id == stop.place.id)
    return visit.but(
        id=stop.id if keeps_id else "",
        minutes=stop.minutes if stop.own_length or stop.pinned else visit.minutes,
        at=minute_of(stop.start) if stop.pinned else visit.at,
        pinned=stop.pinned,
        placed=stop.placed,
        own_length=stop.own_length,
        overruled=stop.overruled and same_day,
        note=stop.note,
    )


def agenda_of(outing: Outing, visits: Order) -> Agenda:
    """A meal is fitted around the other visits, unless the traveller has said where in the day it goes."""
    loose = tuple(visit for visit in visits if is_loose(visit))
    return Agenda(outing, tuple(visit for visit in visits if visit not in loose), loose)


def is_loose(visit: Visit) -> bool:
    return visit.meal is not None and not (visit.booking or visit.pinned or visit.overruled)


def booked_visits(outing: Outing) -> Order:
    """The bookings that start in the outing's free time."""
    visits, meals = [], set()
    for booking in sorted(outing.town.brief.bookings, key=lambda booking: booking.start):
        if booking.kind in VISITS and starts_in_free_time(booking, outing.frame):
            at = minute_on(outing.date, booking.start, outing.town.location.tz)
            visit = outing.town.booked(booking, at)
            meal = meal_at(at)
            if booking.kind == "meal" and meal not in meals:
                visit = visit.but(meal=meal)
                meals.add(meal)
            visits.append(visit)
    return tuple(visits)


def starts_in_free_time(booking: Booking, day: Day) -> bool:
    return day.free is not None and day.free.start <= booking.start < day.free.end


def with_notes(day: Day, old: Day | None) -> Day:
    """Carries over the notes on stops that are made anew. One whose stop has gone moves to the day's last."""
    if old is None or not day.stops:
        return day
    made_anew = [stop for stop in old.stops if stop.fixed or stop.part_of or is_filler(stop)]
    notes = {stop.id.removeprefix(str(old.date)): stop for stop in made_anew if stop.note or stop.overruled}
    stops = []
    for stop in day.stops:
        noted = notes.pop(stop.id.removeprefix(str(day.date)), None)
        stops.append(stop.but(note=noted.note, overruled=noted.overruled) if noted else stop)
    if strays := [stop.note for stop in notes.values() if stop.note]:
        stops[-1] = stops[-1].but(note="\n".join(filter(None, (stops[-1].note, *strays))))
    return day.but(stops=tuple(stops))
