"""A loopback stand-in for every live service. Each replays its recorded reply, moved to the test trip."""

import asyncio
import json
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from planner.services.sources import SOURCES
from planner.trip.preferences import ModelChoice
from planner.trip.trip import Trip
from tests.servers import Reply, Server, sample
from tests.trips import opened_app

# The recorded flights leave Gatwick for Barcelona on this day.
FIRST_DAY = date(2025, 5, 4)
TODAY = FIRST_DAY - timedelta(days=1)
BARCELONA = "Barcelona, 4-6 May 2025, from London, 2 adults, British passport"
CENTRE = (41.387, 2.17)
KEYS = {source.variable: f"secret-{source.key}-0123456789" for source in SOURCES if source.key}
SERVICES = [service for source in SOURCES for service in source.services]
PICTURE = b"\x89PNG\r\n\x1a\n a picture"


def recorded(name):
    return json.loads(sample(name).content)


def _moved(places):
    for number, place in enumerate(places):
        place["gps_coordinates"] = {"latitude": CENTRE[0] + number / 1000, "longitude": CENTRE[1]}


def flights(query):
    data = recorded("serpapi/google_flights.json")
    if "departure_token" in query:
        shift = date.fromisoformat(query["return_date"]) - FIRST_DAY
        data["other_flights"] = []
        for leg in (leg for offer in data["best_flights"] for leg in offer["flights"]):
            start, end = leg["departure_airport"], leg["arrival_airport"]
            start["id"], end["id"] = end["id"], start["id"]
            leg["flight_number"] += "0"
            for stop, hours in ((start, 0), (end, -2)):  # the clocks now go back an hour instead of forward
                stop["time"] = f"{datetime.fromisoformat(stop['time']) + shift + timedelta(hours=hours):%F %R}"
    return data


def serpapi(request):
    engine = request.query["engine"]
    data = flights(request.query) if engine == "google_flights" else recorded(f"serpapi/{engine}.json")
    _moved(data.get("properties") or data.get("local_results") or ())
    data["search_metadata"]["json_endpoint"] = f"https://serpapi.example/?api_key={request.query['api_key']}"
    return Reply(data)


def forecast(request):
    data = recorded("weather/openmeteo_forecast.json")
    shift = FIRST_DAY - date.fromisoformat(data["daily"]["time"][0])
    for table in (data["daily"], data["hourly"]):
        table["time"] = [f"{date.fromisoformat(time[:10]) + shift}{time[10:]}" for time in table["time"]]
    return Reply(data)


def archive(request):
    data = recorded("weather/openmeteo_archive.json")
    first, last = (date.fromisoformat(request.query[end]) for end in ("start_date", "end_date"))
    days = range((last - first).days + 1)
    data["daily"] = {name: [values[day % len(values)] for day in days] for name, values in data["daily"].items()}
    data["daily"]["time"] = [str(first + timedelta(days=day)) for day in days]
    return Reply(data)


def open_weather(request):
    data = recorded("weather/owm_forecast.json")
    shift = TODAY - datetime.fromtimestamp(data["list"][0]["dt"], UTC).date()
    for step in data["list"]:
        step["dt"] += int(shift.total_seconds())
    return Reply(data)


def events(request):
    data = recorded("ticketmaster/events.json")
    event = data["_embedded"]["events"][0]
    event["dates"]["start"] = {"localDate": str(FIRST_DAY + timedelta(days=1)), "localTime": "20:30:00"}
    event["priceRanges"] = [{"currency": "EUR", "min": 40, "max": 90}]
    event["_embedded"]["venues"][0]["location"] = {"latitude": str(CENTRE[0]), "longitude": str(CENTRE[1])}
    return Reply(data)


def wikivoyage(articles):
    """A Wikivoyage that has these articles, given as wikitext by title."""

    def reply(request):
        revision = {"revid": 1, "timestamp": "2025-01-01T00:00:00Z"}
        pages = [
            {"title": title, "revisions": [revision | {"slots": {"main": {"content": articles[title]}}}]}
            for title in request.query.get("titles", "").split("|")
            if title in articles
        ]
        return Reply({"query": {"pages": pages, "geosearch": [], "allpages": []}})

    return reply


def _replies():
    commons = recorded("wikimedia/commons_page_extmetadata.json")
    return {
        "Wikivoyage": wikivoyage({}),
        "Wikidata": Reply({"entities": {}}),
        "Open-Meteo": forecast,
        "Open-Meteo archive": archive,
        "Open-Meteo geocoding": sample("weather/openmeteo_geocoding.json"),
        "OpenWeatherMap": open_weather,
        "Frankfurter": sample("frankfurter/v2_rates.json"),
        "Photon": sample("maps/photon_search.json"),
        "Wikipedia": Reply({"batchcomplete": True}),
        "Wikimedia Commons": Reply({"query": {"pages": [commons]}}),
        "Pictures": Reply(PICTURE, headers={"Content-Type": "image/png"}),
        "SerpApi": serpapi,
        "Tavily": sample("tavily/search.json"),
        "Ticketmaster": events,
    }


class Services(dict):
    """The servers, by the service's name."""

    def replay(self, delay=0):
        for name, step in _replies().items():
            self[name].on(
                "*", lambda request, step=step: replace(step(request) if callable(step) else step, delay=delay)
            )

    @property
    def asked(self):
        return {name: len(server.requests) for name, server in self.items() if server.requests}


@contextmanager
def live_services():
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        services = Services({service.name: stack.enter_context(Server()) for service in SERVICES})
        for service in SERVICES:
            patch.setenv(service.variable, services[service.name].url)
        for variable, key in KEYS.items():
            patch.setenv(variable, key)
        services.replay()
        yield services


@asynccontextmanager
async def online_app(folder=None, *, model=None, mode="auto", online=True, **options):
    async with opened_app(folder, **options) as app:
        app.today = lambda: TODAY
        app.save_preferences(app.preferences.but(online=online, mode=mode, model=model or ModelChoice()))
        yield app


async def shown(heard, test):
    """Waits for a listener to be shown a trip that passes the test."""
    async with asyncio.timeout(30):
        while not (found := next((trip for trip in heard if isinstance(trip, Trip) and test(trip)), None)):
            await asyncio.sleep(0.02)
    return found


def section(trip, name):
    return next(section for section in trip.sections if section.name == name)
