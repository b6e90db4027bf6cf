"""What a file holds, before it is compared with the trip."""

from collections.abc import Iterable
from typing import NamedTuple

from planner.trip.errors import Refusal
from planner.trip.plan import Booking
from planner.trip.reservation import Reservation
from planner.trip.saved import MAX_PLACES, SavedPlace
from planner.trip.units import MEGABYTE

MAX_BYTES = 50 * MEGABYTE  # unpacked too


class Remark(NamedTuple):
    """About something that does not come in, or not as it stands."""

    name: str
    why: str


class LeftOut(Remark):
    pass


class Prose(NamedTuple):
    """A confirmation with no markup, which only a model can read."""

    text: str


Item = SavedPlace | Reservation | Booking | Prose | Remark


class Unreadable(Exception):
    """Its message goes on from the file's name: "is empty"."""


def check_count(places: int) -> None:
    if places > MAX_PLACES:
        raise Unreadable(f"has more than the limit of {MAX_PLACES:,} places")


def check_size(size: int, verb: str = "is") -> None:
    if size > MAX_BYTES:
        raise Unreadable(f"{verb} more than the limit of {MAX_BYTES // MEGABYTE} MB")


def gathered(items: Iterable[Item], name: str) -> list[Item]:
    """Readers are lazy, so one that passes the limit is stopped there."""
    found: list[Item] = []
    places = 0
    try:
        for item in items:
            found.append(item)
            places += type(item) is not Remark
            check_count(places)
        if not found:
            raise Unreadable("holds no places or bookings")
    except Unreadable as cause:
        raise Refusal(f"{name} {cause}.") from cause
    return found
