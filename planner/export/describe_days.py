"""Describes each day and its stops."""

import json
from collections.abc import Iterator
from itertools import cycle

from planner.export.document import Chapter, Visit
from planner.trip.location import Point
from planner.trip.marks import stop_numbers
from planner.trip.plan import Day, Leg, Stop
from planner.trip.source import Link, link, web_links
from planner.trip.text import duration, joined, long_day, spelled_hours
from planner.trip.trip import Trip
from resources import RESOURCES

TRAVEL_MODES = {"walk": "walking", "taxi": "driving"}


def day_chapters(trip: Trip) -> Iterator[Chapter]:
    colours = json.loads((RESOURCES / "theme" / "colours.json").read_bytes())["light"]["days"]
    weather = {day.date: day for day in (trip.parts.info.weather if trip.parts.info else ())}
    for number, (day, colour) in enumerate(zip(trip.days, cycle(colours)), 1):
        expected, cost = weather.get(day.date), trip.cost.by_day.get(day.date) if trip.cost else None
        yield Chapter(
            title=joined(f"Day {number}", long_day(day.date)),
            subtitle=joined(
                day.title,
                day.holiday,
                f"{expected.low:.0f} to {expected.high:.0f} °C" if expected else "",
                f"about {cost}" if cost and cost.amount else "",
            ),
            note=trip.prose.day_notes.get(day.date, ""),
            day=day.date,
            colour=colour,
            visits=tuple(_visits(day, trip)),
        )


def _visits(day: Day, trip: Trip) -> Iterator[Visit]:
    numbers = stop_numbers(day)
    starts_at_the_bed = day.free and not (day.stops and day.stops[0].fixed)
    last = day.free.start_at if day.free and starts_at_the_bed else None
    for stop in day.stops:
        place = stop.place
        about = place.description if place and stop.kind in ("sight", "event") else ""
        yield Visit(
            stop=stop,
            time=f"{stop.start:%H:%M}" + (f"–{stop.end:%H:%M}" if stop.end != stop.start else ""),
            number=numbers.get(stop.id),
            leg=_leg(stop.leg) if stop.leg and stop.leg.minutes else "",
            directions=_directions(last, stop),
            title=stop.name,
            subtitle=joined(place.local_name, place.address) if place and stop.id in numbers else "",
            lines=tuple(filter(None, (about, stop.why, stop.note and f"Your note: {stop.note}"))),
            facts=tuple((label, value) for label, value in _facts(stop, trip) if value),
            links=web_links([Link(title="Website", url=place.url)] if place and place.url else []),
            source=stop.source.label if stop.source else "",
            conflicts=tuple(f"Conflict: {conflict}" for conflict in stop.conflicts),
        )
        last = None if stop.kind == "journey" else stop.point or last


def _facts(stop: Stop, trip: Trip) -> Iterator[tuple[str, str]]:
    if stop.end.date() != stop.start.date() or stop.end.utcoffset() != stop.start.utcoffset():
        yield "Ends", f"{stop.end:%a %d %b, %H:%M} local time"
    yield "Hours, assumed" if stop.hours_assumed else "Hours", spelled_hours(stop.hours)
    yield "Price", trip.priced(stop.price) or (stop.place.shared_ticket if stop.place else "")
    if stop.place and stop.place.book_ahead and not stop.booking:
        yield "Booking", "Book ahead"


def _leg(leg: Leg) -> str:
    return f"{leg.name or leg.mode.capitalize()}, about {duration(leg.minutes)}, {leg.km:.1f} km"


def _directions(start: Point | None, stop: Stop) -> Link | None:
    if not (stop.leg and stop.leg.minutes and stop.point):
        return None
    query = {
        "api": 1,
        "destination": f"{stop.lat},{stop.lon}",
        "travelmode": TRAVEL_MODES.get(stop.leg.mode, "transit"),
    }
    if start:  # without it, the map starts from wherever the phone is
        query["origin"] = f"{start.lat},{start.lon}"
    return link("Directions", "https://www.google.com/maps/dir/", **query)
