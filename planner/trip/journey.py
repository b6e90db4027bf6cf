"""The towns of a trip, and the journeys to, between and home from them."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime

from planner.trip.guide import Mode, Transfer
from planner.trip.location import Location, Point
from planner.trip.money import PriceRange
from planner.trip.request import dates_between
from planner.trip.source import ESTIMATE, Link, Source
from planner.trip.value import Value


class Stay(Value):
    """Time in one town. `last_day` is the day of leaving, and usually the next stay's `first_day`."""

    town: Location
    first_day: date
    last_day: date
    why: str = ""  # when Waybook chose the town

    @property
    def nights(self) -> int:
        return (self.last_day - self.first_day).days

    @property
    def dates(self) -> tuple[date, ...]:
        return dates_between(self.first_day, self.last_day)


class Terminal(Point):
    """An airport, station or port, or the town itself where none is known."""

    name: str
    code: str = ""  # IATA
    zone: str


class Journey(Value):
    id: str  # the same for the same way of making the same hop, so that a choice survives replanning
    mode: Mode
    origin: Terminal
    destination: Terminal
    depart: AwareDatetime
    arrive: AwareDatetime
    door_to_door_minutes: int
    fare: PriceRange | None = None  # for the whole party, one way
    transfer_before: Transfer | None = None
    transfer_after: Transfer | None = None
    stops: int | None = None
    cabin: str = ""
    carrier: str = ""  # this and `number` come only from a booking or a live offer
    number: str = ""
    reference: str = ""
    booking: str = ""  # the id of the booking that it stands for
    note: str = ""  # such as where to change trains
    links: tuple[Link, ...] = ()
    source: Source = ESTIMATE


class Hop(Value):
    """Getting from one town to the next."""

    role: Literal["out", "between", "home"]
    origin: Location
    destination: Location
    options: tuple[Journey, ...]  # the plan uses the first; empty when no way is known
    note: str = ""  # such as why the traveller's way of travelling cannot be used
    leave_on: date | None = None  # the local dates that the stays on either side fix
    arrive_on: date | None = None
