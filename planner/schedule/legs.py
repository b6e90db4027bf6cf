"""Getting from one place to another within a town. Always an estimate, made from the distance alone."""

import math
from dataclasses import dataclass
from typing import Literal

from planner.trip.guide import Transit
from planner.trip.location import Point
from planner.trip.money import Money
from planner.trip.plan import Leg
from planner.trip.request import Request

RideMode = Literal["metro", "bus", "taxi"]

DETOUR = 1.25  # streets and tracks against the straight line
WALK_KMH = 5.0
SLOW_WALK_KMH = 3.8
LONGEST_WALK_KM = 1.6  # along the streets
LONGEST_SLOW_WALK_KM = 0.9
WALKING_TOWN_FACTOR = 1.7  # where visitors go everywhere on foot, they walk this much further
TOWN_KM = 8  # a ride is slow for this far, and faster beyond
SMALL_CHILD_AGE = 6  # younger ones walk slowly and ride free
TAXI_SEATS = 4
TAXI_RIDE_KM = 5  # what a guide's taxi fare is quoted for
TAXI_FLAG_SHARE = 0.3  # of that fare, paid however short the ride


@dataclass(frozen=True)
class Ride:
    waiting_minutes: int  # with the walk to and from the stops
    town_kmh: int
    open_kmh: int


RIDES: dict[RideMode, Ride] = {"metro": Ride(12, 28, 45), "bus": Ride(10, 18, 38), "taxi": Ride(6, 22, 50)}


@dataclass(frozen=True)
class GettingAround:
    """How one party covers distances in one town."""

    walk_kmh: float
    longest_walk_km: float
    ride: RideMode

    def way(self, straight_km: float) -> tuple[RideMode | Literal["walk"], int]:
        """The mode and its minutes."""
        km = straight_km * DETOUR
        walking = round(km / self.walk_kmh * 60)
        ride = RIDES[self.ride]
        hours = min(km, TOWN_KM) / ride.town_kmh + max(km - TOWN_KM, 0) / ride.open_kmh
        riding = ride.waiting_minutes + math.ceil(hours * 60)
        return ("walk", walking) if km <= self.longest_walk_km or walking <= riding else (self.ride, riding)


def getting_around(transit: Transit, request: Request) -> GettingAround:
    slow = request.limited_mobility or small_children(request) > 0
    walk_kmh, longest = (SLOW_WALK_KMH, LONGEST_SLOW_WALK_KM) if slow else (WALK_KMH, LONGEST_WALK_KM)
    if transit.main == "walk":
        return GettingAround(walk_kmh, longest * WALKING_TOWN_FACTOR, "bus" if transit.fare else "taxi")
    return GettingAround(walk_kmh, longest, transit.main)


def leg_between(a: Point, b: Point, transit: Transit, request: Request) -> Leg:
    straight_km = a.km_to(b)
    mode, minutes = getting_around(transit, request).way(straight_km)
    km = straight_km * DETOUR
    return Leg(mode=mode, minutes=minutes, km=round(km, 2), fare=_fare(mode, km, transit, request))


def small_children(request: Request) -> int:
    return sum(age < SMALL_CHILD_AGE for age in request.child_ages)


def _fare(mode: str, km: float, transit: Transit, request: Request) -> Money | None:
    if mode == "walk":
        return None
    if mode != "taxi":
        riders = request.people - small_children(request)
        return transit.fare.times(max(riders, request.adults)) if transit.fare else None
    usual = transit.taxi_ride or transit.fare
    if usual is None:
        return None
    percent = round(100 * (TAXI_FLAG_SHARE + (1 - TAXI_FLAG_SHARE) * km / TAXI_RIDE_KM))
    taxis = math.ceil(request.people / TAXI_SEATS)
    return usual.but(amount=usual.amount * percent * taxis / 100).roughly()
