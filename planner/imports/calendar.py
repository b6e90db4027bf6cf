"""Reservations in an iCalendar file. Only an entry's words tell a flight from a dinner."""

import re
from collections.abc import Iterator
from datetime import date

from icalendar import Calendar, Component, Event

from planner.atlas.airports import airport
from planner.imports.contents import Item, LeftOut, Unreadable, check_count
from planner.imports.fields import LONGEST_NAME, one_line, place_from
from planner.imports.positions import position
from planner.trip.location import Point
from planner.trip.plan import BookingKind
from planner.trip.reservation import Reservation, Venue

LONGEST_CALENDAR = 5_000_000  # characters, which take a few seconds to parse
KIND_WORDS: dict[BookingKind, str] = {
    "flight": r"\b(?:flight|flug|vol|vuelo|volo|vlucht|voo)\b|✈",
    "train": r"\b(?:train|zug|treno|tren|trein|eurostar|tgv|ice \d+|freccia\w+|italo|shinkansen|amtrak|railjet)\b",
    "bus": r"\b(?:bus|coach|flixbus)\b",
    "ferry": r"\b(?:ferry|fähre|traghetto)\b",
    "stay": r"\b(?:hotel|hostel|stay|check-?in|airbnb|apartment|inn|ryokan|resort|guesthouse|b&b|accommodation)\b",
    "meal": r"\b(?:dinner|lunch|table|restaurant|trattoria)\b",
}
JOURNEYS: tuple[BookingKind, ...] = ("flight", "train", "bus", "ferry")
_SERVICE = re.compile(r"\b(?:[A-Z]{2,3}|[A-Z]\d|\d[A-Z]) ?\d{1,5}\b")
_TOWARDS = re.compile(r"\s*(?:→|➔|->|=>|>|–|—)\s*|\s(?:-|to|nach|à)\s", re.IGNORECASE)
_REFERENCE = re.compile(
    r"(?i:confirmation|booking|reservation|reference|pnr)(?i: (?:number|code|reference|ref|no|id))?\.?\s*[:#]?\s*"
    r"([A-Z0-9][A-Z0-9.-]{3,18}[A-Z0-9])\b"
)


def read_calendar(text: str) -> Iterator[Item]:
    check_count(text.count("BEGIN:VEVENT"))
    if len(text) > LONGEST_CALENDAR:
        raise Unreadable(
            f"is past a calendar's limit of {LONGEST_CALENDAR:,} characters. Export only the trip's events"
        )
    try:
        # As bytes, since a text of one line would be taken for the path of a file.
        calendars = Calendar.from_ical(_tidy(text).encode(), multiple=True)
    except Exception as error:  # besides ValueError, a broken time zone raises whatever it runs into
        raise Unreadable("is damaged, or is not a calendar") from error
    if not calendars:
        raise Unreadable("is cut short, or is not a calendar")
    for calendar in calendars:
        for event in calendar.events:
            try:
                yield from _read_event(event, cancelled=_field(calendar, "method").upper() == "CANCEL")
            except (ValueError, TypeError, AttributeError, OverflowError):
                yield LeftOut(_field(event, "summary") or "An event", "Its dates or its position cannot be read.")


def _tidy(text: str) -> str:
    """Spaces at the end of a line count only where the next line carries on from it."""
    return re.sub(r"(?<![ \t])[ \t]+\n(?![ \t])", "\n", re.sub(r"\r\n?", "\n", text.strip()))


def _read_event(event: Event, cancelled: bool) -> Iterator[Item]:
    title, location, geo = _field(event, "summary") or "Event", _field(event, "location"), event.get("geo")
    at = position(geo.latitude, geo.longitude) if geo else None
    if _field(event, "uid").endswith(".waybook"):  # Waybook's own stops are plans, not bookings
        if at and re.search("/(?:sight|eat)/", _field(event, "uid")):
            yield from place_from({"name": title, "lat": str(at[0]), "lon": str(at[1])}, title)
        else:
            yield LeftOut(title, "It is part of a Waybook plan, not a booking.")
        return
    if "rrule" in event:
        yield LeftOut(title, "It repeats, so it is no booking.")
        return
    start, end = _times(event)
    reference = _REFERENCE.search(f"{title}\n{event.get('description', '')}")
    name, _, address = location.partition(", ")
    reservation = Reservation(
        kind="event",
        name=title,
        start=start.isoformat(),
        end=end.isoformat() if end else "",
        venue=Venue(name=name, address=address and location, point=Point(lat=at[0], lon=at[1]) if at else None),
        reference=reference[1] if reference else "",
        cancelled=cancelled or _field(event, "status").upper() == "CANCELLED",
        calendar_id=_field(event, "uid") or f"{title} {start}",
    )
    overnight = end is not None and end.toordinal() - start.toordinal() >= 1
    if journey := _as_journey(reservation, location):
        yield journey
    elif overnight and _says("stay", f"{title} {name}"):
        hotel = re.sub(r"(?i)^(?:stay(?: at)?|check-?in(?: at)?|hotel(?=:)|reservation at)\b:? *", "", title)
        yield reservation.but(kind="stay", name=hotel or name or title)
    else:
        yield reservation.but(kind="meal" if _says("meal", title) else "event")


def _times(event: Event) -> tuple[date, date | None]:
    return event.start, event.end if "dtend" in event or "duration" in event else None


def _as_journey(entry: Reservation, location: str) -> Reservation | None:
    title = entry.name
    service = _SERVICE.search(title)
    codes = [code for code in re.findall(r"\b[A-Z]{3}\b(?! ?\d)", f"{title} {location}") if airport(code)]
    kind = next((kind for kind in JOURNEYS if _says(kind, title)), None)
    if kind is None and len(codes) > 1 and (service or _TOWARDS.search(title)):
        kind = "flight"
    if kind is None:
        return None
    route = re.sub(KIND_WORDS[kind], " ", _SERVICE.sub(" ", title), flags=re.IGNORECASE)
    origin, *onward = _TOWARDS.split(f" {route} ")
    if not (onward or (kind == "flight" and (service or codes))):
        return None  # a bus tour, or a balloon flight
    origin = re.split(r"(?i)\bfrom\b|:", origin)[-1].strip(" (),\ufe0f") if onward else ""
    ends = (origin or location, onward[-1] if onward else "")
    venue, destination = (_terminal(words) for words in ends)
    if kind == "flight" and not onward and len(codes) > 1:
        venue, destination = Venue(code=codes[0]), Venue(code=codes[1])
    elif not venue.code and (stated := _terminal(location)).code not in ("", destination.code):
        venue = stated
    return entry.but(kind=kind, name=service[0] if service else "", venue=venue, destination=destination)


def _terminal(words: str) -> Venue:
    code = next((code for code in re.findall(r"\b[A-Z]{3}\b", words) if airport(code)), "")
    return Venue(name=one_line(re.sub(r"\(.*?\)", " ", words)).strip(" ,:"), code=code)


def _says(kind: BookingKind, text: str) -> bool:
    return bool(re.search(KIND_WORDS[kind], text, re.IGNORECASE))


def _field(component: Component, name: str) -> str:
    return one_line(str(component.get(name, "")))[:LONGEST_NAME]
