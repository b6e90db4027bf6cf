import pytest

from planner.atlas.countries import countries, country, country_by_demonym
from planner.trip.errors import Refusal


def test_the_facts_of_a_country():
    japan = country("JP")
    assert (japan.currency, japan.calling_code, japan.plugs, japan.drives_on) == ("JPY", "+81", ("A", "B"), "left")
    assert "police 110" in japan.emergency
    assert japan.languages == ("Japanese",)


def test_schengen_and_the_union_differ():
    assert sum(each.schengen for each in countries()) == 29
    assert country("CH").schengen and not (country("IE").schengen or country("CY").schengen)


def test_price_levels_are_relative_to_the_united_states():
    assert country("CH").price_level > country("US").price_level == 1 > country("PT").price_level
    assert country("PT").price_level > country("IN").price_level


@pytest.mark.parametrize(
    ("word", "code"), [("British", "GB"), ("germans", "DE"), ("US", "US"), ("Swiss", "CH"), ("vegetarian", None)]
)
def test_demonyms(word, code):
    assert country_by_demonym(word) == code


def test_an_unknown_code_is_refused():
    with pytest.raises(Refusal, match="ZZ"):
        country("ZZ")
