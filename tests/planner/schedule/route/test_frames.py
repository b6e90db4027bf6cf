import random
from datetime import date, time, timedelta
from itertools import pairwise

import pytest

from planner.atlas.countries import countries
from planner.atlas.gazetteer import find, towns_in
from planner.schedule.route.hops import plan_hops, with_choices
from planner.schedule.route.stays import plan_stays
from planner.trip.errors import Refusal
from planner.trip.request import Destination
from tests.judge import faults
from tests.planner.schedule.route.trips import NO_GUIDES, START, days_of, hours, request


def kinds(day):
    return [stop.kind for stop in day.stops]


def assert_sound(asked, days):
    stops = [stop for day in days for stop in day.stops]
    assert all(b.date - a.date == timedelta(1) for a, b in pairwise(days))
    assert days[0].date <= asked.start <= asked.end <= days[-1].date
    assert len({stop.id for stop in stops}) == len(stops)
    assert all(stop.fixed and stop.start.minute % 5 == stop.end.minute % 5 == 0 for stop in stops)
    assert all(hours(stop.start, stop.end) >= 0 for stop in stops)
    assert all(hours(a.end, b.start) * 60 >= (b.leg.minutes if b.leg else 0) - 1e-6 for a, b in pairwise(stops))
    travelling = {moment.date() for stop in stops if stop.kind == "journey" for moment in (stop.start, stop.end)}
    for day in days:
        assert (day.free is None) == (day.stay is None)
        if day.free:
            assert day.free.start.date() == day.free.end.date() == day.date
            assert all(hours(s.end, day.free.start) >= 0 or hours(day.free.end, s.start) >= 0 for s in stops)
        if asked.start <= day.date <= asked.end and day.date not in travelling:
            assert day.free.start.time() <= time(13)
            assert day.free.end.time() >= time(19)


def test_a_day_between_towns_goes_by_the_airports():
    day = next(day for day in days_of(request("Lisbon", "Berlin", days=7)) if "journey" in kinds(day))
    assert kinds(day) == ["check-out", "terminal", "journey", "terminal", "check-in"]
    _, boarding, flight, _, check_in = day.stops
    assert (flight.name, flight.lat, flight.zone, flight.end_zone) == (
        "Flight LIS → BER",
        None,
        "Europe/Lisbon",
        "Europe/Berlin",
    )
    assert flight.price.amount > 0
    assert boarding.leg.fare.amount > 0
    assert (day.stay, day.free.start) == (1, check_in.end)


def test_a_night_flight_out_has_a_day_of_its_own():
    eve, first, plain, *_ = days_of(request("Tokyo", origin="London"))
    assert (eve.date, eve.stay, eve.free) == (START - timedelta(1), None, None)
    assert (first.tired, plain.tired) == (True, False)
    assert (plain.stops, plain.free.start.time(), plain.free.end.time()) == ((), time(0), time(23, 59))


def test_bags_wait_at_the_hotel_for_an_evening_flight():
    last = days_of(request("Barcelona", origin="Manchester", days=3))[-1]
    check_out, bags = last.stops[:2]
    assert bags.name.startswith("Collect bags")
    assert (last.free.start, last.free.end) == (check_out.end, bags.start)


def test_without_an_origin_the_first_and_last_days_are_whole():
    first, _, last = days_of(request("Rome", days=3))
    assert (kinds(first), kinds(last)) == (["check-in"], ["check-out"])
    assert all((day.free.start.time(), day.free.end.time()) == (time(9), time(23, 59)) for day in (first, last))
    assert days_of(request("Rome", days=1))[0].stops == ()


@pytest.mark.parametrize(("origin", "town"), [("London", "Paris"), ("Dublin", "Edinburgh"), ("Helsinki", "Tallinn")])
def test_a_day_trip_has_hours_in_town_and_no_hotel(origin, town):
    (day,) = days_of(request(town, origin=origin, days=1))
    assert not {"check-in", "check-out"} & set(kinds(day))
    assert hours(day.free.start, day.free.end) >= 5


def test_without_hops_there_is_generous_time_between_towns():
    asked = request("Rome", "Lisbon", origin="London", days=6)
    days = days_of(asked, hops=())
    (journey,) = (stop for day in days for stop in day.stops if stop.kind == "journey")
    assert "not estimated" in journey.name
    assert journey.price is None
    assert hours(journey.start, journey.end) >= 7
    assert_sound(asked, days)


def test_stop_ids_survive_new_dates():
    def ids(start):
        return [stop.id for day in days_of(request("Rome", "Milan", origin="Oslo", start=start)) for stop in day.stops]

    assert ids(START) == ids(START + timedelta(7))


@pytest.mark.parametrize(
    ("origin", "towns", "start"),
    [
        ("Sydney", ["Los Angeles"], START),
        ("London", ["Los Angeles", "Sydney"], START),  # a date that the traveller never sees
        ("Apia", ["Pago Pago"], START),  # lands the day before it leaves
        ("Pago Pago", ["Apia"], START),
        (None, ["Apia", "Pago Pago"], START),
        ("New York", ["London"], date(2027, 10, 31)),  # the clocks go back in mid-air
        ("Madrid", ["Santiago/CL"], date(2027, 9, 3)),  # a day with no midnight
        ("Delhi", ["Kathmandu"], START),
    ],
)
def test_the_date_line_and_clock_changes(origin, towns, start):
    asked = request(*towns, origin=origin, start=start, days=8, in_order=True)
    assert_sound(asked, days_of(asked))


def random_request(seed):
    dice = random.Random(seed)

    def towns_somewhere():
        areas = []
        while not areas:
            land = dice.choice(countries())
            areas = [towns for area in find(land.name, land.code)[:1] if (towns := towns_in(area, 8))]
        return areas[0]

    pool = [town for _ in range(dice.choice((1, 1, 2, 4))) for town in towns_somewhere()]
    *towns, origin = dice.sample(pool, min(len(pool), dice.randint(2, 4))) * (2 if len(pool) == 1 else 1)
    return request(
        *(Destination(**dict(town)) for town in towns),
        origin=origin if dice.random() < 0.85 else None,
        start=date(2027, 1, 1) + timedelta(dice.randrange(730)),
        days=len(towns) + dice.choice((0, 1, 3, 9)),
        adults=dice.randint(1, 5),
        style=dice.choice(("budget", "mid-range", "luxury")),
        not_by=dice.choice(((), (), ("flight",))),
    )


def random_frames(seed):
    """The frame of a random trip with its best journeys, with its worst, and with none."""
    asked = random_request(seed)
    try:
        stays = plan_stays(asked, NO_GUIDES)
    except Refusal as refusal:
        assert "the journeys between them" in str(refusal)
        return asked, []
    assert (stays[0].first_day, stays[-1].last_day) == (asked.start, asked.end)
    hops = plan_hops(asked, stays, NO_GUIDES)
    worst = with_choices(hops, {hop.options[-1].id for hop in hops if hop.options}, ())
    return asked, [days_of(asked, each) for each in (hops, worst, ())]


@pytest.mark.parametrize("seed", range(80))
def test_any_trip_has_a_sound_frame(seed):
    asked, frames = random_frames(seed)
    for days in frames:
        assert_sound(asked, days)


@pytest.mark.parametrize("seed", range(80, 120))
def test_the_judge_misses_only_what_fills_the_free_time(seed):
    asked, frames = random_frames(seed)
    unfilled = ("no lunch", "no dinner", "nothing planned", "no downtime in the whole trip")
    for days in frames:
        trip = {
            "request": asked.model_dump(mode="json"),
            "days": [day.model_dump(mode="json") for day in days],
            "cost": {"total": {"amount": "0", "currency": "USD"}, "lines": []},
        }
        assert [fault for fault in faults(trip) if not fault.endswith(unfilled)] == []
