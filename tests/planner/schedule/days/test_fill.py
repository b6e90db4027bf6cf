from datetime import date, time, timedelta
from itertools import pairwise
from random import Random

import pytest

from planner.schedule.days.fill import plan_days
from planner.schedule.days.hours import daylight, open_spells
from planner.schedule.legs import leg_between
from planner.trip.guide import Transit
from planner.trip.location import Point
from planner.trip.money import Money
from planner.trip.source import UNVERIFIED
from tests.judge import faults
from tests.planner.schedule.days import invented
from tests.planner.schedule.days.trips import MONDAY, as_json, booking, built_in, conflicts, names, stops, town_of, trip


def planned(guide, **options):
    frames, brief = trip(built_in(guide) if isinstance(guide, str) else guide, **options)
    plan = plan_days(frames, brief)
    assert conflicts(plan) == []
    return plan


def only(guide, *places):
    return guide.but(places=places)


def sight(guide, name):
    return next(place for place in guide.with_role("sight") if place.name == name)


@pytest.mark.parametrize("city", ["rome", "tokyo", "paris", "new-york"])
def test_a_week_holds_every_icon_in_town_and_passes_the_judge(city):
    guide = built_in(city)
    frames, brief = trip(guide, days=7, adults=2)
    plan = plan_days(frames, brief)
    icons = {place.name for place in guide.with_role("sight") if place.importance == 5 and not place.day_trip}
    assert icons <= set(names(plan))
    assert all(day.title and day.stops[-1].kind == "return" for day in plan.days)
    in_town = [day for day in plan.days if not day.title.startswith("Day trip")]
    minutes = [sum(stop.minutes for stop in day.stops if stop.kind == "sight") for day in in_town]
    assert min(minutes) > max(minutes) / 2
    assert len(in_town) < 7 or not any(place.day_trip and place.importance >= 4 for place in guide.places)
    assert faults(as_json(plan, brief)) == []


def test_the_same_request_gives_the_same_plan_and_another_version_does_not():
    first = planned("rome", days=4)
    assert planned("rome", days=4) == first
    other = planned("rome", days=4, brief={"version": 1})
    assert names(other) != names(first)
    assert "Colosseum" in names(other)


def test_a_wish_that_is_closed_says_so():
    plan = planned("florence", days=1, wishes=["the Uffizi"])
    idea = next(idea for idea in plan.ideas if idea.wished)
    assert (idea.place.name, idea.why_not) == ("Uffizi Gallery", "Closed on Monday, your only day there.")


def test_a_must_see_out_of_town_gets_a_journey_each_way():
    plan = planned("florence", days=2, adults=2, wishes=["Leaning Tower"])
    day = next(day for day in plan.days if day.title == "Day trip to Pisa")
    out, back = (stop for stop in day.stops if stop.kind == "journey")
    tower = next(stop for stop in day.stops if stop.name == "Leaning Tower of Pisa")
    assert out.end <= tower.start < back.start
    assert out.price == back.price == built_in("florence").day_trips[0].fare.times(2)


def test_pace_and_tiredness_set_how_full_a_day_is():
    def minutes(plan):
        return sum(stop.minutes for stop in stops(plan, "sight"))

    relaxed, moderate, packed = (
        minutes(planned("rome", days=1, pace=pace)) for pace in ("relaxed", "moderate", "packed")
    )
    assert relaxed < moderate < packed
    frames, brief = trip(built_in("rome"), days=1)
    assert 0 < minutes(plan_days([frames[0].but(tired=True)], brief)) < relaxed


def test_the_wet_day_is_the_one_spent_indoors():
    def outdoors(wet):
        day = planned("london", days=3, brief={"wet_days": frozenset([MONDAY + timedelta(wet)])}).days
        return [
            sum(s.minutes for s in each.stops if s.kind == "sight" and s.place.setting == "outdoor") for each in day
        ]

    assert outdoors(0)[0] + outdoors(1)[1] < outdoors(1)[0] + outdoors(0)[1]


def test_the_travellers_own_hours_hold():
    plan = planned("barcelona", days=3, earliest_start=time(11), latest_end=time(20, 30))
    assert all(time(11) <= stop.start.time() and stop.end.time() <= time(20, 30) for stop in stops(plan))


def test_tickets_are_for_the_party_and_within_the_cap():
    rome = built_in("rome")
    colosseum = sight(rome, "Colosseum").but(
        price=Money(amount=18, currency="EUR"), child_price=Money(amount=2, currency="EUR")
    )
    assert stops(planned(only(rome, colosseum), adults=2, children=3), "sight")[0].price.amount == 42
    visits = stops(planned("rome", days=4, adults=2, cap=Money(amount=60, currency="EUR")), "sight")
    assert 0 < sum(stop.price.amount for stop in visits if stop.price) <= 60
    assert len(visits) >= 12


def test_strict_food_never_costs_more_than_the_usual_meal():
    usual = built_in("paris").costs["budget"].food.amount
    plan = planned("paris", days=4, style="budget", brief={"strict_food": True})
    assert all(stop.price.amount <= usual / 2 + 1 for stop in stops(plan, "meal"))


def test_where_no_place_suits_the_diet_a_meal_names_a_neighbourhood_and_dishes():
    rome = built_in("rome")
    meals = stops(planned(only(rome, *rome.with_role("sight")), diet=["vegetarian"]), "meal")
    dishes = [dish.name for dish in rome.dishes if "vegetarian" in dish.diets]
    assert any(stop.place and stop.place.kind == "neighbourhood" for stop in meals)
    assert all(any(dish in stop.why for dish in dishes) for stop in meals)


def test_a_town_with_no_guide_gets_meals_and_free_time():
    bare = built_in("rome").but(places=(), areas=(), dishes=(), costs={})
    day = planned(bare).days[1]
    assert [stop.kind for stop in day.stops] == ["rest", "meal", "rest", "meal", "return"]
    assert day.stops[1].name == "Lunch near Rome"


def test_a_long_stay_in_a_small_town_has_free_days_throughout():
    free = [day.title.startswith("A free day") for day in planned("siena", days=24).days]
    assert any(free[:8]) and any(free[-8:]) and not all(free[-8:])


def test_unlocated_places_have_no_pin_or_hours_and_time_to_reach_them():
    rome = built_in("rome")
    vague = [p.but(lat=None, lon=None, hours=None, price=None, source=UNVERIFIED) for p in rome.with_role("sight")[:8]]
    plan = planned(only(rome, *vague))
    assert len(names(plan)) >= 5
    assert all(stop.point is None and stop.hours is None for stop in stops(plan, "sight"))
    assert all(b.start - a.end >= timedelta(minutes=30) for a, b in pairwise(stops(plan, "sight")))


def test_unknown_hours_are_assumed_with_caution():
    rome = built_in("rome")
    (visit,) = stops(planned(only(rome, sight(rome, "Capitoline Museums").but(hours=None)), days=2), "sight")
    assert visit.hours_assumed and visit.start.date() != MONDAY


def test_an_all_day_visit_is_broken_for_lunch():
    rome = built_in("rome")
    day = planned(
        only(rome, sight(rome, "Colosseum").but(minutes=480, hours="09:00-21:00", setting="mixed")), days=1
    ).days[0]
    morning, lunch, afternoon = day.stops[:3]
    assert (lunch.meal, lunch.part_of, afternoon.part_of) == ("lunch", morning.id, morning.id)
    assert afternoon.end - morning.start == timedelta(hours=8)


def test_a_booking_keeps_its_time_and_replaces_the_planned_visit():
    rome, day = built_in("rome"), MONDAY + timedelta(1)
    tickets = booking(rome, day, "14:00", 90, kind="sight", name="Colosseum tickets")
    plan = planned(rome, brief={"bookings": (tickets,)})
    (visit,) = (stop for stop in stops(plan) if stop.place and stop.place.name == "Colosseum")
    assert (visit.booking, visit.start, visit.end) == (tickets.id, tickets.start, tickets.end)


def test_clashing_bookings_both_show_the_clash():
    rome = built_in("rome")
    bookings = (booking(rome, MONDAY, "20:00", 120, name="Opera"), booking(rome, MONDAY, "21:00", 60, name="Match"))
    plan = plan_days(*trip(rome, brief={"bookings": bookings}))
    assert {stop.name for stop in stops(plan) if stop.conflicts} == {"Opera", "Match"}
    assert len([stop for stop in plan.days[0].stops if stop.kind == "sight"]) > 1


def test_holidays_close_by_either_calendar():
    tokyo, rome = town_of(built_in("tokyo")), town_of(built_in("rome"))
    hours, sports_day, tuesday = "09:00-17:00; PH off", MONDAY, MONDAY + timedelta(1)
    assert open_spells(hours, sports_day, None, tokyo, holiday=False) == ()
    assert open_spells(hours, tuesday, None, tokyo, holiday=True) == ()
    assert open_spells(hours, tuesday, None, tokyo, holiday=False) == ((540, 1020),)
    lateran_treaty_day, vatican = date(2027, 2, 11), Point(lat=41.9065, lon=12.4536)
    assert open_spells(hours, lateran_treaty_day, vatican, rome, holiday=False) == ()
    assert open_spells(hours, lateran_treaty_day, rome, rome, holiday=False) != ()


def test_daylight_far_north():
    tromso, svalbard = (town_of(invented.guide(Random(0), 0, town)) for town in invented.TOWNS[2:4])
    assert daylight(date(2027, 6, 21), tromso) == (0, 24 * 60)
    dawn, dusk = daylight(date(2027, 12, 21), tromso)
    assert 9 * 60 < dawn < 10 * 60 and 13 * 60 < dusk < 14 * 60
    assert daylight(date(2027, 12, 21), svalbard) is None


def test_times_carry_the_right_offset_over_a_clock_change():
    plan = planned("rome", days=2, start=date(2027, 10, 30))
    assert [{stop.start.strftime("%z") for stop in day.stops} for day in plan.days] == [{"+0200"}, {"+0100"}]


def test_legs():
    _, brief = trip(built_in("rome"), adults=2)
    metro, here = Transit(main="metro", fare=Money(amount=2, currency="EUR")), Point(lat=41.9, lon=12.5)
    near = leg_between(here, here.but(lat=41.9 + 0.35 / 111.2), metro, brief.request)
    far = leg_between(here, here.but(lat=41.95), metro, brief.request)
    assert (near.mode, near.minutes, near.fare) == ("walk", 5, None)
    assert (far.mode, far.fare.amount) == ("metro", 4)
