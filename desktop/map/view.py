"""The map of a trip."""

from __future__ import annotations

import time
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from desktop.map.arrangement import STREET_ZOOM, Arrangement, Marker
from desktop.map.background import Background
from desktop.map.camera import CLOSEST_FRAMING, CLOSEST_ZOOM, Camera, Spot
from desktop.map.controls import Controls
from desktop.map.ground import Ground
from desktop.map.layer import Layer
from desktop.map.names import PlaceNames
from desktop.map.overlay import paint_marks, paint_scale
from desktop.map.routes import Routes
from desktop.map.scene import Mark, Scene, Terrain
from desktop.map.streets import Streets
from desktop.map.surface import Surface
from desktop.widgets.controls import plain_tip

if TYPE_CHECKING:
    from desktop.desk import Desk

IN_VIEW_MARGIN = 28  # pixels from the edge, within which a pin counts as out of view
LONE_SPOT_ZOOM = 11  # for a town of which nothing is known but where it is
SURROUNDINGS_ZOOM = 13  # shows where in its town a place is
FRAME_SECONDS = 0.012  # names that are not placed and drawn by then wait for the next frame
MOST_IN_TIP = 8
KEYS_HELP = "Arrow keys move, plus and minus zoom, Home frames the stops, and Page Down and Page Up go through them."


class MapView(Surface):
    stop_selected = Signal(str)
    idea_selected = Signal(str)  # the id of its place

    def __init__(self, desk: Desk | None = None) -> None:
        """With a desk, the map follows its units, and has streets while online look-ups are on."""
        super().__init__()
        self._desk = desk
        self._scene: Scene | None = None
        self._date: date | None = None
        self._chosen_id: str | None = None
        self._chosen: Mark | None = None
        self._framed: list[Spot] = []  # kept in view through a resize, until the traveller moves the map
        self._painting = Background(self)
        self._ground_layer = Layer(self._painting, self.update, ahead=True)
        self._route_layer = Layer(self._painting, self.update)
        self._ground, self._routes = Ground.themed(Terrain()), Routes(())
        self._names = PlaceNames(self, self.update)
        self._streets = Streets(self, desk) if desk else None
        self._arranged: tuple[object, Arrangement] | None = None
        self._first_view = self.camera  # at this zoom
        self._lettered = True
        self.controls = Controls(self, self.zoom_by, self.frame_stops, self.frame_journey)
        self.setAccessibleName("Map")
        self.setAccessibleDescription(KEYS_HELP)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if desk and self._streets:
            self._streets.changed.connect(self.update)
            desk.preferences_changed.connect(self.update)

    def show_scene(self, scene: Scene) -> None:
        """The view stays where it is, unless this is another trip or the edit put a stop out of sight."""
        old, before = self._scene, self._extent()
        self._scene = scene
        self._chosen = self._scene.mark_of(self._chosen_id)
        self.controls.offer_journey(bool(self._scene.arcs))
        self._restyle()
        another = not old or (old.trip.id, old.towns) != (scene.trip.id, scene.towns)
        out_of_sight = not all(self.camera.shows(spot) for spot in set(self._extent()) - set(before))
        if another or (self._framed and out_of_sight):
            self.frame_stops()

    def show_day(self, day: date | None) -> None:
        """None is the whole trip."""
        if day != self._date:
            self._date = day
            self._restyle()
            self.frame_stops()

    def select(self, id: str | None) -> None:
        """A stop or an idea's place. The map moves only if it has to, to show it."""
        if id == self._chosen_id:
            return
        self._chosen_id, self._chosen = id, self._scene.mark_of(id) if self._scene else None
        if self._scene and (arc := self._scene.arcs_of_stop(id)):
            self._frame(arc)
        elif self._chosen:
            self._reveal(self._chosen)
        self.update()

    def frame_stops(self) -> None:
        self._frame(self._extent())

    def frame_journey(self) -> None:
        if self._scene:
            self._frame(self._scene.journey() + self._scene.extent(None))

    @property
    def settled(self) -> bool:
        """Whether all that the last frame lacked has come, apart from street tiles still to be fetched."""
        return self._lettered and all(work.idle for work in self.findChildren(Background))

    @property
    def arrangement(self) -> Arrangement | None:
        if not self._scene:
            return None
        streets = bool(self._streets and self._online and self._streets.showing)
        terms = (self._scene, self._day, self._first_view, streets)
        if not self._arranged or self._arranged[0] != terms:
            self._arranged = terms, Arrangement(*terms)
        return self._arranged[1]

    def steer(self, camera: Camera) -> None:
        self._framed = []
        self._look(camera)

    def is_clickable(self, position: QPointF) -> bool:
        marker = self._marker_at(position)
        return bool(marker and marker.marks[0].id)

    def click(self, position: QPointF) -> None:
        if not (marker := self._marker_at(position)):
            return
        closer = self.camera.framing([mark.spot for mark in marker.marks], self._grain, CLOSEST_ZOOM - 1)
        if len(marker.marks) > 1 and closer.zoom > self.camera.zoom:
            self.steer(closer)
        else:
            self._choose_next(marker.marks, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, ratio, deadline = self.camera, self.devicePixelRatioF(), time.perf_counter() + FRAME_SECONDS
        view = camera.area
        view.moveTo(round(view.x() * ratio) / ratio, round(view.y() * ratio) / ratio)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._ground.land)
            if not self._scene:
                return  # it comes in a moment, and the whole world would be drawn for nothing
            self._ground_layer.paint(painter, self._ground, camera, view)
            self._paint_streets(painter, view)
            self._route_layer.paint(painter, self._routes, camera, view)
            if arrangement := self.arrangement:
                arrangement.add_names(self._names.found)
                placed = arrangement.carry_on((deadline - time.perf_counter()) / 2)
                self._lettered = paint_marks(painter, arrangement, view, self._chosen, deadline) and placed
            units = self._desk.preferences.units if self._desk and self._desk.ready else "locale"
            paint_scale(painter, camera, units, credited=self._online)
        self._names.look_around(camera, self._middle)
        if not self._lettered:
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._framed:
            self._frame(self._framed)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._streets:
            self._streets.look_away()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pins = [pin for pin in self._scene.pins if self._day in (None, pin.day)] if self._scene else []
        if event.key() == Qt.Key.Key_Home:
            self.frame_stops()
        elif pins and event.key() in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            self._choose_next(pins, 1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            marker = self._marker_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tip(_tip(marker.marks) if marker else ""), self)
            return True
        return super().event(event)

    @property
    def _day(self) -> int | None:
        return self._scene.day_index(self._date) if self._scene else None

    @property
    def _middle(self) -> float:
        return self._scene.middle if self._scene else 0.5

    @property
    def _online(self) -> bool:
        return bool(self._desk and self._desk.ready and self._desk.preferences.online)

    @property
    def _grain(self) -> float:
        """Street tiles are sharpest at whole zooms."""
        return 1 if self._online else 0.125

    def _extent(self) -> list[Spot]:
        return self._scene.extent(self._day) if self._scene else []

    def _restyle(self) -> None:
        self._ground = Ground.themed(self._scene.terrain if self._scene else Terrain())
        self._routes = Routes.of(self._scene, self._day) if self._scene else Routes(())
        self.update()

    def _look(self, camera: Camera) -> None:
        self.camera = camera.kept_near(self._middle)
        if self._framed or self.camera.zoom != self._first_view.zoom:
            self._first_view = self.camera
        self.update()

    def _frame(self, spots: list[Spot]) -> None:
        self._framed = spots
        if spots:
            closest = CLOSEST_FRAMING if len(set(spots)) > 1 or self._online else LONE_SPOT_ZOOM
            self._look(self.camera.framing(spots, self._grain, closest))

    def _reveal(self, mark: Mark) -> None:
        def stands_alone() -> bool:
            marker = self.arrangement.marker_of(mark) if self.arrangement else None
            return len(marker.marks) == 1 if marker else self.camera.zoom >= LONE_SPOT_ZOOM

        for zoom in (SURROUNDINGS_ZOOM, STREET_ZOOM):
            if self.camera.zoom < zoom and not stands_alone():
                self.steer(replace(self.camera, centre=mark.spot, zoom=zoom))
        if mark.kind == "idea" and not self.camera.shows(mark.spot):
            self.steer(replace(self.camera, centre=mark.spot, zoom=min(self.camera.zoom, SURROUNDINGS_ZOOM)))
        elif not self.camera.shows(mark.spot, IN_VIEW_MARGIN):
            self.steer(replace(self.camera, centre=mark.spot))

    def _marker_at(self, position: QPointF) -> Marker | None:
        return self.arrangement.marker_at(position + self.camera.area.topLeft()) if self.arrangement else None

    def _choose_next(self, marks: list[Mark], step: int) -> None:
        at = marks.index(self._chosen) + step if self._chosen in marks else min(step, 0)
        mark = marks[at % len(marks)]
        if mark.id:
            self.select(mark.id)
            (self.idea_selected if mark.kind == "idea" else self.stop_selected).emit(mark.id)

    def _paint_streets(self, painter: QPainter, view: QRectF) -> None:
        if not self._streets:
            return
        if self._online:
            self._streets.paint(painter, self.camera, view)
        else:
            self._streets.look_away()
        self.notch_steps = 1 if self._online else 0.5
        self.controls.say_of_streets(self._online, self._streets.problem)


def _tip(marks: list[Mark]) -> str:
    lines = [
        mark.name if mark.day is None else f"Day {mark.day + 1}, stop {mark.number}: {mark.name}"
        for mark in marks[:MOST_IN_TIP]
    ]
    return "\n".join(lines + [f"and {len(marks) - MOST_IN_TIP} more"] * (len(marks) > MOST_IN_TIP))
