import os

import pytest
from hypothesis import settings

from planner.services.sources import SOURCES
from tests.servers import refused_address

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, none of the developer's keys, and no way to a real service."""
    folder = tmp_path / "waybook"
    monkeypatch.setenv("WAYBOOK_HOME", str(folder))
    for name in ("OPENROUTER_API_KEY", *(source.variable for source in SOURCES if source.variable)):
        monkeypatch.delenv(name, raising=False)
    addresses = [service.variable for source in SOURCES for service in source.services]
    for name in ("OLLAMA_HOST", "OPENROUTER_BASE_URL", *addresses):
        monkeypatch.setenv(name, refused_address())
    return folder


@pytest.fixture
async def app():
    from tests.trips import opened_app

    async with opened_app() as waybook:
        yield waybook
