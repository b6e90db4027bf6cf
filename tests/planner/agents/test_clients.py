"""Each client against its service's recorded replies."""

from datetime import date, datetime

import pytest
from opening_hours import OpeningHours

from planner.app.lookups import find_address, photo
from planner.services import open_meteo, open_weather, serpapi, tavily, ticketmaster
from planner.services.fetched import NoKey
from planner.services.google_hours import WEEK, opening_hours
from planner.services.http import KeyRefused, QuotaSpent, Web
from planner.trip.journey import Stay
from planner.trip.location import Location, Point
from planner.trip.place import Photo, Place
from planner.trip.request import Destination, Request
from planner.trip.source import BUILT_IN, TRAVELLER
from tests.live import PICTURE, online_app
from tests.servers import Reply, sample

MIAMI = Location(name="Miami", country="US", country_name="USA", lat=25.77, lon=-80.19, zone="America/New_York")
STAY = Stay(town=MIAMI, first_day=date(2016, 3, 5), last_day=date(2016, 3, 8))
FAMILY = Request(
    destinations=(Destination(**dict(MIAMI)),), start=STAY.first_day, end=STAY.last_day, adults=4, children=1
)
TOWER = Place(id="tower", role="sight", kind="monument", name="Weavers' Tower", lat=25.7, lon=-80.1, source=BUILT_IN)


@pytest.fixture
async def web(tmp_path):
    web = Web(tmp_path, online=True)
    yield web
    await web.aclose()


async def test_hotels_are_asked_for_by_the_room_and_those_with_no_rate_are_left_out(web, services):
    hotels = (await serpapi.hotels(web, STAY, FAMILY, rooms=2)).data
    query = services["SerpApi"].requests[0].query
    assert (query["adults"], query["children"], query["children_ages"]) == ("2", "1", "8")
    assert str(hotels[0].price) == "107.33 USD" and hotels[0].stars == 5 and all(hotel.price for hotel in hotels)


async def test_a_search_that_finds_nothing_is_no_failure(web, services):
    services["SerpApi"].on("*", sample("serpapi/empty_200.json"))
    assert (await serpapi.restaurants(web, MIAMI, ())).data == []


ASKS = {
    "SerpApi": lambda web: serpapi.restaurants(web, MIAMI, ()),
    "Ticketmaster": lambda web: ticketmaster.events(web, STAY, 0),
    "OpenWeatherMap": lambda web: open_weather.forecast(web, MIAMI),
    "Tavily": lambda web: tavily.search(web, "tips"),
}


@pytest.mark.parametrize(
    ("name", "reply", "error"),
    [
        ("SerpApi", "serpapi/error_401.json", KeyRefused),
        ("Ticketmaster", "ticketmaster/error_401.json", KeyRefused),
        ("OpenWeatherMap", "weather/owm_error_401.json", KeyRefused),
        ("SerpApi", Reply({"error": "Your account has run out of searches."}, 429), QuotaSpent),
        ("Tavily", Reply({"detail": {"error": "Over the plan's limit."}}, 432), QuotaSpent),
    ],
)
async def test_a_bad_key_or_a_spent_quota_is_not_tried_again(name, reply, error, web, services):
    services[name].on("*", sample(reply, 401) if isinstance(reply, str) else reply)
    with pytest.raises(error, match=name):
        await ASKS[name](web)
    assert services.asked == {name: 1}


async def test_a_saved_search_outlasts_its_key(web, services, monkeypatch):
    found = await tavily.search(web, "tips")
    monkeypatch.delenv("TAVILY_API_KEY")
    assert found[0].url.startswith("https://") and await tavily.search(web, "tips") == found
    with pytest.raises(NoKey, match="needs a key"):
        await tavily.search(web, "something else")
    assert services.asked == {"Tavily": 1}


async def test_events_are_asked_for_by_geohash_and_local_midnights(web, services):
    services["Ticketmaster"].on("*", sample("ticketmaster/events.json"))
    [event] = (await ticketmaster.events(web, STAY, 0)).data
    query = services["Ticketmaster"].requests[0].query
    assert (query["startDateTime"], query["endDateTime"]) == ("2016-03-05T05:00:00Z", "2016-03-09T05:00:00Z")
    assert (event.kind, event.starts, event.price, event.place.lat) == ("sport", None, None, 25.81260379)
    assert ticketmaster.geohash(Point(lat=57.64911, lon=10.40744)) == "u4pruy"


async def test_forecasts_are_in_celsius_by_local_day(web, services):
    services["Open-Meteo"].on("*", sample("weather/openmeteo_forecast.json"))
    services["OpenWeatherMap"].on("*", sample("weather/owm_forecast.json"))
    first = (await open_meteo.forecast(web, MIAMI)).data[date(2026, 3, 4)]
    assert (first.day.high, first.day.low, list(first.parts)) == (9, -2, ["morning", "afternoon", "evening"])
    days = (await open_weather.forecast(web, MIAMI)).data
    assert list(days) == [date(2025, 3, day) for day in range(21, 25)]
    assert all(0 < outlook.day.low <= outlook.day.high < 25 for outlook in days.values())


async def test_only_towns_are_geocoded(web):
    assert [town.name for town in (await open_meteo.towns_called(web, "Enkhuizen")).data] == ["Enkhuizen"]


def test_googles_hours_become_opening_hours():
    week = dict.fromkeys(WEEK, "12–3:30\u202fPM, 7\u202fPM–1\u202fAM") | {"monday": "Closed", "sunday": "11 AM–4 PM"}
    hours = OpeningHours(opening_hours(week))
    moments = [(5, 0), (5, 13), (6, 13), (6, 17), (6, 20), (11, 0), (11, 20)]  # from a Monday
    assert [hours.is_open(datetime(2025, 5, *moment)) for moment in moments] == [0, 0, 1, 0, 1, 1, 0]
    assert opening_hours(week | {"friday": "Hours might differ"}) is None


async def test_an_address_is_found_near_the_stay(services):
    async with online_app(online=False) as app:
        paris, rome = [await app.plan(f"{town}, 18 May 2025") for town in ("Paris", "Rome")]
        app.save_preferences(app.preferences.but(online=True))
        museum, *_ = await find_address(app, paris.id, 0, "musée & art")
        assert await find_address(app, rome.id, 0, "musée") == []
    assert (museum.kind, round(museum.lat), museum.address) == ("museum", 49, "Rue Gaston de Saint-Paul, Paris")
    assert "OpenStreetMap" in museum.source.name and services["Photon"].requests[0].query["q"] == "musée & art"


async def test_a_photo_comes_with_its_credit_and_is_there_offline(app, services):
    pages = [{"title": "Heron Park", "pageimage": "Park.jpg"}, {"title": "Weavers Tower, Miami", "pageimage": "T.jpg"}]
    services["Wikipedia"].on("*", Reply({"query": {"pages": pages}}))
    found = await photo(app, TOWER, MIAMI)
    assert found == (PICTURE, "Photo by PtrQs, CC BY-SA 4.0, Wikimedia Commons")
    assert services["Wikimedia Commons"].requests[0].query["titles"] == "File:T.jpg"
    assert await photo(app, TOWER.but(name="Lantern Museum"), MIAMI) is None
    asked = services.asked
    async with online_app(offline=True) as offline:
        assert await photo(offline, TOWER, MIAMI) == found and services.asked == asked


async def test_no_photo_is_fetched_from_a_strange_host_or_for_a_place_of_ones_own(app, services):
    strange = Photo(url=f"{services['Photon'].url}/pixel.png", credit="")
    assert await photo(app, TOWER.but(photo=strange), MIAMI) is None
    assert await photo(app, TOWER.but(source=TRAVELLER), MIAMI) is None
    assert services.asked == {}
