"""Everything that the days are planned from."""

from dataclasses import dataclass, field
from datetime import date

from planner.trip.guide import DayTrip, Transit
from planner.trip.journey import Stay
from planner.trip.money import Money, Rates
from planner.trip.parts import Dining
from planner.trip.place import Place, Style
from planner.trip.plan import Booking, Pick
from planner.trip.request import Request


@dataclass(frozen=True)
class StayBrief:
    stay: Stay
    bed: Place  # always located: a hotel, a neighbourhood or the town's centre
    picks: tuple[Pick, ...]
    dining: Dining
    transit: Transit
    day_trips: tuple[DayTrip, ...] = ()
    ticket_cap: Money | None = None  # the most that the party's tickets and day-trip fares may come to in this stay
    saved_tables: frozenset[str] = frozenset()  # ids of the places to eat that the traveller has saved


@dataclass(frozen=True)
class Brief:
    request: Request
    stays: tuple[StayBrief, ...]
    rates: Rates
    food_style: Style  # the budget may have lowered it from the request's
    strict_food: bool = False  # money is short: no meal may cost more than that style's usual one
    bookings: tuple[Booking, ...] = ()
    wet_days: frozenset[date] = frozenset()
    holidays: dict[date, str] = field(default_factory=dict)
    version: int = 0  # "another version" counts it up
