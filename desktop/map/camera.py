"""Web Mercator, and the part of it that is in view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF

from planner.trip.location import EARTH_RADIUS_KM, Point

WORLD_PIXELS = 256  # across, at zoom 0; each step of zoom doubles it
FARTHEST_ZOOM, CLOSEST_ZOOM = 0.0, 18.0
CLOSEST_FRAMING = 15.5
EDGE_LATITUDE = 85.0511  # where the projection is square
SIDE_MARGIN, END_MARGIN = 88, 64  # pixels around what is framed, for its pins, their names and the map's buttons


class Spot(NamedTuple):
    """From 0 to 1 eastward from the date line, and southward. `x` runs on into the world's copies on either side."""

    x: float
    y: float

    @classmethod
    def at(cls, lat: float, lon: float) -> Self:
        lat = min(max(lat, -EDGE_LATITUDE), EDGE_LATITUDE)
        return cls(lon / 360 + 0.5, 0.5 - math.asinh(math.tan(math.radians(lat))) / math.tau)

    @property
    def lat(self) -> float:
        return math.degrees(math.atan(math.sinh((0.5 - self.y) * math.tau)))

    @property
    def lon(self) -> float:
        return self.x % 1 * 360 - 180

    @property
    def world_km(self) -> float:
        """How far one whole unit is at this latitude."""
        return math.tau * EARTH_RADIUS_KM * math.cos(math.radians(self.lat))

    def nearest_to(self, x: float) -> "Spot":
        """The same place in whichever copy of the world is closest."""
        return Spot(self.x + round(x - self.x), self.y)

    def pixel(self, zoom: float) -> QPointF:
        size = world_pixels(zoom)
        return QPointF(self.x * size, self.y * size)


def world_pixels(zoom: float) -> float:
    return WORLD_PIXELS * math.pow(2, zoom)


def middle_of(spots: Sequence[Spot]) -> Spot:
    return Spot(fmean(spot.x for spot in spots), fmean(spot.y for spot in spots))


def great_circle(start: Point, end: Point, steps: int = 64) -> list[Spot]:
    """The short way, with no jump at the date line."""
    angle = start.km_to(end) / EARTH_RADIUS_KM
    line = [Spot.at(start.lat, start.lon)]
    for step in range(1, steps):
        before, after = math.sin(angle * (1 - step / steps)), math.sin(angle * step / steps)
        x, y, z = (before * a + after * b for a, b in zip(_vector(start), _vector(end), strict=True))
        spot = Spot.at(math.degrees(math.atan2(z, math.hypot(x, y))), math.degrees(math.atan2(y, x)))
        line.append(spot.nearest_to(line[-1].x))
    return [*line, Spot.at(end.lat, end.lon).nearest_to(line[-1].x)]


def _vector(point: Point) -> tuple[float, float, float]:
    lat, lon = math.radians(point.lat), math.radians(point.lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


@dataclass(frozen=True)
class Camera:
    centre: Spot
    zoom: float
    width: int
    height: int

    @property
    def area(self) -> QRectF:
        """What is in view, in the world's pixels at this zoom."""
        middle = self.centre.pixel(self.zoom)
        return QRectF(middle.x() - self.width / 2, middle.y() - self.height / 2, self.width, self.height)

    @property
    def km_per_pixel(self) -> float:
        return self.centre.world_km / world_pixels(self.zoom)

    def shows(self, spot: Spot, margin: float = 0) -> bool:
        return self.area.adjusted(margin, margin, -margin, -margin).contains(spot.pixel(self.zoom))

    def moved(self, by: QPointF) -> "Camera":
        size = world_pixels(self.zoom)
        return replace(self, centre=Spot(self.centre.x + by.x() / size, self.centre.y + by.y() / size))

    def zoomed(self, steps: float, about: QPointF) -> "Camera":
        """What is at `about` on the screen stays there."""
        off_centre = about - QPointF(self.width / 2, self.height / 2)
        zoom = min(max(self.zoom + steps, FARTHEST_ZOOM), CLOSEST_ZOOM)
        return replace(self.moved(off_centre), zoom=zoom).moved(-off_centre)

    def framing(self, spots: Sequence[Spot], grain: float, closest: float = CLOSEST_FRAMING) -> "Camera":
        """As close as shows them all, at a zoom that is a multiple of `grain`."""
        xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
        zoom = closest
        for along, pixels, margin in ((xs, self.width, SIDE_MARGIN), (ys, self.height, END_MARGIN)):
            if span := max(along) - min(along):
                room = max(pixels - 2 * margin, pixels * 0.6, 1)
                zoom = min(zoom, math.log2(room / span / WORLD_PIXELS))
        centre = Spot((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
        return replace(self, centre=centre, zoom=max(zoom // grain * grain, FARTHEST_ZOOM))

    def kept_near(self, x: float) -> "Camera":
        """Between the poles, and over the copy of the world that the trip is drawn on."""
        half = min(self.height / 2 / world_pixels(self.zoom), 0.5)
        return replace(self, centre=Spot(self.centre.x, min(max(self.centre.y, half), 1 - half)).nearest_to(x))
