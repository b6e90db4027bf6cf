"""Estimates for a town whose guide is missing or silent, scaled from its country's price level."""

from datetime import time
from decimal import Decimal

from planner.atlas.countries import country
from planner.atlas.money import rates
from planner.trip.guide import DailyCosts, MealTimes, Transit
from planner.trip.location import Location
from planner.trip.money import Money, PriceRange
from planner.trip.place import Place, Style
from planner.trip.source import ESTIMATE
from planner.trip.text import slug

# US dollars at US prices: a double room, low and high, and one adult's food for a day.
US_COSTS: dict[Style, tuple[int, int, int]] = {
    "budget": (60, 110, 36),
    "mid-range": (125, 215, 70),
    "luxury": (320, 600, 160),
}
US_BUS_FARE = 2
US_TAXI_RIDE = 16
# What visitors buy is partly priced for visitors, so it varies less than prices at large. Luxury varies least.
PRICED_FOR_VISITORS: dict[Style, float] = {"budget": 0.0, "mid-range": 0.15, "luxury": 0.45}
BUS_NETWORK_POPULATION = 50_000

DINNER_HOURS = {
    time(21): "ES AR UY",
    time(20): "IT PT GR CY MT BR CL MX TR MA TN EG LB AE IN HR RS",
    time(19, 30): "FR BE MC",
    time(18, 30): "NL DK NO SE FI CH CN TW KR VN NZ",
}
LATE_LUNCH_COUNTRIES = {"ES", "MX", "GR"}


def typical_costs(town: Location) -> dict[Style, DailyCosts]:
    return {
        style: DailyCosts(
            room=PriceRange(low=_local_price(low, town, style), high=_local_price(high, town, style)),
            food=_local_price(food, town, style),
        )
        for style, (low, high, food) in US_COSTS.items()
    }


def typical_transit(town: Location) -> Transit:
    taxi = _local_price(US_TAXI_RIDE, town, "budget")
    if town.population < BUS_NETWORK_POPULATION:
        return Transit(main="taxi", fare=taxi, taxi_ride=taxi)
    return Transit(main="bus", fare=_local_price(US_BUS_FARE, town, "budget"), taxi_ride=taxi)


def typical_meal_times(town: Location) -> MealTimes:
    usual = MealTimes()
    dinner = next((hour for hour, codes in DINNER_HOURS.items() if town.country in codes.split()), usual.dinner)
    return MealTimes(lunch=time(14) if town.country in LATE_LUNCH_COUNTRIES else usual.lunch, dinner=dinner)


def town_centre(town: Location) -> Place:
    return Place(
        id=f"{slug(town.label)}/centre",
        role="stay",
        kind="neighbourhood",
        name=f"Central {town.name}",
        lat=town.lat,
        lon=town.lon,
        source=ESTIMATE,
    )


def _local_price(dollars: int, town: Location, style: Style) -> Money:
    facts = country(town.country)
    level = PRICED_FOR_VISITORS[style] + (1 - PRICED_FOR_VISITORS[style]) * facts.price_level
    price = Money(amount=Decimal(f"{dollars * level:.2f}"), currency="USD")
    local = rates().convert(price, facts.currency)
    return local.roughly() if local.amount >= 10 else local
