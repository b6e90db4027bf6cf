"""The atlas's outlines, projected and cut to an area, and made fit to be seen from close by."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from desktop.map.camera import EDGE_LATITUDE, Spot, world_pixels
from planner.atlas.basemap import Detail, Layer, outlines

Box = tuple[float, float, float, float]  # left, top, right and bottom, as fractions of the world
Points = NDArray[np.float64]

FINE_ZOOM, CLOSE_ZOOM = 4.5, 8.5
UNSEEN_PIXELS = 0.3  # detail smaller than this is dropped
ROUNDINGS = 4
LONGEST_CUT_KM = 0.7  # of a corner that is rounded off
CONTEXT_KM = 5  # further off than this, nothing bears on the shape of a shore, so neighbouring areas agree
SHORE_KM, SHORE_PIXELS, WIDEST_SHORE_KM = 0.16, 20, 0.55  # of land around a place: enough to show around its pin
ISLAND_KM = 0.8  # a place further out than this gets an island
GAP_KM, NOTCH_KM = 0.6, 0.17  # radii of what is filled in between such places, and where they meet the shore


def borders(box: Box, zoom: float) -> list[Points]:
    return _drawable(_cut("borders", _detail(zoom), box), zoom)


def shores(box: Box, zoom: float, dry: Iterable[Spot]) -> list[Points]:
    """Rings of land and lake, to be filled together by the even-odd rule. From close by, `dry` is all on land."""
    if zoom < CLOSE_ZOOM:
        return _drawable([*_cut("land", _detail(zoom), box), *_cut("lakes", _detail(zoom), box)], zoom)
    km = 1 / Spot(box[0], (box[1] + box[3]) / 2).world_km
    around = shapely.box(*box).buffer(CONTEXT_KM * km).bounds
    land = _rounded("land", around, km).difference(_rounded("lakes", around, km))
    places = np.asarray(shapely.points(np.array(list(dry)).reshape(-1, 2) % 1))
    shore = min(max(SHORE_PIXELS / world_pixels(zoom), SHORE_KM * km), WIDEST_SHORE_KM * km)
    land = _reaching(land, places[shapely.intersects(shapely.box(*box).buffer(CONTEXT_KM * km / 2), places)], shore, km)
    return _drawable([shapely.clip_by_rect(land, *box)], zoom)


def _detail(zoom: float) -> Detail:
    return "fine" if zoom >= FINE_ZOOM else "coarse"


@cache
def _shapes(layer: Layer, detail: Detail) -> shapely.STRtree:
    lines = outlines(layer, detail)
    lon, lat = np.concatenate(lines).astype(np.float64).T
    y = 0.5 - np.arcsinh(np.tan(np.radians(lat.clip(-EDGE_LATITUDE, EDGE_LATITUDE)))) / (2 * np.pi)
    owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    if layer == "borders":
        return shapely.STRtree(shapely.linestrings(lon / 360 + 0.5, y, indices=owners))
    return shapely.STRtree(shapely.polygons(shapely.linearrings(lon / 360 + 0.5, y, indices=owners)))


def _cut(layer: Layer, detail: Detail, box: Box) -> list[BaseGeometry]:
    tree = _shapes(layer, detail)
    found = tree.geometries[tree.query(shapely.box(*box))]
    if layer == "borders":
        return list(found)
    rings = (_clipped(shapely.get_coordinates(shape)[:-1], box) for shape in found)
    return [shapely.Polygon(ring) for ring in rings if len(ring) > 2]


def _clipped(ring: Points, box: Box) -> Points:
    """Sutherland and Hodgman's way, which unlike shapely's does not mind that simplified rings cross themselves."""
    for axis, limit, inward in ((0, box[0], 1), (1, box[1], 1), (0, box[2], -1), (1, box[3], -1)):
        inside = (ring[:, axis] - limit) * inward >= 0
        if inside.all():
            continue
        leaving = np.flatnonzero(inside != np.roll(inside, -1))
        start, end = ring[leaving], ring[(leaving + 1) % len(ring)]
        share = (limit - start[:, axis]) / (end[:, axis] - start[:, axis])
        crossings = start + (end - start) * share[:, np.newaxis]
        ring = np.insert(ring[inside], np.cumsum(inside)[leaving], crossings, axis=0)
    return ring


def _rounded(layer: Layer, box: Box, km: float) -> BaseGeometry:
    rings = (_smooth(shapely.get_coordinates(shape)[:-1], km) for shape in _cut(layer, "fine", box))
    shapes = (shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False) for ring in rings)
    whole: BaseGeometry = shapely.Polygon()
    for shape in shapes:
        whole = whole.symmetric_difference(shape)
    return whole


def _smooth(ring: Points, km: float) -> Points:
    """Chaikin's corner cutting."""
    for rounding in range(ROUNDINGS):
        side = np.roll(ring, -1, axis=0) - ring
        longest = LONGEST_CUT_KM * km / 2**rounding
        cut = side * (longest / np.maximum(np.hypot(*side.T), 4 * longest))[:, np.newaxis]
        ring = np.stack([ring + cut, ring + side - cut], axis=1).reshape(-1, 2)
    return ring


def _reaching(land: BaseGeometry, places: NDArray[np.object_], shore: float, km: float) -> BaseGeometry:
    """The outlines can be a kilometre out and lack small islands, while a place is known to be on land."""
    shapely.prepare(land)
    wet = places[~shapely.contains(land, places) | shapely.dwithin(land.boundary, places, shore)]
    if not len(wet):
        return land
    # Each is joined to its nearest shore only, so that a river beside it still flows.
    links = shapely.shortest_line(wet, land)
    causeways = shapely.buffer(links[shapely.length(links) < ISLAND_KM * km], shore)
    added = _filled(shapely.union_all([*shapely.buffer(wet, shore, quad_segs=16), *causeways]), GAP_KM * km)
    near = land.intersection(added.buffer(3 * GAP_KM * km))
    return shapely.union_all([land, added, _filled(near.union(added), max(NOTCH_KM * km, shore / 2))])


def _filled(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """Without the bays and gaps that a circle of this radius does not fit in."""
    return shapely.buffer(shapely.buffer(shape, radius, quad_segs=24), -radius, quad_segs=24)


def _drawable(shapes: list[BaseGeometry], zoom: float) -> list[Points]:
    parts = shapely.get_parts(np.array(shapes, dtype=object))
    lines = np.concatenate([shapely.get_rings(parts), parts[shapely.get_dimensions(parts) == 1]])
    unseen = UNSEEN_PIXELS / world_pixels(zoom)
    lines = shapely.simplify(lines[shapely.length(lines) > 8 * unseen], unseen, preserve_topology=False)
    return [shapely.get_coordinates(line) for line in lines]
