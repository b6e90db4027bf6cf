"""Painted hills, for wherever a photograph would go and there is none."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from desktop.theme import colour, day_colour, draw_icon, is_dark, mixed

RIDGES = 4
RIDGE_POINTS = 24  # across a square picture, and more in proportion across a wide one
CORNER = 11


def name_colour(name: str) -> QColor:
    """Always the same for the same name."""
    return day_colour(sum(name.encode(errors="replace")))


def draw_hills(painter: QPainter, area: QRectF, seed: str, tint: QColor, sky: QColor) -> None:
    """Ridges that grow darker towards the viewer, with the sun behind them. The seed decides their shapes."""
    chance = random.Random(seed.encode(errors="replace"))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(mixed(sky, colour("sun"), 0.85))
    sun = QPointF(area.left() + area.width() * chance.uniform(0.68, 0.86), area.top() + area.height() * 0.36)
    painter.drawEllipse(sun, area.height() * 0.17, area.height() * 0.17)
    faintest, strength = (0.12, 0.52) if is_dark() else (0, 0.9)
    for ridge in range(RIDGES):
        nearness = (ridge + 1) / RIDGES
        painter.fillPath(_ridge(area, nearness, chance), mixed(sky, tint, faintest + nearness**1.3 * strength))


def _ridge(area: QRectF, nearness: float, chance: random.Random) -> QPainterPath:
    waves = [(chance.uniform(0.8, 1.3) * pitch, chance.uniform(0, math.tau)) for pitch in (1.0, 2.3, 4.6)]
    level, swing = 0.3 + 0.55 * nearness, 0.15 - 0.08 * nearness
    path = QPainterPath(area.bottomLeft())
    points = math.ceil(RIDGE_POINTS * area.width() / area.height())
    for step in range(points + 1):
        x = area.width() * step / points
        rise = sum(math.sin(x / area.height() * 2 * pitch + phase) / pitch for pitch, phase in waves)
        path.lineTo(area.left() + x, area.top() + area.height() * (level + swing * rise * 0.8))
    path.lineTo(area.bottomRight())
    return path


def draw_cover(painter: QPainter, area: QRectF, name: str) -> None:
    tint = name_colour(name)
    sky = mixed(colour("surface"), tint, 0.13)
    glow = QLinearGradient(area.topLeft(), area.bottomLeft())
    glow.setColorAt(0, sky)
    glow.setColorAt(1, mixed(sky, colour("sun"), 0.3))
    painter.fillRect(area, glow)
    draw_hills(painter, area, name, tint, sky)


def draw_thumbnail(painter: QPainter, area: QRectF, name: str, radius: float) -> None:
    ratio = painter.device().devicePixelRatioF()
    key = f"thumbnail {area.width()} {area.height()} {ratio} {radius} {is_dark()} {name}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _thumbnail(QRectF(QPointF(), area.size() * ratio), name, radius * ratio)
        picture.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(area.topLeft(), picture)


def _thumbnail(area: QRectF, name: str, radius: float) -> QPixmap:
    square, rounded = QPixmap(area.size().toSize()), QPixmap(area.size().toSize())
    with QPainter(square) as painter:
        draw_cover(painter, area, name)
    rounded.fill(Qt.GlobalColor.transparent)
    with QPainter(rounded) as painter:  # filled with the picture, since a clip would leave jagged corners
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))
        painter.drawRoundedRect(area, radius, radius)
    return rounded


class Cover(QWidget):
    """The picture at the top of a card."""

    def __init__(self, name: str, glyph: str, height: int) -> None:
        super().__init__()
        self._name, self._glyph = name, glyph
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        outline = QPainterPath()
        outline.addRoundedRect(area.adjusted(0, 0, 0, CORNER), CORNER, CORNER)
        with QPainter(self) as painter:
            painter.setClipPath(outline)
            self.draw(painter, area)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_cover(painter, area, self._name)
        disc = QRectF(14, area.height() - 46, 34, 34)
        painter.setBrush(colour("surface"))
        painter.drawEllipse(disc)
        draw_icon(painter, self._glyph, disc.adjusted(8, 8, -8, -8), name_colour(self._name))
