"""Tells when two records are of one place."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from rapidfuzz import fuzz

from planner.guides.naming import GENERIC, words_of
from planner.trip.place import Place
from planner.trip.units import KM_PER_DEGREE

SAME_NAME_KM = 2.0  # a park's pin can be anywhere in it
SAME_BUSINESS_KM = 0.3  # any further, and it is another branch
ALIKE_KM = 0.4
SAME_SPOT_KM = 0.06
SAME_DOOR_KM = 0.02
ALIKE = 88  # rapidfuzz ratio
CELL_DEGREES = ALIKE_KM / KM_PER_DEGREE


class Register:
    """Places filed by name and position, so that finding a twin stays quick among thousands."""

    def __init__(self, town: str, places: Iterable[Place] = ()) -> None:
        self._untelling = GENERIC | set(words_of(town)) | {"st", "san", "santa", "ji"}
        self._named: defaultdict[str, list[Place]] = defaultdict(list)
        self._cells: defaultdict[tuple[int, int], list[Place]] = defaultdict(list)
        for place in places:
            self.add(place)

    def add(self, place: Place) -> None:
        for key in _keys(place):
            self._named[key].append(place)
        if cell := _cell(place):
            self._cells[cell].append(place)

    def twin_of(self, place: Place) -> Place | None:
        reach = SAME_NAME_KM if place.role == "sight" else SAME_BUSINESS_KM
        for other in (other for key in _keys(place) for other in self._named[key]):
            if _km(place, other) <= reach:
                return other
        if not (cell := _cell(place)):
            return None
        row, column = cell
        cells = product(range(row - 1, row + 2), range(column - 1, column + 2))
        near = (other for each in cells for other in self._cells.get(each, ()) if other.role == place.role)
        return next((other for other in near if self._are_alike(place, other)), None)

    def _are_alike(self, place: Place, other: Place) -> bool:
        if place.role != "sight" and words_of(place.name)[:1] != words_of(other.name)[:1]:
            return False
        km = _km(place, other)
        if km > ALIKE_KM:
            return False
        same_kind = place.kind == other.kind
        if (
            same_kind
            and km <= SAME_SPOT_KM
            and place.source != other.source
            and place.kind not in ("other", "bar", "shop")
        ):
            return True  # under its name in another language
        if km <= SAME_DOOR_KM and place.role == "sight" and place.source != other.source:
            return True
        if not (same_kind or "other" in (place.kind, other.kind) or km <= SAME_SPOT_KM):
            return False
        return any(
            fuzz.ratio("".join(one), "".join(two)) >= ALIKE or (km <= ALIKE_KM / 2 and _holds(one, two))
            for one, two in product(self._telling(place), self._telling(other))
        )

    def _telling(self, place: Place) -> list[list[str]]:
        names = ([word for word in words_of(name) if word not in self._untelling] for name in place.names)
        return [name for name in names if name]


def _holds(one: list[str], two: list[str]) -> bool:
    return set(one) <= set(two) or set(two) <= set(one)


def _keys(place: Place) -> list[str]:
    names = (words_of(re.sub(r"\(.*\)", "", name)) for name in place.names)
    return [key for words in names for key in dict.fromkeys(("".join(words), "".join(sorted(words)))) if key]


def _cell(place: Place) -> tuple[int, int] | None:
    if place.lat is None or place.lon is None:
        return None
    eastward = place.lon * math.cos(math.radians(round(place.lat)))
    return math.floor(place.lat / CELL_DEGREES), math.floor(eastward / CELL_DEGREES)


def _km(place: Place, other: Place) -> float:
    """Nothing, when either has no position."""
    here, there = place.point, other.point
    return here.km_to(there) if here and there else 0
