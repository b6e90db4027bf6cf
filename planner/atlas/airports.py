"""Airports with scheduled passenger flights, and which of them serve a place."""

from functools import cache
from typing import Literal

from planner.atlas.files import AIRPORTS, select
from planner.atlas.land import same_land, sea_km
from planner.trip.location import Location, Point
from planner.trip.text import fold
from planner.trip.units import KM_PER_DEGREE

CITY_KM = 25  # from a city's centre, for a place to use its airports
SEARCH_RINGS_KM = (350, 1000, 20_000)
NEARBY_KM = 8  # an airport this near serves the place even from an islet of its own
# How much further people will travel to avoid a lesser airport, or a border.
DETOUR_KM = {"large": 0, "medium": 70, "small": 150}
BORDER_KM = 80
ALTERNATIVES_KM = 70  # how much worse than the best an airport may be and still be offered
NEARLY_AS_EASY = 1.25
MOST_AIRPORTS = 3
CLOSED_BORDERS = "AM-AZ AM-TR BY-UA DZ-MA FI-RU IL-LB IL-SY IN-PK KP-KR RU-UA"


class Airport(Point):
    code: str  # IATA
    name: str
    town: str
    country: str
    zone: str
    size: Literal["large", "medium", "small"]


def airport(code: str) -> Airport | None:
    rows = select(AIRPORTS, "SELECT * FROM airports WHERE code = ?", code.strip().upper())
    return Airport(**rows[0]) if rows else None


def large_airports_called(words: str) -> list[Airport]:
    wanted = f" {fold(words)} "
    return [found for code, name in _large_names() if wanted in name and (found := airport(code))]


@cache
def _large_names() -> list[tuple[str, str]]:
    rows = select(AIRPORTS, "SELECT code, name FROM airports WHERE size = 'large'")
    return [(row["code"], f" {fold(row['name'])} ") for row in rows]


def airports_for(location: Location) -> list[Airport]:
    """The main one first. Never empty: a place with no airport on its own land gets the nearest over the water."""
    if location.name.isupper() and (named := airport(location.name)):
        return [named]
    return _of_its_city(location) or _by_distance(location)


def _of_its_city(location: Location) -> list[Airport]:
    near = [
        (km, codes)
        for country, centre, codes in _cities()
        if country == location.country and (km := location.km_to(centre)) <= CITY_KM and same_land(location, centre)
    ]
    if not near:
        return []
    km, codes = min(near)
    listed = [found for code in codes if (found := airport(code))]
    # Newark shares New York's airports, but its own comes first.
    return sorted(listed, key=lambda each: km > NEARBY_KM and each.town != location.name)


def _by_distance(location: Location) -> list[Airport]:
    efforts = {candidate: _effort_km(location, candidate) for candidate in _candidates(location)}
    ranked = sorted(efforts, key=efforts.__getitem__)
    best = ranked[0]
    offered = [each for each in ranked if efforts[each] <= efforts[best] + ALTERNATIVES_KM]
    # From far out of town, a city's second airport may be a little nearer, but its first has the flights.
    first = next((each for each in offered if each.code == _first_of_its_city(best)), best)
    main = first if efforts[first] <= efforts[best] * NEARLY_AS_EASY else best
    return list(dict.fromkeys([main, *offered]))[:MOST_AIRPORTS]


def _first_of_its_city(candidate: Airport) -> str | None:
    return next((codes[0] for _, _, codes in _cities() if candidate.code in codes), None)


def _candidates(location: Location) -> list[Airport]:
    """The nearest airports that can be reached overland, if any can."""
    nearest: list[Airport] = []
    for km in SEARCH_RINGS_KM:
        around = [each for each in _airports_around(location, km) if _can_cross(location.country, each.country)]
        overland = [each for each in around if same_land(location, each) or location.km_to(each) <= NEARBY_KM]
        nearest = nearest or around
        if overland or (nearest and km > SEARCH_RINGS_KM[0]):
            return overland or nearest
    return nearest


def _can_cross(*countries: str) -> bool:
    return "-".join(sorted(countries)) not in CLOSED_BORDERS


def _airports_around(point: Point, km: float) -> list[Airport]:
    tall = km / KM_PER_DEGREE
    rows = select(AIRPORTS, "SELECT * FROM airports WHERE lat BETWEEN ? AND ?", point.lat - tall, point.lat + tall)
    return [each for row in rows if point.km_to(each := Airport(**row)) <= km]


def _effort_km(location: Location, candidate: Airport) -> float:
    """The distance, with water counted twice since the road goes round it, plus the detour worth making."""
    border = BORDER_KM if candidate.country != location.country else 0
    return location.km_to(candidate) + sea_km(location, candidate) + DETOUR_KM[candidate.size] + border


@cache
def _cities() -> list[tuple[str, Point, list[str]]]:
    rows = select(AIRPORTS, "SELECT * FROM cities")
    return [(row["country"], Point(lat=row["lat"], lon=row["lon"]), row["codes"].split(",")) for row in rows]
