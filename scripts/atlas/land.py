"""Landmasses as runs of grid cells. Those joined by a bridge or tunnel share a number."""

import math
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from planner.atlas.files import LAND
from planner.atlas.land import CELLS_PER_DEGREE, COLUMNS
from scripts.atlas.coasts import Shape, land, missing_islets
from scripts.atlas.sources import table

HAIRLINE_DEGREES = 0.001
# Land that no road or railway crosses, as lines of longitude and latitude.
BARRIERS = {
    "Darién Gap": [(-78.2, 7.0), (-77.2, 8.9)],
    "Korean border": [(126.0, 37.7), (126.6, 37.83), (127.1, 38.3), (128.1, 38.33), (128.6, 38.8)],
    "around Juneau": [(-135.2, 58.8), (-133.9, 58.8), (-133.9, 58.0), (-135.2, 58.0), (-135.2, 58.8)],
    "around Iquitos": [(-73.8, -3.3), (-72.8, -3.3), (-72.8, -4.7), (-73.8, -4.7), (-73.8, -3.3)],
    "around Leticia": [(-70.3, -3.9), (-69.6, -3.9), (-69.6, -4.5), (-70.3, -4.5), (-70.3, -3.9)],
}


def compile_land() -> None:
    barriers = shapely.MultiLineString(list(BARRIERS.values())).buffer(HAIRLINE_DEGREES)
    cut = [polygon.difference(barriers) if polygon.intersects(barriers) else polygon for polygon in land()]
    polygons = sorted(shapely.get_parts(cut), key=lambda polygon: -polygon.area)
    links = [
        (shapely.Point(float(row["lon"]), float(row["lat"])), shapely.Point(float(row["to lon"]), float(row["to lat"])))
        for row in table("fixed-links")
    ]
    polygons += missing_islets(polygons, [end for link in links for end in link])

    runs = [_runs(polygon) for polygon in polygons]
    starts, lengths = np.concatenate(runs).T
    landmasses = np.repeat(_numbers(polygons, links), [len(each) for each in runs])
    order = np.lexsort((lengths, starts))
    np.savez_compressed(
        LAND,
        steps=np.diff(starts[order], prepend=0).astype(np.int32),
        lengths=lengths[order].astype(np.uint16),
        landmasses=landmasses[order].astype(np.uint16),
    )


def _numbers(polygons: list[Shape], links: list[tuple[Shape, Shape]]) -> NDArray[np.int64]:
    tree = shapely.STRtree(polygons)
    numbers = np.arange(1, len(polygons) + 1)
    for link in links:
        larger, smaller = sorted(numbers[tree.nearest(link)])
        numbers[numbers == smaller] = larger
    return numbers


def _runs(polygon: Shape) -> NDArray[np.int64]:
    """The first cell and the length of each stretch where the middle of a row of cells lies in the polygon."""
    rings = [
        (shapely.get_coordinates(ring) + np.array([180, 90])) * CELLS_PER_DEGREE for ring in shapely.get_rings(polygon)
    ]
    crossings = sorted(
        (row, x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1))
        for ring in rings
        for (x1, y1), (x2, y2) in pairwise(ring.tolist())
        for row in range(math.ceil(min(y1, y2) - 0.5), math.ceil(max(y1, y2) - 0.5))
    )
    if not crossings:  # an islet that lies between two rows
        x, y = rings[0].mean(axis=0)
        crossings = [(int(y), x)] * 2
    runs = []
    for (row, west), (_, east) in zip(crossings[::2], crossings[1::2], strict=True):
        first = min(round(west), int((west + east) / 2))
        runs.append((row * COLUMNS + first, max(round(east) - first, 1)))
    return np.array(runs)
