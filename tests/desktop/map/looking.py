"""Looking at a map as a traveller does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from desktop.map.camera import Spot


def settled(qtbot, view):
    """The map's picture, once all of it has come."""
    qtbot.waitUntil(lambda: bool(view.grab()) and view.settled, timeout=30_000)
    return view.grab().toImage()


def on_screen(view, place):
    camera = view.camera
    return Spot.at(place.lat, place.lon).nearest_to(camera.centre.x).pixel(camera.zoom) - camera.area.topLeft()


def marker_for(view, id):
    return next(marker for marker in view.arrangement.markers if id in [mark.id for mark in marker.marks])


def click(view, id):
    where = marker_for(view, id).centre - view.camera.area.topLeft()
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=where.toPoint())
