from datetime import timedelta
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QTextDocument, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from desktop.map.arrangement import Arrangement
from desktop.map.camera import Camera, Spot
from desktop.map.overlay import scale_bar
from desktop.map.scene import Scene
from desktop.map.view import MapView
from desktop.theme import apply_theme, day_colour
from tests.desktop.map.invented import AUCKLAND, FIRST_DAY, HONOLULU, LONDON, TOKYO, busy_trip, place, town, trip_of
from tests.desktop.map.looking import click, marker_for, on_screen, settled

SHRINE, MARKET, TOWER = place("Shrine", 35.676, 139.699), place("Market", 35.665, 139.77), place("Tower", 35.71, 139.81)
GARDEN, ZOO = place("Garden", 35.685, 139.71), place("Zoo", 35.716, 139.771)
TRIP = trip_of([SHRINE, MARKET], [TOWER, GARDEN], ideas=[ZOO], by_way_of=[LONDON])
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def view(qtbot):
    apply_theme("light")
    view = MapView()
    qtbot.addWidget(view)
    view.resize(600, 450)
    view.show()
    view.show_scene(Scene(TRIP))
    return view


def colour_at(image, point):
    return image.pixelColor((point * image.devicePixelRatio()).toPoint())


def is_sea(colour):
    return colour.blue() > colour.red() + 10


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pins_have_their_days_colour_and_number(qtbot, view, scheme):
    apply_theme(scheme)
    image = settled(qtbot, view)
    for stop, day, number in ((MARKET, 0, "2"), (TOWER, 1, "1")):
        assert colour_at(image, on_screen(view, stop) + QPointF(7, 0)) == day_colour(day)
        assert marker_for(view, stop.name).badge.text == number
    assert (colour_at(image, QPointF(30, 30)).lightness() < 128) == (scheme == "dark")


def test_clicks_select_stops_and_ideas_but_being_told_sends_no_signal(qtbot, view):
    heard = []
    view.stop_selected.connect(lambda id: heard.append(("stop", id)))
    view.idea_selected.connect(lambda id: heard.append(("idea", id)))
    view.select("Tower")
    settled(qtbot, view)
    click(view, "Market")
    click(view, ZOO.id)
    assert heard == [("stop", "Market"), ("idea", ZOO.id)]


def test_selecting_moves_the_map_only_to_show_the_stop(view):
    framed = view.camera
    view.select("Market")
    assert view.camera == framed
    view.controls.journey.click()
    view.select("Tower")
    assert view.rect().contains(on_screen(view, TOWER).toPoint())
    assert marker_for(view, "Tower").badge.shape == "pin"


def test_an_edit_keeps_the_view_and_another_day_or_trip_does_not(view):
    framed = view.camera
    view.show_scene(Scene(trip_of([MARKET], [GARDEN, ZOO], by_way_of=[LONDON])))
    assert view.camera == framed
    view.controls.zoom_in.click()
    moved = view.camera
    view.show_scene(Scene(TRIP))
    assert view.camera == moved != framed
    view.show_day(FIRST_DAY + timedelta(1))
    assert view.rect().contains(on_screen(view, TOWER).toPoint())
    view.show_scene(Scene(trip_of([], [], to=HONOLULU)))
    assert view.rect().contains(on_screen(view, HONOLULU).toPoint())


def test_dragging_carries_the_map_and_selects_nothing(qtbot, view):
    start = on_screen(view, MARKET).toPoint()
    with qtbot.assertNotEmitted(view.stop_selected):
        QTest.mousePress(view, LEFT, pos=start)
        QTest.mouseMove(view, start + QPoint(-60, -40))
        QTest.mouseRelease(view, LEFT, pos=start + QPoint(-60, -40))
    assert on_screen(view, MARKET).toPoint() == start + QPoint(-60, -40)


def test_the_wheel_zooms_about_the_pointer(view):
    pointer, zoom = on_screen(view, MARKET), view.camera.zoom
    held = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(view, QWheelEvent(pointer, pointer, QPoint(), QPoint(0, 240), *held))
    assert view.camera.zoom == zoom + 1
    assert (on_screen(view, MARKET) - pointer).manhattanLength() < 0.01


def test_the_keyboard_moves_zooms_selects_and_comes_home(qtbot, view):
    framed = view.camera
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Plus):
        QTest.keyClick(view, key)
    assert view.camera.centre.x > framed.centre.x and view.camera.zoom == framed.zoom + 1
    QTest.keyClick(view, Qt.Key.Key_Home)
    assert view.camera == framed
    heard = []
    view.stop_selected.connect(heard.append)
    for key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
        QTest.keyClick(view, key)
    assert heard == ["Shrine", "Market", "Shrine"]


def test_a_cluster_opens_on_a_click(view):
    view.controls.journey.click()
    assert marker_for(view, "Tower").badge[:3:2] == ("cluster", "4")
    click(view, "Tower")
    assert marker_for(view, "Tower").badge.shape == "pin"


def test_every_stop_of_a_cluster_that_cannot_open_is_reached_by_clicking(view):
    names = [f"Lunch {number}" for number in range(30)]
    view.show_scene(Scene(trip_of([place(name, 35.68, 139.7) for name in names])))
    heard = []
    view.stop_selected.connect(heard.append)
    for _ in range(len(names) + 1):
        click(view, names[0])
    assert heard == names


@pytest.mark.parametrize("zoom", [2, 8, 9.5, 11, 12.5, 16])
def test_no_pin_is_lost_and_nothing_overlaps(qapp, zoom):
    scene = Scene(busy_trip(200, ideas=40))
    arrangement = Arrangement(scene, None, Camera(Spot.at(TOKYO.lat, TOKYO.lon), zoom, 900, 700), streets=False)
    assert arrangement.carry_on(seconds=60)
    assert sorted(mark for each in arrangement.markers for mark in each.marks if mark.number) == sorted(scene.pins)
    areas = [label.area for label in arrangement.labels]
    for marker in arrangement.markers:
        half = QPointF(1, 1) * (marker.badge.size / 2 - 0.01)
        areas.append(QRectF(marker.centre - half, marker.centre + half))
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize(("home", "away"), [(AUCKLAND, HONOLULU), (HONOLULU, AUCKLAND)])
def test_an_arc_crosses_the_date_line_the_short_way(qtbot, view, home, away):
    trip = trip_of([], to=away, by_way_of=[home])
    for line, _ in Scene(trip).arcs:
        assert sum(abs(a.x - b.x) for a, b in pairwise(line.spots)) * 360 == pytest.approx(27.38, abs=0.01)
    view.show_scene(Scene(trip))
    view.controls.journey.click()
    settled(qtbot, view)
    assert 0 < on_screen(view, AUCKLAND).x() < on_screen(view, HONOLULU).x() < view.width()
    assert [marker.badge.shape for marker in view.arrangement.markers].count("journey") == 1
    assert {"Auckland", "Honolulu"} <= {label.words.text for label in view.arrangement.labels}


def test_london_to_tokyo_goes_over_the_arctic():
    assert max(spot.lat for spot in Scene(TRIP).journey()) == pytest.approx(71, abs=1)


@pytest.mark.parametrize(("lat", "lon"), [(40.6892, -74.0445), (36.4618, 25.3753), (4.175, 73.509), (-16.8, 179.99)])
def test_a_pin_on_an_islet_or_a_cliff_stands_on_land(qtbot, view, lat, lon):
    spot = place("x", lat, lon)
    view.show_scene(Scene(trip_of([spot], to=town("Town", lat + 0.2, lon))))
    view.steer(Camera(Spot.at(lat, lon), 15, view.width(), view.height()))
    image = settled(qtbot, view)
    assert not any(is_sea(colour_at(image, on_screen(view, spot) + QPointF(-16, down))) for down in (-16, 0, 16))


def test_a_town_with_no_guide_has_its_sea_and_its_neighbours(qtbot, view):
    view.show_scene(Scene(trip_of([], to=town("Ostend", 51.22, 2.92))))
    image = settled(qtbot, view)
    assert is_sea(colour_at(image, QPointF(30, 30))) and not is_sea(colour_at(image, QPointF(590, 440)))
    assert {"Ostend", "Middelkerke"} <= {label.words.text for label in view.arrangement.labels}


def test_markup_in_a_name_shows_as_typed(qtbot, view):
    marked_up = place("<b>x</b>", 35.68, 139.7)
    view.show_scene(Scene(trip_of([marked_up])))
    settled(qtbot, view)
    point = on_screen(view, marked_up).toPoint()
    QApplication.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, point, view.mapToGlobal(point)))
    shown = QTextDocument()
    shown.setHtml(QToolTip.text())
    assert shown.toPlainText() == "Day 1, stop 1: <b>x</b>"
    assert "<b>x</b>" in [label.words.text for label in view.arrangement.labels]


@pytest.mark.parametrize(
    ("km_per_pixel", "units", "pixels", "name"),
    [
        (0.02, "metric", 100, "2 km"),
        (0.003, "metric", 66.7, "200 m"),
        (0.02, "imperial", 80.5, "1 mi"),
        (0.002, "imperial", 76.2, "500 ft"),
    ],
)
def test_the_scale_is_a_round_distance(km_per_pixel, units, pixels, name):
    assert scale_bar(km_per_pixel, units) == (pytest.approx(pixels, abs=0.1), name)
