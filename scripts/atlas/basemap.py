"""The basemap: Natural Earth's outlines, simplified and stored as steps from point to point."""

from typing import Any

import numpy as np
import shapely

from planner.atlas.basemap import STEPS_PER_DEGREE
from planner.atlas.files import BASEMAP
from scripts.atlas.coasts import land, shapes

TOLERANCE_DEGREES = {"coarse": 0.1, "fine": 0.004}
LEAST_LENGTH_DEGREES = {"coarse": 1.0, "fine": 0.0}


def compile_basemap() -> None:
    layers = {"land": land(), "lakes": shapes("lakes"), "borders": shapes("admin_0_boundary_lines_land")}
    arrays: dict[str, Any] = {}
    for layer, whole in layers.items():
        for detail, tolerance in TOLERANCE_DEGREES.items():
            lines = list(shapely.simplify(whole, tolerance))
            if layer != "borders":
                lines = [ring for ring in shapely.get_rings(lines) if ring.length >= LEAST_LENGTH_DEGREES[detail]]
            points = np.round(shapely.get_coordinates(lines) * STEPS_PER_DEGREE)
            counts = shapely.get_num_coordinates(lines)
            arrays[f"{layer} {detail} steps"] = np.diff(points, axis=0, prepend=0).astype(np.int32)
            arrays[f"{layer} {detail} starts"] = (np.cumsum(counts) - counts).astype(np.int32)
    np.savez_compressed(BASEMAP, **arrays)
