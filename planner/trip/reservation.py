"""A booking as its confirmation words it, before its dates, zones and places are worked out."""

from planner.trip.location import Point
from planner.trip.plan import BookingKind
from planner.trip.value import Value


class Venue(Value):
    """An airport, station, hotel or hall."""

    name: str = ""
    code: str = ""  # IATA
    town: str = ""
    address: str = ""
    point: Point | None = None


class Reservation(Value):
    kind: BookingKind
    name: str = ""  # of a journey: its carrier and number
    start: str = ""
    end: str = ""
    venue: Venue = Venue()  # of a journey: where it leaves from
    destination: Venue = Venue()
    reference: str = ""
    price: str = ""
    currency: str = ""
    cancelled: bool = False
    calendar_id: str = ""  # when it is an entry in a calendar
