"""A place while the gazetteer is being compiled."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from planner.atlas.keys import name_key
from planner.trip.location import EARTH_RADIUS_KM

SHORTEST_USUAL_NAME = 3  # "LA" and "US" are ordinary words too, so a reader should want more evidence


@dataclass(eq=False)
class Place:
    name: str
    kind: str
    lat: float
    lon: float
    country: str
    zone: str
    population: int
    prominence: int
    admin: str = ""
    admin_code: str = ""
    county: str = ""
    famous: bool = False
    suburb: bool = False
    usual_names: list[str] = field(default_factory=list)
    rare_names: dict[str, float] = field(default_factory=dict)  # each with the share of prominence that it carries
    towns: list["Place"] = field(default_factory=list)  # of an island or region that is not simply a state

    @property
    def usual_keys(self) -> set[str]:
        return {name_key(name) for name in (self.name, *self.usual_names)} - {""}

    def filed_names(self) -> dict[str, tuple[int, bool]]:
        """Each key, with its weight and whether it is a usual name."""
        filed = {
            name_key(name): (round(self.prominence * share), share == 1) for name, share in self.rare_names.items()
        }
        for key in self.usual_keys:
            filed[key] = (self.prominence, len(key) >= SHORTEST_USUAL_NAME or key in ("uk", name_key(self.name)))
        return filed


def in_space(positions: list[tuple[float, float]]) -> NDArray[np.float64]:
    """Latitudes and longitudes as kilometres from the Earth's centre, where near points are a straight line apart."""
    lat, lon = np.radians(positions).T
    directions = np.column_stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    points: NDArray[np.float64] = EARTH_RADIUS_KM * directions
    return points
