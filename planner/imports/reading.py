"""What an import would bring in and what it would not, and why."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from planner.trip.change import AddBooking, AddIdeas, Change, RemoveBooking, Revise
from planner.trip.plan import Booking
from planner.trip.request import Form
from planner.trip.saved import SavedPlace
from planner.trip.text import counted, joined
from planner.trip.value import Value

MOST_NAMED = 12  # under one heading


class Outcome(Value):
    name: str
    why: str


class Part(NamedTuple):
    heading: str
    lines: list[str]


class Reading(Value):
    source: str  # the file's name
    places: tuple[SavedPlace, ...] = ()
    bookings: tuple[Booking, ...] = ()
    withdrawn: tuple[Booking, ...] = ()  # of the trip's: cancelled, or now part of a longer journey
    revision: Form | None = None  # what the bookings change in the request
    already_there: tuple[str, ...] = ()
    left_out: tuple[Outcome, ...] = ()
    remarks: tuple[Outcome, ...] = ()  # on what does come in
    read_by: str = ""  # the model, where one read it

    @property
    def needs_confirming(self) -> bool:
        return bool(self.bookings or self.withdrawn)

    @property
    def changes(self) -> list[Change]:
        """Places come last, so that making room for a booking does not choose every sight afresh."""
        return [
            *(RemoveBooking(booking=booking.id) for booking in self.withdrawn),
            *([Revise(form=self.revision)] if self.revision else []),
            *(AddBooking(booking=booking) for booking in self.bookings),
            *([AddIdeas(places=self.places)] if self.places else []),
        ]

    @property
    def summary(self) -> str:
        matched = sum(place.match is not None for place in self.places)
        unlocated = sum(place.lat is None and not (place.match and place.match.point) for place in self.places)
        counts = (
            (len(self.bookings), counted(len(self.bookings), "booking")),
            (len(self.places), counted(len(self.places), "place")),
            (matched, f"{matched} matched to the guide"),
            (unlocated, f"{unlocated} unlocated"),
            (len(self.withdrawn), f"{counted(len(self.withdrawn), 'booking')} taken out"),
            (len(self.already_there), f"{len(self.already_there)} already in the trip"),
            (len(self.left_out), f"{len(self.left_out)} left out"),
        )
        return ", ".join([*([] if self.changes else ["nothing new"]), *(text for count, text in counts if count)])

    @property
    def parts(self) -> list[Part]:
        """The report, for a terminal or a window. Every booking is spelled out, since the traveller confirms them."""
        moved = [f"{Form.model_fields[name].title}: {text}" for name, text in self.revision or () if text]
        read = f"Bookings, as {self.read_by} read them" if self.read_by else "Bookings"
        parts = (
            Part(read, [_booking(booking) for booking in self.bookings]),
            Part("Taken out of the trip", [_booking(booking) for booking in self.withdrawn]),
            Part("The trip moves to fit", moved),
            Part("Places", _few(map(_place, self.places))),
            Part("Worth knowing", _few(_by_reason(self.remarks))),
            Part("Left out", _few(_by_reason(self.left_out))),
            Part("Already in the trip", _few(self.already_there)),
        )
        return [part for part in parts if part.lines]


def _booking(booking: Booking) -> str:
    start, end = booking.start, booking.end
    until = f"{end:%H:%M}" if end.date() == start.date() else f"{end:%a %d %b, %H:%M}"
    where = booking.place.name if booking.place and booking.place.name != booking.name else ""
    reference = booking.reference and f"reference {booking.reference}"
    when = f"{start:%a %d %b %Y, %H:%M} to {until}, local time"
    return joined(booking.name, where, when, reference, str(booking.price or ""))


def _place(place: SavedPlace) -> str:
    if place.match:
        return joined(
            place.name, "in the guide" + (f" as {place.match.name}" if place.match.name != place.name else "")
        )
    return joined(place.name, "unlocated" if place.lat is None else "")


def _by_reason(outcomes: Iterable[Outcome]) -> Iterator[str]:
    names: defaultdict[str, list[str]] = defaultdict(list)
    for outcome in outcomes:
        names[outcome.why].append(outcome.name)
    return (f"{', '.join(_few(each))}: {why}" for why, each in names.items())


def _few(lines: Iterable[str]) -> list[str]:
    every = list(lines)
    return every if len(every) <= MOST_NAMED else [*every[:MOST_NAMED], f"and {len(every) - MOST_NAMED:,} more"]
