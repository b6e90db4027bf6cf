"""Concerts, matches and shows from Ticketmaster. It needs the traveller's key."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from planner.services.fetched import Fetched, each, fetched, line, with_key
from planner.services.http import Service, Web
from planner.trip.guide import EventKind
from planner.trip.journey import Stay
from planner.trip.location import Point
from planner.trip.money import Money, PriceRange
from planner.trip.parts import Event
from planner.trip.place import Photo, Place
from planner.trip.source import Link, Source, web_address

FRESH_FOR = timedelta(days=1)
RADIUS_KM = "30"
MOST_EVENTS = "100"
USUAL_MINUTES = 150  # listings give no end
CALLED_OFF = ("canceled", "cancelled", "postponed")
KINDS: dict[str, EventKind] = {
    "Comedy": "comedy", "Family": "family", "Music": "music", "Sports": "sport", "Arts & Theatre": "arts",
    "Film": "film",
}  # fmt: skip
GEOHASH_DIGITS = "0123456789bcdefghjkmnpqrstuvwxyz"
GEOHASH_LENGTH = 6  # about a kilometre
CREDIT = Source(kind="live", name="Ticketmaster", url="https://www.ticketmaster.com/")


def _error_in(data: Any) -> str | None:
    if "fault" in data:
        return str(data["fault"]["faultstring"])
    return None if "page" in data else str(data["errors"][0]["detail"])


TICKETMASTER = Service(
    "Ticketmaster",
    "https://app.ticketmaster.com/discovery/v2",
    gap_seconds=0.5,
    error_in=_error_in,
    is_spent_quota=lambda status, message: status == 429 and "quota" in message.lower(),
)


async def events(web: Web, stay: Stay, index: int, words: str = "") -> Fetched[list[Event]]:
    """Those on the stay's dates that have not been called off."""
    params = {
        "geoPoint": geohash(stay.town),
        "radius": RADIUS_KM,
        "unit": "km",
        "startDateTime": _midnight(stay.first_day, stay),
        "endDateTime": _midnight(stay.last_day + timedelta(days=1), stay),
        "size": MOST_EVENTS,
        "locale": "*",
    } | ({"keyword": line(words)} if words else {})
    async with with_key(web, TICKETMASTER) as (web, key):
        url = TICKETMASTER.url("/events.json")
        answer = await web.get_json(TICKETMASTER, url, params | {"apikey": key}, fresh_for=FRESH_FOR)

    def read(data: Any, source: Source) -> list[Event]:
        found = each(data.get("_embedded", {}).get("events"), lambda item: _event(item, index, source))
        return [event for event in found if event.first_day in stay.dates]

    return fetched(TICKETMASTER, answer, CREDIT, read)


def geohash(point: Point) -> str:
    """Each bit halves the range of longitude or of latitude in turn, and five bits make a digit."""
    half = GEOHASH_LENGTH * 5 // 2
    east, north = (min(int(share * 2**half), 2**half - 1) for share in (point.lon / 360 + 0.5, point.lat / 180 + 0.5))
    bits = "".join(a + b for a, b in zip(f"{east:0{half}b}", f"{north:0{half}b}", strict=True))
    return "".join(GEOHASH_DIGITS[int(bits[start : start + 5], 2)] for start in range(0, len(bits), 5))


def _midnight(day: date, stay: Stay) -> str:
    return f"{datetime.combine(day, time(), stay.town.tz).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def _event(item: Any, stay: int, source: Source) -> Event | None:
    if item.get("test") or item["dates"].get("status", {}).get("code") in CALLED_OFF:
        return None
    start, venue = item["dates"]["start"], item.get("_embedded", {}).get("venues", [{}])[0]
    classes = (item.get("classifications") or [{}])[0]
    genre, segment = (classes.get(level, {}).get("name", "") for level in ("genre", "segment"))
    price = next(iter(each(item.get("priceRanges"), _price)), None)
    url, position = web_address(item.get("url")), venue.get("location", {})
    place = Place(
        id=f"ticketmaster/{item['id']}",
        role="sight",
        kind="stadium" if segment == "Sports" else "theatre",
        name=line(item["name"]),
        lat=position.get("latitude"),
        lon=position.get("longitude"),
        area=line(venue.get("name")),
        address=line(venue.get("address", {}).get("line1")),
        source=source,
        url=url,
        photo=next(iter(each(item.get("images"), lambda image: Photo(url=image["url"], credit=CREDIT.name))), None),
        minutes=USUAL_MINUTES,
        price=price.low if price else None,
        book_ahead=True,
    )
    return Event(
        name=place.name,
        stay=stay,
        kind=KINDS.get(genre) or KINDS.get(segment, "culture"),
        first_day=start["localDate"],
        last_day=start["localDate"],
        starts=None if start.get("timeTBA") else start.get("localTime"),
        venue=place.area,
        address=place.address,
        description="" if genre == "Undefined" else line(genre),
        price=price,
        links=(Link(title="Tickets", url=url),) if url else (),
        place=place,
        source=source,
    )


def _price(item: Any) -> PriceRange | None:
    """A price of nothing means that none is known."""
    low, high = (Money(amount=item[end], currency=item["currency"]) for end in ("min", "max"))
    return PriceRange(low=low, high=high) if 0 < low.amount <= high.amount else None
