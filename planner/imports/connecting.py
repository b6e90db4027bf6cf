"""Joins the legs of a journey, since the plan has one journey between each two towns."""

from collections.abc import Sequence
from datetime import timedelta

from planner.imports.resolving import journey_id
from planner.imports.whereabouts import stay_at, town_of
from planner.schedule.route.booked import MODES
from planner.trip.location import Location
from planner.trip.plan import Booking
from planner.trip.reservation import Venue
from planner.trip.trip import Trip

LONGEST_CHANGE = timedelta(hours=24)
LONGEST_CHANGE_ON_THE_ROUTE = timedelta(hours=5)  # any longer in one of the trip's own towns is a visit
SAME_TOWN_KM = 40


def joined_up(bookings: Sequence[Booking], trip: Trip) -> list[tuple[Booking, list[Booking]]]:
    """Each whole booking with the legs that it is made of, in order of time."""
    wholes: list[tuple[Booking, list[Booking]]] = []
    for booking in sorted(bookings, key=lambda booking: booking.start):
        for index, (whole, legs) in enumerate(wholes):
            if _connects(whole, booking, trip):
                wholes[index] = _joined(whole, booking), [*legs, booking]
                break
        else:
            wholes.append((booking, [booking]))
    return wholes


def is_leg_of(leg: Booking, whole: Booking) -> bool:
    within = whole.start <= leg.start and leg.end <= whole.end
    return leg.kind in MODES and leg.kind == whole.kind and within and leg.id != whole.id and leg.name in whole.name


def ends_of(journey: Booking, trip: Trip) -> tuple[Location | None, Location | None]:
    by_air = journey.kind == "flight"
    origin, destination = (
        town_of(Venue(name=end), trip, by_air=by_air) for end in (journey.origin, journey.destination)
    )
    return origin, destination


def _connects(first: Booking, second: Booking, trip: Trip) -> bool:
    wait = timedelta(seconds=second.start.timestamp() - first.end.timestamp())
    if first.kind not in MODES or first.kind != second.kind or not timedelta() <= wait <= LONGEST_CHANGE:
        return False
    (start, change), (onward, end) = ends_of(first, trip), ends_of(second, trip)
    if _is_same(start, end):
        return False
    if not (change and onward):  # a small station, known only by the ticket that goes through it
        return bool(first.reference) and first.reference == second.reference and wait <= LONGEST_CHANGE_ON_THE_ROUTE
    is_visited = stay_at(change, trip) is not None and wait > LONGEST_CHANGE_ON_THE_ROUTE
    return _is_same(change, onward) and not is_visited


def _is_same(a: Location | None, b: Location | None) -> bool:
    return bool(a and b and a.km_to(b) <= SAME_TOWN_KM)


def _joined(first: Booking, second: Booking) -> Booking:
    price = first.price or second.price
    if first.price and second.price and first.price.currency == second.price.currency:
        price = first.price.but(amount=first.price.amount + second.price.amount)
    whole = first.but(
        name=f"{first.name}, then {second.name}",
        end=second.end,
        destination=second.destination,
        reference=", ".join(dict.fromkeys(filter(None, (*first.reference.split(", "), second.reference)))),
        price=price,
    )
    return whole.but(id=journey_id(whole))
