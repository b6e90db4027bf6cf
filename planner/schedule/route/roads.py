"""How far it is overland, going round the sea where it lies in the way."""

import math
from collections.abc import Iterator
from functools import lru_cache

from planner.atlas.land import same_land, sea_km
from planner.trip.location import Point

DETOUR = 1.22  # roads and tracks against the straight line
BAYS_KM, BAYS_SHARE = 25, 0.1  # this much water on a line is only bays and estuaries
SWERVES = (0.15, 0.3, 0.5, 0.8, 1.3)  # how far to the side a way round may swing, against the straight distance
CAUSEWAY_KM = 250  # within a country, joined land this near is reached by road whatever the map shows between

# The two ends of each long bridge or tunnel: the Channel, the Great Belt, the Seikan.
FIXED_LINKS = (
    (Point(lat=51.10, lon=1.14), Point(lat=50.92, lon=1.80)),
    (Point(lat=55.35, lon=11.20), Point(lat=55.32, lon=10.70)),
    (Point(lat=41.68, lon=140.40), Point(lat=41.10, lon=140.55)),
)
WORTH_CROSSING = 1.6  # a way over a fixed link, against the straight distance


def road_km(a: Point, b: Point, one_country: bool) -> float | None:
    """None where the sea leaves no reasonable way."""
    if not same_land(a, b):
        return None
    here, there = sorted(((a.lat, a.lon), (b.lat, b.lon)))
    km = _dry_km(here, there)
    if km is None and one_country and a.km_to(b) <= CAUSEWAY_KM:
        km = a.km_to(b) + sea_km(a, b) / 2
    return None if km is None else km * DETOUR


@lru_cache(maxsize=1024)
def _dry_km(here: tuple[float, float], there: tuple[float, float]) -> float | None:
    a, b = (Point(lat=lat, lon=lon) for lat, lon in (here, there))
    straight = a.km_to(b)
    if _is_dry((a, b)):
        return straight
    for ends in FIXED_LINKS:
        on, off = sorted(ends, key=a.km_to)
        km = a.km_to(on) + on.km_to(off) + off.km_to(b)
        if km <= straight * WORTH_CROSSING and _is_dry((a, on), (off, b), slack=2):
            return km
    return next((a.km_to(turn) + turn.km_to(b) for turn in _turns(a, b) if _is_dry((a, turn), (turn, b))), None)


def _is_dry(*lines: tuple[Point, Point], slack: int = 1) -> bool:
    allowed = slack * max(BAYS_KM, BAYS_SHARE * sum(a.km_to(b) for a, b in lines))
    for a, b in lines:
        allowed -= sea_km(a, b)
        if allowed < 0:
            return False
    return True


def _turns(a: Point, b: Point) -> Iterator[Point]:
    """Points ever further to either side of the line's middle."""
    middle_lat, middle_lon = (a.lat + b.lat) / 2, (a.lon + b.lon) / 2
    squeeze = math.cos(math.radians(middle_lat))  # a degree of longitude against one of latitude
    north, east = b.lat - a.lat, (b.lon - a.lon) * squeeze
    for swerve in SWERVES:
        for side in (swerve, -swerve):
            lat, lon = middle_lat + side * east, middle_lon - side * north / squeeze
            if abs(lat) < 90 and abs(lon) < 180:
                yield Point(lat=lat, lon=lon)
