"""A packing list that follows from the weather, the countries and the plan."""

from collections.abc import Iterator, Sequence

from planner.atlas.countries import country
from planner.trip.location import Location
from planner.trip.parts import DayWeather, PackingItem
from planner.trip.place import PlaceKind
from planner.trip.plan import Day
from planner.trip.request import Request
from planner.trip.text import counted, listed

DAYS_BETWEEN_WASHES = 7
FOR_NIGHTS_BELOW = ((3, "Warm coat, hat and gloves"), (11, "Jacket and a warm layer"), (18, "A light layer"))  # °C
WARM_DAY = 24  # °C
SOME_RAIN = 0.2  # chance on a day
LONG_WALK_KM = 4
FOR_PLACES: dict[str, tuple[PlaceKind, ...]] = {
    "Clothes that cover shoulders and knees": ("church", "temple", "mosque", "synagogue"),
    "Shoes that slip off easily": ("temple", "mosque"),
    "Swimwear and a towel": ("beach", "spa"),
    "Trail shoes and a water bottle": ("hike",),
    "Something smart to wear": ("theatre",),
}


def for_the_trip(request: Request, towns: Sequence[Location], weather: Sequence[DayWeather]) -> tuple[PackingItem, ...]:
    items = (*_essentials(request, towns), *_for_weather(weather))
    return tuple(PackingItem(name=name, why=why) for name, why in items)


def for_the_days(days: Sequence[Day]) -> tuple[PackingItem, ...]:
    places = [stop.place for day in days for stop in day.stops if stop.kind == "sight" and stop.place]
    items = []
    for name, kinds in FOR_PLACES.items():
        if visited := [place.name for place in places if place.kind in kinds]:
            items.append(PackingItem(name=name, why=f"For {listed(visited[:2])}"))
    walks = [day.walked_km for day in days]
    if max(walks, default=0) >= LONG_WALK_KM:
        why = f"Up to {max(walks):.0f} km a day on foot between stops"
        items.append(PackingItem(name="Comfortable walking shoes", why=why))
    if any(day.tired for day in days):
        items.append(PackingItem(name="Eye mask and earplugs", why="For the long journey"))
    return tuple(items)


def _essentials(request: Request, towns: Sequence[Location]) -> Iterator[tuple[str, str]]:
    home = country(request.origin.country) if request.origin else None
    abroad = [country(code) for code in dict.fromkeys(town.country for town in towns) if country(code) != home]
    yield ("Passport", "And a copy kept apart from it") if abroad else ("Photo ID", "")
    yield "Bank cards and some cash", listed(dict.fromkeys(each.currency for each in abroad))
    yield "Phone and charger", ""
    for each in abroad:
        if each.plugs and not (home and set(home.plugs) <= set(each.plugs)):
            yield f"Plug adapter for {each.name}", f"Sockets are type {listed(each.plugs, 'or')}"
    days = len(request.dates)
    laundry = "Plan on a wash each week" if days > DAYS_BETWEEN_WASHES else ""
    yield f"Clothes for {counted(min(days, DAYS_BETWEEN_WASHES), 'day')}", laundry
    yield "Toiletries and medicines", ""
    if request.children:
        yield "Snacks and games", "For children on journeys and in queues"
    if request.diet and abroad:
        yield "A card explaining your diet in the local language", listed(request.diet).capitalize()
    if request.purpose == "business":
        yield "Work clothes and laptop", ""


def _for_weather(weather: Sequence[DayWeather]) -> Iterator[tuple[str, str]]:
    coldest, hottest = min(day.low for day in weather), max(day.high for day in weather)
    if layer := next((name for limit, name in FOR_NIGHTS_BELOW if coldest < limit), None):
        yield layer, f"Nights go down to about {coldest:.0f} °C"
    if hottest >= WARM_DAY:
        yield "Light clothes, sun cream and a hat", f"Days reach about {hottest:.0f} °C"
    if (chance := max(day.rain_chance for day in weather)) >= SOME_RAIN:
        yield "Umbrella or rain jacket", f"Up to a {chance:.0%} chance of rain a day"
