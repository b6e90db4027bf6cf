"""Turns a reservation into a booking, with its real places and each time in its own zone."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from decimal import Decimal, InvalidOperation
from zoneinfo import ZoneInfo

from planner.imports.matching import Matcher
from planner.imports.moments import at_the_desk, has_time, in_zone, is_during, written_moment
from planner.imports.whereabouts import airport_of, stay_at, town_of
from planner.reading.money import read_amount
from planner.schedule.route.booked import MODES
from planner.schedule.route.passages import VERBS
from planner.trip.errors import Refusal
from planner.trip.location import Location
from planner.trip.money import Money
from planner.trip.place import Place, PlaceKind, Role
from planner.trip.plan import Booking
from planner.trip.request import MAX_DAYS
from planner.trip.reservation import Reservation, Venue
from planner.trip.source import TRAVELLER
from planner.trip.text import fold, slug
from planner.trip.trip import Trip
from planner.trip.units import CHECK_IN, CHECK_OUT

USUAL_LENGTH = {"meal": timedelta(minutes=90), "event": timedelta(hours=2)}
LONGEST_EVENT = timedelta(hours=16)
DEAREST = 10**10
PLACES: dict[str, tuple[Role, PlaceKind]] = {"stay": ("stay", "hotel"), "meal": ("eat", "restaurant")}


def booking_from(reservation: Reservation, trip: Trip, matcher: Matcher) -> Booking:
    """Refuses, with the reason, one that cannot be made out."""
    if reservation.calendar_id and not is_during(written_moment(reservation.start, trip).date(), trip):
        raise Refusal("It is not during the trip.")
    booking = _journey(reservation, trip) if reservation.kind in MODES else _in_town(reservation, trip, matcher)
    return booking.but(reference=reservation.reference, price=_price(reservation, trip))


def journey_id(booking: Booking) -> str:
    """The same from an e-mail as from a calendar, and when only the times have changed."""
    return slug(f"{booking.kind} {booking.origin} {booking.destination} {booking.start.date()}")


def _journey(reservation: Reservation, trip: Trip) -> Booking:
    if not (has_time(reservation.start) and has_time(reservation.end)):
        raise Refusal("It does not give the times of both leaving and arriving.")
    by_air = reservation.kind == "flight"
    leaves, arrives = written_moment(reservation.start, trip), written_moment(reservation.end, trip)
    (origin, from_zone), (destination, to_zone) = (
        _terminal(venue, trip, by_air) for venue in (reservation.venue, reservation.destination)
    )
    if not by_air:
        from_zone, to_zone = (zone or from_zone or to_zone or _zone_on(leaves, trip) for zone in (from_zone, to_zone))
    ends = [
        (place if by_air else "") or venue.name or venue.code
        for place, venue in ((origin, reservation.venue), (destination, reservation.destination))
    ]
    route = " → ".join(ends) if all(ends) else f"to {ends[1]}" if ends[1] else ""
    booking = Booking(
        id="",
        kind=reservation.kind,
        name=" ".join(filter(None, (reservation.name or VERBS[reservation.kind], route))),
        start=_at_terminal(leaves, from_zone, ends[0]),
        end=_at_terminal(arrives, to_zone, ends[1]),
        origin=origin,
        destination=destination,
    )
    return booking.but(id=journey_id(booking) + ("" if origin and destination else f"-{booking.start:%H%M}"))


def _terminal(venue: Venue, trip: Trip, by_air: bool) -> tuple[str, str]:
    """Its airport's code or its town's name, and its zone; both are empty when it is not known."""
    if by_air and (found := airport_of(venue)):
        return found.code, found.zone
    town = town_of(venue, trip, by_air=by_air)
    return (town.name, town.zone) if town else ("", "")


def _at_terminal(moment: datetime, zone: str, name: str) -> datetime:
    if not (zone or moment.tzinfo):
        raise Refusal(f"Its times have no zone, and the airport {f'“{name}” ' if name else ''}is not known.")
    return in_zone(moment, zone) if zone else moment


def _in_town(reservation: Reservation, trip: Trip, matcher: Matcher) -> Booking:
    venue, kind = reservation.venue, reservation.kind
    name = reservation.name or venue.name
    if not name:
        raise Refusal("It does not say what is booked.")
    place = _place(reservation, name, matcher)
    town = town_of(venue.but(name="", point=place.point if place else None), trip)
    if town and stay_at(town, trip) is None:
        raise Refusal(f"It is in {town.name}, which is not on this trip.")
    zone = town.zone if town else _zone_on(written_moment(reservation.start, trip), trip)
    start, end = _nights(reservation, zone, trip) if kind == "stay" else _hours(reservation, zone, trip)
    key = f"{fold(name)} {start.date()}" + ("" if kind == "stay" else f" {start:%H:%M}")
    id = hashlib.blake2b((reservation.calendar_id or key).encode(), digest_size=5).hexdigest()
    return Booking(id=f"{kind}-{id}", kind=kind, name=name, start=start, end=end, place=_with_area(place, town))


def _place(reservation: Reservation, name: str, matcher: Matcher) -> Place | None:
    venue = reservation.venue
    role, kind = PLACES.get(reservation.kind, ("sight", "other"))
    known = matcher.match(venue.name or name, venue.point)
    if known and known.role == role and known.point:
        return known.but(name=name, address=venue.address or known.address) if role == "stay" else known
    if role != "stay" and not (venue.name or venue.point):
        return None
    name = name if role == "stay" else venue.name or name
    at = dict(venue.point or ())
    return Place(
        id=f"booked/{slug(name)}", role=role, kind=kind, name=name, address=venue.address, source=TRAVELLER, **at
    )


def _with_area(place: Place | None, town: Location | None) -> Place | None:
    """So that a hotel with no position still says which town it is in."""
    return place.but(area=town.name) if place and town and not place.point else place


def _nights(reservation: Reservation, zone: str, trip: Trip) -> tuple[datetime, datetime]:
    if not reservation.end:
        raise Refusal("It gives no date for checking out.")
    start, end = (
        at_the_desk(reservation.start, CHECK_IN, zone, trip),
        at_the_desk(reservation.end, CHECK_OUT, zone, trip),
    )
    if not 0 < (end.date() - start.date()).days <= MAX_DAYS:
        raise Refusal(f"It checks in on {start:%d %b %Y} and out on {end:%d %b %Y}, which is no stay on a trip.")
    return start, end


def _hours(reservation: Reservation, zone: str, trip: Trip) -> tuple[datetime, datetime]:
    start = in_zone(written_moment(reservation.start, trip), zone)
    if not has_time(reservation.start):
        raise Refusal("It has no time of day.")
    end = in_zone(written_moment(reservation.end, trip), zone) if has_time(reservation.end) else start
    if end - start > LONGEST_EVENT:
        raise Refusal("It lasts longer than a day out.")
    if end == start:
        end = (start.astimezone(UTC) + USUAL_LENGTH.get(reservation.kind, timedelta(hours=1))).astimezone(
            ZoneInfo(zone)
        )
    return start, end


def _zone_on(moment: datetime, trip: Trip) -> str:
    return next((stay for stay in reversed(trip.stays) if stay.first_day <= moment.date()), trip.stays[0]).town.zone


def _price(reservation: Reservation, trip: Trip) -> Money | None:
    """None unless both the sum and a currency that the trip can convert are plain."""
    amount = None
    currencies: tuple[str, ...] = (reservation.currency.upper(),)
    with suppress(InvalidOperation):
        amount = Decimal(reservation.price)
    if amount is None and reservation.price:
        with suppress(Refusal):
            said = read_amount(f"{reservation.price} {reservation.currency}")
            amount, currencies = said.value, currencies if reservation.currency else said.currencies or currencies
    is_plain = len(currencies) == 1 and trip.rates and currencies[0] in trip.rates.per_dollar
    if is_plain and amount is not None and amount.is_finite() and 0 <= amount < DEAREST:
        return Money(amount=amount, currency=currencies[0])
    return None
