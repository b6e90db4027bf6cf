import pytest

from planner.atlas.airports import airport, airports_for
from planner.atlas.gazetteer import find


def codes(name, country=None):
    return [each.code for each in airports_for(find(name, country)[0])]


@pytest.mark.parametrize(
    ("name", "country", "main"),
    [
        ("London", "GB", "LHR"),
        ("Kyoto", "JP", "KIX"),
        ("Ubud", "ID", "DPS"),
        ("Paris", "US", "DFW"),
        ("Newark", "US", "EWR"),
        ("Cambridge", "GB", "STN"),
        ("Hallstatt", "AT", "SZG"),
        ("Maldives", "MV", "MLE"),
        ("Santorini", "GR", "JTR"),
    ],
)
def test_the_main_airport_comes_first(name, country, main):
    assert codes(name, country)[0] == main


def test_a_city_has_all_its_airports():
    assert codes("New York") == ["JFK", "EWR", "LGA"]


def test_an_airport_on_the_same_land_beats_a_nearer_one_over_the_water():
    assert codes("Messina") == ["CTA"]


def test_an_island_with_no_airport_gets_the_nearest_over_the_water():
    assert codes("Capri")[0] == "NAP"
    assert codes("Pitcairn")


def test_no_airport_is_offered_across_a_closed_border():
    assert not {each.country for each in airports_for(find("Kyiv")[0])} & {"BY", "RU"}


def test_look_up_by_code():
    assert airport("hnd").zone == "Asia/Tokyo"
    assert airport("TXL") is None
    assert airport("") is None
