"""Trips made up for the map, with stops wherever a test wants them."""

from datetime import UTC, date, datetime, timedelta
from itertools import count, pairwise
from random import Random

from planner.trip.journey import Hop, Stay
from planner.trip.location import Location
from planner.trip.place import Place
from planner.trip.plan import Day, Idea, Leg, Stop
from planner.trip.source import ESTIMATE
from planner.trip.trip import Trip

FIRST_DAY = date(2027, 5, 3)


def town(name, lat, lon):
    return Location(name=name, lat=lat, lon=lon, country="XX", country_name="Somewhere", zone="UTC")


TOKYO, LONDON = town("Tokyo", 35.69, 139.69), town("London", 51.51, -0.13)
AUCKLAND, HONOLULU = town("Auckland", -36.85, 174.76), town("Honolulu", 21.31, -157.86)


def place(name, lat, lon):
    return Place(id=f"place {name}", role="sight", kind="museum", name=name, lat=lat, lon=lon, source=ESTIMATE)


def trip_of(*days, ideas=(), to=TOKYO, by_way_of=()):
    """Each day is a list of places, whose names are the ids of its stops."""
    noon = datetime(2027, 5, 3, 12, tzinfo=UTC)

    def stop(place, number):
        leg = Leg(mode="walk" if number % 2 else "metro", minutes=10, km=1)
        times = {"start": noon, "end": noon, "zone": "UTC"}
        return Stop(id=place.name, kind="sight", name=place.name, lat=place.lat, lon=place.lon, leg=leg, **times)

    way = [*by_way_of, to, *by_way_of[:1]]
    return Trip(
        id="invented",
        title=to.name,
        status="ready",
        text="",
        stays=(Stay(town=to, first_day=FIRST_DAY, last_day=FIRST_DAY + timedelta(len(days))),),
        hops=tuple(Hop(role="between", origin=a, destination=b, options=()) for a, b in pairwise(way)),
        days=tuple(
            Day(date=FIRST_DAY + timedelta(index), stay=0, free=None, stops=tuple(map(stop, places, count())))
            for index, places in enumerate(days)
        ),
        ideas=tuple(Idea(place=idea, stay=0) for idea in ideas),
    )


def busy_trip(pins, a_day=10, ideas=100, seed=1):
    """Strewn evenly over Tokyo, which leaves more pins standing alone than a real trip does."""
    random = Random(seed)
    places = [
        place(f"Sight number {number}", random.uniform(35.6, 35.76), random.uniform(139.58, 139.9))
        for number in range(pins + ideas)
    ]
    return trip_of(*(places[first : first + a_day] for first in range(0, pins, a_day)), ideas=places[pins:])
