"""Briefs and frames to plan from, and the finished plan as the outside judge reads it."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache

from planner.guides.builtin import GUIDES, read_guide
from planner.guides.ranking import rank
from planner.schedule.brief import Brief, StayBrief
from planner.schedule.route.frames import frame_days
from planner.trip.journey import Stay
from planner.trip.location import Location
from planner.trip.money import Rates
from planner.trip.parts import Dining
from planner.trip.place import Place
from planner.trip.plan import Booking
from planner.trip.request import Destination, Request
from planner.trip.source import BUILT_IN, ESTIMATE

MONDAY = date(2027, 10, 11)
RATES = Rates(per_dollar={"USD": Decimal(1)}, source=ESTIMATE)


@cache
def built_in(name):
    return read_guide(GUIDES / f"{name}.toml")


def town_of(guide):
    fields = guide.model_dump(include={"name", "lat", "lon", "country", "zone"})
    return Location(**fields, country_name=guide.country)


def trip(guides, days=3, start=MONDAY, cap=None, bed=None, brief=None, **request):
    """(frames, brief) for a trip of so many days, shared evenly among one guide's town or several."""
    guides = guides if isinstance(guides, list) else [guides]
    towns = [town_of(guide) for guide in guides]
    destinations = [Destination(**town.model_dump()) for town in towns]
    request = Request(destinations=destinations, start=start, end=start + timedelta(days - 1), **request)
    edges = [start + timedelta((days - 1) * index // len(guides)) for index in range(len(guides) + 1)]
    stays = [Stay(town=town, first_day=edges[i], last_day=edges[i + 1]) for i, town in enumerate(towns)]
    briefs = tuple(_stay_brief(guide, stays[i], i, request, cap, bed) for i, guide in enumerate(guides))
    frames = frame_days(request, stays, [], [each.bed for each in briefs], [each.transit for each in briefs])
    return frames, Brief(
        **{"request": request, "stays": briefs, "rates": RATES, "food_style": request.style, **(brief or {})}
    )


def _stay_brief(guide, stay, index, request, cap, bed):
    area = next((area for area in guide.areas if request.style in area.styles), guide)
    bed = bed or Place(
        id="bed", role="stay", kind="neighbourhood", name=area.name, lat=area.lat, lon=area.lon, source=BUILT_IN
    )
    dining = Dining(
        places=tuple(place for place in guide.with_role("eat") if set(request.diet) <= set(place.diets)),
        areas=guide.areas,
        dishes=tuple(dish for dish in guide.dishes if set(request.diet) <= set(dish.diets)),
        meal_times=guide.meal_times,
        daily={style: costs.food for style, costs in guide.costs.items()},
        source=guide.source,
    )
    picks = rank(guide.with_role("sight"), request, index)
    return StayBrief(stay, bed, picks, dining, guide.transit, guide.day_trips, cap)


def booking(guide, day, at, minutes, kind="event", name="Concert", **fields):
    start = datetime.combine(day, time.fromisoformat(at), town_of(guide).tz)
    return Booking(id=name.lower(), kind=kind, name=name, start=start, end=start + timedelta(minutes=minutes), **fields)


def stops(plan, *kinds):
    return [stop for day in plan.days for stop in day.stops if not kinds or stop.kind in kinds]


def conflicts(plan):
    return [conflict for stop in stops(plan) for conflict in stop.conflicts]


def as_json(plan, brief):
    return {
        "request": brief.request.model_dump(mode="json"),
        "days": [day.model_dump(mode="json") for day in plan.days],
        "cost": {"total": {"amount": "0", "currency": "USD"}, "lines": []},
        "warnings": [],
    }


def names(plan):
    return [stop.name for stop in stops(plan, "sight")]
