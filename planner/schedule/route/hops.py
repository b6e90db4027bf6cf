"""The journeys out, between the towns and home, each with its options; and the traveller's say in them."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import pairwise

from planner.guides.library import Library
from planner.schedule.route import booked
from planner.schedule.route.fares import cabin, fare_range
from planner.schedule.route.links import flight_links, surface_links
from planner.schedule.route.slots import slot_for
from planner.schedule.route.way import Way
from planner.schedule.route.ways import Ways, same_town
from planner.trip.journey import Hop, Journey, Stay
from planner.trip.plan import Booking
from planner.trip.request import Request
from planner.trip.text import listed, slug

check_booking = booked.check_booking

BRIEF_TRIP_NIGHTS = 1


def plan_hops(request: Request, stays: Sequence[Stay], library: Library) -> tuple[Hop, ...]:
    ways = Ways(request, library)
    hops: list[Hop] = []
    for hop, brief_stay in _bare_hops(request, stays):
        out = hops[0].options[0] if hops and hops[0].role == "out" and hops[0].options else None
        driving = out is not None and out.mode == "car"
        round_trip = hop.role == "home" and len(stays) == 1
        own_car = hop.role == "out" or driving or round_trip
        found = ways.between(hop.origin, hop.destination)
        if out and (driving or round_trip):
            found = sorted(found, key=lambda way: not _mirrors(way, out))  # the car or the return ticket comes back
        options = tuple(_journey(way, hop, request, brief_stay, own_car) for way in found)
        hops.append(hop.but(options=options, note=_note(hop, found, request)))
    return _with_return_searches(hops, request)


def with_choices(hops: Sequence[Hop], chosen_ids: Collection[str], bookings: Sequence[Booking]) -> tuple[Hop, ...]:
    """Each hop with its booked journey first, or else the one that the traveller chose."""
    bookings_by_hop = booked.match(hops, bookings)
    settled = []
    for index, hop in enumerate(hops):
        options = sorted((o for o in hop.options if not o.booking), key=lambda option: option.id not in chosen_ids)
        if index in bookings_by_hop:
            options.insert(0, booked.as_journey(bookings_by_hop[index], hop))
        settled.append(hop.but(options=tuple(options)))
    return tuple(settled)


def stray_bookings(hops: Sequence[Hop], bookings: Sequence[Booking]) -> list[Booking]:
    """The booked journeys that the plan cannot use, because their dates or places fit no hop."""
    used = booked.match(hops, bookings).values()
    return [booking for booking in bookings if booking.kind in booked.MODES and booking not in used]


def _bare_hops(request: Request, stays: Sequence[Stay]) -> Iterator[tuple[Hop, bool]]:
    """Each hop without options, and whether it must make the most of a very short stay."""
    home, first, last = request.origin, stays[0], stays[-1]
    brief_trip = (request.end - request.start).days <= BRIEF_TRIP_NIGHTS
    if home and not same_town(home, first.town):
        out = Hop(role="out", origin=home, destination=first.town, options=(), arrive_on=first.first_day)
        yield out, brief_trip or not first.nights
    for a, b in pairwise(stays):
        hop = Hop(role="between", origin=a.town, destination=b.town, options=())
        yield hop.but(leave_on=a.last_day, arrive_on=b.first_day), not b.nights
    if home and not same_town(home, last.town):
        yield Hop(role="home", origin=last.town, destination=home, options=(), leave_on=last.last_day), not last.nights


def _mirrors(way: Way, out: Journey) -> bool:
    return (way.mode, way.origin.code, way.destination.code) == (out.mode, out.destination.code, out.origin.code)


def _journey(way: Way, hop: Hop, request: Request, brief_stay: bool, own_car: bool) -> Journey:
    depart, arrive = slot_for(way, hop, request, brief_stay)
    codes, seat = (way.origin.code, way.destination.code), cabin(way, request)
    by = "-".join(filter(None, (way.mode, *codes))).lower()
    hire = "Includes a day's hire of a car, or of one with a driver." if way.mode == "car" and not own_car else ""
    return Journey(
        id=f"{slug(hop.origin.name)}/{slug(hop.destination.name)}/{by}",
        mode=way.mode,
        origin=way.origin,
        destination=way.destination,
        depart=depart,
        arrive=arrive,
        door_to_door_minutes=way.door_to_door,
        fare=fare_range(way, request, depart.date(), own_car),
        transfer_before=way.before,
        transfer_after=way.after,
        stops=way.stops,
        cabin=seat,
        note=f"{way.note} {hire}".strip(),
        links=flight_links(*codes, [depart.date()], seat, request) if way.mode == "flight" else surface_links(way),
    )


def _note(hop: Hop, found: list[Way], request: Request) -> str:
    towns = f"from {hop.origin.name} to {hop.destination.name}"
    if not found:
        return f"Waybook knows no way {towns}."
    mode = found[0].mode
    if mode in request.not_by:
        return f"You ruled out going by {mode}, but Waybook knows no other way {towns}."
    if request.travel_by and mode not in request.travel_by:
        return f"Waybook knows no practical way {towns} by {listed(request.travel_by, 'or')}, so this is by {mode}."
    return ""


def _with_return_searches(hops: list[Hop], request: Request) -> tuple[Hop, ...]:
    """Where a flight out has its mirror home, both get the search for a return ticket."""
    if len(hops) < 2 or (hops[0].role, hops[-1].role) != ("out", "home"):
        return tuple(hops)
    out, *between, home = hops
    round_trip = same_town(out.destination, home.origin)
    leaving_days: dict[tuple[str, str], date] = {
        (flight.origin.code, flight.destination.code): flight.depart.date()
        for flight in out.options
        if flight.mode == "flight"
    }

    def searched(journey: Journey, codes: tuple[str, str]) -> Journey:
        if not round_trip or codes not in leaving_days:
            return journey
        return journey.but(links=flight_links(*codes, [leaving_days[codes], request.end], journey.cabin, request))

    return (
        out.but(options=tuple(searched(j, (j.origin.code, j.destination.code)) for j in out.options)),
        *between,
        home.but(options=tuple(searched(j, (j.destination.code, j.origin.code)) for j in home.options)),
    )
