"""Where should I go? Weighs every built-in guide by theme, weather, journey and cost."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from planner.atlas.climate import climate_at
from planner.atlas.countries import country
from planner.guides.library import Library, town_of
from planner.guides.typical import typical_costs
from planner.schedule.route.fares import fare_range
from planner.schedule.route.way import Way, from_dollars, in_dollars
from planner.schedule.route.ways import Ways
from planner.trip.errors import Refusal
from planner.trip.guide import Guide
from planner.trip.location import Location
from planner.trip.money import Money
from planner.trip.place import Style, Theme
from planner.trip.request import Destination, Request
from planner.trip.source import BUILT_IN
from planner.trip.text import duration, fold, listed
from planner.trip.units import HOUR
from planner.trip.value import Value

FEWEST, MOST = 3, 5
MOST_IN_A_COUNTRY = 2
TOO_NEAR_HOME_KM = 80
WORTH_SHOWING = 3.0  # points behind the best, for a fourth or fifth suggestion

# Weather, from a month's mean daily high in °C and its rain in mm.
BEACH_HIGH, BEACH_RAIN = 24, 200
PLEASANT_HIGHS = (17, 29)
DEGREES_A_POINT = 6
RAIN_A_POINT = 150

THEME_POINTS = 4.0  # for matching every interest
DISLIKE_POINTS = 1.5
IMPORTANCE_POINTS = 0.3
TRAVEL_POINTS = 8.0  # for a journey that would take as long as the whole stay's waking hours
WAKING_HOURS = 14
OVER_BUDGET_POINTS = 5.0  # for costing twice the budget
EXTRAS = 0.45  # tickets and local transport, as a share of the day's food
ROOM_SEASONS = {"peak": 1.25, "low": 0.8}


class Suggestion(Value):
    location: Location
    reasons: tuple[str, ...]


class _Mark(NamedTuple):
    points: float
    reason: str


@dataclass(frozen=True)
class _Weighed:
    suggestion: Suggestion
    points: float
    fitting: bool  # it has a theme that was asked for, and is within the budget


def suggest_destinations(
    library: Library,
    *,
    origin: Location | None,
    start: date,
    end: date,
    people: int,
    budget: Money | None,
    style: Style,
    interests: Sequence[Theme],
    dislikes: Sequence[Theme],
    within: str = "",
) -> list[Suggestion]:
    """Three to five, best first; fewer only when fewer guides suit. `within` is a continent, or empty for anywhere."""
    reachable = [
        summary
        for summary in library.summaries()
        if summary.source == BUILT_IN
        and fold(within) in fold(country(summary.country).continent)
        and not (origin and origin.km_to(summary) < TOO_NEAR_HOME_KM)
    ]
    month = start + (end - start) / 2
    if "beaches" in interests:
        beaches = (library.guide(summary.id) for summary in reachable if "beaches" in summary.themes)
        guides = [guide for guide in beaches if _is_beach_weather(guide, month)]
    else:
        themed = [summary for summary in reachable if set(interests) & set(summary.themes)]
        guides = [library.guide(summary.id) for summary in (themed if len(themed) >= MOST else reachable)]
    if not guides:
        wanted = f"has beach weather in {month:%B}" if "beaches" in interests else "suits"
        raise Refusal(f"No built-in guide{f' in {within}' if within else ''} {wanted}. Name a place, or other dates.")
    request = Request(
        destinations=(Destination(**dict(town_of(guides[0]))),),  # each guide is weighed in its place
        origin=origin,
        start=start,
        end=end,
        adults=people,
        budget=budget,
        currency=budget.currency if budget else country(origin.country).currency if origin else "USD",
        style=style,
        interests=tuple(interests),
        dislikes=tuple(dislikes),
    )
    ways = Ways(request, library)
    return _shortlist([_weigh(guide, request, ways, month) for guide in guides])


def _shortlist(weighed: Collection[_Weighed]) -> list[Suggestion]:
    ranked = sorted(weighed, key=lambda each: (not each.fitting, -each.points))
    best, chosen = ranked[0], list[Suggestion]()
    for each in ranked:
        compatriots = sum(other.location.country == each.suggestion.location.country for other in chosen)
        good = each.fitting and each.points >= best.points - WORTH_SHOWING
        if compatriots < MOST_IN_A_COUNTRY and len(chosen) < (MOST if good else FEWEST):
            chosen.append(each.suggestion)
    rest = [each.suggestion for each in ranked if each.suggestion not in chosen]
    return chosen + rest[: max(FEWEST - len(chosen), 0)]


def _weigh(guide: Guide, request: Request, ways: Ways, month: date) -> _Weighed:
    town = town_of(guide)
    way = next(iter(ways.between(request.origin, town)), None) if request.origin else None
    cost = _cost(guide, request, way, month)
    marks = [_theme(guide, request), _weather(guide, month), *([_journey(way, request)] if way else []), cost]
    themed = not request.interests or bool(set(request.interests) & set(guide.themes))
    suggestion = Suggestion(location=town, reasons=tuple(mark.reason for mark in marks))
    return _Weighed(suggestion, sum(mark.points for mark in marks), themed and cost.points >= 0)


def _theme(guide: Guide, request: Request) -> _Mark:
    liked = [theme for theme in guide.themes if theme in request.interests]
    points = THEME_POINTS * len(liked) / max(len(request.interests), 1) + IMPORTANCE_POINTS * guide.importance
    if liked and liked[0] == guide.themes[0]:
        points += 1  # it is what the place is best known for
    points -= DISLIKE_POINTS * len(set(guide.themes) & set(request.dislikes))
    return _Mark(points, f"Known for {listed(liked or guide.themes[:3])}" if guide.themes else guide.summary)


def _high_and_rain(guide: Guide, month: date) -> tuple[float, float]:
    climate = guide.climate or climate_at(guide)
    return climate.high[month.month - 1], climate.rain[month.month - 1]


def _is_beach_weather(guide: Guide, month: date) -> bool:
    high, rain = _high_and_rain(guide, month)
    return high >= BEACH_HIGH and rain <= BEACH_RAIN


def _weather(guide: Guide, month: date) -> _Mark:
    high, rain = _high_and_rain(guide, month)
    coolest, warmest = PLEASANT_HIGHS
    discomfort = max(coolest - high, high - warmest, 0) / DEGREES_A_POINT + rain / RAIN_A_POINT
    return _Mark(-discomfort, f"Typically {high:.0f} °C by day in {month:%B}, with {rain:.0f} mm of rain")


def _journey(way: Way, request: Request) -> _Mark:
    share = 2 * way.door_to_door / HOUR / (len(request.dates) * WAKING_HOURS)
    about = duration(round(way.minutes / 15) * 15)
    by = "air" if way.mode == "flight" else way.mode
    return _Mark(-TRAVEL_POINTS * share, f"About {about} by {by} from {way.start.name}")


def _cost(guide: Guide, request: Request, way: Way | None, month: date) -> _Mark:
    """In the traveller's style, or in budget style where only that fits."""
    budget = request.budget
    dollars = _dollars(guide, request, way, month)
    covers = "with the journeys" if way else "without getting there"
    if budget and dollars > in_dollars(budget) and request.style != "budget":
        cheaply = _cost(guide, request.but(style="budget"), way, month)
        return cheaply._replace(reason=f"{cheaply.reason}, in budget style")
    reason = f"About {from_dollars(dollars, request.currency)} {covers}"
    if budget is None:
        return _Mark(0, reason)
    over = dollars / max(in_dollars(budget), 1) - 1
    if over <= 0:
        return _Mark(1 if request.style != "budget" else 0, f"{reason}, within your {budget}")
    return _Mark(-OVER_BUDGET_POINTS * over, f"{reason}, over your {budget}")


def _dollars(guide: Guide, request: Request, way: Way | None, month: date) -> float:
    costs = guide.costs.get(request.style) or typical_costs(town_of(guide))[request.style]
    season = "peak" if month.month in guide.peak_months else "low" if month.month in guide.low_months else ""
    days = len(request.dates)
    rooms = in_dollars(costs.room.middle) * ROOM_SEASONS.get(season, 1) * math.ceil(request.people / 2) * (days - 1)
    living = in_dollars(costs.food) * (1 + EXTRAS) * request.people * days
    fares = 2 * in_dollars(fare_range(way, request, request.start, own_car=True).middle) if way else 0
    return rooms + living + fares
