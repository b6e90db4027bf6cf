from datetime import timedelta

import pytest

from planner.schedule.route.stays import plan_stays
from planner.trip.errors import Refusal
from tests.planner.schedule.route.trips import NO_GUIDES, START, Shelf, guide, request, wish

JAPAN = Shelf(
    guide("Tokyo", importance=5, ideal_days=4),
    guide("Kyoto", importance=5, ideal_days=3),
    guide("Osaka", importance=4, ideal_days=2, themes=("food",)),
    guide("Hiroshima", importance=3.5, ideal_days=2, themes=("history",)),
    guide("Naha", importance=2, ideal_days=3),
)


def nights(asked, library=NO_GUIDES):
    return [(stay.town.name, stay.nights) for stay in plan_stays(asked, library)]


def names(asked, library=NO_GUIDES):
    return [name for name, _ in nights(asked, library)]


def test_towns_are_ordered_along_the_way():
    order = names(request("Florence", "Naples", "Milan", "Rome", days=10))
    assert order in (["Naples", "Rome", "Florence", "Milan"], ["Milan", "Florence", "Rome", "Naples"])


def test_the_travellers_order_is_kept():
    assert names(request("Rome", "Milan", "Naples", "Rome", days=9, in_order=True)) == [
        "Rome",
        "Milan",
        "Naples",
        "Rome",
    ]


def test_nights_follow_ideal_days_and_stated_nights():
    assert dict(nights(request("Tokyo", "Osaka", days=7), JAPAN)) == {"Tokyo": 4, "Osaka": 2}
    assert dict(nights(request(wish("Tokyo", nights=1), "Osaka", days=7), JAPAN)) == {"Tokyo": 1, "Osaka": 5}


def test_fixed_dates_decide_the_order():
    day = START + timedelta(7)
    stays = plan_stays(request(wish("Rome", first_day=day, last_day=day + timedelta(1)), "Milan", days=9), NO_GUIDES)
    assert [stay.town.name for stay in stays] == ["Milan", "Rome"]
    assert stays[1].first_day <= day
    assert stays[0].nights >= 3


def test_a_country_gets_as_many_towns_as_the_days_bear():
    assert names(request("Japan", days=3), JAPAN) == ["Tokyo"]
    assert sorted(names(request("Japan", days=7), JAPAN)) == ["Kyoto", "Tokyo"]
    assert names(request("Japan", days=12), JAPAN) in (
        ["Tokyo", "Kyoto", "Osaka", "Hiroshima"],
        ["Hiroshima", "Osaka", "Kyoto", "Tokyo"],
    )


def test_interests_sway_the_choice():
    assert "Hiroshima" not in names(request(wish("Japan", towns=3), days=9), JAPAN)
    assert "Hiroshima" in names(request(wish("Japan", towns=3), days=9, interests=("history",)), JAPAN)


def test_a_town_named_with_its_country_is_visited_once():
    chosen = names(request("Japan", "Hiroshima", days=10), JAPAN)
    assert chosen.count("Hiroshima") == 1
    assert "Tokyo" in chosen


def test_a_region_without_guides_takes_its_own_towns():
    stays = plan_stays(request(wish("Texas", towns=3), origin="Seattle", days=7), NO_GUIDES)
    assert [stay.town.admin for stay in stays] == ["Texas"] * 3


def test_an_island_with_a_guide_is_one_stay_at_the_guides_position():
    (stay,) = plan_stays(request("Bali", days=12), Shelf(guide("Bali", lat=-8.51, lon=115.26)))
    assert (stay.town.name, stay.town.lat, stay.nights) == ("Bali", -8.51, 11)


def test_a_small_island_keeps_its_name():
    assert names(request("Santorini", days=9)) == ["Santorini"]


def test_an_overnight_flight_lies_between_two_stays():
    a, b = plan_stays(request("New York", "Paris", days=9, in_order=True), NO_GUIDES)
    assert b.first_day - a.last_day == timedelta(1)


def test_a_night_in_the_air_comes_out_of_the_nights_asked_for():
    stays = plan_stays(request(wish("New York", nights=3), wish("Paris", nights=3), days=7, in_order=True), NO_GUIDES)
    assert sorted(stay.nights for stay in stays) == [2, 3]
    assert any("on the way" in stay.why for stay in stays)


def test_each_town_can_have_a_single_day():
    assert nights(request("Rome", "Florence", days=2, in_order=True)) == [("Rome", 1), ("Florence", 0)]


@pytest.mark.parametrize(
    ("destinations", "days", "cause"),
    [
        (["Rome", "Milan", "Naples", "Turin", "Venice"], 2, "5 cities do not fit into 2 days"),
        ([("Rome", 4), ("Milan", 4)], 6, "add up to 8, and the trip has 5 nights"),
        ([("Rome", 2), ("Milan", 2)], 9, "add up to 4, but the trip has 8 nights"),
    ],
)
def test_impossible_wishes_are_refused(destinations, days, cause):
    wishes = [each if isinstance(each, str) else wish(each[0], nights=each[1]) for each in destinations]
    with pytest.raises(Refusal, match=cause):
        plan_stays(request(*wishes, days=days), NO_GUIDES)


def test_clashing_dates_are_refused():
    dates = {"first_day": START + timedelta(1), "last_day": START + timedelta(3)}
    with pytest.raises(Refusal, match="dates given for Rome and Milan"):
        plan_stays(request(wish("Rome", **dates), wish("Milan", **dates), days=8), NO_GUIDES)
