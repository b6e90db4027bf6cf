"""Searching, comparing, choosing and booking, with the offers of the stand-in services."""

import pytest

from tests.live import BARCELONA, live_services, online_app
from tests.planner.talk.conftest import Chat


@pytest.fixture
async def chat():
    with live_services():
        async with online_app() as app:
            yield Chat(app, await app.plan(BARCELONA))


async def test_a_live_flight_is_compared_chosen_and_kept_with_its_price(chat):
    listed = await chat("flights to Barcelona")
    assert "(live)" in listed.reply
    assert "The cheapest: Flight Vueling VY 7821" in (await chat("compare the first two")).reply and chat.is_unchanged
    chosen = await chat("yes")
    assert chosen.trip.hops[0].options[0].number == "VY 7821" and "https://" in chosen.reply
    assert not chosen.trip.bookings
    assert "until you tell me what it cost" in (await chat("I booked it, ref X")).reply
    [booking] = (await chat("it was 420 EUR")).trip.bookings
    assert (booking.name, booking.reference, str(booking.price)) == ("Flight VY 7821", "X", "420 EUR")
    assert booking.start == chosen.trip.hops[0].options[0].depart

    await chat("undo the last two changes", "I booked the flights, ref QQ1, 420 EUR")
    assert [(each.reference, str(each.price)) for each in chat.trip.bookings] == [("QQ1", "210 EUR")] * 2


async def test_a_live_hotel_is_compared_chosen_and_kept_with_its_price(chat):
    assert "The best rated: " in (await chat("show me hotels", "which is best rated?")).reply
    cheapest = (await chat("anything cheaper?")).messages[0].choices[0]
    bed = (await chat("yes")).trip.beds[0]
    assert cheapest.startswith(bed.place.name) and bed.price_source.kind in ("live", "saved")
    [booking] = (await chat("I booked it, ref XK42P, 420 EUR. Also make the meals vegan")).trip.bookings
    assert (booking.name, booking.reference, str(booking.price)) == (bed.place.name, "XK42P", "420 EUR")
    assert chat.trip.request.diet == ("vegan",)
