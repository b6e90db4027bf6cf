"""A whole trip, as the window, the command line and its JSON show it."""

from datetime import date, datetime
from typing import Literal

from planner.trip.cost import Cost
from planner.trip.errors import Question
from planner.trip.journey import Hop, Stay
from planner.trip.money import Money, PriceRange, Rates
from planner.trip.notebook import Expense
from planner.trip.parts import Bed, Parts
from planner.trip.plan import Booking, Day, Idea
from planner.trip.progress import Progress
from planner.trip.request import Request
from planner.trip.section import Section
from planner.trip.value import Value

MAX_TITLE = 200  # characters

# "unfinished" is a run that is going on now, or was stopped or killed and can be resumed.
Status = Literal["unfinished", "asking", "ready"]


class Prose(Value):
    overview: str = ""
    day_notes: dict[date, str] = {}
    tips: tuple[str, ...] = ()
    written_by: str = ""  # the model's name, where one wrote any of it


class TripSummary(Value):
    id: str
    title: str
    status: Status
    start: date | None = None
    end: date | None = None
    destinations: tuple[str, ...] = ()
    updated: datetime


class Trip(Value):
    id: str
    title: str
    status: Status
    text: str  # as typed
    question: Question | None = None
    request: Request | None = None
    stays: tuple[Stay, ...] = ()
    hops: tuple[Hop, ...] = ()  # each with the chosen way first
    beds: tuple[Bed, ...] = ()  # the one chosen for each stay
    days: tuple[Day, ...] = ()
    ideas: tuple[Idea, ...] = ()
    bookings: tuple[Booking, ...] = ()
    cost: Cost | None = None
    rates: Rates | None = None
    expenses: tuple[Expense, ...] = ()
    spent: Money | None = None
    packed: dict[str, bool] = {}
    prose: Prose = Prose()
    to_do: tuple[str, ...] = ()  # before leaving
    parts: Parts = Parts()
    sections: tuple[Section, ...] = ()
    steps: tuple[Progress, ...] = ()  # how each step of the graph last ended
    warnings: tuple[str, ...] = ()
    last_change: str = ""  # what the latest change really did
    can_undo: bool = False
    can_redo: bool = False

    def priced(self, price: Money | PriceRange | None) -> str:
        """A price as it is paid, with its worth in the traveller's currency beside it."""
        if price is None:
            return ""
        low, high = (price, price) if isinstance(price, Money) else (price.low, price.high)
        if not high.amount:
            return "Free"
        if not (self.rates and self.request) or low.currency == self.request.currency:
            return str(price)
        return self.rates.with_worth(price, self.request.currency)


class Version(Value):
    """A state of the trip that can be restored."""

    id: str
    made: datetime
    change: str
    current: bool
