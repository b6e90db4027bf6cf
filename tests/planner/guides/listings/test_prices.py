import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.atlas.money import currencies
from planner.guides.listings.prices import read_price


@pytest.mark.parametrize(
    ("text", "country", "price"),
    [
        ("Free (donations welcome)", "GB", "0 GBP"),
        ("$12-20", "CA", "12–20 CAD"),
        ("$12", "KH", "12 USD"),
        ("US$12", "AU", "12 USD"),
        ("¥1,500", "CN", "1,500 CNY"),
        ("¥1,500", "JP", "1,500 JPY"),
        ("4,50 €", "FR", "4.50 EUR"),
        ("40k-60k dong", "VN", "40,000–60,000 VND"),
        ("Rp 25.000", "ID", "25,000 IDR"),
        ("Children 20 kr, adults 90 kr", "NO", "90 NOK"),
        ("Indians ₹40, foreigners ₹600", "IN", "600 INR"),
        ("Single €55, double €80", "DE", "80 EUR"),
        ("Starters £7, mains £15-22", "GB", "15–22 GBP"),
        ("Adult/child €9/4", "ES", "9 EUR"),
    ],
)
def test_reads(text, country, price):
    assert str(read_price(text, country).usual) == price


@pytest.mark.parametrize(
    ("text", "country"),
    [("£££", "GB"), ("$80", "MX"), ("Parking $4", "US"), ("Beer €4", "AT"), ("Free on Sundays", "FR"), ("12", "US")],
)
def test_leaves_the_doubtful_unknown(text, country):
    assert read_price(text, country) is None


def test_tells_a_childs_ticket_and_a_bed_from_the_rest():
    assert str(read_price("$10 adults, $4 children, children under 3 free", "US").child) == "4 USD"
    assert read_price("Dorm €20", "PT").for_one
    assert not read_price("Dorm €20, double €60", "PT").for_one


PIECES = ["$", "€", "kr", "Rp", "5", "0", "1,200", "9.5", "k", "-", "/", ",", "(", ")", " ", "free", "adult", "child"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=10), st.sampled_from(["US", "SE", "JO", "CU"]))
def test_any_text_gives_money_that_can_be_converted_or_none(pieces, country):
    if price := read_price("".join(pieces), country):
        assert 0 <= price.usual.low.amount <= price.usual.high.amount
        assert price.usual.low.currency in currencies()
