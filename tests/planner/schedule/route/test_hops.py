from datetime import date, datetime, timedelta
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import pytest

from planner.schedule.route.hops import check_booking, stray_bookings, with_choices
from planner.trip.errors import Refusal
from planner.trip.guide import Connection, Transfer
from planner.trip.plan import Booking
from planner.trip.source import TRAVELLER
from tests.planner.schedule.route.trips import START, Shelf, days_of, euros, guide, hops_of, hours, request


def options(origin, destination, library=None, **fields):
    return hops_of(request(destination, origin=origin, **fields), library or Shelf())[0].options


def at(zone, *moment):
    return datetime(*moment, tzinfo=ZoneInfo(zone))


PACIFIC = Booking(
    id="b1",
    kind="flight",
    name="My flight",
    origin="AKL",
    destination="HNL",
    start=at("Pacific/Auckland", 2027, 11, 3, 20),
    end=at("Pacific/Honolulu", 2027, 11, 3, 5, 40),
    price=euros(900),
    reference="XK42",
)


@pytest.mark.parametrize(
    ("origin", "destination", "mode"),
    [
        ("London", "Paris", "train"),
        ("Rome", "Florence", "train"),
        ("Tokyo", "Osaka", "train"),
        ("New York", "Philadelphia", "train"),
        ("Manchester", "Barcelona", "flight"),
        ("Helsinki", "Tallinn", "ferry"),
        ("Dallas", "Austin", "car"),
    ],
)
def test_the_usual_way_comes_first(origin, destination, mode):
    assert options(origin, destination)[0].mode == mode


@pytest.mark.parametrize(
    ("origin", "destination"),
    [
        ("Helsinki", "Tallinn"),
        ("Dublin", "Liverpool"),
        ("Barcelona", "Palma"),
        ("Seoul", "Fukuoka"),
        ("Bari", "Dubrovnik"),
        ("La Paz/MX", "Mazatlan"),
    ],
)
def test_nothing_drives_across_the_sea(origin, destination):
    found = options(origin, destination, travel_by=("train", "bus", "car"))
    assert found
    assert {journey.mode for journey in found} <= {"flight", "ferry"}


@pytest.mark.parametrize(
    ("origin", "destination"), [("Reykjavik", "Akureyri"), ("Dallas", "Houston"), ("Muscat", "Sur")]
)
def test_no_train_where_none_runs(origin, destination):
    hop = hops_of(request(destination, origin=origin, travel_by=("train",)))[0]
    assert "train" not in {journey.mode for journey in hop.options}
    assert "by train" in hop.note


@pytest.mark.parametrize(
    ("origin", "destination"), [("Barcelona", "Marseille"), ("Osaka", "Fukuoka"), ("Hamburg", "Copenhagen")]
)
def test_a_train_goes_round_bays_and_over_bridges(origin, destination):
    assert options(origin, destination, travel_by=("train",))[0].mode == "train"


def test_ruled_out_flights_are_used_only_when_nothing_else_goes():
    assert "flight" not in {journey.mode for journey in options("Berlin", "Rome", not_by=("flight",))}
    hop = hops_of(request("Tokyo", origin="London", not_by=("flight",)))[0]
    assert hop.options[0].mode == "flight"
    assert "ruled out" in hop.note


def test_london_to_tokyo_and_back():
    out, home = (hop.options[0] for hop in hops_of(request("Tokyo", origin="London", days=4, adults=2, currency="GBP")))
    assert (out.origin.code, out.stops, out.carrier, out.number) == ("LHR", 0, "", "")
    assert 13 <= hours(out.depart, out.arrive) <= 15
    assert (out.depart.date(), out.arrive.date()) == (START - timedelta(1), START)
    assert home.depart.date() == START + timedelta(3)
    assert (home.origin, home.destination) == (out.destination, out.origin)
    assert out.fare.middle.currency == "GBP"
    assert 1200 <= out.fare.middle.amount + home.fare.middle.amount <= 2400
    assert out.links == home.links
    assert " " not in out.links[0].url
    search = f"Flights from LHR to {out.destination.code} on 2027-10-10 through 2027-10-14"
    assert parse_qs(urlsplit(out.links[0].url).query)["q"] == [search]


def test_the_atlantic_is_crossed_east_by_night_and_west_by_day():
    out, home = (hop.options[0] for hop in hops_of(request("Paris", origin="New York")))
    assert out.depart.hour >= 17
    assert out.arrive.hour < 10
    assert home.depart.date() == home.arrive.date()


def test_a_flight_stops_where_no_nonstop_is_likely():
    assert options("London", "Auckland")[0].stops >= 1
    assert options("Huntsville/US", "Florence")[0].stops >= 1


def test_an_open_jaw_searches_each_way_by_itself():
    out, _, home = hops_of(request("Rome", "Milan", origin="New York", days=8, in_order=True))
    assert (out.destination.name, home.origin.name) == ("Rome", "Milan")
    assert "rtn=0" in home.options[0].links[1].url


def test_there_is_no_journey_to_ones_own_town():
    assert [hop.role for hop in hops_of(request("Rome", "Milan", origin="Rome", in_order=True))] == ["between", "home"]


def test_a_guides_connections_hold_both_ways_and_chain():
    links = (
        Connection(to="rome", mode="train", minutes=95, fare=euros(40)),
        Connection(to="venice", mode="train", minutes=135, fare=euros(40)),
    )
    italy = Shelf(guide("Rome"), guide("Florence", connections=links), guide("Venice"))
    direct, chained = (options("Rome", town, italy, currency="EUR")[0] for town in ("Florence", "Venice"))
    assert hours(direct.depart, direct.arrive) * 60 == 95
    assert direct.fare.middle == euros(40)
    assert hours(chained.depart, chained.arrive) * 60 == pytest.approx(95 + 20 + 135)
    assert "Florence" in chained.note


@pytest.mark.parametrize(
    ("fields", "name"), [({}, "Express"), ({"style": "luxury"}, "Taxi"), ({"limited_mobility": True}, "Taxi")]
)
def test_the_transfer_suits_the_traveller(fields, name):
    transfers = (
        Transfer(airport="FCO", name="Express", mode="train", minutes=32, fare=euros(14)),
        Transfer(airport="FCO", name="Taxi", mode="taxi", minutes=45, fare=euros(55), per="vehicle"),
    )
    rome = Shelf(guide("Rome", airports=("FCO",), transfers=transfers))
    assert options("London", "Rome", rome, **fields)[0].transfer_after.name == name


def test_a_later_start_is_respected():
    first = days_of(request("Barcelona", origin="Manchester", earliest_start="10:00"))[0].stops[0]
    assert (first.start - timedelta(minutes=first.leg.minutes)).hour >= 10


def test_a_choice_survives_new_dates():
    chosen = options("Rome", "Florence")[-1]
    later = hops_of(request("Florence", origin="Rome", start=START + timedelta(40)))
    assert later[0].options[0].mode != chosen.mode
    assert with_choices(later, {chosen.id}, ())[0].options[0].mode == chosen.mode


@pytest.mark.parametrize("ends", [{}, {"origin": "Auckland", "destination": "honolulu"}])
def test_a_booked_flight_that_lands_before_it_leaves(ends):
    booking = PACIFIC.but(**ends)
    check_booking(booking)
    asked = request("Honolulu", origin="Auckland", start=date(2027, 11, 3))
    hops = with_choices(hops_of(asked), (), [booking])

    flight = next(stop for stop in days_of(asked, hops)[0].stops if stop.kind == "journey")

    assert hours(flight.start, flight.end) * 60 == 8 * 60 + 40
    assert (flight.name, flight.price, flight.source, flight.booking) == (
        "Flight AKL → HNL",
        euros(900),
        TRAVELLER,
        "b1",
    )
    assert hops[0].options[0].reference == "XK42"
    assert stray_bookings(hops, [booking]) == []


def test_a_booking_keeps_its_dates_when_the_trip_moves():
    hops = hops_of(request("Honolulu", origin="Auckland", start=date(2027, 11, 10)))
    assert with_choices(hops, (), [PACIFIC]) == hops
    assert stray_bookings(hops, [PACIFIC]) == [PACIFIC]


def test_a_booked_airport_may_be_given_by_name():
    booking = PACIFIC.but(
        origin="London Gatwick",
        destination="Rome",
        start=at("Europe/London", 2027, 10, 11, 7, 3),
        end=at("Europe/Rome", 2027, 10, 11, 10, 38),
    )
    assert with_choices(hops_of(request("Rome", origin="London")), (), [booking])[0].options[0].origin.code == "LGW"


def test_a_booking_that_leaves_before_the_arrival_is_refused():
    asked = request("Rome", origin="London", days=1)
    booking = PACIFIC.but(
        origin="FCO",
        destination="LHR",
        start=at("Europe/Rome", 2027, 10, 11, 7),
        end=at("Europe/London", 2027, 10, 11, 9),
    )
    with pytest.raises(Refusal, match="leaves Rome before you get there"):
        days_of(asked, with_choices(hops_of(asked), (), [booking]))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"end": at("Pacific/Honolulu", 2027, 11, 2, 5, 40)}, "no later than it leaves"),
        ({"end": at("Pacific/Honolulu", 2027, 11, 2, 23)}, "No flight covers"),
        ({"end": at("Pacific/Honolulu", 2027, 11, 13, 5)}, "out and back separately"),
        ({"destination": "akl"}, "same place"),
    ],
)
def test_an_impossible_booking_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        check_booking(PACIFIC.but(**fields))
