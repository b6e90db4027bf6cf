"""Coasts, lakes and borders for drawing a map with no network. From Natural Earth, which is in the public domain."""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from planner.atlas.files import BASEMAP

Layer = Literal["land", "lakes", "borders"]
Detail = Literal["coarse", "fine"]  # for a continent or the world; for a country or less
STEPS_PER_DEGREE = 500


def outlines(
    layer: Layer, detail: Detail, box: tuple[float, float, float, float] | None = None
) -> list[NDArray[np.float32]]:
    """Read-only arrays of (longitude, latitude): closed rings for land and lakes, lines for borders.

    Fill a layer's rings together by the even-odd rule, as some are holes. With a box (west, south, east, north),
    only those whose bounds meet it are given, uncut. West is greater than east across the 180th meridian.
    """
    lines, bounds = _layer(layer, detail)
    if box is None:
        return list(lines)
    west, south, east, north = box
    past_west, short_of_east = bounds[:, 2] >= west, bounds[:, 0] <= east
    across = past_west & short_of_east if west <= east else past_west | short_of_east
    return [lines[index] for index in np.flatnonzero(across & (bounds[:, 3] >= south) & (bounds[:, 1] <= north))]


@cache
def _layer(layer: Layer, detail: Detail) -> tuple[list[NDArray[np.float32]], NDArray[np.float32]]:
    with np.load(BASEMAP) as file:
        steps, starts = file[f"{layer} {detail} steps"], file[f"{layer} {detail} starts"]
    points = (np.cumsum(steps, axis=0) / STEPS_PER_DEGREE).astype(np.float32)
    points.flags.writeable = False
    bounds = np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])
    return np.split(points, starts[1:]), bounds
