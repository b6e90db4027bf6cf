"""What a day is made of while it is being planned: visits, which have a length and a place but as yet no time."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from planner.trip.location import Point
from planner.trip.place import BestTime, Meal, Place, PlaceKind
from planner.trip.plan import Booking
from planner.trip.units import HOUR

STOP_LOAD = 20  # minutes that each further stop adds to how full a day feels
ALL_DAY = 5 * HOUR  # a visit this long is broken for lunch
OPEN_AIR_KINDS = ("park", "garden", "beach", "nature", "hike", "cemetery")
FAMILIES: dict[PlaceKind, str] = {
    "church": "worship", "temple": "worship", "shrine": "worship", "mosque": "worship", "synagogue": "worship",
    "museum": "museum", "gallery": "museum", "park": "green", "garden": "green", "palace": "palace",
    "castle": "palace", "zoo": "animals", "aquarium": "animals", "viewpoint": "view", "market": "market",
    "shop": "shop", "beach": "beach", "hike": "hike", "spa": "spa", "bar": "bar", "boat": "boat",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Spot:
    """Somewhere to be. Spots and visits compare by identity, which keeps the search's look-ups quick."""

    name: str
    point: Point | None
    day_trip: str = ""


@dataclass(frozen=True, eq=False)
class Visit:
    id: str  # its stop's; empty until it has one
    kind: Literal["sight", "meal", "event", "rest"]
    name: str
    minutes: int
    spot: Spot | None = None  # None: wherever the traveller is by then
    place: Place | None = None
    meal: Meal | None = None
    why: str = ""
    worth: float = 0
    ticket: float = 0  # US dollars for the party
    must_see: bool = False
    icon: bool = False  # for this traveller
    at: int | None = None  # the minute that it must start
    booking: Booking | None = None
    at_home: bool = False  # a meal outside the traveller's hours, so taken at the bed
    pinned: bool = False
    placed: bool = False
    own_length: bool = False
    overruled: bool = False
    note: str = ""

    def but(self, **fields: Any) -> Self:
        return replace(self, **fields)

    @cached_property
    def held(self) -> bool:
        """The traveller has had a say in it, so planning never drops it for something better."""
        return bool(self.booking or self.pinned or self.placed or self.own_length or self.overruled or self.note)

    @cached_property
    def best_time(self) -> BestTime:
        if self.place is None or self.kind != "sight":
            return "any"
        usual: dict[PlaceKind, BestTime] = {"market": "morning", "viewpoint": "sunset", "bar": "evening"}
        return usual.get(self.place.kind, "any") if self.place.best_time == "any" else self.place.best_time

    @cached_property
    def load(self) -> int:
        """Its share of a day's allowance, in minutes. An evening out tires less than a morning's sightseeing."""
        if self.kind in ("meal", "rest"):
            return 0
        return (self.minutes + STOP_LOAD) // (2 if self.best_time == "evening" else 1)

    @cached_property
    def family(self) -> str:
        """Visits of one family pall when they follow each other."""
        return FAMILIES.get(self.place.kind, "") if self.place and self.kind == "sight" else ""

    @cached_property
    def area(self) -> str:
        return self.place.area if self.place and self.load else ""

    @property
    def day_trip(self) -> str:
        return self.spot.day_trip if self.spot else ""


Order = tuple[Visit, ...]


def is_outdoors(place: Place) -> bool:
    return place.setting == "outdoor" or (place.setting == "mixed" and place.kind in OPEN_AIR_KINDS)


def needs_daylight(place: Place) -> bool:
    return place.role == "sight" and is_outdoors(place) and place.best_time not in ("sunset", "evening")


def whereabouts(name: str, preposition: str) -> str:
    """Guides name some parts of town "Around the station", which needs no other preposition."""
    return name.replace("Around", "around", 1) if name.startswith("Around ") else f"{preposition} {name}"


def without(order: Order, *visits: Visit) -> Order:
    return tuple(visit for visit in order if visit not in visits)


def load_of(order: Order) -> int:
    """A further stop in the same part of town adds only its own minutes."""
    areas = [visit.area for visit in order if visit.area]
    return sum(visit.load for visit in order) - STOP_LOAD * (len(areas) - len(set(areas)))


def booked_kind(booking: Booking) -> Literal["sight", "meal", "event"]:
    return "meal" if booking.kind == "meal" else "event" if booking.kind == "event" else "sight"
