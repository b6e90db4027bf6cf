"""Dragging a stop or an idea. What is dragged is the source's selection, so a drag carries no data of its own."""

from PySide6.QtCore import QMimeData, QPoint, QRect, Qt
from PySide6.QtGui import QDrag, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from desktop.theme import colour
from desktop.widgets.layout import MEDIUM
from desktop.widgets.painting import CENTRE, draw_box, draw_line, text_width

STOP, IDEA = "application/x-waybook-stop", "application/x-waybook-idea"
WIDEST_LABEL, LABEL_HEIGHT = 280, 30


def carrying(kind: str) -> QMimeData:
    data = QMimeData()
    data.setData(kind, b"selected")
    return data


def drag(source: QWidget, kind: str, name: str) -> None:
    area = QRect(0, 0, min(text_width(name, "strong") + 2 * MEDIUM, WIDEST_LABEL), LABEL_HEIGHT)
    label = QPixmap(area.size() * source.devicePixelRatioF())
    label.setDevicePixelRatio(source.devicePixelRatioF())
    label.fill(Qt.GlobalColor.transparent)
    with QPainter(label) as painter:
        draw_box(painter, area, 8, colour("accent"))
        draw_line(painter, area.adjusted(MEDIUM, 0, -MEDIUM, 0), name, "strong", colour("on_accent"), CENTRE)
    moving = QDrag(source)
    moving.setMimeData(carrying(kind))
    moving.setPixmap(label)
    moving.setHotSpot(QPoint(-MEDIUM, -MEDIUM))
    moving.exec(Qt.DropAction.MoveAction)
