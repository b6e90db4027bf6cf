"""Compares what a file holds with the trip, to find what is new."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from planner.imports.connecting import is_leg_of, joined_up
from planner.imports.contents import Item, LeftOut, Remark
from planner.imports.fitting import revision_for
from planner.imports.matching import Matcher
from planner.imports.moments import is_during
from planner.imports.reading import Outcome, Reading
from planner.imports.resolving import booking_from
from planner.schedule.route.booked import MODES, check_booking
from planner.schedule.saved import IN_TOWN_KM
from planner.trip.errors import Refusal
from planner.trip.location import Point
from planner.trip.place import Place
from planner.trip.plan import Booking
from planner.trip.reservation import Reservation
from planner.trip.saved import SavedPlace
from planner.trip.trip import Trip

MOST_BOOKINGS = 60  # in one file; the days are planned again for each
FAR_AWAY = "It is far from the trip's towns, so it is kept as an idea but never planned."
OTHER_DATES = "It is not on the trip's dates. It keeps its own until you change the trip's or remove it."


@dataclass
class Comparison:
    trip: Trip
    saved: Sequence[SavedPlace]
    guide_places: Sequence[Place]
    today: date
    _there: list[str] = field(default_factory=list)
    _left_out: list[Outcome] = field(default_factory=list)
    _remarks: list[Outcome] = field(default_factory=list)

    def reading(self, source: str, items: Sequence[Item]) -> Reading:
        matcher = Matcher(self.guide_places, [stay.town for stay in self.trip.stays])
        for item in items:
            if isinstance(item, Remark):
                (self._left_out if isinstance(item, LeftOut) else self._remarks).append(Outcome(**item._asdict()))
        places = self._new_places([item for item in items if isinstance(item, SavedPlace)], matcher)
        booked, cancelled = self._bookings([each for each in items if isinstance(each, Reservation | Booking)], matcher)
        if len(booked) > MOST_BOOKINGS:
            raise Refusal(f"{source} has {len(booked)} bookings for this trip; the limit is {MOST_BOOKINGS} at a time.")
        bookings, absorbed = self._new_bookings(booked)
        revision = revision_for(bookings, self.trip, self.today) if bookings else None
        for booking in bookings:
            if not (is_during(booking.start.date(), self.trip) or (revision and revision.start)):
                self._remarks.append(Outcome(name=booking.name, why=OTHER_DATES))
        gone = {booking.id for booking in (*absorbed, *cancelled)} - {booking.id for booking in (*booked, *bookings)}
        return Reading(
            source=source,
            places=tuple(places),
            bookings=tuple(bookings),
            withdrawn=tuple(booking for booking in self.trip.bookings if booking.id in gone),
            revision=revision,
            already_there=tuple(self._there),
            left_out=tuple(self._left_out),
            remarks=tuple(self._remarks),
        )

    def _new_places(self, places: Sequence[SavedPlace], matcher: Matcher) -> list[SavedPlace]:
        """A place that comes again keeps its first name, and gains any new note."""
        known = {place.id: place for place in self.saved}
        new: dict[str, SavedPlace] = {}
        for place in places:
            point = None if place.lat is None or place.lon is None else Point(lat=place.lat, lon=place.lon)
            if place.id not in known and (match := matcher.match(place.name, point)):
                place = place.but(match=match)
            id = place.id
            if (earlier := known.get(id)) is None:
                known[id] = new[id] = place
                if point and not place.match and all(point.km_to(stay.town) > IN_TOWN_KM for stay in self.trip.stays):
                    self._remarks.append(Outcome(name=place.name, why=FAR_AWAY))
            elif place.note not in earlier.note:
                known[id] = new[id] = earlier.but(note=f"{earlier.note}\n{place.note}".strip())
            elif id in new:
                self._left_out.append(Outcome(name=place.name, why="It is listed twice."))
            else:
                self._there.append(place.name)
        return list(new.values())

    def _bookings(
        self, items: Sequence[Reservation | Booking], matcher: Matcher
    ) -> tuple[list[Booking], list[Booking]]:
        """Those that stand and those that are cancelled. A mail repeats each for every passenger, and its total too."""
        booked: dict[str, Booking] = {}
        cancelled = []
        for item in items:
            try:
                booking = item if isinstance(item, Booking) else booking_from(item, self.trip, matcher)
                check_booking(booking)
            except Refusal as refusal:
                self._left_out.append(Outcome(name=item.name or f"A {item.kind} booking", why=str(refusal)))
                continue
            if isinstance(item, Reservation) and item.cancelled:
                cancelled.append(booking)
                self._left_out.append(Outcome(name=booking.name, why="It is cancelled."))
            elif booking.id not in booked:
                paid = {(other.reference, other.price) for other in booked.values() if other.reference}
                booked[booking.id] = booking.but(price=None) if (booking.reference, booking.price) in paid else booking
        return list(booked.values()), [whole for whole, _ in joined_up(cancelled, self.trip)]

    def _new_bookings(self, booked: Sequence[Booking]) -> tuple[list[Booking], list[Booking]]:
        """With the trip's own bookings that have become legs of them."""
        fresh = []
        for booking in booked:
            if any(is_leg_of(booking, other) or _is_same(booking, other) for other in self.trip.bookings):
                self._there.append(booking.name)
            else:
                fresh.append(booking)
        earlier = [booking for booking in self.trip.bookings if booking.id not in {each.id for each in fresh}]
        wholes = [each for each in joined_up([*earlier, *fresh], self.trip) if any(leg in fresh for leg in each[1])]
        return [whole for whole, _ in wholes], [leg for _, legs in wholes for leg in legs if leg in earlier]


def _is_same(new: Booking, old: Booking) -> bool:
    """Whatever each is called, unless the new one tells more."""
    tells_more = (new.price and new.price != old.price) or (new.reference and new.reference != old.reference)
    same_times = new.start.timestamp() == old.start.timestamp() and new.end.timestamp() == old.end.timestamp()
    if new.id == old.id:
        return same_times and not tells_more
    return same_times and new.kind == old.kind and (new.kind in MODES or new.name == old.name)
