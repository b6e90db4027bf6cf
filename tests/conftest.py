import os

import pytest
from hypothesis import settings

from tests.servers import refused_address

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and none of the developer's models or keys."""
    folder = tmp_path / "waybook"
    monkeypatch.setenv("WAYBOOK_HOME", str(folder))
    monkeypatch.delenv("OPENROUTER_API_KEY", raising=False)
    for name in ("OLLAMA_HOST", "OPENROUTER_BASE_URL"):
        monkeypatch.setenv(name, refused_address())
    return folder


@pytest.fixture
async def app():
    from tests.trips import opened_app

    async with opened_app() as waybook:
        yield waybook
