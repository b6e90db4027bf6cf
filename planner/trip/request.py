"""What the traveller asks for."""

from datetime import date, time, timedelta
from typing import Literal

from pydantic import Field

from planner.trip.guide import EventKind, Mode
from planner.trip.location import Location
from planner.trip.money import Currency, Money
from planner.trip.place import Diet, Style, Theme
from planner.trip.value import Value

MAX_DAYS = 90
MAX_CITIES = 20
MAX_CHARACTERS = 10_000

Purpose = Literal["leisure", "business", "family", "adventure", "romantic", "solo"]
Pace = Literal["relaxed", "moderate", "packed"]
Side = Literal["north", "south", "east", "west"]


class Destination(Location):
    nights: int | None = None
    first_day: date | None = None  # the stay must cover these days
    last_day: date | None = None
    towns: int | None = None  # "three cities in Texas"
    sides: tuple[Side, ...] = ()  # "north-west Spain"


class Request(Value):
    text: str = ""
    destinations: tuple[Destination, ...] = Field(min_length=1, max_length=MAX_CITIES)
    in_order: bool = False  # "Rome, then Florence"
    origin: Location | None = None
    start: date
    end: date
    adults: int = Field(1, ge=1)
    children: int = Field(0, ge=0)
    child_ages: tuple[int, ...] = ()
    budget: Money | None = None  # for the whole party and the whole trip
    currency: Currency = "USD"  # the budget's, when there is one
    style: Style = "mid-range"
    purpose: Purpose | None = None
    pace: Pace = "moderate"
    interests: tuple[Theme, ...] = ()
    dislikes: tuple[Theme, ...] = ()
    wishes: tuple[str, ...] = ()  # likes and must-sees in the traveller's words: "jazz bars", "the Louvre"
    avoid: tuple[str, ...] = ()  # the same for what they would skip
    event_kinds: tuple[EventKind, ...] = ()
    diet: tuple[Diet, ...] = ()
    travel_by: tuple[Mode, ...] = ()
    not_by: tuple[Mode, ...] = ()
    passport: str | None = None  # ISO 3166 alpha-2
    limited_mobility: bool = False
    first_visit: bool = True
    earliest_start: time | None = None
    latest_end: time | None = None
    assumed: tuple[str, ...] = ()  # names of the fields above that hold an assumption, not the traveller's words

    @property
    def people(self) -> int:
        return self.adults + self.children

    @property
    def dates(self) -> tuple[date, ...]:
        return dates_between(self.start, self.end)


class Wish(Value):
    """A request that names no destination."""

    origin: Location | None = None
    start: date
    end: date
    adults: int = 1
    children: int = 0
    budget: Money | None = None
    style: Style = "mid-range"
    interests: tuple[Theme, ...] = ()
    dislikes: tuple[Theme, ...] = ()
    within: str | None = None  # a continent


class Form(Value):
    """The request's fields as typed, in the window or as flags. None is untouched; an empty text clears the field."""

    destinations: str | None = Field(None, title="Destinations", description="towns, regions or countries")
    origin: str | None = Field(None, title="From", description="where the journey starts")
    start: str | None = Field(None, title="First day", description="the first day at the destination")
    end: str | None = Field(None, title="Last day", description="the last day at the destination")
    adults: str | None = Field(None, title="Adults", description="how many adults")
    children: str | None = Field(None, title="Children", description="how many children, and their ages if you like")
    budget: str | None = Field(None, title="Budget", description="for the whole party and trip, such as 3000 USD")
    currency: str | None = Field(None, title="Currency", description="the currency to show costs in")
    style: str | None = Field(None, title="Style", description="budget, mid-range or luxury")
    purpose: str | None = Field(None, title="Purpose", description="such as leisure, family, romantic or business")
    pace: str | None = Field(None, title="Pace", description="relaxed, moderate or packed")
    interests: str | None = Field(None, title="Interests", description="what you like, and places you must see")
    dislikes: str | None = Field(None, title="Dislikes", description="what you would skip")
    events: str | None = Field(None, title="Events", description="music, sport, arts, comedy, family or film")
    diet: str | None = Field(None, title="Diet", description="such as vegetarian, halal or gluten-free")
    travel_by: str | None = Field(None, title="Travel by", description="such as train, or no flights")
    passport: str | None = Field(None, title="Passport", description="the country of your passport")
    mobility: str | None = Field(None, title="Mobility", description="full or limited")
    earliest_start: str | None = Field(None, title="Start no earlier than", description="a time, such as 10:00")
    latest_end: str | None = Field(None, title="Back by", description="a time, such as 21:00")


def dates_between(first: date, last: date) -> tuple[date, ...]:
    return tuple(first + timedelta(days=offset) for offset in range((last - first).days + 1))
