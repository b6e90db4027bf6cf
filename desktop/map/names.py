"""The names of the towns or countries around what is in view, looked up off the window's thread."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QObject

from desktop.map.background import Background
from desktop.map.camera import Camera, Spot, middle_of, world_pixels
from desktop.map.scene import Name
from planner.trip.location import Point

COUNTRY_ZOOM = 5.5  # from further off, countries are named instead of towns
CLOSEST_ZOOM = 12  # of a search
STEP_PIXELS = 512  # the map moves this far before they are looked up again
PIXELS_PER_TOWN = 85  # the side of the square that has one town in it, on average
LEAST_POPULATION = 3_000_000  # of a country that is named
BIG_POPULATION = 18_000_000
FARTHEST_KM = 900  # the time to look them up grows with the area

Search = tuple[Callable[..., tuple[Name, ...]], tuple[object, ...]]  # a function and its arguments


class PlaceNames:
    def __init__(self, parent: QObject, changed: Callable[[], object]) -> None:
        self._background = Background(parent)
        self.found: tuple[Name, ...] = ()
        self._changed = changed
        self._search: Search | None = None

    def look_around(self, camera: Camera, middle: float) -> None:
        """Call again when `changed`, as only one search runs at a time. `middle` is that of the scene."""
        search: Search = _search_for(camera) if camera.zoom >= COUNTRY_ZOOM else (_countries, (middle,))
        if search != self._search and self._background.idle:
            self._search = search
            self._background.start(lambda: search[0](*search[1]), self._take)

    def _take(self, names: tuple[Name, ...]) -> None:
        self.found = names
        self._changed()


def _search_for(camera: Camera) -> Search:
    size = world_pixels(min(math.floor(camera.zoom), CLOSEST_ZOOM))
    step = STEP_PIXELS / size
    centre = Spot(round(camera.centre.x / step) * step, round(camera.centre.y / step) * step)
    reach = math.ceil(math.hypot(camera.width, camera.height) / STEP_PIXELS + 1) * STEP_PIXELS / 2
    km = min(reach / size * centre.world_km, FARTHEST_KM)
    return _towns, (centre, km, round(math.pi * (reach / PIXELS_PER_TOWN) ** 2))


@lru_cache(maxsize=64)
def _towns(centre: Spot, km: float, most: int) -> tuple[Name, ...]:
    from planner.atlas.gazetteer import towns_near  # loaded here, off the window's thread

    towns = towns_near(Point(lat=centre.lat, lon=centre.lon), km, most)
    return tuple(Name("town", Spot.at(town.lat, town.lon).nearest_to(centre.x), town.name) for town in towns)


def _countries(middle: float) -> tuple[Name, ...]:
    return tuple(Name("country", spot.nearest_to(middle), name) for name, spot in _country_spots().items())


@cache
def _country_spots() -> dict[str, Spot]:
    """The most populous first. The gazetteer has a country at its chief town, which in a big one is far off centre."""
    from planner.atlas.countries import countries
    from planner.atlas.gazetteer import find, towns_in

    found = [place for each in countries() for place in find(each.name, each.code) if place.kind == "country"]
    spots = {}
    for country in sorted(found, key=lambda place: -place.population):
        if country.population >= LEAST_POPULATION:
            chief = Spot.at(country.lat, country.lon)
            towns = towns_in(country) if country.population >= BIG_POPULATION else []
            spots[country.name] = middle_of(
                [chief, *(Spot.at(each.lat, each.lon).nearest_to(chief.x) for each in towns)]
            )
    return spots
