"""Google's flights, hotels and restaurants, through SerpApi. It needs the traveller's key."""

import math
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any, TypeVar

from pydantic import NaiveDatetime

from planner.services.fetched import Fetched, each, fetched, line, with_key
from planner.services.google_hours import opening_hours
from planner.services.http import Service, Web
from planner.trip.journey import Stay
from planner.trip.location import Location
from planner.trip.money import Money
from planner.trip.place import Photo, Place
from planner.trip.request import Request
from planner.trip.source import Source, web_address
from planner.trip.text import slug
from planner.trip.value import Value

T = TypeVar("T")

OFFERS_FRESH_FOR = timedelta(hours=12)
PLACES_FRESH_FOR = timedelta(days=14)
# Google quotes in only some currencies, so any other is asked for in dollars.
CURRENCIES = ("USD", "EUR", "GBP", "JPY", "CAD", "AUD", "NZD", "CHF", "SEK", "NOK", "DKK", "PLN", "INR", "SGD", "BRL")
CABINS = {"economy": "1", "business": "3"}
RETURN, ONE_WAY = "1", "2"
USUAL_CHILD_AGE = 8
MOST_AMENITIES = 6


def _error_in(data: Any) -> str | None:
    """A search that finds nothing succeeds, and has an error too."""
    return None if data.get("search_metadata", {}).get("status") == "Success" else str(data["error"])


SERPAPI = Service(
    "SerpApi",
    "https://serpapi.com",
    timeout_seconds=25,
    error_in=_error_in,
    is_spent_quota=lambda status, message: status == 429 and "searches" in message.lower(),
)


class Route(Value):
    origins: tuple[str, ...]  # airport codes
    destinations: tuple[str, ...]
    day: date
    back: date | None = None
    cabin: str = "economy"


class Offer(Value):
    """One way of flying a route, with its changes. Times are as the airports' clocks show them."""

    origin: str
    destination: str
    depart: NaiveDatetime
    arrive: NaiveDatetime
    carriers: tuple[str, ...]
    numbers: tuple[str, ...]
    via: tuple[str, ...]
    price: Money  # for the whole party; on a return search, for both ways
    token: str  # finds the flights back that go with it
    url: str | None
    source: Source


async def flights(web: Web, route: Route, request: Request, token: str = "") -> Fetched[list[Offer]]:
    """A return search lists only the flights out. Given the token of one, it lists those back."""
    params = {
        "departure_id": ",".join(route.origins),
        "arrival_id": ",".join(route.destinations),
        "outbound_date": str(route.day),
        "type": RETURN if route.back else ONE_WAY,
        "adults": str(request.adults),
        "children": str(request.children),
        "travel_class": CABINS[route.cabin],
        "currency": _currency(request),
    }
    params |= {"return_date": str(route.back)} if route.back else {}
    params |= {"departure_token": token} if token else {}

    def read(data: Any, source: Source) -> list[Offer]:
        found = [*data.get("best_flights", ()), *data.get("other_flights", ())]
        return each(found, lambda item: _offer(item, data, source))

    return await _search(web, "Flights", params, OFFERS_FRESH_FOR, read)


async def hotels(web: Web, stay: Stay, request: Request, rooms: int, words: str = "") -> Fetched[list[Place]]:
    """Those with a rate. Each one's price is a night in one of the party's rooms, with taxes."""
    ages = [*request.child_ages, *[USUAL_CHILD_AGE] * request.children][: math.ceil(request.children / rooms)]
    params = {
        "q": line(f"{words} hotels in {stay.town.label}"),
        "check_in_date": str(stay.first_day),
        "check_out_date": str(stay.last_day),
        "adults": str(math.ceil(request.adults / rooms)),
        "currency": _currency(request),
    }
    if ages:  # Google takes ages from 1 to 17
        params |= {"children": str(len(ages)), "children_ages": ",".join(str(min(max(a, 1), 17)) for a in ages)}

    def read(data: Any, source: Source) -> list[Place]:
        return each(data.get("properties"), lambda item: _hotel(item, data, stay, source))

    return await _search(web, "Hotels", params, OFFERS_FRESH_FOR, read)


async def restaurants(web: Web, town: Location, words: Sequence[str]) -> Fetched[list[Place]]:
    params = {"type": "search", "q": line(" ".join((*words, "restaurants"))), "ll": f"@{town.lat},{town.lon},14z"}

    def read(data: Any, source: Source) -> list[Place]:
        found = data.get("local_results") or [data.get("place_results")]
        return each(found, lambda item: _restaurant(item, source))

    return await _search(web, "Maps", params, PLACES_FRESH_FOR, read)


async def _search(
    web: Web, product: str, params: dict[str, str], fresh_for: timedelta, read: Callable[[Any, Source], T]
) -> Fetched[T]:
    async with with_key(web, SERPAPI) as (web, key):
        params = {"engine": f"google_{product.lower()}", "hl": "en", **params, "api_key": key}
        answer = await web.get_json(SERPAPI, SERPAPI.url("/search.json"), params, fresh_for=fresh_for)
    return fetched(SERPAPI, answer, Source(kind="live", name=f"Google {product} by SerpApi"), read)


def _currency(request: Request) -> str:
    return request.currency if request.currency in CURRENCIES else "USD"


def _price(amount: Any, data: Any) -> Money:
    price = Money(amount=amount, currency=data["search_parameters"]["currency"])
    if price.amount <= 0 or price.currency not in CURRENCIES:
        raise ValueError("not a price")
    return price


def _offer(item: Any, data: Any, source: Source) -> Offer:
    legs = item["flights"]
    start, end = legs[0]["departure_airport"], legs[-1]["arrival_airport"]
    return Offer(
        origin=start["id"],
        destination=end["id"],
        depart=start["time"],
        arrive=end["time"],
        carriers=tuple(dict.fromkeys(line(leg["airline"]) for leg in legs)),
        numbers=tuple(line(leg["flight_number"]) for leg in legs),
        via=tuple(line(leg["arrival_airport"]["id"]) for leg in legs[:-1]),
        price=_price(item["price"], data),
        token=item.get("departure_token", ""),
        url=web_address(data["search_metadata"].get("google_flights_url")),
        source=source,
    )


def _hotel(item: Any, data: Any, stay: Stay, source: Source) -> Place:
    name, total = line(item["name"]), item.get("total_rate", {}).get("extracted_lowest")
    nightly = total / stay.nights if total else item["rate_per_night"]["extracted_lowest"]
    photos = each(item.get("images"), lambda image: Photo(url=image["thumbnail"], credit="Google Hotels"))
    return Place(
        id=f"serpapi/{slug(stay.town.name)}/{slug(name)}",
        role="stay",
        kind="hostel" if "hostel" in name.lower() else "hotel",
        name=name,
        lat=item["gps_coordinates"]["latitude"],
        lon=item["gps_coordinates"]["longitude"],
        description=line(item.get("description"), 240),
        source=source,
        url=web_address(item.get("link")),
        photo=photos[0] if photos else None,
        rating=item.get("overall_rating") and round(item["overall_rating"], 1),
        price=_price(nightly, data).rounded(),
        stars=item.get("extracted_hotel_class"),
        amenities=tuple(map(line, item.get("amenities", ())[:MOST_AMENITIES])),
    )


def _restaurant(item: Any, source: Source) -> Place | None:
    if "ly closed" in item.get("open_state", "").lower():  # permanently or temporarily
        return None
    name, sorts = line(item["title"]), [line(sort) for sort in item.get("types") or [item.get("type")]]
    is_cafe = any(word in sorts[0].lower() for word in ("coffee", "cafe", "café", "bakery"))
    return Place(
        id=f"serpapi/{item.get('place_id') or slug(name)}",
        role="eat",
        kind="cafe" if is_cafe else "restaurant",
        name=name,
        lat=item["gps_coordinates"]["latitude"],
        lon=item["gps_coordinates"]["longitude"],
        address=line(item.get("address")),
        description=line(item.get("description"), 240),
        source=source,
        url=web_address(item.get("website")),
        photo=Photo(url=item["thumbnail"], credit="Google Maps") if item.get("thumbnail") else None,
        rating=item.get("rating"),
        hours=opening_hours(item.get("operating_hours") or {}),
        cuisine=", ".join(sorts[:3]),
        meals=("lunch",) if is_cafe else ("lunch", "dinner"),
    )
