"""What the map shows of a trip, whatever the zoom."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from desktop.glyphs import MODES, place_glyph
from desktop.map.camera import Spot, great_circle, middle_of
from planner.trip.journey import Hop
from planner.trip.location import Point
from planner.trip.marks import stop_numbers
from planner.trip.place import Place
from planner.trip.plan import Day, Stop
from planner.trip.trip import Trip

GREEN_KINDS = ("park", "garden", "nature", "hike", "zoo", "cemetery")
NEAR_KM = 25  # a bed further than this from a day's stops is left out of its frame


class Mark(NamedTuple):
    kind: Literal["stop", "bed", "terminal", "idea", "journey"]
    id: str  # a stop's, or an idea's place's; empty for what cannot be selected
    spot: Spot
    name: str
    glyph: str = ""
    day: int | None = None  # index in the trip
    number: int = 0


class Name(NamedTuple):
    kind: Literal["visited", "town", "area", "country"]
    spot: Spot
    text: str


class Line(NamedTuple):
    kind: Literal["walk", "ride", "journey"]
    spots: tuple[Spot, ...]
    day: int | None
    between_pins: bool = False  # and not to or from a bed or a terminal


@dataclass(frozen=True)
class Terrain:
    """What the trip's places say of the ground under them."""

    dry: frozenset[Spot] = frozenset()
    built_up: frozenset[Spot] = frozenset()
    green: frozenset[Spot] = frozenset()


class Scene:
    def __init__(self, trip: Trip) -> None:
        self.trip = trip
        self.middle = _middle_of_journey(trip)
        self._days = {day.date: index for index, day in enumerate(trip.days)}
        self._stops = {stop.id: stop for day in trip.days for stop in day.stops}
        self._places = [stop.place for stop in self._stops.values() if stop.place]
        self._places += [each.place for each in trip.ideas] + [bed.place for bed in trip.beds]
        self.pins = [pin for index, day in enumerate(trip.days) for pin in self._pins(index, day)]
        self.bases = list(self._bases())
        ideas = sorted((idea.place for idea in trip.ideas), key=lambda place: -place.importance)
        self.ideas = [
            Mark("idea", place.id, spot, place.name, place_glyph(place))
            for place in ideas
            if (spot := self._position(place))
        ]
        self.legs = [leg for index, day in enumerate(trip.days) for leg in self._legs(index, day)]
        self.arcs: list[tuple[Line, Mark]] = [arc for hop in trip.hops for arc in self._arcs(hop)]
        towns = [stay.town for stay in trip.stays] + [end for hop in trip.hops for end in (hop.origin, hop.destination)]
        self.towns = list(dict.fromkeys(Name("visited", self._spot(town), town.name) for town in towns))
        self.areas = self._areas()
        self.terrain = self._terrain()

    def day_index(self, day: date | None) -> int | None:
        return self._days.get(day) if day else None

    def mark_of(self, id: str | None) -> Mark | None:
        """For a stop with no pin, such as a check-in, a mark where it happens."""
        if mark := next((mark for mark in (*self.pins, *self.ideas) if mark.id == id), None):
            return mark
        if (stop := self._stops.get(id or "")) and (spot := self._position(stop)):
            there = (mark for mark in (*self.bases, *self.pins) if mark.spot == spot)
            return next(there, None)
        return None

    def arcs_of_stop(self, id: str | None) -> list[Spot]:
        """The line of a stop that is a journey."""
        stop = self._stops.get(id or "")
        if not stop or stop.kind != "journey":
            return []
        return self.journey(next(index for index, day in enumerate(self.trip.days) if stop in day.stops))

    def journey(self, day: int | None = None) -> list[Spot]:
        return [spot for line, _ in self.arcs if day in (None, line.day) for spot in line.spots]

    def extent(self, day: int | None) -> list[Spot]:
        """What to frame: the stops, or else the day's journey, or else the bed or the town."""
        pins = [pin.spot for pin in self.pins if day in (None, pin.day)]
        beds = [base.spot for base in self.bases if base.kind == "bed"]
        towns = [self._spot(stay.town) for stay in self.trip.stays]
        if day is None:
            return pins + (beds if len(beds) == len(towns) else towns)
        if pins:
            return pins + [bed for bed in beds if any(_km(bed, pin) < NEAR_KM for pin in pins)]
        stay = self.trip.days[day].stay
        return self.journey(day) or (self.extent(None) if stay is None else beds[stay : stay + 1] or towns)

    def _spot(self, point: Point) -> Spot:
        return _projected(point.lat, point.lon, self.middle)

    def _position(self, of: Place | Stop) -> Spot | None:
        return None if of.lat is None or of.lon is None else _projected(of.lat, of.lon, self.middle)

    def _pins(self, index: int, day: Day) -> Iterator[Mark]:
        numbers = stop_numbers(day)
        for stop in day.stops:
            if stop.id in numbers and (spot := self._position(stop)):
                yield Mark("stop", stop.id, spot, stop.name, day=index, number=numbers[stop.id])

    def _bases(self) -> Iterator[Mark]:
        for bed in self.trip.beds:
            if spot := self._position(bed.place):
                yield Mark("bed", "", spot, bed.place.name, "bed-double")
        ways = [hop.options[0] for hop in self.trip.hops if hop.options]
        terminals = {self._spot(end): (end.name, way.mode) for way in ways for end in (way.origin, way.destination)}
        for spot, (name, mode) in terminals.items():
            yield Mark("terminal", "", spot, name, MODES.get(mode, "route"))

    def _legs(self, index: int, day: Day) -> Iterator[Line]:
        begins_free = day.free and day.stops and not day.stops[0].fixed
        last = self._spot(day.free.start_at) if day.free and begins_free else None
        pins = {pin.spot for pin in self._pins(index, day)}
        for stop in day.stops:
            if stop.kind == "journey":
                last = None
            elif spot := self._position(stop):
                if last and last != spot and stop.leg:
                    yield Line("walk" if stop.leg.mode == "walk" else "ride", (last, spot), index, {last, spot} <= pins)
                last = spot

    def _arcs(self, hop: Hop) -> Iterator[tuple[Line, Mark]]:
        way = hop.options[0] if hop.options else None
        start, end = (way.origin, way.destination) if way else (hop.origin, hop.destination)
        if not start.km_to(end):
            return
        spots = great_circle(start, end)
        day = self.day_index(way.depart.date() if way else hop.leave_on)
        name, glyph = f"{hop.origin.name} to {hop.destination.name}", MODES.get(way.mode if way else "", "route")
        # On a trip round the world, an arc leaves by one side and comes in by the other.
        for shift in {round(self.middle - tip.x) for tip in (spots[0], spots[-1])}:
            line = Line("journey", tuple(Spot(spot.x + shift, spot.y) for spot in spots), day)
            yield line, Mark("journey", "", line.spots[len(spots) // 2], name, glyph)

    def _areas(self) -> list[Name]:
        """The guide's neighbourhoods, then those that only its places name, each amid its places."""
        dining = self.trip.parts.restaurants.stays if self.trip.parts.restaurants else ()
        names = [Name("area", self._spot(area), area.name) for stay in dining for area in stay.areas]
        known = {name.text for name in (*names, *self.towns)}
        members: dict[str, list[Spot]] = {}
        for place in self._places:
            if place.area and place.area not in known and (spot := self._position(place)):
                members.setdefault(place.area, []).append(spot)
        for text, spots in sorted(members.items()):
            first = min(spots)
            together = [spot for spot in spots if _km(spot, first) < NEAR_KM]  # another town may share the name
            names.append(Name("area", middle_of(together), text))
        return names

    def _terrain(self) -> Terrain:
        marks = frozenset(mark.spot for mark in (*self.pins, *self.ideas, *self.bases))
        green = (self._position(place) for place in self._places if place.kind in GREEN_KINDS)
        areas = frozenset(area.spot for area in self.areas)
        towns = frozenset(town.spot for town in self.towns)
        return Terrain(marks | areas, areas | towns, frozenset(spot for spot in green if spot))


@lru_cache(maxsize=32_768)  # every edit makes a new scene of the same places
def _projected(lat: float, lon: float, middle: float) -> Spot:
    return Spot.at(lat, lon).nearest_to(middle)


def _middle_of_journey(trip: Trip) -> float:
    """Everything is drawn within half a world of this, so the date line never parts a trip."""
    towns = [end for hop in trip.hops for end in (hop.origin, hop.destination)] or [stay.town for stay in trip.stays]
    if not towns:
        return 0.5
    xs = [Spot.at(towns[0].lat, towns[0].lon).x]
    for town in towns[1:]:
        xs.append(Spot.at(town.lat, town.lon).nearest_to(xs[-1]).x)
    return (min(xs) + max(xs)) / 2


def _km(a: Spot, b: Spot) -> float:
    return abs(complex(*a) - complex(*b)) * a.world_km
