import pytest

from planner.services import network
from tests.live import live_services, online_app


@pytest.fixture(autouse=True)
def services(monkeypatch):
    monkeypatch.setattr(network, "FIRST_WAIT_SECONDS", 0.01)
    with live_services() as services:
        yield services


@pytest.fixture
async def app(services):
    async with online_app() as app:
        yield app
