"""What each specialist finds."""

from datetime import date, time
from typing import Literal

from pydantic import ConfigDict

from planner.trip.guide import Area, DayTrip, Dish, EventKind, MealTimes, Transfer, Transit
from planner.trip.journey import Hop
from planner.trip.money import Money, PriceRange
from planner.trip.place import Place, Style
from planner.trip.plan import PartOfDay, Pick
from planner.trip.source import Link, Source
from planner.trip.value import Value


class Advice(Value):
    town: str
    topic: str
    text: str
    source: Source
    links: tuple[Link, ...] = ()


class Flights(Value):
    hops: tuple[Hop, ...] = ()


class Bed(Value):
    """A hotel, or a neighbourhood to look for one in."""

    place: Place
    style: Style
    why: str
    nightly: PriceRange | None  # for the whole party, in this season
    price_source: Source
    links: tuple[Link, ...] = ()


class Lodging(Value):
    rooms: int
    season: Literal["low", "shoulder", "peak"] = "shoulder"
    beds: tuple[Bed, ...]  # of every style; the best of each style first


class Hotels(Value):
    stays: tuple[Lodging, ...]


class Dining(Value):
    places: tuple[Place, ...] = ()  # those that fit the diet
    areas: tuple[Area, ...] = ()
    dishes: tuple[Dish, ...] = ()
    meal_times: MealTimes = MealTimes()
    daily: dict[Style, Money] = {}  # one adult's food for a day
    source: Source


class Restaurants(Value):
    stays: tuple[Dining, ...]
    reading: tuple[Advice, ...] = ()  # web pages, where no live list of restaurants could be had


class Activities(Value):
    picks: tuple[Pick, ...] = ()  # best first within each stay
    day_trips: tuple[tuple[DayTrip, ...], ...] = ()  # for each stay
    unmatched: tuple[str, ...] = ()  # wishes that nothing in the guides answers


class Conditions(Value):
    high: float  # °C
    low: float
    rain_chance: float  # 0 to 1


class DayWeather(Conditions):
    date: date
    stay: int
    parts: dict[PartOfDay, Conditions] = {}  # only from a forecast
    source: Source


class PackingItem(Value):
    name: str
    why: str = ""


class Info(Value):
    weather: tuple[DayWeather, ...] = ()
    cautions: tuple[str, ...] = ()
    packing: tuple[PackingItem, ...] = ()
    advice: tuple[Advice, ...] = ()


class EntryRule(Value):
    country: str
    passport: str | None
    requirement: Literal["citizen", "free movement", "visa-free", "authorisation", "on arrival", "visa", "not known"]
    summary: str
    max_days: int | None = None
    visa_type: str = ""
    processing_time: str = ""
    validity: str = ""
    cost: Money | None = None
    documents: tuple[str, ...] = ()
    links: tuple[Link, ...]
    source: Source


class Visa(Value):
    rules: tuple[EntryRule, ...]
    cautions: tuple[str, ...] = ()
    reading: tuple[Advice, ...] = ()  # web pages


class LocalTransport(Value):
    transfers: tuple[Transfer, ...] = ()
    transit: Transit
    daily: Money | None = None  # one adult
    source: Source


class Transport(Value):
    stays: tuple[LocalTransport, ...]


class Event(Value):
    name: str
    stay: int
    kind: EventKind | Literal["holiday"]
    first_day: date
    last_day: date
    approximate: bool = False
    starts: time | None = None
    venue: str = ""
    address: str = ""
    description: str = ""
    price: PriceRange | None = None
    links: tuple[Link, ...] = ()
    hotels_nearby: tuple[str, ...] = ()
    place: Place | None = None  # when it is something to go to, and so can be put in a day
    source: Source


class Events(Value):
    events: tuple[Event, ...] = ()


class Parts(Value):
    """None is a part that is not there yet, or whose specialist failed. A new specialist's part is an extra field."""

    model_config = ConfigDict(extra="allow")

    flights: Flights | None = None
    hotels: Hotels | None = None
    restaurants: Restaurants | None = None
    activities: Activities | None = None
    info: Info | None = None
    visa: Visa | None = None
    transport: Transport | None = None
    events: Events | None = None
