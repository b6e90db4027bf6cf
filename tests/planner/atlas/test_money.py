from decimal import Decimal

import pytest

from planner.atlas.countries import countries
from planner.atlas.money import currencies, rates
from planner.trip.errors import Refusal
from planner.trip.money import Money


def test_every_countrys_currency_has_a_rate():
    assert {country.currency for country in countries()} <= currencies()


def test_a_trip_takes_only_its_own_rates_with_their_date():
    some = rates(["JPY", "GBP"])
    assert set(some.per_dollar) == {"JPY", "GBP", "USD"}
    assert some.source.as_of


def test_a_peg_holds_across_the_two_sources():
    assert rates().convert(Money(amount=Decimal(100), currency="EUR"), "BAM").amount == Decimal("195.58")


def test_a_currency_with_no_rate_is_refused_by_name():
    with pytest.raises(Refusal, match="XYZ"):
        rates(["XYZ"])
