import pytest

from planner.services import network
from tests.servers import ModelServer, Server


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(network, "FIRST_WAIT_SECONDS", 0.01)


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def stand_in(monkeypatch):
    with ModelServer({"ready": True}) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
