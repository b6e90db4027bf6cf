"""Painting an arrangement, and the scale."""

import math
import time

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from desktop.map.arrangement import Arrangement, Marker, badge_for, buttons_in, is_legible
from desktop.map.camera import Camera
from desktop.map.scene import Mark
from desktop.map.sprites import CHOSEN_PIN, PIN, Words, stamp, words_size
from desktop.theme import colour
from desktop.wording import KM_PER_MILE, is_imperial, number

LEAST_LETTERING_SECONDS = 0.002  # even of a frame that is late already
LONGEST_SCALE = 110  # pixels
EDGE, CALLOUT_GAP = 12, 5
ROOM_FOR_CREDIT, CREDIT_HEIGHT = 400, 26  # in a narrower map, the scale stands above the credit
FEET_PER_MILE = 5280


def paint_marks(
    painter: QPainter, arrangement: Arrangement, view: QRectF, chosen: Mark | None, deadline: float
) -> bool:
    """False when some names are still to come, as they could not be drawn by the deadline."""
    corner, reach = view.topLeft(), view.adjusted(-PIN, -PIN, PIN, PIN)
    markers = [marker for marker in arrangement.markers if reach.contains(marker.centre)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour("muted"), 0))
    for marker in markers:
        if marker.centre != marker.home:
            painter.drawLine(marker.centre - corner, marker.home - corner)
    for marker in reversed(markers):
        stamp(painter, marker.badge, marker.centre - corner)
    if not chosen:
        return _paint_labels(painter, arrangement, view, QRectF(), None, deadline)
    own = arrangement.marker_of(chosen)
    centre = own.centre if own else chosen.spot.pixel(arrangement.zoom)
    callout = Words("callout", chosen.name)
    area = _callout_area(callout, centre, view, markers)
    complete = _paint_labels(painter, arrangement, view, area, chosen.name, deadline)
    if reach.contains(centre):
        badge = badge_for(chosen, CHOSEN_PIN)._replace(chosen=True)
        stamp(painter, badge, centre - corner)
        stamp(painter, callout, area.center() - corner)
    return complete


def _callout_area(callout: Words, centre: QPointF, view: QRectF, markers: list[Marker]) -> QRectF:
    """On the side of its pin where it hides least."""
    size = words_size(callout)
    across, down = (CHOSEN_PIN + size.width()) / 2 + CALLOUT_GAP, (CHOSEN_PIN + size.height()) / 2 + CALLOUT_GAP
    near = [marker.centre for marker in markers if marker.badge.size >= PIN and marker.centre != centre]
    areas = []
    for side in (QPointF(0, -down), QPointF(0, down), QPointF(across, 0), QPointF(-across, 0)):
        area = QRectF(QPointF(), size)
        area.moveCenter(centre + side)
        if not side.x():
            area.moveLeft(max(min(area.left(), view.right() - area.width() - CALLOUT_GAP), view.left() + CALLOUT_GAP))
        areas.append(area)

    def harm(area: QRectF) -> tuple[bool, int]:
        touched = area.adjusted(-PIN / 2, -PIN / 2, PIN / 2, PIN / 2)
        return not is_legible(area, view, buttons_in(view)), sum(map(touched.contains, near))

    return min(areas, key=harm)


def _paint_labels(
    painter: QPainter, arrangement: Arrangement, view: QRectF, covered: QRectF, said: str | None, deadline: float
) -> bool:
    deadline = max(deadline, time.perf_counter() + LEAST_LETTERING_SECONDS)
    buttons, complete = buttons_in(view), True
    first = True  # one is always drawn, so that a slow computer gets there too
    for label in arrangement.labels:
        if is_legible(label.area, view, buttons) and not covered.intersects(label.area) and label.words.text != said:
            if not label.drawn:
                label.drawn, first = first or time.perf_counter() < deadline, False
            if label.drawn:
                stamp(painter, label.words, label.area.center() - view.topLeft())
            complete &= label.drawn
    return complete


def scale_bar(km_per_pixel: float, units: str) -> tuple[float, str]:
    """The longest round distance that fits: its length in pixels, and its name."""
    if is_imperial(units):
        measures = ((KM_PER_MILE, "mi"), (KM_PER_MILE / FEET_PER_MILE, "ft"))
    else:
        measures = ((1, "km"), (0.001, "m"))
    longest = km_per_pixel * LONGEST_SCALE
    km, unit = measures[0] if longest >= measures[0][0] else measures[1]
    power = 10 ** math.floor(math.log10(longest / km))
    count = max(step * power for step in (1, 2, 5) if step == 1 or step * power * km <= longest)
    return count * km / km_per_pixel, f"{number(count)} {unit}"


def paint_scale(painter: QPainter, camera: Camera, units: str, credited: bool) -> None:
    length, name = scale_bar(camera.km_per_pixel, units)
    words, y = Words("idea", name), camera.height - EDGE - 4
    if credited and camera.width < ROOM_FOR_CREDIT:
        y -= CREDIT_HEIGHT
    plate = QRectF(EDGE - 4, y - 13, length + words_size(words).width() + 22, 22)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("land"))
    painter.drawRoundedRect(plate, 6, 6)
    left, right = EDGE + 3.5, round(EDGE + 3 + length) + 0.5
    painter.setPen(QPen(colour("muted"), 1))
    painter.drawPolyline([QPointF(left, y - 5), QPointF(left, y + 0.5), QPointF(right, y + 0.5), QPointF(right, y - 5)])
    stamp(painter, words, QPointF(right + 5 + words_size(words).width() / 2, y - 2))
