"""The map with no network: land, water, borders, and a wash where the guide knows of streets or greenery."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from desktop.map.camera import Spot, world_pixels
from desktop.map.scene import Terrain
from desktop.theme import colour, is_dark, mixed

if TYPE_CHECKING:
    from desktop.map.coast import Points

OVERLAP = 24  # pixels by which outlines run past an area, so that their cut edges never show
TOWN_ZOOM = 9.5
FADING_ZOOM = 13.5  # from closer by, a neighbourhood's wash would fill the view
SHALLOWS = (26, 12)  # widths in pixels of the bands along a shore
BUILT_UP_KM, GREEN_KM = 1.3, 0.42
GRID_PIXELS = 64  # at a whole zoom


@dataclass(frozen=True)
class Ground:
    terrain: Terrain
    land: QColor
    water: QColor
    shore: QColor
    border: QColor
    built_up: QColor
    green: QColor

    @classmethod
    def themed(cls, terrain: Terrain) -> Self:
        land, water, ink = colour("land"), colour("water"), colour("ink")
        if is_dark():  # the theme's two are too alike to tell a coast by
            land, water = mixed(land, ink, 0.07), mixed(water, colour("sky"), 0.25)
        built_up = mixed(land, ink, 0.07) if is_dark() else mixed(land, colour("sun"), 0.2)
        shore, green = mixed(water, colour("accent"), 0.26), mixed(land, colour("hill"), 0.3)
        return cls(terrain, land, water, shore, mixed(land, ink, 0.25), built_up, green)

    def __call__(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        whole = QRectF(QPointF(), area.size())
        land, borders = self._outlines(area, zoom)
        painter.fillRect(whole, self.land)
        if zoom >= TOWN_ZOOM:
            painter.setOpacity(1 if zoom < FADING_ZOOM else 0.5 ** (zoom - FADING_ZOOM))
            _wash(painter, area, zoom, self.terrain.built_up, BUILT_UP_KM, self.built_up)
            painter.setOpacity(1)
            _wash(painter, area, zoom, self.terrain.green, GREEN_KM, self.green)
        sea = QPainterPath()
        for ring in land:
            sea.addPolygon(ring)
        sea.addRect(whole.adjusted(-2 * OVERLAP, -2 * OVERLAP, 2 * OVERLAP, 2 * OVERLAP))
        painter.fillPath(sea, self.water)
        if zoom >= TOWN_ZOOM:
            self._shallows(painter, sea)
        self._grid(painter, area, zoom)
        for lines, tint in ((borders, self.border), (land, self.shore)):
            painter.setPen(QPen(tint, 1))
            for line in lines:
                painter.drawPolyline(line)

    def _outlines(self, area: QRectF, zoom: float) -> tuple[list[QPolygonF], list[QPolygonF]]:
        from desktop.map import coast  # numpy and shapely load here, off the window's thread

        size, wider = world_pixels(zoom), area.adjusted(-OVERLAP, -OVERLAP, OVERLAP, OVERLAP)
        top, bottom = max(wider.top() / size, 0), min(wider.bottom() / size, 1)
        land: list[QPolygonF] = []
        borders: list[QPolygonF] = []
        for copy in range(math.floor(wider.left() / size), math.ceil(wider.right() / size)) if top < bottom else ():
            box = (max(wider.left() / size - copy, 0), top, min(wider.right() / size - copy, 1), bottom)
            corner = (area.left() - copy * size, area.top())
            land += [_polygon(ring * size - corner) for ring in coast.shores(box, zoom, self.terrain.dry)]
            borders += [_polygon(line * size - corner) for line in coast.borders(box, zoom)]
        return land, borders

    def _shallows(self, painter: QPainter, sea: QPainterPath) -> None:
        painter.save()
        painter.setClipPath(sea)
        painter.setOpacity(0.16)
        for width in SHALLOWS:
            painter.strokePath(sea, QPen(self.shore, width, j=Qt.PenJoinStyle.RoundJoin))
        painter.restore()

    def _grid(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        """Something that moves with the hand over bare land and open sea."""
        step = GRID_PIXELS * 2 ** (zoom % 1)
        painter.setPen(QPen(self.border, 0))
        painter.setOpacity(0.16)
        for index in range(math.ceil(area.width() / step) + 1):
            x, y = -area.left() % step + index * step, -area.top() % step + index * step
            painter.drawLine(QPointF(x, 0), QPointF(x, area.height()))
            painter.drawLine(QPointF(0, y), QPointF(area.width(), y))
        painter.setOpacity(1)


def _polygon(points: "Points") -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points.tolist()])


def _wash(painter: QPainter, area: QRectF, zoom: float, spots: frozenset[Spot], km: float, tint: QColor) -> None:
    """With no edge, since the true extent is not known."""
    for spot in spots:
        centre, radius = spot.pixel(zoom), km / spot.world_km * world_pixels(zoom)
        if area.adjusted(-radius, -radius, radius, radius).contains(centre):
            glow = QRadialGradient(centre - area.topLeft(), radius)
            for reach, alpha in ((0, 170), (0.35, 135), (0.7, 40), (1, 0)):
                glow.setColorAt(reach, QColor(tint.red(), tint.green(), tint.blue(), alpha))
            painter.fillRect(QRectF(QPointF(), area.size()), glow)
