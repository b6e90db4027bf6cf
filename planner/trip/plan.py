"""The days of a trip."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime

from planner.trip.location import Latitude, Longitude, Point, point_at
from planner.trip.money import Money
from planner.trip.place import Meal, Place
from planner.trip.source import Source
from planner.trip.value import Value

StopKind = Literal["sight", "meal", "rest", "event", "journey", "terminal", "check-in", "check-out", "return"]
BookingKind = Literal["sight", "meal", "event", "stay", "flight", "train", "bus", "car", "ferry"]
PartOfDay = Literal["morning", "afternoon", "evening"]


class Leg(Value):
    """Getting to a stop from the one before it, within a town. Always an estimate."""

    mode: Literal["walk", "metro", "bus", "taxi", "train", "boat", "plane"]
    minutes: int
    km: float
    name: str = ""  # such as the airport train's
    fare: Money | None = None  # for the whole party


class Stop(Value):
    id: str  # unique within the trip, and kept when the stop moves
    kind: StopKind
    name: str
    start: AwareDatetime
    end: AwareDatetime
    zone: str
    end_zone: str = ""  # when a journey ends in another
    lat: Latitude | None = None
    lon: Longitude | None = None
    hours: str | None = None  # OpenStreetMap opening_hours
    hours_assumed: bool = False
    source: Source | None = None
    place: Place | None = None
    meal: Meal | None = None  # when it is the day's lunch or dinner
    why: str = ""
    leg: Leg | None = None
    price: Money | None = None  # for the whole party, in the currency that it is paid in
    fixed: bool = False  # part of arriving or leaving, so not for the traveller to move
    pinned: bool = False  # it keeps its day and time
    placed: bool = False  # the traveller put it on this day, so replanning leaves it there
    own_length: bool = False  # the traveller said how long it lasts
    overruled: bool = False  # the traveller keeps it in spite of its conflicts
    part_of: str = ""  # the id of the long visit that this meal breaks, or that this carries on
    booking: str = ""  # the id of the booking that it stands for
    note: str = ""  # the traveller's own
    conflicts: tuple[str, ...] = ()  # what the checker has against it

    @property
    def point(self) -> Point | None:
        return point_at(self.lat, self.lon)

    @property
    def minutes(self) -> int:
        return round((self.end.timestamp() - self.start.timestamp()) / 60)

    @property
    def part_of_day(self) -> PartOfDay:
        return "morning" if self.start.hour < 12 else "afternoon" if self.start.hour < 18 else "evening"


class FreeTime(Value):
    """The part of a day that journeys leave over. The traveller's own waking hours narrow it further."""

    start: AwareDatetime
    end: AwareDatetime
    start_at: Point  # last night's bed, or where the arrival ends
    end_at: Point  # tonight's bed, or where the departure begins


class Basis(Value):
    """What a day was planned from, by which replanning knows what it can leave alone."""

    town: str = ""
    terms: str = ""  # a digest of whatever bears on its times, legs and prices
    tastes: str = ""  # a digest of whatever bears on which sights are wanted
    food_style: str = ""
    allowance: int = 0  # minutes of sightseeing
    ticket_cap: float | None = None  # US dollars


class Day(Value):
    date: date
    stay: int | None  # index of the stay that its free time is spent in; None for a day in transit
    free: FreeTime | None
    tired: bool = False  # after a long flight or a night on the move
    title: str = ""
    holiday: str = ""
    stops: tuple[Stop, ...] = ()
    skipped_meals: tuple[Meal, ...] = ()  # removed by the traveller
    basis: Basis = Basis()

    @property
    def walked_km(self) -> float:
        return sum(stop.leg.km for stop in self.stops if stop.leg and stop.leg.mode == "walk")


class Pick(Value):
    """A place as ranked for this traveller."""

    place: Place
    stay: int
    score: float  # about 1 for the least, 10 for an icon; more for a match with the traveller's interests
    why: str
    must_see: bool = False
    unwanted: str = ""  # why it is never scheduled unasked, such as a dislike


class Idea(Value):
    """Something that is not in the days."""

    place: Place
    stay: int
    why_not: str = ""
    wished: bool = False
    removed: bool = False  # by the traveller, so replanning leaves it out
    note: str = ""  # the traveller's own, from when it was a stop
    saved: bool = False  # it came from one of the traveller's own lists


class Booking(Value):
    """Something that the traveller has arranged. It keeps its dates whatever else changes."""

    id: str
    kind: BookingKind
    name: str
    start: AwareDatetime
    end: AwareDatetime
    place: Place | None = None
    origin: str = ""  # for a journey: an airport code or a town
    destination: str = ""
    price: Money | None = None  # for the whole party
    reference: str = ""


class Plan(Value):
    days: tuple[Day, ...] = ()
    ideas: tuple[Idea, ...] = ()
