"""The trip as calendar events."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event, vText

from planner.export.describe import describe
from planner.export.document import Visit
from planner.trip.place import Place
from planner.trip.text import joined, slug
from planner.trip.trip import Trip

LEFT_OUT = ("rest", "return")
SEQUENCE_EPOCH = datetime(2027, 1, 1, tzinfo=UTC)  # counting seconds from here keeps SEQUENCE within 32 bits


def write_calendar(trip: Trip) -> bytes:
    document, now = describe(trip), datetime.now(UTC)
    calendar = Calendar()
    calendar.add("prodid", "-//Waybook//Waybook//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", vText(document.title))
    calendar.add("x-wr-caldesc", vText("\n".join(document.credits)))
    visits = [visit for day in document.days for visit in day.visits if visit.stop.kind not in LEFT_OUT]
    for event in (*_stays(trip), *(_visit(visit, trip) for visit in visits)):
        event.add("dtstamp", now)
        # A calendar replaces an event that it has only with one of a higher sequence.
        event.add("sequence", max(int((now - SEQUENCE_EPOCH).total_seconds()), 0))
        calendar.add_component(event)
    year = timedelta(days=366)
    calendar.add_missing_timezones(first_date=trip.days[0].date - year, last_date=trip.days[-1].date + year)
    return bytes(calendar.to_ical())


def _stays(trip: Trip) -> Iterator[Event]:
    for index, (stay, bed) in enumerate(zip(trip.stays, trip.beds, strict=True)):
        if stay.nights:
            # An end date is exclusive, so the day of leaving makes it cover every night.
            name = f"Stay: {bed.place.name}, {stay.town.name}"
            event = _event(trip, f"stay-{index}-{slug(stay.town.name)}", name, stay.first_day, stay.last_day)
            event.add("description", joined(bed.why, trip.priced(bed.nightly), f"Source: {bed.price_source.label}"))
            event.add("transp", "TRANSPARENT")
            _locate(event, bed.place.name, bed.place, bed.place.lat, bed.place.lon)
            yield event


def _visit(visit: Visit, trip: Trip) -> Event:
    stop = visit.stop
    start, end = _zoned(stop.start, stop.zone), _zoned(stop.end, stop.end_zone or stop.zone)
    event = _event(trip, stop.id, visit.title, start, end)
    event.add("description", visit.notes)
    _locate(event, stop.name, stop.place, stop.lat, stop.lon)
    return event


def _zoned(moment: datetime, zone: str) -> datetime:
    """The second 01:30 of a night when clocks go back can be written only in UTC."""
    local = moment.astimezone(ZoneInfo(zone))
    return moment.astimezone(UTC) if local.fold else local


def _event(trip: Trip, id: str, summary: str, start: date, end: date) -> Event:
    event = Event()
    for name, value in (("uid", f"{id}@{trip.id}.waybook"), ("summary", summary), ("dtstart", start), ("dtend", end)):
        event.add(name, value)
    return event


def _locate(event: Event, name: str, place: Place | None, lat: float | None, lon: float | None) -> None:
    if place or lat is not None:
        event.add("location", ", ".join(filter(None, (place.name, place.address or place.area) if place else (name,))))
    if lat is not None:
        event.add("geo", (lat, lon))
