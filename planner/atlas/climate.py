"""The usual weather of each month, anywhere on land.

Mean temperature and rain are from ERA5. Highs, lows and wet days are worked out from those by rules of thumb.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from planner.atlas.files import CLIMATE
from planner.atlas.land import land_share
from planner.trip.guide import Climate
from planner.trip.location import Point
from planner.trip.source import Source

SOURCE = Source(kind="estimate", name="estimate from Copernicus ERA5, 2000–2025", licence="CC BY 4.0")

TILE_DEGREES = 15
NODES_PER_DEGREE = 4
HEIGHTS_PER_DEGREE = 12
# Every stored value is one byte: temperatures are as at sea level, and rain is by its square root.
COLDEST_C, STEP_C = -60, 0.5
STEPS_PER_ROOT_MM = 3
LOWEST_M, STEP_M = -450, 28
COOLING_C_PER_M = 0.0065

DAYS_IN_MONTH = 30.4
SEA_BREEZE_KM = 30

Months = NDArray[np.float64]


def climate_at(point: Point) -> Climate:
    north = min(point.lat + 90, 179.999)
    east = (point.lon + 180) % 360
    weather, heights = _tile(int(north // TILE_DEGREES), int(east // TILE_DEGREES))
    north, east = north % TILE_DEGREES, east % TILE_DEGREES

    warmth, wetness = _between_nodes(weather, north * NODES_PER_DEGREE, east * NODES_PER_DEGREE)
    height_m = LOWEST_M + STEP_M * int(heights[int(north * HEIGHTS_PER_DEGREE), int(east * HEIGHTS_PER_DEGREE)])
    mean = COLDEST_C + STEP_C * warmth - COOLING_C_PER_M * height_m
    rain = (wetness / STEPS_PER_ROOT_MM) ** 2
    swing = _daily_swing(point, mean, rain)
    return Climate(
        high=tuple(np.round(mean + swing / 2, 1).tolist()),
        low=tuple(np.round(mean - swing / 2, 1).tolist()),
        rain=tuple(np.round(rain).tolist()),
        wet_days=tuple(np.round(_wet_days(mean, rain), 1).tolist()),
        source=SOURCE,
    )


def _daily_swing(point: Point, mean: Months, rain: Months) -> Months:
    """°C from dawn to afternoon: 9 in a wet month inland and 15 in a desert, less by the sea or under a low sun."""
    could_evaporate_mm = 20 + 2.5 * np.maximum(mean, 0)
    dryness = np.exp(-rain / could_evaporate_mm)
    inland = 0.5 + 0.5 * land_share(point, SEA_BREEZE_KM)
    sun_latitude = -23.4 * np.cos(2 * np.pi * (np.arange(12) + 0.8) / 12)
    noon_sun = np.maximum(np.cos(np.radians(point.lat - sun_latitude)), 0)
    swing: Months = (9 + 6 * dryness) * inland * (0.5 + 0.5 * noon_sun)
    return swing


def _wet_days(mean: Months, rain: Months) -> Months:
    """Showers fall on days at random, and warm air drops more in each."""
    shower_mm = 4.5 + 0.2 * np.maximum(mean, 0)
    days: Months = DAYS_IN_MONTH * (1 - np.exp(-rain / shower_mm / DAYS_IN_MONTH))
    return days


def _between_nodes(grids: NDArray[np.uint8], row: float, column: float) -> Months:
    """Bilinear, over the last two axes."""
    up, right = row % 1, column % 1
    corners = grids[..., int(row) : int(row) + 2, int(column) : int(column) + 2]
    values: Months = (corners * np.outer([1 - up, up], [1 - right, right])).sum(axis=(-2, -1))
    return values


@lru_cache(maxsize=16)
def _tile(row: int, column: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Temperature and rain by month and node, and the height of the ground."""
    with np.load(CLIMATE) as file:
        steps, heights = file[f"weather {row} {column}"], file[f"heights {row} {column}"]
    return np.cumsum(steps, axis=-1, dtype=np.uint8), heights
