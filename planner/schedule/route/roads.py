"""How far it is overland, going round the sea where it lies in the way."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from planner.atlas.land import same_land, sea_km
from planner.trip.location import Point

DETOUR = 1.22  # roads and tracks against the straight line
BAYS_KM, BAYS_SHARE = 25, 0.1  # this much water on a line is only bays and estuaries
SWERVES = (0.15, 0.3, 0.5, 0.8, 1.3)  # how far to the side a way round may swing, against the straight distance
COAST_SWERVES = SWERVES[:3]
COAST_SHARE = 0.45  # of water, on the driest way along a coast
COAST_DETOUR = 0.15  # extra km for each km of water on the straight line
CAUSEWAY_KM = 250  # within a country, joined land this near is reached by road whatever the map shows between

# The two ends of each long bridge or tunnel: the Channel, the Danish Belts, the Seikan, the Pearl River.
FIXED_LINKS = (
    (Point(lat=51.10, lon=1.14), Point(lat=50.92, lon=1.85)),
    (Point(lat=55.35, lon=11.20), Point(lat=55.50, lon=9.45)),
    (Point(lat=41.68, lon=140.40), Point(lat=41.10, lon=140.55)),
    (Point(lat=22.30, lon=113.95), Point(lat=22.21, lon=113.55)),
)
WORTH_CROSSING = 1.8  # a way over a fixed link, against the straight distance


def road_km(a: Point, b: Point, one_country: bool) -> float | None:
    """None where the sea leaves no reasonable way."""
    if not same_land(a, b):
        return None
    here, there = sorted(((a.lat, a.lon), (b.lat, b.lon)))
    km = _dry_km(here, there)
    if km is None and one_country and _follows_a_coast(a, b):
        km = a.km_to(b) + sea_km(a, b) * COAST_DETOUR
    return None if km is None else km * DETOUR


@lru_cache(maxsize=1024)
def _dry_km(here: tuple[float, float], there: tuple[float, float]) -> float | None:
    a, b = (Point(lat=lat, lon=lon) for lat, lon in (here, there))
    straight, round_the_sea = a.km_to(b), _round_the_sea_km(a, b)
    found = [] if round_the_sea is None else [round_the_sea]
    for on, off in (ends for link in FIXED_LINKS for ends in permutations(link)):
        if a.km_to(on) + on.km_to(off) + off.km_to(b) < min([straight * WORTH_CROSSING, *found]):
            approach, onward = _round_the_sea_km(a, on), _round_the_sea_km(off, b)
            if approach is not None and onward is not None:
                found.append(approach + on.km_to(off) + onward)
    return min(found, default=None)


def _follows_a_coast(a: Point, b: Point) -> bool:
    """A narrow or ragged land has no dry line, though its roads are fairly direct."""
    km = a.km_to(b)
    water = (sea_km(a, turn) + sea_km(turn, b) for turn in _turns(a, b, COAST_SWERVES))
    return km <= CAUSEWAY_KM or min(water, default=km) <= COAST_SHARE * km


def _round_the_sea_km(a: Point, b: Point) -> float | None:
    if _is_dry((a, b)):
        return a.km_to(b)
    return next((a.km_to(turn) + turn.km_to(b) for turn in _turns(a, b) if _is_dry((a, turn), (turn, b))), None)


def _is_dry(*lines: tuple[Point, Point]) -> bool:
    allowed = max(BAYS_KM, BAYS_SHARE * sum(a.km_to(b) for a, b in lines))
    for a, b in lines:
        allowed -= sea_km(a, b)
        if allowed < 0:
            return False
    return True


def _turns(a: Point, b: Point, swerves: tuple[float, ...] = SWERVES) -> Iterator[Point]:
    """Points ever further to either side of the line's middle."""
    middle_lat, middle_lon = (a.lat + b.lat) / 2, (a.lon + b.lon) / 2
    squeeze = math.cos(math.radians(middle_lat))  # a degree of longitude against one of latitude
    north, east = b.lat - a.lat, (b.lon - a.lon) * squeeze
    for swerve in swerves:
        for side in (swerve, -swerve):
            lat, lon = middle_lat + side * east, middle_lon - side * north / squeeze
            if abs(lat) < 90 and abs(lon) < 180:
                yield Point(lat=lat, lon=lon)
