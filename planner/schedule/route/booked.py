"""Journeys that the traveller has booked: whether one is possible, and which hop it serves."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import cast, get_args

from planner.atlas.airports import Airport, airport, airports_for
from planner.atlas.gazetteer import find
from planner.schedule.route.clock import local, minutes_between
from planner.schedule.route.flying import terminal_at
from planner.schedule.route.transfers import estimated_transfers
from planner.schedule.route.way import Way, terminal_in
from planner.trip.errors import Refusal
from planner.trip.guide import Mode, Transfer
from planner.trip.journey import Hop, Journey, Terminal
from planner.trip.location import Location
from planner.trip.money import PriceRange
from planner.trip.plan import Booking
from planner.trip.source import TRAVELLER
from planner.trip.text import duration, fold
from planner.trip.units import HOUR

MODES = get_args(Mode)
SERVES_KM = 150  # an airport or station this near counts as the town's
SMALL_HOURS = timedelta(hours=4)  # they belong to the evening before
SHORTEST_MINUTES = 10
LONGEST_FLIGHT_MINUTES = 60 * HOUR  # with its stops
FASTEST_KMH = 1300  # an airliner in the strongest jet stream


def check_booking(booking: Booking) -> None:
    """Refuses a booking that cannot be. Times are compared as instants, so landing 'before' leaving is fine."""
    minutes = minutes_between(booking.start, booking.end)
    if booking.price and booking.price.amount < 0:
        raise Refusal(f"The price of {booking.name} cannot be less than nothing.")
    if booking.kind not in MODES:
        if minutes < 0:
            raise Refusal(f"{booking.name} ends before it starts.")
        return
    if minutes <= 0:
        raise Refusal(f"{booking.name} arrives no later than it leaves, allowing for time zones. Check both dates.")
    if minutes < SHORTEST_MINUTES:
        raise Refusal(f"{booking.name} would take only {duration(minutes)}. Check both times.")
    if booking.kind == "flight":
        _check_flight(booking, minutes)


def _check_flight(booking: Booking, minutes: int) -> None:
    if minutes > LONGEST_FLIGHT_MINUTES:
        raise Refusal(f"{booking.name} would take {duration(minutes)}. Add the flights out and back separately.")
    if booking.origin and fold(booking.origin) == fold(booking.destination):
        raise Refusal(f"{booking.name} leaves from and arrives at the same place, {booking.origin}.")
    start, end = _airport(booking.origin), _airport(booking.destination)
    if start and end and start.km_to(end) / minutes * HOUR > FASTEST_KMH:
        raise Refusal(
            f"No flight covers the {start.km_to(end):,.0f} km from {start.code} to {end.code} in {duration(minutes)}. "
            "Give each time as the clocks show it at that airport."
        )


def match(hops: Sequence[Hop], bookings: Sequence[Booking]) -> dict[int, Booking]:
    """The booking that serves each hop, by the hop's index. Of two for one hop, the later added counts."""
    matched = {}
    for booking in bookings:
        served = [index for index, hop in enumerate(hops) if booking.kind in MODES and _serves(booking, hop)]
        if served:
            matched[served[0]] = booking
    return matched


def as_journey(booking: Booking, hop: Hop) -> Journey:
    mode = cast(Mode, booking.kind)
    origin, before = _end(booking.origin, mode, hop.origin, hop)
    destination, after = _end(booking.destination, mode, hop.destination, hop)
    minutes = minutes_between(booking.start, booking.end)
    return Journey(
        id=f"booking/{booking.id}",
        mode=mode,
        origin=origin,
        destination=destination,
        depart=local(booking.start, origin.zone),
        arrive=local(booking.end, destination.zone),
        door_to_door_minutes=Way(
            mode, hop.origin, hop.destination, origin, destination, minutes, 0, before, after
        ).door_to_door,
        fare=PriceRange(low=booking.price, high=booking.price) if booking.price else None,
        transfer_before=before,
        transfer_after=after,
        carrier=booking.name,
        reference=booking.reference,
        booking=booking.id,
        source=TRAVELLER,
    )


def _airport(place: str) -> Airport | None:
    """By its code. "Goa" is a place, though GOA is Genoa's airport."""
    is_a_place = not place.isupper() and any(fold(found.name) == fold(place) for found in find(place))
    return None if is_a_place else airport(place)


def _airport_of(town: Location, place: str) -> Airport | None:
    """By its code, or by its name among the town's: "Gatwick", "London Gatwick"."""
    words = set(fold(place).split()) - set(fold(town.name).split())
    named = (each for each in airports_for(town) if words and words <= set(fold(f"{each.name} {each.code}").split()))
    return _airport(place) or next(named, None)


def _serves(booking: Booking, hop: Hop) -> bool:
    leaves = _is_on(booking.start, hop.leave_on, hop.origin)
    arrives = _is_on(booking.end, hop.arrive_on, hop.destination)
    return (
        (leaves or arrives)
        and _is_at(booking.origin, hop.origin, hop.destination)
        and _is_at(booking.destination, hop.destination, hop.origin)
    )


def _is_on(moment: datetime, day: date | None, town: Location) -> bool:
    clock = local(moment, town.zone)
    return day in (clock.date(), (clock - SMALL_HOURS).date())


def _is_at(place: str, town: Location, other_end: Location) -> bool:
    """An end that the booking leaves empty is taken to be the hop's."""
    if not place or f" {fold(town.name)} " in f" {fold(place)} ":
        return True
    found = _airport_of(town, place)
    if found and found in airports_for(town):
        return True
    points = [found] if found else find(place)
    return any(point.km_to(town) <= min(SERVES_KM, point.km_to(other_end)) for point in points)


def _end(place: str, mode: Mode, town: Location, hop: Hop) -> tuple[Terminal, Transfer | None]:
    """The terminal at one end of a booked journey, and the transfer between it and the town."""
    if mode != "flight":
        return terminal_in(town, mode), None
    found = _airport_of(town, place)
    for option in hop.options:
        leaving = town == hop.origin
        terminal = option.origin if leaving else option.destination
        if terminal.code and (found is None or found.code == terminal.code):
            return terminal, option.transfer_before if leaving else option.transfer_after
    found = found or airports_for(town)[0]
    return terminal_at(found), estimated_transfers(found, town)[-1]
