import os
import time

import pytest
from PySide6.QtCore import QBuffer, QTimer, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QImage

from desktop.map.streets import SETTLE_MS, Streets
from desktop.theme import apply_theme
from planner.services import network
from planner.services.tiles import OPENSTREETMAP
from tests.desktop.map.looking import click, marker_for, settled
from tests.servers import FAULTS, Reply, Server
from tests.trips import stops

DAY_SECONDS = 86_400


def pink_tile():
    image, file = QImage(256, 256, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("#ffb0ff"))
    image.save(file, "PNG")
    return Reply(bytes(file.data().data()))


@pytest.fixture
def tiles(monkeypatch):
    monkeypatch.setattr(network, "FIRST_WAIT_SECONDS", 0.01)
    with Server() as server:
        monkeypatch.setenv(OPENSTREETMAP.variable, server.url)
        yield server.on("*", pink_tile())


@pytest.fixture
def view(tiles, planner, qtbot):
    """Of a trip that was planned offline, so that going online asks for nothing but tiles."""
    planner.click("Days")
    settled(qtbot, planner.days.map)
    return planner.days.map


def go_online(planner, qtbot, online=True):
    planner.desk.save_preferences(planner.desk.preferences.but(online=online))
    return after_fetching(planner, qtbot)


def after_fetching(planner, qtbot):
    planner.days.map.grab()
    timers = planner.days.map.findChild(Streets).findChildren(QTimer)
    planner.wait_for(lambda: not any(timer.isActive() and timer.interval() == SETTLE_MS for timer in timers))
    planner.settle()
    return settled(qtbot, planner.days.map)


def corner_is_pink(image):
    corner = image.pixelColor(3, 3)
    return min(corner.red(), corner.blue()) > corner.green() + 15


def test_selection_goes_both_ways_and_offline_nothing_is_fetched(planner, view, tiles, qtbot):
    first, second = stops(planner.trip, "sight")[:2]
    click(view, first.id)
    assert planner.window.trip.selection.stop == first
    view.controls.zoom_out.click()
    view.zoom_by(-8)
    planner.select(second)
    assert view.camera.shows(marker_for(view, second.id).marks[0].spot) and view.camera.zoom > 12
    after_fetching(planner, qtbot)
    assert not tiles.requests and not view.controls.credit.isVisible()


def test_only_tiles_on_screen_are_fetched_and_they_are_credited(planner, view, tiles, qtbot, monkeypatch):
    assert corner_is_pink(go_online(planner, qtbot))
    paths = [request.path for request in tiles.requests]
    for path in paths:
        level, column, row = map(int, path.removesuffix(".png").split("/")[1:])
        side = 256 * 2 ** (view.camera.zoom - level)
        assert view.camera.area.adjusted(-side - 1, -side - 1, 1, 1).contains(column * side, row * side)
    assert len(paths) == len(set(paths)) and tiles.most_at_once <= 2
    assert "waybook" in tiles.requests[0].headers["user-agent"].lower()
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    planner.click("© OpenStreetMap contributors")
    assert opened == [QUrl("https://www.openstreetmap.org/copyright")]
    assert not corner_is_pink(go_online(planner, qtbot, online=False))


def test_tiles_are_toned_again_from_disk_for_seven_days(planner, view, tiles, qtbot, home):
    def age_by(days):
        for file in (home / "answers").iterdir():
            os.utime(file, (time.time() - days * DAY_SECONDS,) * 2)

    go_online(planner, qtbot)
    fetched = len(tiles.requests)
    age_by(6.9)
    apply_theme("dark")
    image = after_fetching(planner, qtbot)
    assert corner_is_pink(image) and image.pixelColor(3, 3).lightness() < 100
    assert len(tiles.requests) == fetched
    age_by(7.1)
    apply_theme("light")
    after_fetching(planner, qtbot)
    assert len(tiles.requests) == 2 * fetched


@pytest.mark.parametrize("fault", [FAULTS["500"], Reply(b"not a picture")], ids=["500", "not a picture"])
def test_a_failing_server_leaves_the_offline_map_and_is_left_alone(planner, view, tiles, qtbot, fault):
    tiles.on("*", fault)
    offline = settled(qtbot, view).copy(0, 60, 200, 200)
    assert go_online(planner, qtbot).copy(0, 60, 200, 200) == offline
    assert planner.sees("Streets are not available") and not planner.toast
    view.controls.zoom_in.click()
    after_fetching(planner, qtbot)
    assert len({request.path for request in tiles.requests}) <= 2
