"""The names of the towns around what is in view, looked up off the window's thread."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QObject

from desktop.map.background import Background
from desktop.map.camera import Camera, Spot, world_pixels
from desktop.map.scene import Name
from planner.trip.location import Point

FARTHEST_ZOOM, CLOSEST_ZOOM = 5, 12  # at which towns are looked up
STEP_PIXELS = 512  # the map moves this far before they are looked up again
PIXELS_PER_TOWN = 150  # the side of the square that has one town in it, on average
FARTHEST_KM = 900  # the time to look them up grows with the area

Search = tuple[Spot, float, int]  # around where, how many km, and how many towns


class TownNames:
    def __init__(self, parent: QObject, changed: Callable[[], object]) -> None:
        self.background = Background(parent)
        self.found: tuple[Name, ...] = ()
        self._changed = changed
        self._search: Search | None = None

    def look_around(self, camera: Camera) -> None:
        """Call again when `changed`, as only one search runs at a time."""
        search = _search_for(camera)
        if search != self._search and self.background.idle:
            self._search = search
            self.background.start(lambda: _towns(*search) if search else (), self._take)

    def _take(self, names: tuple[Name, ...]) -> None:
        self.found = names
        self._changed()


def _search_for(camera: Camera) -> Search | None:
    if camera.zoom < FARTHEST_ZOOM:
        return None
    size = world_pixels(min(math.floor(camera.zoom), CLOSEST_ZOOM))
    step = STEP_PIXELS / size
    centre = Spot(round(camera.centre.x / step) * step, round(camera.centre.y / step) * step)
    reach = math.ceil(math.hypot(camera.width, camera.height) / STEP_PIXELS + 1) * STEP_PIXELS / 2
    return centre, min(reach / size * centre.world_km, FARTHEST_KM), round(math.pi * (reach / PIXELS_PER_TOWN) ** 2)


@lru_cache(maxsize=64)
def _towns(centre: Spot, km: float, most: int) -> tuple[Name, ...]:
    from planner.atlas.gazetteer import towns_near  # loaded here, off the window's thread

    towns = towns_near(Point(lat=centre.lat, lon=centre.lon), km, most)
    return tuple(Name("town", Spot.at(town.lat, town.lon).nearest_to(centre.x), town.name) for town in towns)
