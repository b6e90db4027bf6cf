"""What a way costs the whole party."""

import math
from datetime import date

from planner.atlas.countries import country
from planner.schedule.route.way import Way, from_dollars, in_dollars
from planner.trip.money import PriceRange
from planner.trip.request import Request

CAR_SEATS = 5
CAR_HIRE_DOLLARS = 100  # a day with a one-way fee, at American prices
LAP_AGE = 2  # a younger child needs no seat
HALF_FARE_AGE = 12  # except in the air
LAP_FARE = 0.1
BUSINESS_FARE = 3.8  # times economy
BUSINESS_BUDGET_SHARE = 0.4  # the most of a budget that a business return may take
BUSY_MONTHS = {7: 1.2, 8: 1.2, 12: 1.15, 6: 1.1, 1: 0.9, 2: 0.9, 11: 0.9}  # air fares against the year's average
FLIGHT_SPREAD, OTHER_SPREAD = 0.3, 0.25  # either side of the usual fare


def party_dollars(way: Way, request: Request, own_car: bool = False) -> float:
    """In economy, in an average month."""
    if way.mode == "car":
        hire = 0 if own_car else CAR_HIRE_DOLLARS * country(way.start.country).price_level
        return (way.dollars + hire) * math.ceil(request.people / CAR_SEATS)
    on_laps = sum(age < LAP_AGE for age in request.child_ages)
    half_fares = 0 if way.mode == "flight" else sum(LAP_AGE <= age < HALF_FARE_AGE for age in request.child_ages)
    return way.dollars * (request.people - on_laps * (1 - LAP_FARE) - half_fares / 2)


def cabin(way: Way, request: Request) -> str:
    if way.mode != "flight":
        return ""
    if request.style != "luxury" or not way.long_haul:
        return "economy"
    business_return = 2 * party_dollars(way, request) * BUSINESS_FARE
    too_dear = request.budget and business_return > BUSINESS_BUDGET_SHARE * in_dollars(request.budget)
    return "economy" if too_dear else "business"


def fare_range(way: Way, request: Request, day: date, own_car: bool) -> PriceRange:
    dollars, spread = party_dollars(way, request, own_car), OTHER_SPREAD
    if way.mode == "flight":
        dollars *= BUSY_MONTHS.get(day.month, 1) * (BUSINESS_FARE if cabin(way, request) == "business" else 1)
        spread = FLIGHT_SPREAD
    low, high = (from_dollars(dollars * share, request.currency) for share in (1 - spread, 1 + spread))
    return PriceRange(low=low, high=high)
