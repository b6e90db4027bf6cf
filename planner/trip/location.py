"""Positions on the globe, and the named places that a trip goes to or from."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import median
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from planner.trip.value import Value

Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]
LocationKind = Literal["town", "island", "region", "country"]

EARTH_RADIUS_KM = 6371


class Point(Value):
    lat: Latitude
    lon: Longitude

    def km_to(self, other: "Point") -> float:
        """Along the great circle."""
        lat1, lon1, lat2, lon2 = map(math.radians, (self.lat, self.lon, other.lat, other.lon))
        h = math.sin((lat2 - lat1) / 2) ** 2 + math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
        return 2 * EARTH_RADIUS_KM * math.asin(math.sqrt(min(h, 1)))


class Location(Point):
    name: str
    kind: LocationKind = "town"
    country: str  # ISO 3166 alpha-2
    country_name: str
    admin: str = ""  # the state or region that tells it from its namesakes
    zone: str
    population: int = 0

    @property
    def tz(self) -> ZoneInfo:
        return ZoneInfo(self.zone)

    @property
    def label(self) -> str:
        return ", ".join(dict.fromkeys(part for part in (self.name, self.admin, self.country_name) if part))


@lru_cache(maxsize=8192)  # scheduling asks each place for its point thousands of times
def point_at(lat: float | None, lon: float | None) -> Point | None:
    return None if lat is None or lon is None else Point(lat=lat, lon=lon)


def middle_of(points: Sequence[Point]) -> Point:
    """By the median, which a stray pin does not move."""
    return Point(lat=median(point.lat for point in points), lon=median(point.lon for point in points))
