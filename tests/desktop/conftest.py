import pytest
from PySide6.QtCore import QLocale

from desktop.theme import apply_theme
from desktop.wording import locale
from tests.desktop.traveller import Traveller, asyncio_on_qt
from tests.live import live_services
from tests.servers import ModelServer


@pytest.fixture
def services():
    with live_services() as servers:
        yield servers


@pytest.fixture
def model(monkeypatch):
    with ModelServer() as server:
        for name, address in server.environment.items():
            monkeypatch.setenv(name, address)
        monkeypatch.delenv("OPENROUTER_API_KEY")
        yield server


@pytest.fixture
def traveller(qapp, qtbot, model, caplog, monkeypatch):
    """Has not opened the window yet, so that a test can set the scene first."""
    QLocale.setDefault(QLocale("en_GB"))
    locale.cache_clear()
    for module in ("desktop.widgets.toast", "desktop.desk"):  # a message, and its Undo, wait for a slow test
        monkeypatch.setattr(f"{module}.SHOWN_MS", 3_600_000)
    apply_theme("light")
    with asyncio_on_qt(qapp):
        someone = Traveller(qtbot)
        yield someone
        someone.quit()
    ours = ("desktop", "asyncio", "qasync")
    assert not [record for record in caplog.get_records("call") if record.name.startswith(ours) and record.exc_info]


@pytest.fixture
def planner(traveller):
    """Has four days in Florence open."""
    traveller.open().plan()
    return traveller
