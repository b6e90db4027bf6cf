"""Fills the frames of a trip with sights, meals and downtime."""

from collections.abc import Sequence
from datetime import date
from zoneinfo import ZoneInfo

from planner.schedule.brief import Brief
from planner.schedule.days.carry import earlier_stays
from planner.schedule.days.ideas import merged
from planner.schedule.days.recall import starts_in_free_time, with_notes
from planner.schedule.days.rules import check
from planner.schedule.days.stay import StayPlanner, keys_of
from planner.schedule.days.stops import with_downtime
from planner.schedule.days.town import Town
from planner.schedule.days.visit import booked_kind
from planner.trip.marks import VISITS
from planner.trip.plan import Booking, Day, Idea, Plan, Stop
from planner.trip.source import TRAVELLER


def plan_days(frames: Sequence[Day], brief: Brief, keeping: Plan | None = None, effort: float = 1) -> Plan:
    """A new plan, with whatever the traveller did to `keeping`. `effort` scales the solver's work."""
    return _fill(frames, brief, keeping, afresh=True, effort=effort)


def refit(plan: Plan, frames: Sequence[Day], brief: Brief) -> Plan:
    """The plan made to fit new frames or a new brief, disturbed as little as it can be."""
    return _fill(frames, brief, plan, afresh=False)


def _fill(frames: Sequence[Day], brief: Brief, old: Plan | None, afresh: bool, effort: float = 1) -> Plan:
    old_ideas = old.ideas if old else ()
    old_stays = earlier_stays(old)
    barred = {idea.place.id for idea in old_ideas if idea.removed}
    filled: dict[date, Day] = {}
    ideas: list[Idea] = []
    for index, stay in enumerate(brief.stays):
        old_days = next((days for days in old_stays if days[0].basis.town == stay.stay.town.label), [])
        old_stays = [days for days in old_stays if days is not old_days]
        own_frames = [frame for frame in frames if frame.stay == index and frame.free]
        later = (stop for days in old_stays for day in days for stop in day.stops)
        elsewhere = {stop.place.id for stop in later if stop.place and (not afresh or _is_edited(stop))}
        planner = StayPlanner(Town(brief, index), own_frames, old_days, barred | elsewhere)
        if planner.unchanged and old_days and not afresh:
            days = [day.but(stay=index) for day in old_days]
            left_out = [idea.but(stay=index) for idea in old_ideas if idea.stay == old_days[0].stay]
        else:
            days, left_out = planner.plan(afresh, effort)
            left_out = _with_own_ideas(left_out, old_ideas, old_days, index)
        filled |= {day.date: day for day in days}
        ideas += left_out
        barred |= {key for day in days for stop in day.stops if stop.place for key in keys_of(stop.place)}

    before = {day.date: day for day in old.days} if old else {}
    days = [filled.get(frame.date) or _in_transit(frame, brief, before.get(frame.date)) for frame in frames]
    days = with_downtime([_with_stray_bookings(day, brief) for day in days])
    if old:
        days, ideas = _with_idea_notes(days, old), [*ideas, *_edits_left_behind(old)]
    return check(Plan(days=tuple(days), ideas=merged(ideas, days)), brief)


def _is_edited(stop: Stop) -> bool:
    return bool(stop.pinned or stop.placed or stop.own_length or stop.overruled or stop.note)


def _with_own_ideas(ideas: Sequence[Idea], old: Sequence[Idea], old_days: Sequence[Day], stay: int) -> list[Idea]:
    """Removals and notes stand, and the traveller's own places stay among the ideas."""
    old_stay = old_days[0].stay if old_days else stay
    earlier = {idea.place.id: idea.but(stay=stay) for idea in old if idea.stay == old_stay}
    kept = []
    for idea in ideas:
        was = earlier.pop(idea.place.id, idea)
        kept.append(was if was.removed else idea.but(note=idea.note or was.note))
    return kept + [idea for idea in earlier.values() if idea.wished or idea.removed or idea.note]


def _edits_left_behind(old: Plan) -> list[Idea]:
    """Nothing that the traveller has worked on vanishes, even when its town is no longer in the trip."""
    return [
        Idea(place=stop.place, stay=0, why_not="Its day is no longer part of the trip.", wished=True, note=stop.note)
        for day in old.days
        for stop in day.stops
        if stop.place and _is_edited(stop) and not (stop.fixed or stop.booking)
    ]


def _with_idea_notes(days: Sequence[Day], old: Plan) -> list[Day]:
    """An idea that is back in the days brings its note with it."""
    notes = {idea.place.id: idea.note for idea in old.ideas if idea.note}

    def noted(stop: Stop) -> Stop:
        return stop.but(note=notes[stop.id]) if stop.id in notes and not stop.note else stop

    return [day.but(stops=tuple(map(noted, day.stops))) for day in days]


def _in_transit(frame: Day, brief: Brief, old: Day | None) -> Day:
    day = frame.but(title=frame.title or "Travelling", holiday=brief.holidays.get(frame.date, ""))
    return with_notes(day, old) if old and not old.free else day


def _with_stray_bookings(day: Day, brief: Brief) -> Day:
    """Bookings outside the day's free time go in among the fixed stops, where the checker will find any clash."""
    zone = day.stops[0].zone if day.stops else brief.stays[day.stay or 0].stay.town.zone
    strays = [
        booking
        for booking in brief.bookings
        if booking.kind in VISITS
        and booking.start.astimezone(ZoneInfo(zone)).date() == day.date
        and not starts_in_free_time(booking, day)
    ]
    current = {booking.id for booking in brief.bookings}
    stops = [stop for stop in day.stops if stop.fixed or not stop.booking or stop.booking in current]
    for booking in strays:
        if all(stop.booking != booking.id for stop in stops):
            index = sum(stop.start <= booking.start for stop in stops)
            stops.insert(index, _booked_stop(booking, zone))
    return day.but(stops=tuple(stops))


def _booked_stop(booking: Booking, zone: str) -> Stop:
    place = booking.place
    return Stop(
        id=f"booking/{booking.id}",
        kind=booked_kind(booking),
        name=booking.name,
        start=booking.start.astimezone(ZoneInfo(zone)),
        end=booking.end.astimezone(ZoneInfo(zone)),
        zone=zone,
        lat=place.lat if place else None,
        lon=place.lon if place else None,
        source=TRAVELLER,
        place=place,
        why="You have booked it.",
        price=booking.price,
        pinned=True,
        booking=booking.id,
    )
