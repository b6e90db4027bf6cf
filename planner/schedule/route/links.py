"""Searches for a journey, filled in, for the traveller to open in a browser."""

from collections.abc import Mapping
from datetime import date
from urllib.parse import quote, urlencode

from planner.schedule.route.way import Way
from planner.trip.request import Request
from planner.trip.source import Link


def flight_links(origin: str, destination: str, dates: list[date], cabin: str, request: Request) -> tuple[Link, ...]:
    """Between two airport codes. One date is a one-way search, and two are a return."""
    returning = len(dates) > 1
    words = f"Flights from {origin} to {destination} on {' through '.join(map(str, dates))}"
    google = {"q": words if returning else f"{words} one way", "curr": request.currency, "hl": "en"}
    path = "/".join(quote(part, safe="") for part in (origin.lower(), destination.lower()))
    path += "".join(f"/{day:%y%m%d}" for day in dates)
    # Children go as adults: the documented pattern has no field for them, and a seat costs much the same.
    skyscanner = {"adultsv2": request.people, "cabinclass": cabin, "rtn": int(returning)}
    return (
        _link("Google Flights", "https://www.google.com/travel/flights", google),
        _link("Skyscanner", f"https://www.skyscanner.net/transport/flights/{path}/", skyscanner),
    )


def surface_links(way: Way) -> tuple[Link, ...]:
    route = {
        "api": 1,
        "origin": f"{way.start.lat:.4f},{way.start.lon:.4f}",
        "destination": f"{way.end.lat:.4f},{way.end.lon:.4f}",
        "travelmode": "driving" if way.mode == "car" else "transit",
    }
    return (_link("Google Maps", "https://www.google.com/maps/dir/", route),)


def _link(title: str, address: str, query: Mapping[str, object]) -> Link:
    return Link(title=title, url=f"{address}?{urlencode(query, quote_via=quote)}")
