"""Reservations in schema.org markup: JSON-LD or microdata, in schema.org's own dialect or Gmail's."""

import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag

from planner.imports.contents import Item, LeftOut, Prose, Unreadable
from planner.imports.fields import LONGEST_NAME, one_line
from planner.imports.positions import position
from planner.trip.location import Point
from planner.trip.plan import BookingKind
from planner.trip.reservation import Reservation, Venue

Thing = dict[str, Any]

LONGEST_PAGE = 2_000_000  # characters, without its embedded pictures
LONGEST_REPAIR = 100_000
KINDS: dict[str, BookingKind] = {
    "FlightReservation": "flight", "TrainReservation": "train", "BusReservation": "bus", "BoatReservation": "ferry",
    "LodgingReservation": "stay", "EventReservation": "event", "FoodEstablishmentReservation": "meal",
}  # fmt: skip
TERMINALS = {"flight": "Airport", "train": "Station", "bus": "BusStop", "ferry": "BoatTerminal"}
_EMBEDDED = re.compile(r";base64,[\w+/=]+")


def read_page(html: str) -> Iterator[Item]:
    """Its reservations, or else its words."""
    html = _EMBEDDED.sub("", html)
    if len(html) > LONGEST_PAGE:
        raise Unreadable(f"is too long for a confirmation: the limit is {LONGEST_PAGE:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):  # of XHTML, and of pages that look like a file's name
            page = BeautifulSoup(html, "html.parser")
    except ParserRejectedMarkup as error:
        raise Unreadable("is not HTML that can be read") from error
    scripts = page.find_all("script", type=re.compile(r"ld\+json", re.IGNORECASE))
    scopes = page.find_all(itemscope=True, itemtype=re.compile(r"Reservation\s*$"))
    found = list(reservations_in([*(_json(script.get_text()) for script in scripts), *map(_microdata, scopes)]))
    yield from found or [Prose(page.get_text("\n", strip=True))]


def reservations_in(data: Any) -> Iterator[Item]:
    """However they are wrapped: in a list, a graph or a package."""
    if isinstance(data, list):
        for each in data:
            yield from reservations_in(each)
    elif isinstance(data, dict):
        sort = _text(data, "@type").rpartition("/")[2].rpartition(":")[2]
        if sort in KINDS:
            subjects = data.get("reservationFor")
            for subject in subjects if isinstance(subjects, list) else [subjects]:
                yield _reservation(KINDS[sort], data, _thing(subject))
        elif sort.endswith("Reservation"):
            name = _text(_part(data, "reservationFor"), "name") or sort
            yield LeftOut(name, "Only journeys, stays, tables and events are read as bookings.")
        else:
            yield from reservations_in(list(data.values()))


def _json(script: str) -> Any:
    try:
        return json.loads(script, strict=False)
    except ValueError:
        from json_repair import loads

        return loads(script) if len(script) <= LONGEST_REPAIR else None


def _microdata(scope: Tag) -> Thing:
    thing: Thing = {"@type": scope.get("itemtype", "")}
    waiting = scope.find_all(recursive=False)[::-1]
    while waiting:
        tag = waiting.pop()
        is_scope = tag.has_attr("itemscope")
        for name in str(tag.get("itemprop", "")).split():
            stated = tag.get("content") or tag.get("datetime") or (tag.name == "link" and tag.get("href"))
            thing.setdefault(name, _microdata(tag) if is_scope else stated or tag.get_text())
        if not is_scope:
            waiting += tag.find_all(recursive=False)[::-1]
    return thing


def _reservation(kind: BookingKind, data: Thing, subject: Thing) -> Reservation:
    """Who travels, and their tickets' barcodes, are never read."""
    priced = data if _text(data, "totalPrice", "price") else _part(data, "reservedTicket")
    total = _part(priced, "totalPrice")
    reservation = Reservation(
        kind=kind,
        reference=_text(data, "reservationId", "reservationNumber"),
        cancelled="cancel" in _text(data, "reservationStatus").lower(),
        price=_text(total, "price", "value") or _text(priced, "totalPrice", "price"),
        currency=_text(total, "priceCurrency", "currency") or _text(priced, "priceCurrency"),
    )
    if terminal := TERMINALS.get(kind):
        return reservation.but(
            name=_service(subject),
            start=_text(subject, "departureTime"),
            end=_text(subject, "arrivalTime"),
            venue=_venue(_part(subject, f"departure{terminal}", "departureStation")),
            destination=_venue(_part(subject, f"arrival{terminal}", "arrivalStation")),
        )
    return reservation.but(
        name=_text(subject, "name"),
        start=_text(data, "checkinTime", "checkinDate", "startTime") or _text(subject, "startDate"),
        end=_text(data, "checkoutTime", "checkoutDate", "endTime") or _text(subject, "endDate"),
        venue=_venue(_part(subject, "location") if kind == "event" else subject),
    )


def _service(journey: Thing) -> str:
    carrier = _part(journey, "airline", "provider", "trainCompany", "busCompany")
    number = _text(journey, "flightNumber", "trainNumber", "busNumber")
    if number.isdigit() and (code := _text(carrier, "iataCode")):
        number = code + number
    return f"{_text(carrier, 'name') or _text(journey, 'trainName', 'busName')} {number}".strip()


def _venue(thing: Thing) -> Venue:
    address, geo = _part(thing, "address"), _part(thing, "geo") or thing
    lines = (_text(address, key) for key in ("streetAddress", "postalCode", "addressLocality"))
    at = position(_text(geo, "latitude"), _text(geo, "longitude"))
    return Venue(
        name=_text(thing, "name"),
        code=_text(thing, "iataCode").upper(),
        town=_text(address, "addressLocality"),
        address=", ".join(filter(None, lines)) or _text(address, "name"),
        point=Point(lat=at[0], lon=at[1]) if at else None,
    )


def _part(thing: Thing, *keys: str) -> Thing:
    return next((_thing(thing[key]) for key in keys if thing.get(key)), {})


def _thing(value: Any) -> Thing:
    """Where a thing is expected, senders also put a list of one, or only its name."""
    if isinstance(value, list):
        return _thing(value[0]) if value else {}
    return value if isinstance(value, dict) else {"name": value}


def _text(thing: Thing, *keys: str) -> str:
    for key in keys:
        part = _thing(thing.get(key))
        value = part.get("@value") or part.get("name") or part.get("@id")
        if isinstance(value, str | int | float):
            return one_line(str(value))[:LONGEST_NAME]
    return ""
