"""Which places are joined by land, and how much sea lies between them."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from planner.atlas.files import LAND
from planner.trip.location import Point
from planner.trip.units import KM_PER_DEGREE

CELLS_PER_DEGREE = 50  # about 2 km
COLUMNS = 360 * CELLS_PER_DEGREE
SEA = 0  # landmasses count from 1, the largest first
SHORE_CELLS = 4  # how far out to sea the coarse coastline may leave a harbour town
NEXT_DOOR_KM = 2
SAMPLE_KM = 2

Degrees = NDArray[np.float64]


def same_land(a: Point, b: Point) -> bool:
    """Whether one can go between them without a boat or plane: over one landmass, or by a bridge or tunnel."""
    here = _landmass(a.lat, a.lon)
    return (here != SEA and here == _landmass(b.lat, b.lon)) or a.km_to(b) <= NEXT_DOOR_KM


def sea_km(a: Point, b: Point) -> float:
    """How much of the great circle between them is over sea. Lakes count as land."""
    km = a.km_to(b)
    if km < SAMPLE_KM:
        return 0.0
    start, end = _unit_vector(a), _unit_vector(b)
    angle = np.radians(km / KM_PER_DEGREE)
    along = np.linspace(0, angle, int(km / SAMPLE_KM) + 2)[:, np.newaxis]
    x, y, z = (np.sin(angle - along) * start + np.sin(along) * end).T
    under = _landmasses(np.degrees(np.arctan2(z, np.hypot(x, y))), np.degrees(np.arctan2(y, x)))
    return float(km * np.mean(under == SEA))


def land_share(point: Point, km: float) -> float:
    """How much of the square that reaches this far from the point is land, from 0 to 1."""
    north, east = np.meshgrid(*[np.linspace(-km, km, 21) / KM_PER_DEGREE] * 2)
    return float(np.mean(_landmasses(point.lat + north, point.lon + east / np.cos(np.radians(point.lat))) != SEA))


@lru_cache(maxsize=4096)
def _landmass(lat: float, lon: float) -> int:
    """The land under a point, or else the largest of the nearest. An islet too small for the map is SEA."""
    for reach in range(SHORE_CELLS + 1):
        north, east = np.meshgrid(*[np.arange(-reach, reach + 1) / CELLS_PER_DEGREE] * 2)
        around = _landmasses(lat + north, lon + east)
        if around.any():
            return int(around[around != SEA].min())
    return SEA


def _landmasses(lat: Degrees, lon: Degrees) -> NDArray[np.int64]:
    starts, ends, landmasses = _runs()
    cells = np.floor((lat + 90) * CELLS_PER_DEGREE) * COLUMNS + np.floor((lon + 180) % 360 * CELLS_PER_DEGREE)
    run = np.searchsorted(starts, cells.astype(starts.dtype), side="right") - 1
    return np.where((run >= 0) & (cells < ends[run]), landmasses[run], SEA)


@cache
def _runs() -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.uint16]]:
    """With the cells in one long row from the south-west: each run of land's start, end and landmass."""
    with np.load(LAND) as file:
        starts = np.cumsum(file["steps"], dtype=np.int32)
        return starts, starts + file["lengths"], file["landmasses"]


def _unit_vector(point: Point) -> Degrees:
    lat, lon = np.radians([point.lat, point.lon])
    return np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
