import random
from contextlib import suppress
from datetime import date

import pytest

from planner.app.importing import read_import
from planner.trip.errors import Refusal
from tests.judge import faults
from tests.outside import outside
from tests.planner.imports.samples import (
    CALENDAR,
    HOME,
    OUT,
    calendar_of,
    damaged,
    flight,
    hotel,
    imported,
    mail_of,
    page_of,
    reserved,
    train,
)
from tests.servers import ModelServer
from tests.trips import FLORENCE, opened_app, stops

TWO_TOWNS = "Rome and Florence, 10-16 October 2027, 2 people"
CONFIRMATION = """Dear Pat Passenger, your booking QX7P2M is confirmed.
Flight BA3279 on Tuesday 12 Oct departs London City (LCY) at 11:20 and arrives in Florence (FLR) at 2:35 pm.
If your flight is cancelled, we will write."""


def fixed_points(trip):
    return [(stop.name, f"{stop.start:%d %H:%M%z}", f"{stop.end:%H:%M%z}") for stop in stops(trip) if stop.booking]


def is_sound(trip):
    return faults(trip.model_dump(mode="json")) == [] and not any("booking" in warning for warning in trip.warnings)


async def test_flights_become_fixed_points_of_a_trip_with_no_origin(app, file):
    trip = await app.plan(FLORENCE)
    price = {"totalPrice": "420.50", "priceCurrency": "GBP"}
    mail = file("a.eml", mail_of(OUT | price, OUT | price, HOME | price))
    _, after = await imported(app, trip, mail)
    assert after.request.origin.name == "London" and is_sound(after)
    assert fixed_points(after) == [
        ("Flight LCY → FLR", "12 11:20+0100", "14:35+0200"),
        ("Flight FLR → LCY", "15 15:20+0200", "16:35+0100"),
    ]
    assert [str(booking.price) for booking in after.bookings] == ["420.50 GBP", "None"]
    assert "Passenger" not in after.model_dump_json() and "BARCODE" not in after.model_dump_json()
    assert (await imported(app, trip, mail))[1] == after
    undone = await app.undo(trip.id)
    assert (undone.days, undone.request, undone.can_undo) == (trip.days, trip.request, False)


@pytest.mark.parametrize("together", [True, False])
async def test_connecting_legs_are_one_journey_and_the_trip_starts_when_it_lands(app, together):
    trip = await app.plan(FLORENCE)
    legs = [
        flight("LH401", "JFK", "2027-10-12T16:00", "FRA", "2027-10-13T05:30"),
        flight("LH308", "FRA", "2027-10-13T07:40", "FLR", "2027-10-13T09:10"),
    ]
    for page in [page_of(*legs)] if together else map(page_of, legs):
        _, after = await imported(app, trip, page)
    assert fixed_points(after) == [("Flight JFK → FLR", "12 16:00-0400", "09:10+0200")] and is_sound(after)
    assert (after.request.start, after.request.end) == (date(2027, 10, 13), date(2027, 10, 15))
    assert not (await read_import(app, trip.id, page_of(*legs))).changes


@pytest.mark.parametrize("stations", [("Roma Termini", "Firenze S. M. Novella"), ("Firenze SMN", "Roma Tiburtina")])
async def test_a_train_decides_the_order_of_the_towns_and_the_day_of_moving_on(app, stations):
    trip = await app.plan(TWO_TOWNS)
    _, after = await imported(
        app, trip, page_of(train(stations[0], "2027-10-11T14:10", stations[1], "2027-10-11T15:46"))
    )
    assert [times for _, *times in fixed_points(after)] == [["11 14:10+0200", "15:46+0200"]] and is_sound(after)
    assert [stay.nights for stay in after.stays] == [1, 5] and after.stays[0].town.name[0] == stations[0][0]


async def test_a_hotel_is_the_bed_in_its_own_town_only(app):
    trip = await app.plan("Rome, then Florence, 10-16 October 2027")
    reading, after = await imported(app, trip, page_of(hotel(first="2027-10-12", last="2027-10-16"), hotel("London")))
    assert [bed.place.name == "Albergo Città" for bed in after.beds] == [False, True] and is_sound(after)
    assert "London" in reading.left_out[0].why


async def test_assumed_dates_give_way_to_booked_ones(app):
    _, after = await imported(app, await app.plan("Florence for 4 days"), page_of(OUT, HOME))
    assert after.request.start == date(2027, 10, 12) and len(fixed_points(after)) == 2


async def test_an_event_and_a_table_keep_their_local_times(app):
    show = reserved("Event", {"name": "Tosca", "startDate": "2027-10-13T13:00:00Z", "location": {"name": "Il Maggio"}})
    table = reserved("FoodEstablishment", {"name": "Da Pino"}, startTime="14.10.2027 20:15")
    _, after = await imported(app, await app.plan(FLORENCE), page_of({"@graph": [show, table]}))
    assert [times for _, *times in fixed_points(after)] == [
        ["13 15:00+0200", "17:00+0200"],
        ["14 20:15+0200", "21:45+0200"],
    ]
    assert is_sound(after)


async def test_a_cancellation_is_not_added_and_takes_its_booking_out(app):
    trip = await app.plan(FLORENCE)
    cancellation = page_of(OUT | {"reservationStatus": "https://schema.org/ReservationCancelled"})
    assert not (await read_import(app, trip.id, cancellation)).changes
    await imported(app, trip, page_of(OUT))
    reading, after = await imported(app, trip, cancellation)
    assert reading.needs_confirming and not after.bookings


async def test_a_calendar(app, file):
    trip = await app.plan(FLORENCE)
    reading, after = await imported(app, trip, file("a.ics", CALENDAR))
    assert fixed_points(after) == [
        ("Flight LCY → FLR", "12 11:20+0100", "14:35+0200"),
        ("Tosca", "13 20:00+0200", "22:30+0200"),
    ]
    assert after.beds[0].place.name == "Albergo Città" and after.bookings[0].reference == "QX7P2M" and is_sound(after)
    assert [each.name for each in reading.left_out] == ["Dentist"]
    assert not (await read_import(app, trip.id, file("a.ics", CALENDAR))).changes
    assert not (await read_import(app, trip.id, page_of(OUT))).changes


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("BA3279 LCY → FLR", ("flight", "LCY", "FLR")),
        ("Flight: London (LCY) to Florence (FLR)", ("flight", "LCY", "FLR")),
        ("Train from Roma Termini to Firenze SMN", ("train", "Rome", "Florence")),
        ("Bus tour", ("event", "", "")),
        ("Dinner at Da Pino", ("meal", "", "")),
    ],
)
async def test_a_calendar_entry_is_known_by_its_words(app, file, title, expected):
    calendar = file("a.ics", calendar_of(f"SUMMARY:{title}\nDTSTART:20271012T112000\nDTEND:20271012T143500"))
    (booking,) = (await read_import(app, (await app.plan(FLORENCE)).id, calendar)).bookings
    assert (booking.kind, booking.origin, booking.destination) == expected


async def test_a_date_that_could_be_either_way_round_is_settled_by_the_trip_or_reported(app):
    trip = await app.plan(FLORENCE)
    ours, other = (flight("BA1", "LCY", f"{day} 11:20", "FLR", f"{day} 14:35") for day in ("10-12-2027", "02-04-2027"))
    reading = await read_import(app, trip.id, page_of(ours, other))
    assert [booking.start.date() for booking in reading.bookings] == [date(2027, 10, 12)]
    assert "4 February 2027 or 2 April 2027" in reading.left_out[0].why


@pytest.mark.parametrize(
    ("name", "year", "request_", "expected"),
    [
        ("gmail_flight_jsonld.html", 2027, "New York, 5-8 March", ["04 20:15"]),
        ("schemaorg_flight.json", 2017, "New York, 5-8 March", ["04 20:15"]),
        ("austrian_microdata.html", 2028, "Vienna, 10-18 August", ["10 17:05", "18 09:00"]),
        ("eurowings_broken_jsonld.html", 2018, "Brussels, 2-4 February", ["02 18:35", "04 20:40"]),
        ("hotel_jsonld.html", 2017, "London, 15-18 June", ["15 14:00"]),
        ("schemaorg_lodging.json", 2017, "San Francisco, 11-13 April", ["11 16:00"]),
        ("schemaorg_train.json", 2017, "Paris, 4-6 January", []),
    ],
)
async def test_real_mail(app, name, year, request_, expected):
    app.today = lambda: date(year, 1, 1)
    reading, after = await imported(
        app, await app.plan(f"{request_} {year}"), outside(f"services/samples/bookings/{name}")
    )
    assert [f"{booking.start:%d %H:%M}" for booking in after.bookings] == expected and is_sound(after)
    assert bool(reading.left_out) != bool(expected)


async def test_a_model_reads_plain_text_but_adds_nothing_to_it(app):
    trip = await app.plan(FLORENCE)
    with pytest.raises(Refusal, match="only a model"):
        await read_import(app, trip.id, CONFIRMATION)
    said = {"kind": "flight", "name": "BA3279", "from": "London City (LCY)", "to": "FLR", "reference": "ZZ9999"}
    said |= {"start_date": "2024-10-12", "start_time": "11:20", "end_date": "", "end_time": "14:35"}
    made_up = [
        said | {"start_time": "09:00"},
        said | {"start_date": "2027-10-15"},
        said | {"kind": "event", "name": "Pat Passenger"},
    ]
    with ModelServer({"bookings": [said, *made_up]}) as server:
        async with opened_app(model=server.choice()) as helped:
            reading = await read_import(helped, trip.id, CONFIRMATION)
    (booking,) = reading.bookings
    assert (booking.name, booking.end.isoformat(), booking.reference) == (
        "BA3279 LCY → FLR",
        "2027-10-12T14:35:00+02:00",
        "",
    )
    assert len(reading.left_out) == len(made_up) and reading.read_by


async def test_damaged_mail_is_read_or_refused(app, file):
    trip, chance, read = await app.plan(FLORENCE), random.Random(1), 0
    samples = {"a.eml": mail_of(OUT, HOME), "a.html": page_of(OUT, hotel()).encode(), "a.ics": CALENDAR}
    for name, content in [*samples.items()] * 40:
        with suppress(Refusal):
            read += bool((await read_import(app, trip.id, file(name, damaged(content, chance)))).bookings)
    assert 0 < read < 120
