"""Carries an earlier plan over to new frames: which old day each new one continues, and what has changed for it."""

import hashlib
from collections.abc import Sequence
from itertools import groupby

from planner.schedule.days.outing import Outing
from planner.schedule.days.recall import booked_visits
from planner.schedule.days.town import Town
from planner.trip.plan import Basis, Day, Plan

PARTY = {"adults", "children", "child_ages", "limited_mobility", "diet", "pace", "earliest_start", "latest_end"}
TASTES = {"interests", "dislikes", "wishes", "avoid", "purpose", "first_visit"}


def bases(town: Town, outings: Sequence[Outing]) -> list[Basis]:
    stay, brief = town.stay, town.brief
    known = [(pick.place.id, pick.place.hours, pick.place.price, pick.must_see, pick.unwanted) for pick in stay.picks]
    tables = [(place.id, place.hours, place.price) for place in stay.dining.places]
    dining = (tables, stay.dining.daily, stay.dining.meal_times, brief.food_style, brief.strict_food)
    party = brief.request.model_dump_json(include=PARTY)
    shared = _digest(party, stay.bed.name, stay.transit.model_dump_json(), known, dining)
    sources = sorted({pick.place.source.kind == "model" for pick in stay.picks})
    tastes = _digest(brief.request.model_dump_json(include=TASTES), sources)
    return [
        Basis(
            town=town.location.label,
            terms=_digest(shared, outing.date, outing.whole, outing.holiday, outing.wet, _fixtures(outing)),
            tastes=tastes,
            food_style=brief.food_style,
            allowance=outing.allowance,
            ticket_cap=None if town.ticket_cap is None else round(town.ticket_cap, 2),
        )
        for outing in outings
    ]


def earlier_stays(plan: Plan | None) -> list[list[Day]]:
    """The planned days of each stay."""
    planned = [day for day in plan.days if day.basis.town] if plan else []
    return [list(days) for _, days in groupby(planned, key=lambda day: (day.stay, day.basis.town))]


def continued(old: Sequence[Day], new: Sequence[Day]) -> list[Day | None]:
    """For each new day, the old one that it continues: the same date if the stay grew or shrank, else the same turn."""
    by_date = {day.date: day for day in old}
    if len(old) != len(new) and any(day.date in by_date for day in new):
        return [by_date.get(day.date) for day in new]
    return [old[index] if index < len(old) else None for index in range(len(new))]


def _fixtures(outing: Outing) -> list[object]:
    frame = outing.frame
    stops = [
        (stop.id, stop.name, stop.start.isoformat(), stop.end.isoformat(), stop.leg, stop.price)
        for stop in frame.stops
        if stop.fixed
    ]
    bookings = [(visit.id, visit.name, visit.at, visit.minutes, visit.ticket) for visit in booked_visits(outing)]
    ends = (outing.start_spot.point, outing.end_spot.point)
    return [frame.tired, outing.free_from, outing.free_until, ends, stops, bookings]


def _digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()
