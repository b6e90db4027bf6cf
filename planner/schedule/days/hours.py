"""When places are open and when it is light, in minutes after local midnight."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from astral import Observer, sun
from opening_hours import OpeningHours, State, UnknownCountryError, validate  # type: ignore[attr-defined]

from planner.schedule.route.clock import minute_of
from planner.trip.location import Location, Point
from planner.trip.place import Place, PlaceKind
from planner.trip.units import DAY, HOUR

Spell = tuple[int, int]  # from, until

SHORT_DAYLIGHT = 4 * HOUR  # with less sun than this, twilight counts as light
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
PUBLIC_HOLIDAY = re.compile(r"\bPH\b(?!\s*[+-]\d)")
SUN_EVENT = re.compile("sunrise|sunset|dawn|dusk")
# States that lie within or beside a town of another country, and keep their own holidays: centre and radius in km.
ENCLAVES = {
    "VA": (Point(lat=41.9033, lon=12.4534), 1),
    "SM": (Point(lat=43.9424, lon=12.4578), 7),
    "MC": (Point(lat=43.7384, lon=7.4246), 3),
}

_MUSEUM = "Tu-Su 10:00-17:00; PH off; Jan 01,Dec 25 off"
_WORSHIP = "Mo-Sa 09:30-12:00,15:00-17:00; Su 15:00-17:00"
_GROUNDS = "09:00-17:00"
_STREET = "08:00-22:00"
_OTHERWISE = "10:00-17:00; Jan 01,Dec 25 off"
CAUTIOUS_HOURS: dict[PlaceKind, str] = {
    "museum": _MUSEUM, "gallery": _MUSEUM, "palace": _MUSEUM, "castle": _MUSEUM, "church": _WORSHIP,
    "mosque": "Sa-Th 09:00-12:00,14:30-16:30", "synagogue": "Su-Th 10:00-16:00", "temple": "09:00-16:30",
    "shrine": "09:00-16:30", "garden": _GROUNDS, "cemetery": _GROUNDS, "ruins": _GROUNDS, "park": "08:00-19:00",
    "beach": "08:00-19:00", "nature": "08:00-18:00", "hike": "08:00-18:00", "square": _STREET, "street": _STREET,
    "bridge": _STREET, "neighbourhood": _STREET, "viewpoint": "10:00-20:00", "market": "Mo-Sa 09:00-14:00",
    "shop": "Mo-Sa 11:00-18:00", "bar": "Tu-Sa 18:00-23:30", "cafe": "09:00-17:00",
}  # fmt: skip
CAUTIOUS_EVENING_HOURS = "17:00-22:30"
CAUTIOUS_KITCHEN_HOURS = "12:00-15:30,18:00-23:00"
CAUTIOUS_FOOD_STREET_HOURS = "11:00-23:30"


def hours_of(place: Place) -> tuple[str, bool]:
    """Its opening hours, and whether they are assumed."""
    if place.hours and _readable(place.hours):
        return place.hours, False
    if place.role == "eat" and place.kind != "cafe":
        whole_street = place.kind in ("street", "neighbourhood")
        return CAUTIOUS_FOOD_STREET_HOURS if whole_street else CAUTIOUS_KITCHEN_HOURS, True
    usual = CAUTIOUS_HOURS.get(place.kind, _OTHERWISE)
    by_night = place.best_time == "evening" and usual != _STREET and place.kind != "bar"
    return CAUTIOUS_EVENING_HOURS if by_night else usual, True


def open_spells(hours: str, day: date, point: Point | None, town: Location, holiday: bool) -> tuple[Spell, ...]:
    """Open only where the trip's own holidays and the calendar that comes with the hours library both say so."""
    # Left to find the zone and country from the position, the library loads over 100 MB of borders.
    at = point or town
    position = (at.lat, at.lon) if SUN_EVENT.search(hours) else None
    if "PH" not in hours:
        return _spells(hours, day, None, town.zone, position)
    spells = _spells(hours, day, town.country, town.zone, position)
    for country, (centre, km) in ENCLAVES.items():
        if at.km_to(centre) <= km:
            spells = overlap(spells, _spells(hours, day, country, town.zone, position))
    if holiday:
        today_as_holiday = PUBLIC_HOLIDAY.sub(WEEKDAYS[day.weekday()], hours)
        if _readable(today_as_holiday):
            spells = overlap(spells, _spells(today_as_holiday, day, None, town.zone, position))
    return spells


def overlap(these: Sequence[Spell], those: Sequence[Spell]) -> tuple[Spell, ...]:
    both = ((max(a, c), min(b, d)) for a, b in these for c, d in those)
    return tuple((start, end) for start, end in both if start <= end)


def daylight(day: date, town: Location) -> Spell | None:
    """Sunrise to sunset: all day under the midnight sun, twilight in a far winter, and None in the polar night."""
    return _daylight(day, town.lat, town.lon, town.zone)


def minute_on(day: date, moment: datetime, zone: ZoneInfo) -> int:
    """By the zone's clock; negative before that day, and past 24 hours after it."""
    local = moment.astimezone(zone)
    return (local.date() - day).days * DAY + minute_of(local)


@lru_cache(maxsize=4096)
def _readable(hours: str) -> bool:
    return validate(hours)


@lru_cache(maxsize=50_000)
def _spells(
    hours: str, day: date, country: str | None, zone: str, position: tuple[float, float] | None
) -> tuple[Spell, ...]:
    tz = ZoneInfo(zone) if position else None
    try:
        rules = OpeningHours(hours, timezone=tz, country=country, coords=position, auto_country=False)
    except UnknownCountryError:
        return _spells(hours, day, None, zone, position)
    midnight = datetime.combine(day, time())
    spells: list[Spell] = []
    for start, end, state, _ in rules.intervals(midnight, midnight + timedelta(days=1)):
        if state != State.CLOSED:
            opens = spells.pop()[0] if spells and spells[-1][1] == minute_of(start) else minute_of(start)
            spells.append((opens, minute_of(end) if end and end.date() == day else DAY))
    return tuple(spells)


@lru_cache(maxsize=1024)
def _daylight(day: date, lat: float, lon: float, zone: str) -> Spell | None:
    observer, tz = Observer(lat, lon), ZoneInfo(zone)
    light = None
    for begins, ends in ((sun.sunrise, sun.sunset), (sun.dawn, sun.dusk)):
        try:
            first, last = minute_of(begins(observer, day, tzinfo=tz)) + 1, minute_of(ends(observer, day, tzinfo=tz))
        except ValueError:  # the sun does not cross that line on this day
            if sun.elevation(observer, sun.noon(observer, day, tz)) > 10:
                return 0, DAY
            continue
        light = (first if first < 14 * HOUR else 0, last if last > 10 * HOUR else DAY)  # either may pass midnight
        if light[1] - light[0] >= SHORT_DAYLIGHT:
            break
    return light
