"""Moves the trip around its bookings: where it starts from, its first and last day, and the nights in each town."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from planner.imports.connecting import ends_of
from planner.imports.moments import MARGIN
from planner.imports.whereabouts import stay_at, town_of
from planner.reading.form import form_of
from planner.reading.request import revise_request
from planner.schedule.route.booked import MODES, SERVES_KM, SMALL_HOURS
from planner.trip.errors import Refusal, Unclear
from planner.trip.location import Location
from planner.trip.plan import Booking
from planner.trip.request import Destination, Form, Request
from planner.trip.reservation import Venue
from planner.trip.trip import Trip


@dataclass
class _Outline:
    origin: Location | None
    stays: list[int]  # the trip's own, in the order of visiting
    dates: list[date]  # of arriving in each, and then of leaving the last


def revision_for(bookings: Sequence[Booking], trip: Trip, today: date) -> Form | None:
    """None when the bookings fit already, or lie so far off that only the traveller can say what is meant."""
    assert trip.request
    request, stays = trip.request, trip.stays
    as_it_is = _Outline(request.origin, list(range(len(stays))), [*(stay.first_day for stay in stays), request.end])
    outline = _Outline(as_it_is.origin, list(as_it_is.stays), list(as_it_is.dates))
    if _goes_backwards(bookings, trip):
        outline.stays.reverse()
        outline.dates = [request.start + (request.end - day) for day in reversed(outline.dates)]
    if "start" in request.assumed and not trip.bookings:
        _shift_to(bookings, outline, trip)
    # Journeys have the last word, as a hotel's nights can be moved more easily.
    for booking in sorted(bookings, key=lambda booking: (booking.kind in MODES, -booking.start.timestamp())):
        if booking.kind in MODES:
            _follow_journey(booking, outline, trip)
        elif booking.kind == "stay":
            _follow_hotel(booking, outline, trip)
    if outline == as_it_is:
        return None
    before, after = form_of(request), form_of(_request(outline, trip))
    form = Form(**{name: text for name, text in after if text != getattr(before, name)})
    if form.start or form.end:
        form = form.but(start=after.start, end=after.end)
    with suppress(Refusal, Unclear):
        revise_request(request, form, today=today)
        return form
    return None


def _request(outline: _Outline, trip: Trip) -> Request:
    assert trip.request
    request = trip.request.but(origin=outline.origin, start=outline.dates[0], end=outline.dates[-1])
    nights = [(leaving - arriving).days for arriving, leaving in pairwise(outline.dates)]
    has_nights_on_the_way = any(a.last_day != b.first_day for a, b in pairwise(trip.stays))
    if len(trip.stays) == 1 or has_nights_on_the_way or min(nights) < 1:
        return request
    towns = [trip.stays[index].town.model_dump(include=set(Location.model_fields)) for index in outline.stays]
    destinations = tuple(Destination(**town, nights=count) for town, count in zip(towns, nights, strict=True))
    return request.but(destinations=destinations, in_order=True)


def _stays_at_ends(journey: Booking, trip: Trip) -> tuple[int | None, int | None]:
    origin, destination = ends_of(journey, trip)
    leaves, reaches = stay_at(origin, trip), stay_at(destination, trip)
    if origin and destination and leaves is not None and leaves == reaches:  # only the nearer end is the stay's
        town = trip.stays[leaves].town
        return (leaves, None) if origin.km_to(town) < destination.km_to(town) else (None, reaches)
    return leaves, reaches


def _goes_backwards(bookings: Sequence[Booking], trip: Trip) -> bool:
    """Whether the journeys run against an order of towns that Waybook chose."""
    assert trip.request
    last = len(trip.stays) - 1
    if trip.request.in_order or trip.bookings or not last:
        return False
    backwards = {(None, last), (0, None), *((index + 1, index) for index in range(last))}
    journeys = [_stays_at_ends(booking, trip) for booking in bookings if booking.kind in MODES]
    return bool(journeys) and set(journeys) <= backwards


def _shift_to(bookings: Sequence[Booking], outline: _Outline, trip: Trip) -> None:
    """Dates that were only assumed give way to the first that are booked, however far off."""
    arrivals = [
        b.end.date() for b in bookings if b.kind in MODES and _stays_at_ends(b, trip) == (None, outline.stays[0])
    ]
    shifts = [day - outline.dates[0] for day in arrivals] or [
        hotel.start.date() - outline.dates[outline.stays.index(stay)]
        for hotel in bookings
        if hotel.kind == "stay" and (stay := _stay_of(hotel, trip)) is not None
    ]
    outline.dates = [day + min(shifts, default=timedelta()) for day in outline.dates]


def _stay_of(hotel: Booking, trip: Trip) -> int | None:
    place = hotel.place
    return stay_at(place.point or town_of(Venue(town=place.area), trip), trip) if place else None


def _follow_journey(journey: Booking, outline: _Outline, trip: Trip) -> None:
    origin, destination = ends_of(journey, trip)
    ends = _stays_at_ends(journey, trip)
    if ends == (None, outline.stays[0]) and _move(
        outline, 0, journey.end.date(), also=(journey.end - SMALL_HOURS).date()
    ):
        if origin and not (outline.origin and outline.origin.km_to(origin) <= SERVES_KM):
            outline.origin = origin
    elif ends == (outline.stays[-1], None):
        if _move(outline, len(outline.stays), journey.start.date(), also=(journey.start - SMALL_HOURS).date()):
            outline.origin = outline.origin or destination
    elif ends[1] is not None and ends in list(pairwise(outline.stays)):
        _move(outline, outline.stays.index(ends[1]), journey.end.date())


def _follow_hotel(hotel: Booking, outline: _Outline, trip: Trip) -> None:
    """It moves only the days of going from one town to the next."""
    if (stay := _stay_of(hotel, trip)) is not None:
        at = outline.stays.index(stay)
        if at > 0 and hotel.start.date() < outline.dates[at]:
            _move(outline, at, hotel.start.date())
        if at + 1 < len(outline.stays) and hotel.end.date() > outline.dates[at + 1]:
            _move(outline, at + 1, hotel.end.date())


def _move(outline: _Outline, index: int, day: date, also: date | None = None) -> bool:
    """Moves one of the dates, unless that would take it far or past its neighbours. `also` would do as well."""
    dates = outline.dates
    if dates[index] in (day, also):
        return True
    earliest = dates[index - 1] + timedelta(days=1) if index else dates[0] - MARGIN
    latest = dates[index + 1] - timedelta(days=1) if index + 1 < len(dates) else dates[-1] + MARGIN
    if earliest <= day <= latest:
        dates[index] = day
    return dates[index] == day
