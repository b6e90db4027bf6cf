from concurrent.futures import ThreadPoolExecutor
from zoneinfo import available_timezones

import pytest

from planner.atlas.countries import countries
from planner.atlas.files import PLACES, select
from planner.atlas.gazetteer import (
    admin_code,
    complete,
    find,
    matches,
    nearest_town,
    similar,
    towns_in,
    towns_near,
    within,
)
from planner.trip.location import Point


def names(locations):
    return [location.name for location in locations]


@pytest.mark.parametrize(
    ("typed", "name", "kind", "country"),
    [
        ("München", "Munich", "town", "DE"),
        ("londres", "London", "town", "GB"),
        ("Brünn", "Brno", "town", "CZ"),
        ("京都", "Kyoto", "town", "JP"),
        ("NYC", "New York", "town", "US"),
        ("Bangalore", "Bengaluru", "town", "IN"),
        ("Saint Louis", "St. Louis", "town", "US"),
        ("the UK", "United Kingdom", "country", "GB"),
        ("Italien", "Italy", "country", "IT"),
        ("Toscana", "Tuscany", "region", "IT"),
        ("Scotland", "Scotland", "region", "GB"),
        ("Ko Samui", "Koh Samui", "island", "TH"),
        ("Bali", "Bali", "island", "ID"),
        ("Goa", "Goa", "region", "IN"),
        ("Granada", "Granada", "town", "ES"),
        ("Hallstatt", "Hallstatt", "town", "AT"),
        ("Singapore", "Singapore", "town", "SG"),
        ("Monaco", "Monaco", "town", "MC"),
        ("Lisbon", "Lisbon", "town", "PT"),
        ("New York", "New York", "town", "US"),
        ("Mexico", "Mexico", "country", "MX"),
    ],
)
def test_a_name_gives_the_place_a_traveller_means_first(typed, name, kind, country):
    first = find(typed)[0]
    assert (first.name, first.kind, first.country) == (name, kind, country)


def test_namesakes_are_told_apart_by_state():
    assert {"Illinois", "Missouri", "Massachusetts"} <= {town.admin for town in find("Springfield", "US")}
    assert find("Paris", "US")[0].label == "Paris, Texas, United States"


@pytest.mark.parametrize("word", ["", "?!", "MUC", "budget", "people", "museums", "woche", "'; DROP TABLE names"])
def test_codes_and_ordinary_words_are_not_places(word):
    assert find(word) == []


def test_a_former_name_counts_for_less_than_a_present_one():
    by_country = {match.location.country: match for match in reversed(matches("Salisbury"))}
    assert by_country["GB"].primary
    assert find("Salisbury")[0].country == "GB"
    assert not matches("Aix-la-Chapelle")[0].primary


@pytest.mark.parametrize(("typed", "meant"), [("Barcelna", "Barcelona"), ("Tokoy", "Tokyo"), ("Kroatein", "Croatia")])
def test_a_misspelling_suggests_the_place(typed, meant):
    assert similar(typed)[0].location.name == meant


def test_nonsense_suggests_nothing():
    assert similar("Xqzzvort") == similar("x" * 10_000) == []


def test_completion_offers_prominent_places_once_each():
    offered = complete("barc", limit=3)
    assert offered[0].name == "Barcelona"
    assert len(set(offered)) == 3
    assert "Fortaleza" in names(complete("Fort"))
    assert complete("*") == []


@pytest.mark.parametrize(
    ("town", "area", "inside"),
    [
        ("Siena", "Tuscany", True),
        ("Bologna", "Tuscany", False),
        ("Positano", "Amalfi Coast", True),
        ("Naples", "Amalfi Coast", False),
        ("Albufeira", "Algarve", True),
        ("Ubud", "Bali", True),
        ("Palma", "Mallorca", True),
        ("Dallas", "Texas", True),
        ("Cardiff", "England", False),
        ("Kyoto", "Japan", True),
        ("Bandar Lampung", "Java", False),
    ],
)
def test_within(town, area, inside):
    assert within(find(town)[0], find(area)[0]) is inside


def test_a_town_from_a_guide_is_placed_by_its_position():
    assert within(find("Siena")[0].but(name="Old Siena", admin="", lat=43.32, lon=11.33), find("Tuscany")[0])


def test_an_areas_towns_come_by_fame_and_without_suburbs():
    assert set(names(towns_in(find("Italy")[0], 4))) == {"Rome", "Florence", "Venice", "Milan"}
    assert "Brooklyn" not in names(towns_in(find("USA")[0]))
    assert set(names(towns_in(find("Santorini")[0], 2))) == {"Fira", "Oia"}


def test_every_country_is_found_by_name_and_has_a_town():
    for country in countries():
        [location] = [each for each in find(country.name, country.code) if each.kind == "country"]
        assert towns_in(location, 1)[0].country == country.code


def test_every_time_zone_is_real():
    assert {row["zone"] for row in select(PLACES, "SELECT zone FROM districts")} <= available_timezones()


def test_a_point_in_a_city_is_nearest_to_the_city_and_not_to_a_district():
    assert nearest_town(Point(lat=48.858, lon=2.294)).name == "Paris"


def test_searches_by_position_cross_the_date_line_and_reach_the_poles():
    assert "Labasa" in names(towns_near(Point(lat=-16.5, lon=-179.9), 150))
    assert nearest_town(Point(lat=90, lon=0)).country == "SJ"


def test_state_codes_are_given_only_where_people_write_them():
    assert [admin_code(find(name)[0]) for name in ("Austin", "Toronto", "Sydney", "Munich")] == ["TX", "ON", "NSW", ""]


def test_several_threads_may_ask_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert {found[0].name for found in pool.map(complete, ["lisb"] * 20)} == {"Lisbon"}
