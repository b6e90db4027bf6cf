from datetime import date, timedelta

import pytest

from planner.schedule.route.suggest import suggest_destinations
from planner.trip.errors import Refusal
from tests.planner.schedule.route.trips import Shelf, euros, guide, place

BEACHES = ("Phuket", "Cancun", "Hurghada", "Mombasa", "Denpasar", "Nice", "Palma", "Honolulu")
CITIES = ("Berlin", "Paris", "Rome", "Vienna", "Tokyo")
SHELF = Shelf(
    *(guide(name, themes=("beaches",), importance=4) for name in BEACHES),
    *(guide(name, themes=("art", "nightlife") if name == "Paris" else ("art",), importance=4) for name in CITIES),
)


def suggested(month, interests, days=8, **fields):
    start = date(2028, month, 5)
    asked = {"origin": place("Berlin"), "people": 1, "budget": None, "style": "mid-range", "dislikes": ()} | fields
    return suggest_destinations(SHELF, start=start, end=start + timedelta(days - 1), interests=interests, **asked)


def names(*arguments, **fields):
    return [each.location.name for each in suggested(*arguments, **fields)]


def test_a_february_beach_is_neither_cold_nor_in_its_monsoon():
    found = names(2, ("beaches",))
    assert 3 <= len(found) <= 5
    assert not {"Nice", "Palma", "Denpasar", *CITIES} & set(found)


def test_a_july_beach_is_near_home():
    assert set(names(7, ("beaches",))[:2]) == {"Nice", "Palma"}


def test_each_has_its_reasons():
    theme, weather, journey, cost = suggested(2, ("beaches",), budget=euros(1500))[0].reasons
    assert "beaches" in theme
    assert "°C by day in February" in weather
    assert "from Berlin" in journey
    assert "within your 1,500 EUR" in cost


def test_a_budget_that_nothing_fits_is_said_so():
    assert all("over your 50 EUR" in each.reasons[-1] for each in suggested(5, ("art",), budget=euros(50)))


def test_a_weekend_is_not_spent_at_home_or_far_away():
    assert set(names(5, ("art",), days=3)) == {"Paris", "Rome", "Vienna"}


def test_dislikes_count_against():
    assert names(5, ("art",), days=3, dislikes=("nightlife",))[-1] == "Paris"


def test_a_continent_narrows_the_choice():
    assert {each.location.country for each in suggested(3, (), within="Asia")} == {"TH", "ID", "JP"}
    with pytest.raises(Refusal, match="in Europe has beach weather in February"):
        suggested(2, ("beaches",), within="Europe")
