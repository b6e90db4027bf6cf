"""Every service and model fails in every way, and the plan is sound and says who failed."""

import socket
from dataclasses import replace
from datetime import timedelta

import pytest

from planner.agents import advising, desk, errands
from planner.app.lookups import find_address, photo
from planner.export.formats import FORMATS, rendered
from planner.export.options import ExportOptions
from planner.graph import exchange, understanding
from planner.services.models import server
from planner.services.photon import PHOTON
from planner.services.photos import WIKIPEDIA
from planner.trip.errors import Refusal
from tests.judge import faults
from tests.live import KEYS, SERVICES, online_app
from tests.servers import FAULTS, ModelServer, Reply, refused_address
from tests.trips import stops

WAYS = ["refused", *FAULTS]
# Its dates straddle the end of the forecast, so that past years are asked for too.
TRIP = "Barcelona, 18-19 May 2025, from London, American passport, we love jazz cellars"
IN_A_PLAN = [
    "Wikivoyage",
    "Open-Meteo",
    "Open-Meteo archive",
    "Frankfurter",
    "SerpApi",
    "Tavily",
    "Ticketmaster",
    "OpenWeatherMap",
]


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    for module, name in (
        (desk, "LOOK_UP_SECONDS"),
        (desk, "GUIDE_SECONDS"),
        (exchange, "RATES_SECONDS"),
        (understanding, "GEOCODING_SECONDS"),
        (advising, "MOST_SECONDS"),
        (errands, "GRACE_SECONDS"),
    ):
        monkeypatch.setattr(module, name, 0.4)
    monkeypatch.setattr(server, "LOOK_UP_SECONDS", 2)
    monkeypatch.setenv("WAYBOOK_MODEL_SECONDS", "0.4")


def break_all(services, way, monkeypatch):
    for service in SERVICES:
        if way == "refused":
            monkeypatch.setenv(service.variable, refused_address())
        else:
            services[service.name].on("*", FAULTS[way])


def assert_sound(trip, culprits):
    assert trip.status == "ready" and stops(trip, "sight")
    assert faults(trip.model_dump(mode="json")) == []
    assert [name for name in culprits if not any(name in warning for warning in trip.warnings)] == []
    assert not any("specialist failed" in warning for warning in trip.warnings)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("provider", ["ollama", "openrouter"])
async def test_everything_fails_at_once(way, provider, services, monkeypatch):
    """In Thorough mode, so that the model fails the agents as well as the prose. The services fail beside Ollama."""
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-or-stand-in")
    monkeypatch.setattr("planner.services.open_weather.REACH", timedelta(days=20))
    break_all(services, way, monkeypatch)
    online = provider == "ollama"
    with ModelServer(FAULTS.get(way, Reply()), capabilities=("completion", "tools")) as model:
        choice = model.choice(provider)
        choice = choice.but(address=refused_address()) if way == "refused" else choice
        async with online_app(model=choice, mode="thorough", online=online) as app:
            trip = await app.plan(TRIP if online else "1 day in Barcelona")
            assert_sound(trip, [choice.address, *(IN_A_PLAN if online else ())])
            if online:
                with pytest.raises(Refusal, match="Open-Meteo geocoding"):
                    await app.plan("2 days in Zwaagwesterveld")


async def test_a_failed_search_for_an_address_says_why_and_a_failed_photo_is_none(services, monkeypatch):
    for module, service in (("photon", PHOTON), ("photos", WIKIPEDIA)):
        quick = replace(service, timeout_seconds=0.1, gap_seconds=0)
        monkeypatch.setattr(f"planner.services.{module}.{service.name.upper()}", quick)
    async with online_app(online=False) as app:
        trip = await app.plan("1 day in Paris")
        app.save_preferences(app.preferences.but(online=True))
        for way in reversed(WAYS):
            break_all(services, way, monkeypatch)
            with pytest.raises(Refusal, match="Photon"):
                await find_address(app, trip.id, 0, "a museum")
            assert await photo(app, stops(trip, "sight")[0].place, trip.stays[0].town) is None


@pytest.mark.parametrize("settings", [{"online": False}, {"online": True, "offline": True}])
async def test_default_and_offline_settings_connect_to_the_model_alone(settings, services, monkeypatch):
    reached, connect = set(), socket.socket.connect

    def noting(self, address):
        reached.add(address)
        return connect(self, address)

    with ModelServer() as model:
        monkeypatch.setattr(socket.socket, "connect", noting)
        async with online_app(model=model.choice(), **settings) as app:
            trip = await app.plan(TRIP)
            assert await photo(app, stops(trip, "sight")[0].place, trip.stays[0].town) is None
            with pytest.raises(Refusal, match="online look-ups"):
                await find_address(app, trip.id, 0, "a museum")
            with pytest.raises(Refusal, match="no place"):
                await app.plan("2 days in Zwaagwesterveld")
    assert {f"http://{host}:{port}" for host, port in reached} == {model.url} and services.asked == {}


async def test_keys_reach_no_file_no_error_and_no_export(services, home, caplog, monkeypatch):
    monkeypatch.setattr(desk, "LOOK_UP_SECONDS", 10)
    caplog.set_level("DEBUG")
    async with online_app() as app:
        trip = await app.plan("Barcelona, 4-5 May 2025, from London")
        for each in services.values():
            each.on("*", lambda request: Reply({"error": f"No: {request.query} {request.headers}"}, 400))
        failed = await app.retry(trip.id)
        runs = await app.runs(trip.id)
        state = await (await app.store.thread(trip.id)).load()  # checkpoints are compressed on disk
    sent = " ".join(f"{request.query} {request.headers}" for each in services.values() for request in each.requests)
    assert all(key in sent for key in KEYS.values()) and any("SerpApi" in warning for warning in failed.warnings)
    texts = [caplog.text, repr(runs), repr(state), repr(trip), repr(failed)]
    exports = [rendered(failed, suffix, ExportOptions()) for suffix in FORMATS if suffix != ".pdf"]
    files = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    for content in (*(text.encode() for text in texts), *exports, *files):
        assert not any(key.encode() in content for key in KEYS.values())
