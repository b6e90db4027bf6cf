"""Pins, markers and names as small pictures, drawn once for each look and scale factor."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from desktop.theme import colour, day_colour, draw_icon, font, is_dark, mixed
from desktop.theme.fonts import TextStyle

PIN, CHOSEN_PIN, LANDMARK, DOT = 24, 30, 18, 8  # pixels across
SHADOW = 4
HALO = 2
WIDEST_NAME = 150


class Badge(NamedTuple):
    shape: str  # pin, cluster, bed, terminal, journey, idea, dot or town
    size: int
    text: str = ""
    glyph: str = ""
    day: int | None = None
    chosen: bool = False


class Words(NamedTuple):
    kind: str
    text: str


LETTERING: dict[str, tuple[TextStyle, str]] = {  # for each kind of words, its style and tone
    "visited": ("heading", "ink"),
    "stop": ("label", "ink"),
    "idea": ("fine", "muted"),
    "town": ("small", "muted"),
    "area": ("label", "muted"),
    "country": ("label", "muted"),
    "callout": ("strong", "surface"),
}
SPACED_CAPITALS = ("area", "country")
CALLOUT_PADDING = QSizeF(16, 8)


def picture(of: Badge | Words, ratio: float) -> QPixmap:
    return _badge(of, ratio, is_dark()) if isinstance(of, Badge) else _words(of, ratio, is_dark())


def stamp(painter: QPainter, of: Badge | Words, centre: QPointF) -> None:
    """On whole device pixels, to stay sharp."""
    ratio = painter.device().devicePixelRatioF()
    pixmap = picture(of, ratio)
    left, top = round(centre.x() * ratio - pixmap.width() / 2), round(centre.y() * ratio - pixmap.height() / 2)
    painter.drawPixmap(QPointF(left / ratio, top / ratio), pixmap)


@lru_cache(maxsize=4096)
def words_size(words: Words) -> QSizeF:
    metrics, lines = QFontMetricsF(_font(words.kind)), _lines(words)
    size = QSizeF(max(map(metrics.horizontalAdvance, lines)) + 2 * HALO, metrics.height() * len(lines))
    return size + CALLOUT_PADDING if words.kind == "callout" else size


@cache
def _font(kind: str) -> QFont:
    chosen = QFont(font(LETTERING[kind][0]))
    if kind in SPACED_CAPITALS:
        chosen.setPixelSize(chosen.pixelSize() - 1)
        chosen.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.3)
        chosen.setCapitalization(QFont.Capitalization.AllUppercase)
    return chosen


def _lines(words: Words) -> list[str]:
    metrics, parts = QFontMetricsF(_font(words.kind)), words.text.split()
    widest = WIDEST_NAME * (2 if words.kind == "callout" else 1)
    lines = [" ".join(parts)]
    if len(parts) > 1 and metrics.horizontalAdvance(lines[0]) > widest:
        half = min(range(1, len(parts)), key=lambda count: abs(2 * len(" ".join(parts[:count])) - len(lines[0])))
        lines = [" ".join(parts[:half]), " ".join(parts[half:])]
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, widest + 20) for line in lines]


def _blank(size: QSizeF, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=1024)
def _words(words: Words, ratio: float, dark: bool) -> QPixmap:
    area, text = QRectF(QPointF(), words_size(words)), "\n".join(_lines(words))
    pixmap, letters = _blank(area.size(), ratio), _blank(area.size(), ratio)
    tint = colour(LETTERING[words.kind][1])
    with QPainter(letters) as painter:
        painter.setFont(_font(words.kind))
        painter.setPen(mixed(tint, colour("land"), 0.12) if words.kind in SPACED_CAPITALS else tint)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)
    with QPainter(pixmap) as painter:
        if words.kind == "callout":
            _disc(painter, area, 7, colour("ink"))
        else:
            for turn in range(8):
                angle = turn * math.tau / 8
                painter.drawPixmap(QPointF(math.cos(angle), math.sin(angle)) * 1.4, letters)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(area, colour("land"))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawPixmap(0, 0, letters)
    return pixmap


@lru_cache(maxsize=1024)
def _badge(badge: Badge, ratio: float, dark: bool) -> QPixmap:
    pixmap = _unnumbered(badge._replace(text=""), ratio, dark).copy()
    if badge.text:
        with QPainter(pixmap) as painter:  # every day's number looks the same, and setting type is slow
            painter.drawPixmap(0, 0, _number(badge._replace(day=badge.day and 0), ratio, dark))
    return pixmap


@lru_cache(maxsize=256)
def _number(badge: Badge, ratio: float, dark: bool) -> QPixmap:
    pixmap = _blank(QSizeF(badge.size + 2 * SHADOW, badge.size + 2 * SHADOW), ratio)
    with QPainter(pixmap) as painter:
        painter.setPen(_colours(badge)[2])
        painter.setFont(font("name" if badge.chosen else "label"))
        painter.drawText(QRectF(SHADOW, SHADOW, badge.size, badge.size), Qt.AlignmentFlag.AlignCenter, badge.text)
    return pixmap


@lru_cache(maxsize=256)
def _unnumbered(badge: Badge, ratio: float, dark: bool) -> QPixmap:
    pixmap = _blank(QSizeF(badge.size + 2 * SHADOW, badge.size + 2 * SHADOW), ratio)
    area = QRectF(SHADOW, SHADOW, badge.size, badge.size)
    fill, rim, ink = _colours(badge)
    corner = 7 if badge.shape == "cluster" else badge.size / 2
    with QPainter(pixmap) as painter:
        if badge.size >= PIN:
            for spread in (2.5, 1.5, 0.5):
                shadow = area.adjusted(-spread, 1 - spread, spread, 1 + spread)
                _disc(painter, shadow, corner + spread, QColor(0, 0, 0, 18))
        if badge.chosen:
            _disc(painter, area.adjusted(-2, -2, 2, 2), corner + 2, colour("ink"))
        edge = 2 if badge.size >= PIN or badge.shape == "town" else 1
        _disc(painter, area, corner, rim)
        _disc(painter, area.adjusted(edge, edge, -edge, -edge), corner - edge, fill)
        if badge.glyph:
            inset = round(badge.size * 0.2)
            draw_icon(painter, badge.glyph, area.adjusted(inset, inset, -inset, -inset), ink)
    return pixmap


def _colours(badge: Badge) -> tuple[QColor, QColor, QColor]:
    """Of the fill, the rim and what is written on it."""
    surface = colour("surface")
    if badge.day is not None:
        return day_colour(badge.day), surface, colour("on_accent")
    if badge.shape in ("bed", "cluster"):
        return colour("ink"), surface, surface
    if badge.shape in ("journey", "town", "terminal") or badge.chosen:
        return surface, colour("accent"), colour("accent")
    if badge.shape == "dot":
        return mixed(colour("muted"), surface, 0.3), surface, surface
    return surface, colour("edge"), colour("muted")


def _disc(painter: QPainter, area: QRectF, corner: float, fill: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    painter.drawRoundedRect(area, corner, corner)
