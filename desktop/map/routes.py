"""The lines of a trip: each day's legs in its colour, and the journeys between towns."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from desktop.map.scene import Line, Scene
from desktop.theme import colour, day_colour, mixed

LEGS_ZOOM = 7  # from further off, a town's legs would only smudge its marker
BOW = 0.07  # of its length: a leg curves, as it is no street, and so that there and back do not overlap
BOW_STEPS = 24
DASHES = {"walk": (), "ride": (2.0, 2.6), "journey": ()}  # in widths of the line
FOCUS_WIDTH, QUIET_WIDTH, JOURNEY_WIDTH = 2.75, 1.75, 2.25
QUIET_SHARE = 0.35  # of the land's colour
LONGEST_ARC = 6000  # pixels; from closer by, it would only cut across a town


@dataclass(frozen=True)
class Routes:
    lines: tuple[tuple[Line, QColor, float], ...]  # with colour and width

    @classmethod
    def of(cls, scene: Scene, day: int | None) -> Self:
        """The way home is not drawn over the same way out."""
        arcs = {frozenset((line.spots[0], line.spots[-1])): line for line, _ in scene.arcs}
        lines = [(line, colour("accent"), JOURNEY_WIDTH) for line in arcs.values()]
        for leg in scene.legs:
            tint = day_colour(leg.day or 0)
            if day == leg.day and leg.between_pins:
                lines.append((leg, tint, FOCUS_WIDTH))
            elif day == leg.day or (day is None and leg.between_pins):
                lines.append((leg, mixed(tint, colour("land"), QUIET_SHARE), QUIET_WIDTH))
        return cls(tuple(lines))

    def __call__(self, painter: QPainter, area: QRectF, zoom: float) -> None:
        reach = QRectF(QPointF(), area.size()).adjusted(-FOCUS_WIDTH, -FOCUS_WIDTH, FOCUS_WIDTH, FOCUS_WIDTH)
        for line, tint, width in self.lines:
            points = [spot.pixel(zoom) - area.topLeft() for spot in line.spots]
            if line.kind != "journey":
                points = _bowed(points[0], points[1], reach) if zoom >= LEGS_ZOOM else []
            elif zoom >= LEGS_ZOOM and QLineF(points[0], points[-1]).length() > LONGEST_ARC:
                continue
            pen = QPen(tint, width, c=Qt.PenCapStyle.RoundCap)
            if dashes := DASHES[line.kind]:
                pen.setDashPattern(dashes)
            _draw_within(painter, points, pen, reach)


def _bowed(start: QPointF, end: QPointF, reach: QRectF) -> list[QPointF]:
    """Empty when it is nowhere near."""
    along = end - start
    aside, bulge = QPointF(along.y(), -along.x()) * (4 * BOW), along.manhattanLength() * BOW
    if not QRectF(start, end).normalized().adjusted(-bulge, -bulge, bulge, bulge).intersects(reach):
        return []
    shares = (step / BOW_STEPS for step in range(BOW_STEPS + 1))
    return [start + along * share + aside * (share * (1 - share)) for share in shares]


def _draw_within(painter: QPainter, points: list[QPointF], pen: QPen, reach: QRectF) -> None:
    """From close by a line is millions of pixels long, and Qt would work out every dash."""
    travelled = 0.0
    for start, end in pairwise(points):
        if QRectF(start, end).normalized().adjusted(-1, -1, 1, 1).intersects(reach):
            if pen.style() != Qt.PenStyle.SolidLine:
                pen.setDashOffset(travelled / pen.widthF())
            painter.setPen(pen)
            painter.drawLine(start, end)
        travelled += QLineF(start, end).length()
