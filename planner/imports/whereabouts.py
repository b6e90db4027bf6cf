"""Which town an airport, station or hotel is in."""

from planner.atlas import gazetteer
from planner.atlas.airports import Airport, airport, airports_for
from planner.schedule.route.booked import SERVES_KM
from planner.trip.location import Location, Point
from planner.trip.reservation import Venue
from planner.trip.text import fold
from planner.trip.trip import Trip

AIRPORT_TOWN_KM = 100
OVERLAND_KM = 2000  # the furthest from the trip that a station's name is believed
LEAST_POPULATION = 20_000  # smaller towns share their names with too many stations and streets
MOST_WORDS = 3  # in a town's name
LINKING_WORDS = ("de", "du", "di", "del")  # the Gare de Lyon is not in Lyon


def airport_of(venue: Venue) -> Airport | None:
    return airport(venue.code or venue.name) if venue.code or venue.name.isupper() else None


def town_of(venue: Venue, trip: Trip, *, by_air: bool = False) -> Location | None:
    if found := airport_of(venue) if by_air else None:
        return _town_served(found)
    if venue.point:
        return gazetteer.nearest_town(venue.point)
    words = fold(venue.name).split()
    names = [venue.town, *(" ".join(words[:count]) for count in range(min(len(words), MOST_WORDS), 0, -1))]
    own = _towns_of(trip)
    for name in filter(None, names):
        towns = [match.location for match in gazetteer.matches(name) if match.location.kind != "country"]
        near = [town for town in towns if min(map(town.km_to, own)) <= AIRPORT_TOWN_KM]
        large = [town for town in towns if town.population >= LEAST_POPULATION]
        likely = [town for town in large if by_air or name == venue.town or min(map(town.km_to, own)) <= OVERLAND_KM]
        if near or likely:
            return (near or likely)[0]
    return next((town for town in own if _names_town(words, town)), None)


def stay_at(place: Point | None, trip: Trip) -> int | None:
    """The first stay in the town that a place serves."""
    if place is None:
        return None
    km, index = min((place.km_to(stay.town), index) for index, stay in enumerate(trip.stays))
    home = trip.request.origin if trip.request else None
    return index if km <= SERVES_KM and not (home and place.km_to(home) < km) else None


def _towns_of(trip: Trip) -> list[Location]:
    home = trip.request.origin if trip.request else None
    return [*(stay.town for stay in trip.stays), *([home] if home else [])]


def _names_town(words: list[str], town: Location) -> bool:
    text, name = f" {' '.join(words)} ", fold(town.name)
    return f" {name} " in text and not any(f" {link} {name} " in text for link in LINKING_WORDS)


def _town_served(found: Airport) -> Location:
    around = gazetteer.towns_near(found, AIRPORT_TOWN_KM, limit=5)
    named = [town for town in gazetteer.find(found.town, found.country) if town.km_to(found) <= AIRPORT_TOWN_KM]
    served = (
        town for town in (*named[:1], *around) if town.population >= LEAST_POPULATION and found in airports_for(town)
    )
    return next(served, None) or next(iter(named), None) or gazetteer.nearest_town(found)
