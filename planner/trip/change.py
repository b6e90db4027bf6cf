"""The changes that can be made to a trip. Dragging, chatting and the command line all make these same values."""

from datetime import date, time
from typing import Annotated, Literal

from pydantic import Field

from planner.trip.notebook import NotebookChange
from planner.trip.place import Place
from planner.trip.plan import Booking
from planner.trip.request import Form
from planner.trip.saved import SavedPlace
from planner.trip.value import Value


class Move(Value):
    op: Literal["move"] = "move"
    stop: str
    day: date
    before: str | None = None  # a stop's id
    at: time | None = None  # with neither this nor `before`, it goes where it fits best
    last: bool = False  # after every other stop of the day


class Remove(Value):
    op: Literal["remove"] = "remove"
    stop: str


class Add(Value):
    op: Literal["add"] = "add"
    place: Place
    day: date | None = None  # None: on the day that it fits best
    before: str | None = None
    at: time | None = None
    last: bool = False


class Pin(Value):
    op: Literal["pin"] = "pin"
    stop: str
    pinned: bool = True


class Swap(Value):
    op: Literal["swap"] = "swap"
    stop: str
    place: Place | None = None  # None: something similar nearby


class SetLength(Value):
    op: Literal["set-length"] = "set-length"
    stop: str
    minutes: int = Field(ge=10, le=16 * 60)


class SetNote(Value):
    op: Literal["set-note"] = "set-note"
    stop: str
    note: str


class ReplanDay(Value):
    op: Literal["replan-day"] = "replan-day"
    day: date


class Revise(Value):
    """Change fields of the request: dates, party, budget, pace or any other."""

    op: Literal["revise"] = "revise"
    form: Form
    answers: dict[str, str] = {}  # by the key of a question that the form raised


class ChooseHotel(Value):
    op: Literal["choose-hotel"] = "choose-hotel"
    stay: int
    place: Place


class ChooseJourney(Value):
    op: Literal["choose-journey"] = "choose-journey"
    journey: str


class AddBooking(Value):
    op: Literal["add-booking"] = "add-booking"
    booking: Booking


class RemoveBooking(Value):
    op: Literal["remove-booking"] = "remove-booking"
    booking: str


class AddIdeas(Value):
    """The days stay as they are until they are next planned."""

    op: Literal["add-ideas"] = "add-ideas"
    places: tuple[SavedPlace, ...]


class AnotherVersion(Value):
    op: Literal["another-version"] = "another-version"


DayChange = Move | Remove | Add | Pin | Swap | SetLength | SetNote | ReplanDay
TripChange = Revise | ChooseHotel | ChooseJourney | AddBooking | RemoveBooking | AnotherVersion
Change = Annotated[DayChange | TripChange | NotebookChange | AddIdeas, Field(discriminator="op")]
