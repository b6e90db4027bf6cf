"""What is known about one destination. Everything but its name and position may be missing."""

from datetime import time
from typing import Annotated, Literal

from pydantic import Field

from planner.trip.location import Point
from planner.trip.money import Currency, Money, PriceRange
from planner.trip.place import Diet, Place, Role, Style, Theme
from planner.trip.source import Source
from planner.trip.value import Value

Mode = Literal["flight", "train", "bus", "car", "ferry"]
EventKind = Literal["music", "sport", "arts", "comedy", "family", "film", "culture", "food"]
Monthly = Annotated[tuple[float, ...], Field(min_length=12, max_length=12)]


class Area(Point):
    """A neighbourhood. Those with `styles` are good to sleep in; all are good to eat in."""

    name: str
    aliases: tuple[str, ...] = ()
    why: str
    styles: tuple[Style, ...] = ()
    themes: tuple[Theme, ...] = ()

    def as_place(self, id: str, role: Role, source: Source) -> Place:
        return Place(
            id=id,
            role=role,
            kind="neighbourhood",
            name=self.name,
            lat=self.lat,
            lon=self.lon,
            description=self.why,
            source=source,
        )


class Dish(Value):
    name: str
    description: str
    diets: tuple[Diet, ...] = ()
    sweet: bool = False  # a dessert, snack or drink, so never offered as a meal


class Transfer(Value):
    """A way between an airport and the centre."""

    airport: str  # IATA code
    name: str
    mode: Literal["train", "metro", "bus", "taxi", "boat", "plane"]
    minutes: int
    fare: Money | None = None
    per: Literal["person", "vehicle"] = "person"
    every_minutes: int | None = None


class Pass(Value):
    name: str
    price: Money
    days: int | None = None
    description: str


class Transit(Value):
    """Getting around."""

    main: Literal["metro", "bus", "taxi", "walk"] = "bus"  # how a visitor covers what is too far to walk
    summary: str = ""
    fare: Money | None = None  # one ride: for a person, or for the vehicle where `main` is taxi
    taxi_ride: Money | None = None  # about 5 km
    passes: tuple[Pass, ...] = ()
    tips: tuple[str, ...] = ()


class Festival(Value):
    name: str
    when: str  # the date part of opening_hours syntax, such as "Jul 17", "May Sa[3]" or "easter"
    approximate: bool = False  # the dates move from year to year, somewhere within `when`
    kind: EventKind = "culture"
    venue: str = ""
    description: str


class Climate(Value):
    high: Monthly  # mean daily maximum, °C
    low: Monthly
    rain: Monthly  # mm
    wet_days: Monthly  # days with 1 mm or more
    source: Source


class DailyCosts(Value):
    room: PriceRange  # a double room for a night, in the shoulder season
    food: Money  # one adult for a day


class MealTimes(Value):
    """When locals usually sit down."""

    lunch: time = time(12, 30)
    dinner: time = time(19)


class Connection(Value):
    """The usual way overland or by sea to another guide's destination. It holds in both directions."""

    to: str  # the other guide's id
    mode: Mode
    minutes: int  # station to station
    fare: Money  # an adult, one way


class DayTrip(Value):
    """An outing from the destination. Its places name it in `day_trip`."""

    name: str
    mode: Mode
    minutes: int  # one way, from the centre to the first sight
    fare: Money  # an adult, one way


class GuideSummary(Point):
    """Enough of a guide to list it or to choose it for a tour."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    country: str
    zone: str
    regions: tuple[str, ...] = ()  # formal or not, such as "Tuscany" or "Kansai"
    summary: str = ""
    themes: tuple[Theme, ...] = ()
    importance: float = Field(1, ge=1, le=5)  # 5 is where nearly every first visit to the country goes
    ideal_days: int = 2
    source: Source


class Guide(GuideSummary):
    currency: Currency
    airports: tuple[str, ...] = ()  # IATA codes, the main one first
    places: tuple[Place, ...] = ()
    areas: tuple[Area, ...] = ()
    dishes: tuple[Dish, ...] = ()
    meal_times: MealTimes = MealTimes()
    transfers: tuple[Transfer, ...] = ()
    transit: Transit = Transit()
    connections: tuple[Connection, ...] = ()
    day_trips: tuple[DayTrip, ...] = ()
    festivals: tuple[Festival, ...] = ()
    climate: Climate | None = None
    costs: dict[Style, DailyCosts] = Field(default_factory=dict)
    peak_months: tuple[int, ...] = ()
    low_months: tuple[int, ...] = ()
    dining: str = ""
    tipping: str = ""
    etiquette: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()

    def with_role(self, role: Role) -> tuple[Place, ...]:
        return tuple(place for place in self.places if place.role == role)
